"""A header and the rows under it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from crowdsense.files.cells import heading, tidy
from crowdsense.files.faults import Faults, choice, shown
from crowdsense.files.grids import Grid, Row

SAMPLE_ROWS = 50
_TOTALS = ("total", "totals", "grandtotal", "sum", "average", "mean", "median")


class Merit(NamedTuple):
    """How sure it is that a reading of a file has found its table."""

    # Headings that we know, and rows of the sample that are as wide as the header.
    known: int
    fitting: int
    width: int


_NO_MERIT = Merit(0, 0, 0)


@dataclass(frozen=True)
class Table:
    grid: Grid
    # The header's line and its cells.
    line: int
    cells: Sequence[str]
    merit: Merit = _NO_MERIT

    @cached_property
    def header(self) -> list[str]:
        return [tidy(cell) or f"column {number}" for number, cell in enumerate(self.cells, 1)]

    @cached_property
    def keys(self) -> list[str]:
        return [*map(heading, self.header)]

    @cached_property
    def columns(self) -> range:
        """All but a first column of row numbers without a heading, which says nothing of a row."""
        firsts = (cells[0].strip() for _, cells in islice(self.rows(Faults()), SAMPLE_ROWS))
        numbered = not self.cells[0].strip() and all(not n or n.isdecimal() for n in firsts)
        return range(numbered, len(self.cells))

    def column(self, name: str, option: str) -> int:
        return find_column(self.header, name, option)

    def rows(self, faults: Faults) -> Iterator[Row]:
        """Each as wide as the header. Empty rows, and the header if it recurs, are passed over."""
        width = len(self.cells)
        # Under headings such as 1, 2 and 3, a row of votes can equal the header.
        header = self.cells if self.merit.known and width > 1 else None
        for line, cells in self.grid():
            if line <= self.line or not "".join(cells).strip():
                continue
            if len(cells) != width:
                if extra := "".join(cells[width:]).strip():
                    cause = f"The row has more cells than the header on line {self.line}"
                    faults.add(line, f"{cause}: {shown(extra)} is left over.")
                    continue
                cells = (cells + [""] * width)[:width]
            if cells != header:
                yield line, cells


def find_column(header: Sequence[str], name: str, option: str) -> int:
    found = [n for n, each in enumerate(header) if each == name] or [
        n for n, each in enumerate(header) if heading(each) == heading(name)
    ]
    if len(found) != 1:
        count = "are several columns" if found else "is no column"
        raise choice(f"There {count} named {shown(name)}.", header, option)
    return found[0]


def refuse_totals(last: Row | None, faults: Faults) -> None:
    """A sheet's last row, if it sums up the others, is no item."""
    if last and heading(next(filter(str.strip, last[1]))) in _TOTALS and last[1][1:]:
        faults.add(
            last[0], "This looks like a row of totals. Delete it, or move it up if it is not."
        )
