"""A project's unwritten changes, and their writing."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from crowdsense.store import bulk, records, tables
from crowdsense.store.driver import take_time
from crowdsense.store.tables import items, projects

_PROJECTS = bulk.Target(
    projects,
    (
        *("totals", "spending", "last_item", "last_event", "changed_at"),
        *("model_read", "model_outdated", "refit_at", "due_at", "resumed_at", "owed"),
        *("gold_version", "comparisons", "chosen", "round_at"),
    ),
)
_LABELERS = bulk.Target(
    tables.labelers,
    (
        *("a", "c", "active", "price", "max_open_asks", "last_voted", "ban"),
        *("away", "worked_at", "silent_since", "silent_seconds", "votes", "voted_at", "pace"),
        *("gold_votes", "gold_right", "gold_forgiven", "paused", "gold_drawn", "gold_released"),
    ),
)
_ITEMS = bulk.Target(
    items,
    ("status", "waits_for", "priority", "deadline", "rank", "owed", "stalled_at", "gold", "in_use"),
)
_ASKS = bulk.Target(tables.asks, ("state", "purpose", "price", "created_at", "note", "why"))
_VOTES = bulk.Target(tables.votes, ("retracted", "retracted_at"))
_DECISIONS = bulk.Target(tables.decisions)
_AUDITS = bulk.Target(tables.audits, ("state", "answer", "panel"))
_AUDIT_COUNTS = bulk.Target(tables.audit_counts, ("audits",), adds=True)
_GOLD_COUNTS = bulk.Target(tables.gold_counts, ("votes", "hits"), adds=True)
_PAIR_COUNTS = bulk.Target(tables.pair_counts, ("decisions",), adds=True)
_MARKS = bulk.Target(tables.marks, ("ended", "spending", "audits"))
_EVENTS = bulk.Target(tables.events)
# More new items than this are worth a round trip of their own.
_MANY_ITEMS = 50


@dataclass(slots=True)
class Changes:
    """Records are held by reference, so one that changes again is still written once."""

    # Whether to write the project's row even without an event.
    project: bool = False
    labelers: dict[int, records.Labeler] = field(default_factory=dict)
    new_items: dict[int, records.Item] = field(default_factory=dict)
    items: dict[int, records.Item] = field(default_factory=dict)
    asks: dict[tuple[int, int], records.Ask] = field(default_factory=dict)
    votes: dict[tuple[int, int], records.Vote] = field(default_factory=dict)
    decisions: list[tuple[int, records.Decision]] = field(default_factory=list)
    audits: dict[tuple[int, int], records.Audit] = field(default_factory=dict)
    # What to add, by state, answer and rate.
    audit_counts: Counter[tuple[str, str, float]] = field(default_factory=Counter)
    # What to add, by labeler and group: to the votes, and to the right ones.
    gold_votes: Counter[tuple[int, str]] = field(default_factory=Counter)
    gold_hits: Counter[tuple[int, str]] = field(default_factory=Counter)
    # What to add, by the two candidates and the answer.
    pair_counts: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    mark: records.Mark | None = None
    events: list[records.Event] = field(default_factory=list)


def write(connection: sa.Connection, project: records.Project, changes: Changes) -> None:
    def row(record: object, **more: object) -> dict[str, Any]:
        return {"project_id": project.id, **vars(record), **more}

    def counted(target: bulk.Target, *values: object) -> dict[str, Any]:
        return dict(zip(target.table.c.keys(), (project.id, *values), strict=True))

    def item_row(item: records.Item) -> dict[str, Any]:
        values = row(item) if item.id in changes.new_items else row(item, payload="", crowd=None)
        del values["asks"], values["votes"], values["decisions"], values["audits"]
        return values

    changed = changes.new_items | changes.items
    if len(changes.new_items) > _MANY_ITEMS:
        bulk.append(connection, items, project.id, changes.new_items.values())
        changed = {
            number: item for number, item in changed.items() if number not in changes.new_items
        }
    # A stored row takes only its mutable columns from these, so its large ones go blank.
    batches = {
        _PROJECTS: [vars(project) | {"settings": {}}] if changes.events or changes.project else [],
        _LABELERS: [row(labeler) for labeler in changes.labelers.values()],
        _ITEMS: [item_row(item) for item in changed.values()],
        _ASKS: [row(ask, item_id=item) for (item, _), ask in changes.asks.items()],
        _VOTES: [row(vote, item_id=item) for (item, _), vote in changes.votes.items()],
        _DECISIONS: [row(decision, item_id=item) for item, decision in changes.decisions],
        _AUDITS: [row(audit, item_id=item) for (item, _), audit in changes.audits.items()],
        _AUDIT_COUNTS: [counted(_AUDIT_COUNTS, *key, n) for key, n in changes.audit_counts.items()],
        _GOLD_COUNTS: [
            counted(_GOLD_COUNTS, *key, n, changes.gold_hits[key])
            for key, n in changes.gold_votes.items()
        ],
        _PAIR_COUNTS: [counted(_PAIR_COUNTS, *key, n) for key, n in changes.pair_counts.items()],
        _MARKS: [row(changes.mark)] if changes.mark else [],
        _EVENTS: [row(event) for event in changes.events],
    }
    bulk.write(connection, batches)


def write_settings(connection: sa.Connection, project: records.Project) -> None:
    update = projects.update().where(projects.c.id == project.id)
    connection.execute(update.values(settings=project.settings))


def insert_project(connection: sa.Connection, **values: object) -> bool:
    """False if the name is taken, after which the transaction can only be rolled back."""
    try:
        connection.execute(projects.insert(), values)
    except sa.exc.IntegrityError:
        return False
    return True


def release_items(connection: sa.Connection, project: int, labeler: str) -> None:
    """Put the items that waited for this labeler back in line."""
    take_time(connection)
    parked = (items.c.project_id == project, items.c.waits_for == labeler)
    connection.execute(items.update().where(*parked).values(waits_for=None))
