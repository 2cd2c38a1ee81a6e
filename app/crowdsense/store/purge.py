"""Hiding a project, and removing its rows from every table."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from crowdsense.store import load, records, tables
from crowdsense.store.load import PROJECT
from crowdsense.store.tables import deletions, items, projects, sessions, tokens, webhooks

# The values of a row's key, less the project.
Key = tuple[Any, ...]


def _owned(table: sa.Table) -> sa.ColumnElement[bool]:
    if table is sessions:
        return sessions.c.token_id.in_(sa.select(tokens.c.id).where(_owned(tokens)))
    return (table.c.id if table is projects else table.c.project_id) == PROJECT


def _key(table: sa.Table) -> list[sa.ColumnElement[Any]]:
    if table in _OF_ITEMS:
        return [table.c.item_id]
    return [column for column in table.primary_key if column.name != "project_id"]


_OF_ITEMS = [
    table
    for table in tables.metadata.sorted_tables
    if any(link.references(items) for link in table.foreign_keys)
]
# The tables that are emptied together, each before those that it links to. The project's row is
# last, since it stands for the rest. An item goes with its votes, and the newest first: if Postgres
# analysed `votes` as empty while items were left, it would check each along the wrong index.
STAGES = [
    [*_OF_ITEMS, items],
    *(
        [table]
        for table in reversed(tables.metadata.sorted_tables)
        if table not in (*_OF_ITEMS, items, projects, deletions)
    ),
    [projects],
]


def hide(connection: sa.Connection, name: str, now: datetime) -> None:
    """From now on it is due, so that some process removes it whichever of them are killed."""
    update = projects.update().where(projects.c.name == name, load.NOT_DELETED)
    number = connection.scalar(update.values(deleted_at=now, due_at=now).returning(projects.c.id))
    if number is not None:
        connection.execute(deletions.insert().values(id=number))
        # A turn of sending that is under way then records nothing.
        ended = webhooks.update().where(webhooks.c.project_id == number).values(state="deleted")
        connection.execute(ended)


def hidden(connection: sa.Connection, name: str) -> records.Project | None:
    query = load.columns_of(projects, records.Project).where(projects.c.name == name)
    row = connection.execute(query.where(~load.NOT_DELETED)).first()
    return records.Project(*row) if row else None


def delete_some(
    connection: sa.Connection, project: int, stage: list[sa.Table], below: Key | None, limit: int
) -> Key | None:
    """Delete about `limit` rows of each table. Returns the lowest key, or None once none is left.

    Without `below`, Postgres would walk over all the dead rows again for each batch.
    """
    # Replicas take turns.
    row = sa.select(projects.c.id).where(projects.c.id == project)
    connection.execute(row.with_for_update(key_share=True))
    keys, ends = {"project": project}, list[Key]()
    for table in stage:
        if key := _key(table):
            query = sa.select(*key).where(*_between(table, None, below))
            query = query.order_by(*map(sa.desc, key)).offset(limit - 1).limit(1)
            ends += map(tuple, connection.execute(query, keys))
    lowest = max(ends, default=None)
    for table in stage:
        connection.execute(table.delete().where(*_between(table, lowest, below)), keys)
    return lowest


def _between(
    table: sa.Table, lowest: Key | None, below: Key | None
) -> Iterator[sa.ColumnElement[bool]]:
    yield _owned(table)
    if lowest:
        yield sa.tuple_(*_key(table)) >= lowest
    if below:
        yield sa.tuple_(*_key(table)) < below
