"""How to read a file, and what became of it."""

from typing import Literal

from pydantic import ConfigDict, Field

from crowdsense.schemas.fields import Input, Output
from crowdsense.schemas.ranking import Comparisons, Contest

Export = Literal["decisions", "votes", "labelers", "ranking"]
Format = Literal["csv", "jsonl"]


class FileOptions(Input):
    # They arrive as query parameters, where everything is text.
    model_config = ConfigDict(strict=False)

    encoding: str | None = None
    """For text that is neither UTF-8 nor UTF-16, such as `windows-1252`."""
    sheet: str | None = None
    """Which sheet of a workbook to read."""
    skip_column: list[str] = Field(default=[])
    """Columns to pass over."""
    exact: bool = False
    """Take every cell as written, with its spaces and its letter case."""
    plain_quotes: bool = False
    """Quotation marks are text, and never enclose a cell."""


class RowOptions(FileOptions):
    id_column: str | None = None
    """The column or field that holds each item's id."""
    make_ids: bool = False
    """Make each id from the item's content."""


class ItemOptions(RowOptions):
    gold_column: str | None = None
    """The column or field with known answers, by default `gold`. Empty: there is none, and every
    column goes into the payload."""
    missing: list[str] | None = None
    """What that column holds for an ordinary item, such as `NA`, if it is not blank."""


class CandidateOptions(RowOptions):
    comparisons: Comparisons | None = None
    """The budget: how many pairs the service may post in all. Left out, it stays as it is."""


class GoldOptions(FileOptions):
    id_column: str | None = None
    """The column that holds each item's id."""
    gold_column: str | None = None
    """The column that holds its known answer."""
    missing: list[str] | None = None
    """What a cell holds where there is no answer, such as `NA`."""


class VoteOptions(FileOptions):
    item_column: list[str] = Field(default=[])
    """The column that names the item, or several that do so together."""
    labeler_column: list[str] = Field(default=[])
    """The column that names the labeler. In a wide sheet, each labeler's own column."""
    label_column: str | None = None
    """The column that holds the vote. For Label Studio, the control's name."""
    missing: list[str] | None = None
    """What a cell holds where there is no vote, such as `NA`."""
    skip_controls: bool = False
    """Leave out Toloka's control tasks and Appen's test questions."""


class ItemsImported(Output):
    created: int
    existing: int
    """Rows that were already there, or earlier in the file, with the same content."""
    notes: list[str]
    """How the file was read."""


class GoldImported(Output):
    created: int
    """Items that became gold."""
    corrected: int
    """Gold items that had another answer."""
    existing: int
    """Gold items that had this answer already."""
    notes: list[str]
    """How the file was read."""


class CandidatesImported(Contest):
    created: int
    existing: int
    """Rows that were already listed, or earlier in the file, with the same content."""
    notes: list[str]
    """How the file was read."""


class VotesImported(Output):
    created: int
    existing: int
    """Votes by a labeler on an item that the project already had. The stored one stands."""
    left_out: dict[str, int]
    """By cause: `rejected`, `tainted`, `cancelled`, `control`, `blank` or `repeated`."""
    labelers_warmed: int
    """The project's labelers whose counts changed."""
    labelers_unknown: int
    """Names in the file that are not in the project. Each gets their counts on being added."""
    notes: list[str]
    """How the file was read."""
