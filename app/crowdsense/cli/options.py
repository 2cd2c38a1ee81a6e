"""What several commands share: the options for reading a file, and how a failure is shown."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated, Any, BinaryIO, NoReturn

import typer

from crowdsense.errors import CannotStart, Refusal

_FORMATS = {".csv", ".json", ".jsonl", ".tsv", ".xls", ".xlsx"}


def reading(help: str, *names: str, metavar: str | None = None) -> Any:
    return typer.Option(*names, help=help, metavar=metavar, rich_help_panel="Reading the file")


Encoding = Annotated[str | None, reading("Such as windows-1252.", metavar="NAME")]
Sheet = Annotated[str | None, reading("Which sheet of a workbook.", metavar="NAME")]
SkipColumn = Annotated[list[str] | None, reading("Pass over it. Repeatable.", metavar="NAME")]
Exact = Annotated[bool, reading("Keep spaces and letter case as written.", "--exact")]
PlainQuotes = Annotated[bool, reading("Quotation marks are just text.", "--plain-quotes")]
ItemColumn = Annotated[
    list[str] | None, reading("Names a vote's item. Repeat it if several do.", metavar="NAME")
]
LabelerColumn = Annotated[
    list[str] | None,
    reading("Names the labeler. In a wide sheet, repeat it for each labeler.", metavar="NAME"),
]
LabelColumn = Annotated[str | None, reading("Holds the vote.", metavar="NAME")]
SkipControls = Annotated[bool, reading("Leave out a platform's test questions.", "--skip-controls")]
Missing = Annotated[list[str] | None, reading("Stands for no vote, such as NA.", metavar="TEXT")]
GoldColumn = Annotated[str | None, reading("In --gold, holds the answer.", metavar="NAME")]
GoldSheet = Annotated[str | None, reading("The sheet of --gold.", metavar="NAME")]


def picture(path: Path | None) -> Path | None:
    """Checks where a plot is to go, before the work that it shows."""
    if path and path.suffix.lower() not in (".png", ".svg"):
        raise typer.BadParameter("Name it .png or .svg.")
    if path and not path.parent.is_dir():
        raise typer.BadParameter(f"There is no folder {path.parent}.")
    return path


def check_output(path: Path | None, suffix: str, *inputs: BinaryIO) -> None:
    """For a file in the format that `suffix` stands for. An input may be redirected from it."""
    if path and path.suffix.lower() in _FORMATS - {suffix}:
        raise typer.BadParameter(f"Name it {suffix}, which is its format.", param_hint="--output")
    for file in inputs:
        with suppress(OSError):
            if path and path.is_file() and os.path.samestat(path.stat(), os.fstat(file.fileno())):
                raise typer.BadParameter(
                    "It would replace a file that is read.", param_hint="--output"
                )


def given(context: typer.Context, names: Iterable[str]) -> dict[str, Any]:
    """Those of these options that the user has set."""
    values = {name: context.params.get(name) for name in names}
    return {name: [*v] if isinstance(v, tuple) else v for name, v in values.items() if v}


def fail(detail: object, causes: Iterable[tuple[str, str]] = ()) -> NoReturn:
    """`detail` already quotes the first of the causes."""
    lines = [f"crowdsense: {detail}", *[f"  {place}: {cause}" for place, cause in causes][1:]]
    typer.echo("\n".join(lines), err=True)
    raise typer.Exit(1)


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        # Typer ends quietly when a reader such as `head` has had enough.
        raise
    except Refusal as refusal:
        fail(refusal.detail, refusal.causes)
    except (CannotStart, OSError) as error:
        fail(error)
