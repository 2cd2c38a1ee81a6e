"""`crowdsense calibrate`."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from crowdsense.cli import options
lazy from crowdsense.cli import calibrate_files, calibrate_findings
lazy from crowdsense.cli.calibrate_plot import save
lazy from crowdsense.cli.calibrate_view import show
lazy from crowdsense.files.past_crowd import File, ReplayOptions


def calibrate(
    context: typer.Context,
    file: Annotated[typer.FileBinaryRead, Argument(help="Votes, or - for standard input.")],
    gold: Annotated[typer.FileBinaryRead, Option(help="Known answers for some of the items.")],
    kind: Annotated[
        Literal["label", "number"] | None,
        Option(
            case_sensitive=False,
            help="Default: number, if the votes are more than two different numbers.",
        ),
    ] = None,
    positive: Annotated[
        str | None, Option(metavar="LABEL", help="Of two labels, the one whose share is cut.")
    ] = None,
    folds: Annotated[int, Option(min=2, max=100, help="For cross-validation, by item.")] = 5,
    seed: Annotated[int, Option(help="Fixes the folds.")] = 0,
    as_json: Annotated[bool, Option("--json", help="Print JSON in place of tables.")] = False,
    output: Annotated[
        Path | None,
        Option("--output", "-o", dir_okay=False, help="Every item's calibrated answer, as CSV."),
    ] = None,
    plot: Annotated[
        Path | None, Option(callback=options.picture, help="The findings, as PNG or SVG.")
    ] = None,
    item_column: options.ItemColumn = None,
    labeler_column: options.LabelerColumn = None,
    label_column: options.LabelColumn = None,
    gold_column: options.GoldColumn = None,
    gold_sheet: options.GoldSheet = None,
    missing: options.Missing = None,
    skip_controls: options.SkipControls = False,
    skip_column: options.SkipColumn = None,
    encoding: options.Encoding = None,
    sheet: options.Sheet = None,
    exact: options.Exact = False,
    plain_quotes: options.PlainQuotes = False,
) -> None:
    """Use known answers to correct numeric votes, or to choose a threshold for two labels."""
    options.check_output(output, ".csv", file, gold)
    how = ReplayOptions(**options.given(context, ReplayOptions.model_fields))
    with options.plain_errors():
        votes, answers = calibrate_files.read(
            File(file.name, file.read()), File(gold.name, gold.read()), how
        )
        found = calibrate_findings.study(votes, answers, positive, folds, seed)
        if output:
            calibrate_files.write(output, votes, answers, found)
        if plot:
            save(plot, found.report)
        if as_json:
            print(json.dumps(found.report))
        else:
            show(found.report)
