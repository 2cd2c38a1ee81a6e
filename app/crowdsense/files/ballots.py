"""Votes on their way out of a file: as it spells them, and once they are checked and counted."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

from crowdsense.errors import BadFile
from crowdsense.files.cells import tidy
from crowdsense.files.faults import option
from crowdsense.files.records import as_cell

# How R, pandas, Excel and databases write a missing value.
GAPS = frozenset({"NA", "<NA>", "#N/A", "NaN", "nan", "NULL", "null"})

# The line, item, labeler and label, and the cause for leaving the vote out, if there is one.
Ballot = tuple[int, str, str, str, str | None]


class Captions(NamedTuple):
    """A wide sheet's cells to the left of the labelers, where they recur and so cannot be ids."""

    columns: Sequence[str]
    by_item: Mapping[str, str]


@dataclass
class Votes:
    by_item: dict[str, dict[str, str]] = field(default_factory=dict)
    # In the order in which the file first names them, each with that line.
    items: dict[str, int] = field(default_factory=dict)
    labelers: dict[str, int] = field(default_factory=dict)
    labels: dict[str, int] = field(default_factory=dict)
    # Then the labels are numbers, each in its canonical text.
    numeric: bool = False
    item_columns: Sequence[str] = ()
    captions: Captions | None = None
    left_out: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)

    def used(self) -> Counter[str]:
        """How many votes each label has."""
        return Counter(chain.from_iterable(cast.values() for cast in self.by_item.values()))


@dataclass(frozen=True)
class Ballots:
    rows: Iterator[Ballot]
    # Empty if the items are known only by their place in the file.
    item_columns: Sequence[str]
    # Cells that could be a label or could mean no vote.
    doubtful: Collection[str] = ()
    # Raises if the outcome shows that a column was chosen wrongly.
    check: Callable[[Votes], None] = lambda _: None
    captions: Captions | None = None


def by_place(number: int) -> str:
    return f"row {number}"


def refuse_doubtful(lines: Mapping[str, int], doubtful: Collection[str]) -> None:
    for label, line in lines.items():
        if label in doubtful:
            raise BadFile(
                f"Line {line}: {label!r} could be a label or a missing one. Set "
                f"{option('missing')} to {label!r} if it means none, or to '' if it is a label."
            )


def item_in(columns: Sequence[int]) -> Callable[[list[str]], str]:
    """The function from a row to its item's id."""
    if len(columns) == 1:
        return itemgetter(columns[0])
    return lambda cells: as_cell([tidy(cells[column]) for column in columns])
