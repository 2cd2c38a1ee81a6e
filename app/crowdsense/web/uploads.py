"""The reader's options as fields of a form, and its messages in that form's words."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from crowdsense.errors import Refusal
from crowdsense.files.faults import option
from crowdsense.schemas.files import CandidateOptions, FileOptions, GoldOptions, ItemOptions
from crowdsense.web.forms import Form


class Field(NamedTuple):
    kind: Literal["text", "lines", "tick"]
    label: str
    hint: str


_FIELDS = {
    "id_column": Field("text", "Id column", "The column that holds each item's id."),
    "item_column": Field("lines", "Item column", "Names the item. If several do, one to a line."),
    "labeler_column": Field(
        "lines", "Labeler column", "Names the labeler. If each has a column, one to a line."
    ),
    "label_column": Field("text", "Label column", "Holds the vote."),
    "sheet": Field("text", "Sheet", "Which sheet of a workbook to read."),
    "encoding": Field("text", "Encoding", "For text that is not UTF-8, such as windows-1252."),
    "skip_column": Field("lines", "Columns to skip", "They are not read. One to a line."),
    "missing": Field("lines", "Missing vote", "Stands for no vote, such as NA. One to a line."),
    "gold_column": Field("text", "Answer column", "In the known answers, holds the answer."),
    "gold_sheet": Field("text", "Answer sheet", "The sheet with the known answers."),
    "prices_sheet": Field("text", "Price sheet", "The sheet with the prices."),
    "kind": Field("text", "Kind of votes", "Either label or number. Blank leaves it to the file."),
    "make_ids": Field("tick", "Make ids", "From each item's content. Equal rows become one item."),
    "skip_controls": Field("tick", "Skip test questions", "Those that Toloka and Appen mix in."),
    "exact": Field("tick", "Exact text", "Keep spaces and letter case as written."),
    "plain_quotes": Field("tick", "Plain quotes", "Quotation marks never enclose a cell."),
}
_NO_ANSWER = Field("lines", "Missing answer", "Stands for no answer, such as NA. One to a line.")
_OTHER_WORDS: dict[type[FileOptions], dict[str, Field]] = {
    ItemOptions: {
        "gold_column": Field(
            "text", "Gold column", "Holds known answers, if not “gold”. '' for none."
        ),
        "missing": _NO_ANSWER,
    },
    GoldOptions: {
        "id_column": Field("text", "Item column", "Holds each item's id."),
        "missing": _NO_ANSWER,
    },
    CandidateOptions: {
        "id_column": Field("text", "Name column", "The column that names each candidate."),
        "make_ids": Field("tick", "Make ids", "From each candidate's content."),
    },
}


def fields(model: type[FileOptions]) -> dict[str, Field]:
    return {name: field for name, field in _worded(model).items() if name in model.model_fields}


def _worded(model: type[FileOptions]) -> dict[str, Field]:
    return _FIELDS | _OTHER_WORDS.get(model, {})


def options[Options: FileOptions](form: Form, model: type[Options]) -> Options:
    lists = [name for name, field in fields(model).items() if field.kind == "lines"]
    given = {name: [*map(_unquoted, form.lines(name))] for name in lists}
    none = {"gold_column": ""} if form.text("gold_column").strip() == "''" else {}
    return form.parse(model, **{name: lines for name, lines in given.items() if lines}, **none)


def _unquoted(line: str) -> str:
    """The reader's messages quote a value, and '' is the only way to type an empty one."""
    return line[1:-1] if len(line) > 1 and line[0] == line[-1] == "'" else line


def reworded(text: str, model: type[FileOptions] = FileOptions) -> str:
    """The reader names an option as the command line and the API do."""
    for name, field in _worded(model).items():
        text = text.replace(option(name), f"“{field.label}”")
    return text.replace("set --kind ", f"set “{_FIELDS['kind'].label}” to ")


@contextmanager
def pointing_at_fields(model: type[FileOptions] = FileOptions) -> Iterator[None]:
    """A refusal that names an option becomes that field's fault too."""
    try:
        yield
    except Refusal as refusal:
        named = [name for name in _FIELDS if option(name) in refusal.detail]
        refusal.detail = reworded(refusal.detail, model)
        causes = [(place, reworded(cause, model)) for place, cause in refusal.causes]
        refusal.causes = [*causes, *((name, refusal.detail) for name in named)]
        raise
