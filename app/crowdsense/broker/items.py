"""Posting, reading and rescheduling items."""

from collections.abc import Collection, Iterator, Sequence
from datetime import datetime
from itertools import accumulate
from typing import Any

from sqlalchemy import Connection, Row

from crowdsense.broker import backlog, progress, views
from crowdsense.broker.gold import answers
from crowdsense.broker.roster import Roster
from crowdsense.broker.rules import fitting, rules_of
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Conflict, Invalid, NotFound
from crowdsense.schemas import limits
from crowdsense.schemas.content import Content, content_of
from crowdsense.schemas.items import BatchResult, Item, ItemChange, NewItem, Status
from crowdsense.schemas.pages import Page
from crowdsense.store import load, records


def post(space: Workspace, new: NewItem) -> tuple[Item, bool]:
    """The item, and whether this call created it."""
    created = store(space, [_content(space, new, "")], "{}")
    return read(space, new.id), bool(created)


def post_batch(space: Workspace, batch: Sequence[NewItem]) -> BatchResult:
    contents = [_content(space, new, f"items[{index}].") for index, new in enumerate(batch)]
    created = store(space, contents, "items[{1}].{0}")
    return BatchResult(created=created, existing=len(batch) - created)


def _content(space: Workspace, new: NewItem, where: str) -> Content:
    rules = space.rules
    if rules.kind.compares:
        with fitting(f"{where}payload"):
            rules.kind.candidates(new.payload)
    gold = None if new.gold is None else rules.read(new.gold, f"{where}gold", vote=False)
    if gold is not None and (new.priority or new.deadline):
        field = "priority" if new.priority else "deadline"
        detail = f"A gold item takes no {field}, since it is mixed into the work at random."
        raise Invalid(where + field, detail)
    content = content_of(new.id, new.payload, new.labelers)
    return content._replace(priority=new.priority, deadline=new.deadline, gold=gold)


def store(space: Workspace, batch: Sequence[Content], field: str) -> int:
    """Store all of the items or, on a conflict, none. Returns how many were new.

    `field` makes a place in the request from the name of a field and the index of an item.
    """
    known = space.fingerprints([new.name for new in batch])
    space.prefetch(new.name for new in batch if new.gold is not None and new.name in known)
    fresh: dict[str, Content] = {}
    for index, new in enumerate(batch):
        if new.name not in known:
            fresh[new.name], known[new.name] = new, new.fingerprint
        elif known[new.name] != new.fingerprint:
            where = "earlier in this batch" if new.name in fresh else "already"
            detail = f"{taken(new.name, where)} This request stored nothing."
            raise Conflict("item_conflict", detail, field.format("id", index))
        elif new.gold is not None and new.gold not in (
            [fresh[new.name].gold] if new.name in fresh else answers.ever(require(space, new.name))
        ):
            detail = f"{other_gold(new.name)} This request stored nothing."
            raise Conflict("item_conflict", detail, field.format("gold", index))
    return add(space, fresh.values())


def add(space: Workspace, fresh: Collection[Content]) -> int:
    """For items whose ids are known to be free."""
    golden = sum(new.gold is not None for new in fresh)
    answers.require_room(space.project, golden)
    posted = []
    for new in fresh:
        space.project.last_item += 1
        posted.append(item := _record(new, space.project.last_item, space.now))
        space.add_item(item)
        if new.gold is not None:
            answers.enter(space, item, new.gold)
        elif new.priority or new.deadline:
            item.schedule(new.priority, new.deadline)
            space.expect(new.deadline)
    if posted:
        backlog.enqueue(space, [item for item in posted if item.gold is None])
        # One event names the last of them. The rest have the numbers since the event before.
        space.record("items.posted", posted[-1], count=len(posted))
    if golden:
        answers.announce(space)
    progress.move_on(space)
    return len(fresh)


def taken(name: str, where: str = "already") -> str:
    return f"The id {name!r} is {where} taken by an item with another payload or other labelers."


def other_gold(name: str) -> str:
    return f"The item {name!r} is there without this gold answer. An admin can set it on the item."


def _record(new: Content, number: int, now: datetime) -> records.Item:
    return records.Item(
        id=number,
        name=new.name,
        status="queued" if new.gold is None else "decided",
        waits_for=None,
        created_at=now,
        fingerprint=new.fingerprint,
        payload_bytes=len(new.payload),
        crowd=new.crowd,
        payload=new.payload.decode(),
    )


def require(space: Workspace, name: str, field: str | None = None) -> records.Item:
    item = space.find(name)
    if item is None:
        raise NotFound("item", name, field)
    return item


def read(space: Workspace, name: str) -> Item:
    item = require(space, name)
    return views.item(item, space.payload(item), space.roster, space.rules, space.project)


def change(space: Workspace, name: str, wanted: ItemChange) -> Item:
    item = require(space, name)
    old: dict[str, Any] = {"priority": item.priority, "deadline": item.deadline}
    if (new := old | wanted.model_dump(exclude_unset=True)) != old:
        if item.decision():
            raise has_ended(item)
        item.schedule(**new)
        space.reschedule(item)
        progress.move_on(space)
    return read(space, name)


def has_ended(item: records.Item) -> Conflict:
    return Conflict("item_ended", f"The item {item.name!r} has already ended, {item.status}.")


def page(
    connection: Connection, project_name: str, status: Status | None, after: int, limit: int
) -> Page[Item]:
    project = load.project(connection, project_name)
    rows = load.item_page(connection, project.id, status, after, limit + 1)
    payloads = payloads_of_page(connection, project.id, rows[:limit])
    roster, rules = Roster(load.labeler_page(connection, project.id)), rules_of(project)
    return views.page(
        rows, len(payloads), lambda row: views.item(row, payloads[row.id], roster, rules, project)
    )


def payloads_of_page(
    connection: Connection, project: int, rows: Sequence[records.Item | Row[Any]]
) -> dict[int, str]:
    """By item number, those of as many of the first rows as go on one page."""
    totals = accumulate(row.payload_bytes for row in rows)
    shown = rows[: max(1, sum(total <= limits.PAGE_PAYLOAD_BYTES for total in totals))]
    large = [row.id for row in shown if row.payload is None]
    fetched = load.payloads(connection, project, large) if large else {}
    return {row.id: row.payload or fetched[row.id] for row in shown}


def with_payloads(
    connection: Connection, project: int, rows: Sequence[records.Item]
) -> Iterator[tuple[records.Item, str]]:
    """However large they are, with one page of them in memory at a time."""
    while rows:
        payloads = payloads_of_page(connection, project, rows)
        yield from zip(rows, payloads.values(), strict=False)
        rows = rows[len(payloads) :]
