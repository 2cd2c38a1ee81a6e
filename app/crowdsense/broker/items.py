"""Posting, reading and cancelling items."""

import json
from collections.abc import Sequence
from datetime import datetime
from hashlib import blake2b
from itertools import accumulate

from pydantic_core import to_json
from sqlalchemy import Connection

from crowdsense.broker import backlog, progress, views
from crowdsense.broker.roster import Roster
from crowdsense.broker.rules import rules_of
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Conflict, NotFound
from crowdsense.schemas import limits
from crowdsense.schemas.items import BatchResult, Item, NewItem, Status
from crowdsense.schemas.pages import Page
from crowdsense.store import load, records


def post(space: Workspace, new: NewItem) -> tuple[Item, bool]:
    """The item, and whether this call created it."""
    created = _post(space, [new], "id")
    return read(space, new.id), bool(created)


def post_batch(space: Workspace, batch: Sequence[NewItem]) -> BatchResult:
    created = _post(space, batch, "items[{}].id")
    return BatchResult(created=created, existing=len(batch) - created)


def _post(space: Workspace, batch: Sequence[NewItem], field: str) -> int:
    """Store all of the items or, on a conflict, none."""
    space.prefetch(new.id for new in batch)
    fresh: dict[str, records.Item] = {}
    for index, new in enumerate(batch):
        item = _record(new, space.project.last_item + len(fresh) + 1, space.now)
        known = fresh.get(new.id) or space.find(new.id)
        if known is None:
            fresh[new.id] = item
        elif known.fingerprint != item.fingerprint:
            where = "earlier in this batch" if new.id in fresh else "already"
            detail = (
                f"The id {new.id!r} is {where} taken by an item with another payload or other "
                "labelers. This request stored nothing."
            )
            raise Conflict("item_conflict", detail, field.format(index))
    space.project.last_item += len(fresh)
    for item in fresh.values():
        space.add_item(item)
        backlog.enqueue(space, item)
    progress.open_queued(space)
    return len(fresh)


def _record(new: NewItem, number: int, now: datetime) -> records.Item:
    payload = to_json(new.payload)
    return records.Item(
        id=number,
        name=new.id,
        status="queued",
        waits_for=None,
        created_at=now,
        fingerprint=_fingerprint(payload, new.labelers or ()),
        payload_bytes=len(payload),
        crowd=new.labelers,
        payload=payload.decode(),
    )


def _fingerprint(payload: bytes, labelers: Sequence[str]) -> int:
    """Equal for items that differ only in the order of keys and labelers, or as 1 does from 1.0."""
    plain = json.loads(payload, parse_float=_whole_as_int)
    content = json.dumps([plain, sorted(labelers)], sort_keys=True)
    return int.from_bytes(blake2b(content.encode(), digest_size=8).digest(), signed=True)


def _whole_as_int(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


def require(space: Workspace, name: str, field: str | None = None) -> records.Item:
    item = space.find(name)
    if item is None:
        raise NotFound("item", name, field)
    return item


def read(space: Workspace, name: str) -> Item:
    item = require(space, name)
    return views.item(item, space.payload(item), space.roster, space.rules)


def cancel(space: Workspace, name: str) -> Item:
    item = require(space, name)
    if item.status in ("decided", "undecided"):
        raise Conflict("item_ended", f"The item {name!r} has already ended, {item.status}.")
    if item.status != "cancelled":
        progress.cancel(space, item)
        progress.open_queued(space)
    return read(space, name)


def page(
    connection: Connection, project_name: str, status: Status | None, after: int, limit: int
) -> Page[Item]:
    project = load.project(connection, project_name)
    rows = load.item_page(connection, project.id, status, after, limit + 1)
    sizes = accumulate(row.payload_bytes for row in rows[:limit])
    size = max(1, sum(total <= limits.PAGE_PAYLOAD_BYTES for total in sizes))
    large = [row.id for row in rows[:size] if row.payload is None]
    payloads = load.payloads(connection, project.id, large) if large else {}
    roster, rules = Roster(load.labeler_page(connection, project.id)), rules_of(project)
    return views.page(
        rows, size, lambda row: views.item(row, row.payload or payloads[row.id], roster, rules)
    )
