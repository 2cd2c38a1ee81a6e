"""`crowdsense simulate`."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from crowdsense.cli.options import plain_errors
lazy from crowdsense.cli.output import destination, progress
lazy from crowdsense.files import exports
lazy from crowdsense.replay.simulation import Simulation


def simulate(
    output: Annotated[Path | None, Option("--output", "-o", help="Default: the screen.")] = None,
    gold: Annotated[Path | None, Option(help="Write each item's true label here.")] = None,
    items: Annotated[int, Option(min=1, max=100_000_000)] = 1000,
    labelers: Annotated[int, Option(min=1, max=1_000_000)] = 15,
    votes_per_item: Annotated[
        int | None, Option(min=1, help="Fewer than all makes a sparse crowd.")
    ] = None,
    labels: Annotated[str, Option(help="Separated by commas.")] = "yes,no",
    skill: Annotated[
        tuple[float, float],
        Option(metavar="LOW HIGH", help="A labeler's chance of knowing an easy item's label."),
    ] = (0.3, 1),
    difficulty: Annotated[float, Option(min=0, max=0.99, help="The mean over items.")] = 0.15,
    bias: Annotated[
        float, Option(min=0, max=1, help="The chance that a guess is the labeler's favourite.")
    ] = 0,
    blocs: Annotated[int, Option(min=0, max=1000, help="Groups that guess alike.")] = 0,
    seed: Annotated[int, Option(help="The same seed, the same file.")] = 1,
) -> None:
    """Write the votes of a made-up crowd, as CSV for `replay`."""
    names = [label.strip() for label in labels.split(",")]
    if len({*names} - {""}) < max(2, len(names)):
        raise typer.BadParameter("Give two or more different labels.", param_hint="--labels")
    if not 0 <= skill[0] <= skill[1] <= 1:
        raise typer.BadParameter("Give LOW and then HIGH, from 0 to 1.", param_hint="--skill")
    if (votes_per_item or 0) > labelers:
        raise typer.BadParameter(
            "It cannot be more than --labelers.", param_hint="--votes-per-item"
        )
    if output and gold and output.resolve() == gold.resolve():
        raise typer.BadParameter("It needs a file of its own.", param_hint="--gold")
    crowd = Simulation(items, labelers, seed, names, skill, difficulty, bias, blocs, votes_per_item)
    with plain_errors(), ExitStack() as stack:
        votes = stack.enter_context(destination(output))
        truths = stack.enter_context(destination(gold)) if gold else None
        votes.write(b"item,labeler,label\r\n")
        if truths:
            truths.write(b"item,label\r\n")
        rows = (
            stack.enter_context(progress()).track(crowd.rows(), items) if output else crowd.rows()
        )
        for item, truth, cast in rows:
            votes.write(exports.csv_lines((item, *vote) for vote in cast.items()))
            if truths:
                truths.write(exports.csv_lines([(item, truth)]))
