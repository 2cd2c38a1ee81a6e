"""`crowdsense rank`."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from crowdsense.cli import options
lazy from crowdsense.cli import rank_view
lazy from crowdsense.cli.output import destination
lazy from crowdsense.engine.ranking import scores
lazy from crowdsense.files.comparison_columns import ComparisonOptions
lazy from crowdsense.files.comparisons import read_comparisons


def rank(
    context: typer.Context,
    file: Annotated[typer.FileBinaryRead, Argument(help="Comparisons, or - for standard input.")],
    each_vote: Annotated[
        bool, Option("--each-vote", help="Count every row, in place of each item's plurality.")
    ] = False,
    as_json: Annotated[bool, Option("--json", help="Give JSON in place of a table.")] = False,
    output: Annotated[
        Path | None,
        Option("--output", "-o", dir_okay=False, help="Write CSV here, or JSON with --json."),
    ] = None,
    left_column: Annotated[
        str | None, options.reading("Names one candidate.", metavar="NAME")
    ] = None,
    right_column: Annotated[str | None, options.reading("Names the other.", metavar="NAME")] = None,
    label_column: options.LabelColumn = None,
    winner_is: Annotated[
        Literal["side", "name"] | None, options.reading("What a winner such as A means.")
    ] = None,
    item_column: options.ItemColumn = None,
    labeler_column: Annotated[
        str | None, options.reading("Names the labeler.", metavar="NAME")
    ] = None,
    missing: options.Missing = None,
    skip_column: options.SkipColumn = None,
    encoding: options.Encoding = None,
    sheet: options.Sheet = None,
    exact: options.Exact = False,
    plain_quotes: options.PlainQuotes = False,
) -> None:
    """Rank candidates from comparisons of two, by Bradley-Terry scores with 95% intervals."""
    how = ComparisonOptions(**options.given(context, ComparisonOptions.model_fields))
    options.check_output(output, ".json" if as_json else ".csv", file)
    with options.plain_errors():
        read = read_comparisons(file.read(), how)
        standings = scores.rank(read.candidates, read.tally)
        if as_json or output:
            with destination(output) as out:
                out.write(
                    rank_view.as_json(read, standings) if as_json else rank_view.as_csv(standings)
                )
            if not as_json:
                typer.echo("\n".join(rank_view.notes(read, standings)), err=True)
        else:
            rank_view.show(read, standings)
