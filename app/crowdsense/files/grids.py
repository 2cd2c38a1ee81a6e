"""Rows of cells, from delimited text or from a workbook.

A grid is a way to read a file, and a file offers several: one for each delimiter, or one for each
sheet. It can be read any number of times.
"""

import csv
import re
from collections.abc import Callable, Iterator
from datetime import date, time
from functools import partial
from io import BytesIO, TextIOWrapper

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetVisibleEnum,
)

from crowdsense.errors import BadFile
from crowdsense.files.faults import option, shown
from crowdsense.schemas.files import FileOptions
from crowdsense.schemas.limits import ITEMS_BODY_BYTES, SHEET_CELLS

# The line on which a row starts, and its cells.
Row = tuple[int, list[str]]
Grid = Callable[[], Iterator[Row]]

# A zip archive, and Office's older container.
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def delimited(utf8: bytes, options: FileOptions) -> list[Grid]:
    csv.field_size_limit(ITEMS_BODY_BYTES)
    return [partial(_delimited, utf8, delimiter, options) for delimiter in "\t,;|"]


def _delimited(utf8: bytes, delimiter: str, options: FileOptions) -> Iterator[Row]:
    reader = csv.reader(
        TextIOWrapper(BytesIO(utf8), "utf-8", newline=""),
        delimiter=delimiter,
        quoting=csv.QUOTE_NONE if options.plain_quotes else csv.QUOTE_MINIMAL,
        skipinitialspace=not options.exact,
        # Otherwise a stray quotation mark swallows the rows after it, without a word.
        strict=True,
    )
    line = 1
    try:
        for cells in reader:
            if delimiter == "\t" and reader.line_num > line and not options.exact:
                _refuse_swallowed_rows(line, cells)
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadFile(
            f"Line {line}: a cell that opens with a quotation mark does not close with one "
            f"({error}). If quotation marks in this file are just text, set "
            f"{option('plain_quotes')}."
        ) from None


def _refuse_swallowed_rows(line: int, cells: list[str]) -> None:
    """Many programs write TSV without quoting, where two stray marks can pair up across rows."""
    if any(re.search(r"\n[^\t\n]+\t", cell) for cell in cells):
        raise BadFile(
            f"Line {line}: a quoted cell runs over lines that look like rows. If quotation marks "
            f"in this file are just text, set {option('plain_quotes')}. If not, {option('exact')}."
        )


def sheets(data: bytes, wanted: str | None) -> dict[str, Grid]:
    """The sheet named, if there is one by that name, or else all that are visible."""
    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        visible = [s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        names = [wanted] if wanted and wanted in book.sheet_names else visible
        found = [book.get_sheet_by_name(name, load_merged_cells=False) for name in names]
    except CalamineError as error:
        raise BadFile(f"This is not a workbook that can be opened: {error}.") from None
    for sheet in found:
        # Despite their names, these are the last row and column, counted from 0.
        if (sheet.total_height + 1) * (sheet.total_width + 1) > SHEET_CELLS:
            raise BadFile(f"The sheet {shown(sheet.name)} spans over {SHEET_CELLS:,} cells.")
    return {sheet.name: partial(_sheet, sheet) for sheet in found}


def _sheet(sheet: CalamineSheet) -> Iterator[Row]:
    rows = sheet.iter_rows(preserve_errors=True) if sheet.start else ()
    return enumerate(([*map(_text, cells)] for cells in rows), 1)


def _text(cell: object) -> str:
    """As the sheet would be saved to CSV, but with ISO dates."""
    match cell:
        case str():
            return cell
        case bool():
            return str(cell).upper()
        case float():
            return f"{cell:.0f}" if cell.is_integer() else f"{cell:.15g}"
        case date() | time():
            return cell.isoformat()
        case CellError():
            return cell.value
    return str(cell)
