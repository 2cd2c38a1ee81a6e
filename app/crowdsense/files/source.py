"""What a file is, told from its content, since a name may be wrong and an upload has none."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from crowdsense.errors import BadFile
from crowdsense.files import exports, grids, records
from crowdsense.files.faults import Faults, shown
from crowdsense.files.locate import Knows, best_table, only_table
from crowdsense.files.table import Table
from crowdsense.files.text import to_utf8
from crowdsense.schemas.files import FileOptions


@dataclass(frozen=True)
class Json:
    text: str

    def records(self, faults: Faults) -> Iterator[records.Record]:
        return records.read_records(self.text, faults)

    def fields(self, most: int | None = None, within: Collection[str] = ()) -> list[str]:
        """Those of all objects, or of the first `most`, and of the objects under `within`."""
        faults, names = Faults(), dict[str, object]()
        for _, record in islice(self.records(faults), most):
            for part in (record, *map(record.get, within)):
                names.update(part if isinstance(part, dict) else {})
        if not names:
            faults.refuse_if_any()
            raise BadFile("The file holds an empty list.")
        return [*names]

    def as_table(self, fields: Sequence[str], faults: Faults) -> Table:
        """Flat objects as rows."""

        def grid() -> Iterator[grids.Row]:
            for line, record in self.records(faults):
                yield line, [records.as_cell(record.get(name)) for name in fields]

        return Table(grid, 0, fields)


@dataclass
class Reading:
    """What reading a file has turned up, beside its content."""

    faults: Faults = field(default_factory=Faults)
    notes: list[str] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    # JSON, a workbook or one of our exports, where a number has no marks for thousands.
    by_program: bool = False

    def open_table(
        self,
        data: bytes,
        options: FileOptions,
        knows: Knows,
        encodings: tuple[str, ...],
        sheet_option: str = "sheet",
    ) -> tuple[Table, Callable[[str], str]]:
        """The table, and the function from a cell to what it stands for."""
        source = self.open(data, options, knows, encodings, sheet_option)
        table = (
            source.as_table(source.fields(), self.faults) if isinstance(source, Json) else source
        )
        return table, exports.cleaner(table.header, options, isinstance(source, Json))

    def open(
        self,
        data: bytes,
        options: FileOptions,
        knows: Knows,
        encodings: tuple[str, ...],
        sheet_option: str = "sheet",
    ) -> Table | Json:
        if data.startswith(grids.WORKBOOK_STARTS):
            name, table = only_table(
                grids.sheets(data, options.sheet), knows, options.sheet, sheet_option
            )
            self.notes.append(f"Read the sheet {shown(name)}.")
            self.by_program = True
        else:
            utf8 = to_utf8(data, options.encoding, encodings)
            if records.START.match(utf8):
                self.by_program = True
                return Json(utf8.decode())
            table = best_table(grids.delimited(utf8, options), knows)
            self.by_program = exports.is_ours(table.header)
        if len(table.cells) == 1 and sum(map(knows, re.split("[,;\t]", table.cells[0]))) > 1:
            raise BadFile(
                f"Line {table.line}: the whole header is in one cell. A spreadsheet does that to a "
                "file with another separator than its own. Use the original file, or split the "
                "rows with Text to Columns."
            )
        if table.line > 1:
            self.notes.append(f"The header is on line {table.line}. What is above it is left out.")
        return table
