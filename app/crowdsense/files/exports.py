"""Our own files: their columns, how they are written, and how they are known again."""

import csv
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from io import StringIO
from typing import get_args

from pydantic_core import to_json

from crowdsense.files.cells import escape, heading, tidy, unescape
from crowdsense.schemas.files import Export, FileOptions, Format
from crowdsense.schemas.policies import KindName

# Those by which a file is known for ours. Files from earlier versions have no others.
_FIRST: Mapping[Export, Sequence[str]] = {
    "decisions": (
        "item",
        "status",
        "label",
        "reason",
        "confidence",
        "votes",
        "decided_at",
        "labelers",
        "payload",
    ),
    "votes": ("task", "worker", "label", "voted_at"),
    "labelers": ("labeler", "a", "c", "quality", "active", "price"),
    "ranking": ("rank", "candidate", "score", "low", "high", "wins", "losses", "ties", "group"),
}
_FURTHER: Mapping[Export, Sequence[str]] = {
    "decisions": ("gold",),
    "votes": ("gold",),
    "labelers": ("gold_votes", "gold_right", "paused"),
}
SPREAD = ("median", "lower_quartile", "upper_quartile", "probable_error")
_OF_A_KIND: Mapping[tuple[Export, KindName], Sequence[str]] = {
    ("decisions", "number"): (*SPREAD, "calibrated"),
    ("votes", "pair"): ("left", "right"),
}
MEDIA_TYPES: Mapping[Format, str] = {"csv": "text/csv", "jsonl": "application/x-ndjson"}


class JsonText(str):
    """A value that is JSON already, on one line."""


def columns_of(what: Export, kind: KindName) -> Sequence[str]:
    return *_FIRST[what], *_FURTHER.get(what, ()), *_OF_A_KIND.get((what, kind), ())


def every_column(what: Export) -> set[str]:
    return {name for kind in get_args(KindName) for name in columns_of(what, kind)}


def head(columns: Sequence[str], form: Format) -> bytes:
    # Without the byte order mark, Excel reads UTF-8 as a legacy code page.
    return f"\ufeff{','.join(columns)}\r\n".encode() if form == "csv" else b""


def lines(columns: Sequence[str], rows: Iterable[Sequence[object]], form: Format) -> bytes:
    if form == "jsonl":
        template = f"{{{','.join(f'{to_json(name).decode()}:%b' for name in columns)}}}\n".encode()
        return b"".join([template % tuple(map(_json, row)) for row in rows])
    return csv_lines(rows)


def csv_lines(rows: Iterable[Iterable[object]]) -> bytes:
    text = StringIO()
    # Quoting all text keeps a cell whole in a spreadsheet that splits at semicolons or tabs.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode()


def _json(value: object) -> bytes:
    if isinstance(value, JsonText | Decimal):
        return str(value).encode()
    return to_json(value)


def _cell(value: object) -> object:
    if value is None or isinstance(value, JsonText):
        return value
    if isinstance(value, str):
        return escape(value)
    if isinstance(value, bool | list | datetime):
        return to_json(value).decode().strip('"')
    return value


def is_ours(fields: Iterable[str]) -> bool:
    present = set(map(heading, fields))
    return any(present >= set(map(heading, columns)) for columns in _FIRST.values())


def cleaner(fields: Iterable[str], options: FileOptions, in_json: bool) -> Callable[[str], str]:
    """The function from a cell to the id or the label that it stands for."""
    if is_ours(fields):
        return str if in_json else unescape
    return str if options.exact else tidy
