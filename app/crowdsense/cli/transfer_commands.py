"""`crowdsense import` and `crowdsense export`, which call a running service."""

from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from crowdsense.cli import options
lazy from crowdsense.cli import transfer
lazy from crowdsense.schemas import files

Project = Annotated[str, Argument(help="The project's id.")]
Url = Annotated[str, Option(envvar="CROWDSENSE_URL", help="Where the service is.")]
Token = Annotated[
    str | None,
    Option(
        envvar=["CROWDSENSE_TOKEN", "CROWDSENSE_ADMIN_TOKEN"],
        help="Default: for a service on this machine, the generated admin token.",
    ),
]
_URL = "http://127.0.0.1:8000"


def import_file(
    context: typer.Context,
    project: Project,
    file: Annotated[typer.FileBinaryRead, Argument(help="A path, or - for standard input.")],
    votes: Annotated[
        bool, Option("--votes", help="The file holds past votes, to warm up the labelers.")
    ] = False,
    gold: Annotated[
        bool, Option("--gold", help="The file holds known answers, for items that are there.")
    ] = False,
    candidates: Annotated[
        bool, Option("--candidates", help="The file holds a pair project's candidates.")
    ] = False,
    comparisons: Annotated[
        int | None,
        Option(min=0, metavar="N", help="With --candidates: how many pairs to post in all."),
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the result as JSON.")] = False,
    url: Url = _URL,
    token: Token = None,
    id_column: Annotated[str | None, options.reading("Holds each id.", metavar="NAME")] = None,
    make_ids: Annotated[bool, options.reading("Make ids from the content.", "--make-ids")] = False,
    gold_column: Annotated[
        str | None,
        options.reading("Holds known answers. Default: gold. '' for none.", metavar="NAME"),
    ] = None,
    item_column: options.ItemColumn = None,
    labeler_column: options.LabelerColumn = None,
    label_column: options.LabelColumn = None,
    missing: options.Missing = None,
    skip_controls: options.SkipControls = False,
    skip_column: options.SkipColumn = None,
    encoding: options.Encoding = None,
    sheet: options.Sheet = None,
    exact: options.Exact = False,
    plain_quotes: options.PlainQuotes = False,
) -> None:
    """Add a file's items to a project: CSV, TSV, XLSX, JSON, JSON Lines or Label Studio tasks."""
    models: dict[str, type[files.FileOptions]] = {
        "items": files.ItemOptions,
        "votes": files.VoteOptions,
        "gold": files.GoldOptions,
        "candidates": files.CandidateOptions,
    }
    holds, *others = [name for name in models if context.params.get(name)] or ["items"]
    if others:
        raise typer.BadParameter(f"It cannot go with --{holds}.", param_hint=f"--{others[0]}")
    given = options.given(context, {name for each in models.values() for name in each.model_fields})
    # Of these two, '' and 0 mean something.
    blank = {"gold_column": gold_column, "comparisons": comparisons}
    given |= {name: value for name, value in blank.items() if value is not None}
    for name in sorted(given.keys() - models[holds].model_fields.keys()):
        uses = [use for use, model in models.items() if name in model.model_fields]
        flags = " or ".join(use if use == "items" else f"--{use}" for use in uses)
        needs = (
            f"It needs {flags}." if holds == "items" else f"It is for {flags}, not for --{holds}."
        )
        raise typer.BadParameter(needs, param_hint=f"--{name.replace('_', '-')}")
    with options.plain_errors(), transfer.connected(url, token) as client:
        transfer.send(client, project, file, given, holds=holds, as_json=as_json)


def export(
    project: Project,
    what: Annotated[Literal["decisions", "votes", "labelers", "ranking"], Argument()] = "decisions",
    output: Annotated[Path | None, Option("--output", "-o", help="Default: the screen.")] = None,
    format: Annotated[
        Literal["csv", "jsonl"] | None, Option(help="Default: as the output is named, else csv.")
    ] = None,
    status: Annotated[
        Literal["queued", "open", "decided", "undecided", "cancelled"] | None,
        Option(help="Only the items with this status."),
    ] = None,
    url: Url = _URL,
    token: Token = None,
) -> None:
    """Write a project's decisions, votes, labelers or ranking, as CSV or JSON Lines."""
    suffix = output.suffix.lower() if output else ""
    if format is None and suffix in (".json", ".xlsx", ".xls", ".tsv"):
        raise typer.BadParameter("Name it .csv or .jsonl, or give --format.", param_hint="--output")
    form = format or ("jsonl" if suffix in (".jsonl", ".ndjson") else "csv")
    with options.plain_errors(), transfer.connected(url, token) as client:
        transfer.receive(client.export(project, what, form, status), output)
