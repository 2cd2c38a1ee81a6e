"""`crowdsense replay`."""

import json
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer import Argument, Option

from crowdsense.cli import options
lazy from crowdsense.cli import replay_run
lazy from crowdsense.cli.replay_view import show
lazy from crowdsense.files.past_crowd import File, ReplayOptions, read_past_crowd
lazy from crowdsense.replay import advice, questions, report, sweep


def _values(help: str) -> Any:
    return Option(help=help, metavar="X[,X...]", rich_help_panel="Policy parameters")


Values = list[str] | None


def replay(
    context: typer.Context,
    file: Annotated[typer.FileBinaryRead, Argument(help="Votes, or - for standard input.")],
    policy: Annotated[
        Values,
        Option(
            metavar="NAME[,NAME...]",
            help="crowdsense, adaptive, lead, random, iethresh, everyone, best, mean, commonest, "
            "or a group: usual (those nine, the default), ablations or all. "
            "For numbers: median, random and everyone.",
        ),
    ] = None,
    epsilon: Annotated[Values, _values("crowdsense: more buys more votes.")] = None,
    k: Annotated[Values, _values("crowdsense: how slowly quality moves. Default: 100.")] = None,
    d: Annotated[Values, _values("lead: the lead that ends an item.")] = None,
    n: Annotated[Values, _values("random: labelers for each item.")] = None,
    threshold: Annotated[Values, _values("iethresh: less buys more votes.")] = None,
    target: Annotated[
        Values, _values("adaptive, median: the agreement to reach, and to recommend for.")
    ] = None,
    kind: Annotated[
        Literal["label", "number"] | None,
        Option(case_sensitive=False, help="What a vote is. Default: told from the file."),
    ] = None,
    tolerance: Annotated[
        float | None,
        Option(help="For numbers: how near the median counts. Default: a tenth of the range."),
    ] = None,
    decide_at: Annotated[
        str | None,
        Option(metavar="LABEL=SHARE", help="Of two labels, this one wins from this share up."),
    ] = None,
    runs: Annotated[
        int | None, Option(min=1, max=10_000, help="Default: 3 to 20, more for fewer items.")
    ] = None,
    seed: Annotated[int, Option(help="Fixes the shuffles and the random asks.")] = 0,
    no_stop_when_settled: Annotated[
        bool, Option("--no-stop-when-settled", help="Ask on, even once the majority is certain.")
    ] = False,
    max_votes: Annotated[
        int | None,
        Option(min=1, max=1_000_000, metavar="N", help="The most for one item. Default: 100."),
    ] = None,
    gold: Annotated[
        typer.FileBinaryRead | None, Option(help="Known answers, to measure accuracy.")
    ] = None,
    prices: Annotated[
        typer.FileBinaryRead | None,
        Option(help="A table of labeler and price. Settings are then compared by money."),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON in place of tables.")] = False,
    plot: Annotated[
        Path | None, Option(callback=options.picture, help="Cost against agreement, as PNG or SVG.")
    ] = None,
    running_plot: Annotated[
        Path | None,
        Option(callback=options.picture, help="Agreement as items go by, as PNG or SVG."),
    ] = None,
    item_column: options.ItemColumn = None,
    labeler_column: options.LabelerColumn = None,
    label_column: options.LabelColumn = None,
    gold_column: options.GoldColumn = None,
    gold_sheet: options.GoldSheet = None,
    prices_sheet: Annotated[
        str | None, options.reading("The sheet of --prices.", metavar="NAME")
    ] = None,
    missing: options.Missing = None,
    skip_controls: options.SkipControls = False,
    skip_column: options.SkipColumn = None,
    encoding: options.Encoding = None,
    sheet: options.Sheet = None,
    exact: options.Exact = False,
    plain_quotes: options.PlainQuotes = False,
) -> None:
    """See what each policy would have cost on votes that you already have."""
    given = options.given(context, ("epsilon", "k", "target", "d", "n", "threshold"))
    values = {name: [_number(name, x) for x in _split(texts)] for name, texts in given.items()}
    levels = values.get("target", [])
    if not all(0.5 <= level <= 1 for level in levels):
        raise typer.BadParameter("Give a share from 0.5 to 1, such as 0.98.", param_hint="--target")
    named = [name.lower() for name in _split(policy or [])]
    cut = _cut(decide_at) if decide_at is not None else None
    if tolerance is not None and (cut or kind == "label"):
        raise typer.BadParameter("It is for numbers, not labels.", param_hint="--tolerance")
    if cut and kind == "number":
        raise typer.BadParameter("It is for two labels, not numbers.", param_hint="--decide-at")
    with options.plain_errors():
        sweep.check(named)
        if kind is None and (cut or tolerance is not None or sweep.need_numbers(named)):
            kind = "label" if cut else "number"
        how = ReplayOptions(**options.given(context, ReplayOptions.model_fields) | {"kind": kind})
        votes, answers, priced = read_past_crowd(
            File(file.name, file.read()),
            File(gold.name, gold.read()) if gold else None,
            File(prices.name, prices.read()) if prices else None,
            how,
        )
        names = sweep.choose(named, values, votes.numeric)
        crowd = replay_run.crowd_of(votes, priced, tolerance)
        if cut:
            crowd = replace(crowd, read_as=questions.at_threshold(crowd.labels, *cut))
        votes.notes += questions.describe(crowd.kind)
        settings = [*sweep.settings(crowd, names, values, not no_stop_when_settled, max_votes)]
        results = replay_run.run(crowd, answers, settings, runs or sweep.default_runs(crowd), seed)
        advised = advice.advise(
            crowd, results, max(levels or [sweep.default_target(crowd.numeric)])
        )
        if as_json:
            read = {"left_out": votes.left_out, "notes": votes.notes}
            print(json.dumps(report.report(crowd, results, advised) | read))
        else:
            show(crowd, votes.notes, results, advised)
        replay_run.save_plots(results, advised, plot, running_plot)


def _cut(text: str) -> tuple[str, float]:
    label, _, share = text.rpartition("=")
    if not label:
        raise typer.BadParameter("Give LABEL=SHARE, such as yes=0.3.", param_hint="--decide-at")
    return label, _number("decide-at", share)


def _split(texts: list[str]) -> list[str]:
    return [*dict.fromkeys(part.strip() for text in texts for part in text.split(","))]


def _number(name: str, text: str) -> float:
    try:
        return int(text) if name in ("d", "n") else float(text)
    except ValueError:
        kind = "a whole number" if name in ("d", "n") else "a number"
        raise typer.BadParameter(f"{text!r} is not {kind}.", param_hint=f"--{name}") from None
