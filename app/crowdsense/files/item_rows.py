"""The rows of a file of items or of candidates, as what the API would have been sent.

Every row or object is one of three shapes: ours, with `payload`; a Label Studio task, with `data`;
or flat, where all that is not the id is the payload.
"""

import json
import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter, ValidationError

from crowdsense.engine.kinds.kind import Payload
from crowdsense.errors import BadFile
from crowdsense.files import exports, label_studio
from crowdsense.files.cells import heading, tidy
from crowdsense.files.faults import listed, shown
from crowdsense.files.gold_fields import GoldFields
from crowdsense.files.records import Record
from crowdsense.files.source import Json, Reading
from crowdsense.files.table import Table, find_column, refuse_totals
from crowdsense.files.text import UNICODE
from crowdsense.schemas import limits
from crowdsense.schemas.content import Content, content_of
from crowdsense.schemas.fields import Id, first_error
from crowdsense.schemas.files import RowOptions
from crowdsense.schemas.items import Item, NewItem

IDS = ("id", "itemid", "item", "taskid")

_ID = TypeAdapter(Id).validator
_SAMPLE = 1_000
# What may stand beside `payload`: the columns of our export, and the fields of the API's items.
_OURS = {*exports.every_column("decisions"), *Item.model_fields}


@dataclass(frozen=True)
class Subject:
    """What differs between items and candidates."""

    plural: str
    # The headings by which the header is found.
    known: Collection[str]
    # Which of the file's fields has the id. None makes ids from the content.
    id_field: Callable[[Sequence[str]], str | None]
    # Raises `ValueError` for a row that the project cannot take.
    check: Callable[[str, Payload], object]
    gold: GoldFields
    # Is told the line, id and text of a known answer.
    on_gold: Callable[[int, str, str], None] = lambda *_: None


def read_rows(
    data: bytes, options: RowOptions, subject: Subject, reading: Reading
) -> Iterator[tuple[int, Content]]:
    """Each good row, once, with its line. The bad ones are left in `reading.faults`."""
    known = {*subject.known, heading(options.id_column or "id")}
    source = reading.open(data, options, lambda cell: heading(cell) in known, UNICODE)
    gold, cells = subject.gold, isinstance(source, Table)
    if isinstance(source, Json):
        usual, skipped = source.fields(_SAMPLE), set()
        named = options.skip_column or options.id_column or gold.column
        fields = source.fields(within=("data", "payload")) if named else usual
    else:
        usual = fields = _fields(source, options)
        skipped = {*fields[: source.columns.start]}
    skipped |= {fields[find_column(fields, name, "skip_column")] for name in options.skip_column}
    if options.id_column:
        id_field: str | None = fields[find_column(fields, options.id_column, "id_column")]
    else:
        free = [name for name in usual if name not in skipped]
        id_field = None if options.make_ids else subject.id_field(free)
    reading.notes.append(
        f"The id is in {shown(id_field)}."
        if id_field
        else "Each id is made from its item's content."
    )
    gold.start(fields, skipped, id_field, ours=exports.is_ours(usual))
    if isinstance(source, Json):
        records = source.records(reading.faults)
    else:
        records = _as_records(source, fields, id_field, gold, options, reading)
    # A table's header shows whether any row can hold an answer, so most are spared the search.
    watch = not cells or "payload" in fields or any(map(gold.concerns, fields))
    seen: dict[str, tuple[int, int]] = {}
    for line, record in records:
        answers = gold.take(line, record) if watch else ()
        try:
            content, payload = _content(record, id_field, skipped, cells)
            subject.check(content.name, payload)
        except ValueError as error:
            cause = _cause(error) if isinstance(error, ValidationError) else str(error)
            reading.faults.add(line, cause)
            continue
        for text in answers:
            subject.on_gold(line, content.name, text)
        if not seen:
            names = listed(payload) or "no field"
            reading.notes.append(f"The first payload, which labelers see, has {names}.")
        if content.name not in seen:
            seen[content.name] = content.fingerprint, line
            yield line, content
            continue
        fingerprint, earlier = seen[content.name]
        reading.left_out["repeated"] += 1
        if fingerprint != content.fingerprint:
            cause = f"The id {shown(content.name)} is on line {earlier} too, with other content."
            reading.faults.add(line, cause)
    if not seen:
        reading.faults.refuse_if_any()
        raise BadFile(f"The file has a header and no {subject.plural}.")


def _fields(table: Table, options: RowOptions) -> list[str]:
    """A heading's capitals are a typist's choice, unless they mark the words of `imageUrl`."""
    keep = options.exact
    fields = [
        name if keep or re.search("[a-z][A-Z]", name) else name.lower() for name in table.header
    ]
    if twice := [name for name, count in Counter(fields).items() if count > 1]:
        raise BadFile(f"Line {table.line}: two columns are headed {shown(twice[0])}.")
    return fields


def _as_records(
    table: Table,
    fields: list[str],
    id_field: str | None,
    gold: GoldFields,
    options: RowOptions,
    reading: Reading,
) -> Iterator[Record]:
    clean_id = exports.cleaner(fields, options, in_json=False)
    clean = str if options.exact else _tidy_text
    unheaded = [name for name, cell in zip(fields, table.cells, strict=True) if not cell.strip()]
    others = [name for name in fields if not gold.holds_answer(name)]
    ours = "payload" in fields and (exports.is_ours(fields) or _OURS.issuperset(others))
    in_json = [name for name in ("payload", "labelers") if ours and name in fields]
    id_column = fields.index(id_field) if id_field else None
    gold_columns = [n for n, name in enumerate(fields) if gold.holds_answer(name)]
    row = None
    for row in table.rows(reading.faults):
        line, cells = row
        values = [*map(clean, cells)]
        for column in gold_columns:
            values[column] = clean_id(cells[column])
        if id_column is not None:
            name = values[id_column] = clean_id(cells[id_column])
            blank = values.count("")
            for column in gold_columns:
                blank -= not values[column]
            if name and blank == len(values) - len(gold_columns) - 1 > 0:
                reading.faults.add(line, f"The row holds nothing but {shown(name)}.")
                continue
        record: dict[str, Any] = dict(zip(fields, values, strict=True))
        for name in unheaded:
            if not record[name]:
                del record[name]
        try:
            for name in in_json:
                record[name] = json.loads(cells[fields.index(name)] or "null")
            sound = not ours or isinstance(record["payload"], dict)
        except ValueError, RecursionError:
            sound = False
        if not sound:
            cause = "must hold JSON, as in our export. Rename a column that holds plain text."
            reading.faults.add(line, f"Cells under {listed(in_json)} {cause}")
            continue
        yield line, record
    if not in_json:
        refuse_totals(row, reading.faults)


def _tidy_text(cell: str) -> str:
    # In a text of several lines, the first one's indentation can matter.
    return cell if "\n" in cell else tidy(cell)


def _content(
    record: dict[str, Any], id_field: str | None, skipped: set[str], cells: bool
) -> tuple[Content, Payload]:
    name: Any = record.pop(id_field, None) if id_field else "made below"
    payload, crowd = record, None
    if label_studio.is_task(record):
        payload = record["data"]
    elif isinstance(record.get("payload"), dict):
        if stray := record.keys() - _OURS - skipped:
            raise ValueError(f"{listed(sorted(stray))} would be lost. Move it into `payload`.")
        payload, crowd = (
            record["payload"],
            None if "labelers" in skipped else record.get("labelers"),
        )
    if (name := payload.get(id_field or "") if name is None else name) in (None, ""):
        raise ValueError("The item has no id.")
    for field in skipped:
        payload.pop(field, None)
        if payload is record and isinstance(record.get("data"), dict):
            record["data"].pop(field, None)
    name = str(name) if type(name) is int else name
    if cells and payload is record:
        # A table's cells are sound text already, and checking them is a fifth of the work.
        _ID.validate_python(name)
    else:
        NewItem.model_validate({"id": name, "payload": payload, "labelers": crowd})
    content = content_of(name, payload, crowd)
    if len(content.payload) > limits.ITEMS_BODY_BYTES:
        raise ValueError(f"The payload is over {limits.ITEMS_BODY_BYTES // 2**20} MiB.")
    if not id_field:
        content = content._replace(name=f"{content.fingerprint % 2**64:016x}")
    return content, payload


def _cause(error: ValidationError) -> str:
    field, cause = first_error(error)
    field = field or "id"
    return f"{cause}." if cause.startswith(field) else f"{field}: {cause}."


def id_fault(name: str) -> str | None:
    try:
        _ID.validate_python(name)
    except ValidationError as error:
        return _cause(error) if name else "The row has no id."
    return None
