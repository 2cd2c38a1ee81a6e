"""A project's unwritten changes, and their writing: one statement for each table touched."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from crowdsense.store import records, tables
from crowdsense.store.tables import items, projects

_INSERTS: dict[str, Callable[[sa.Table], postgresql.Insert | sqlite.Insert]] = {
    "postgresql": postgresql.insert,
    "sqlite": sqlite.insert,
}
_UPDATE_ITEM = items.update().where(
    items.c.project_id == sa.bindparam("project"), items.c.id == sa.bindparam("item")
)
_UPDATE_PROJECT = projects.update().where(projects.c.id == sa.bindparam("project"))


@dataclass(slots=True)
class Changes:
    """Records are held by reference, so one that changes again is still written once."""

    labelers: dict[int, records.Labeler] = field(default_factory=dict)
    new_items: dict[int, records.Item] = field(default_factory=dict)
    items: dict[int, records.Item] = field(default_factory=dict)
    asks: dict[tuple[int, int], records.Ask] = field(default_factory=dict)
    votes: list[tuple[int, records.Vote]] = field(default_factory=list)
    decisions: list[tuple[int, records.Decision]] = field(default_factory=list)
    events: list[records.Event] = field(default_factory=list)


def write(connection: sa.Connection, project: records.Project, changes: Changes) -> None:
    def put(table: sa.Table, rows: Iterable[tuple[int | None, Any]], *mutable: str) -> None:
        names = [name for name in table.c.keys() if name != "project_id"]  # noqa: SIM118
        values = [
            {"project_id": project.id} | {name: getattr(row, name, item_id) for name in names}
            for item_id, row in rows
        ]
        if values:
            connection.execute(_insert(connection.dialect.name, table, mutable), values)

    def alone(rows: Iterable[Any]) -> Iterable[tuple[None, Any]]:
        return ((None, row) for row in rows)

    put(tables.labelers, alone(changes.labelers.values()), "a", "c", "active", "price")
    put(items, alone(changes.new_items.values()))
    if moved := [
        {"project": project.id, "item": item.id, "status": item.status, "waits_for": item.waits_for}
        for item in changes.items.values()
        if item.id not in changes.new_items
    ]:
        connection.execute(_UPDATE_ITEM, moved)
    put(tables.asks, ((item_id, ask) for (item_id, _), ask in changes.asks.items()), "state")
    put(tables.votes, changes.votes)
    put(tables.decisions, changes.decisions)
    put(tables.events, alone(changes.events))
    if changes.events:
        moving = ("totals", "last_item", "last_event", "changed_at")
        values = {name: getattr(project, name) for name in moving}
        connection.execute(_UPDATE_PROJECT, {"project": project.id, **values})


def write_settings(connection: sa.Connection, project: records.Project) -> None:
    connection.execute(_UPDATE_PROJECT, {"project": project.id, "settings": project.settings})


def insert_project(connection: sa.Connection, **values: object) -> bool:
    """False if the name is taken."""
    insert = _INSERTS[connection.dialect.name](projects).values(values).on_conflict_do_nothing()
    return connection.scalar(insert.returning(projects.c.id)) is not None


def release_items(connection: sa.Connection, project: int, labeler: str) -> None:
    """Put the items that waited for this labeler back in line."""
    waiting = (
        items.c.project_id == project,
        tables.QUEUED_WITH_CROWD,
        items.c.waits_for == labeler,
    )
    connection.execute(items.update().where(*waiting).values(waits_for=None))


@cache
def _insert(dialect: str, table: sa.Table, mutable: tuple[str, ...]) -> sa.Insert:
    """An INSERT that, where the row exists, updates the `mutable` columns."""
    insert = _INSERTS[dialect](table)
    if not mutable:
        return insert
    return insert.on_conflict_do_update(
        index_elements=list(table.primary_key),
        set_={name: insert.excluded[name] for name in mutable},
    )
