"""Hiding a project, and removing its rows from every table."""

from datetime import datetime
from typing import Any

import sqlalchemy as sa

from crowdsense.store import load, records, tables
from crowdsense.store.load import PROJECT
from crowdsense.store.tables import deletions, projects, sessions, tokens, webhooks

# The values of a row's key, less the project.
Key = tuple[Any, ...]


def _owned(table: sa.Table) -> sa.ColumnElement[bool]:
    if table is sessions:
        return sessions.c.token_id.in_(sa.select(tokens.c.id).where(_owned(tokens)))
    return (table.c.id if table is projects else table.c.project_id) == PROJECT


# Each comes before those that it links to. The project's row is last, since it stands for the rest.
TABLES = [
    *(t for t in reversed(tables.metadata.sorted_tables) if t not in (projects, deletions)),
    projects,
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
    connection: sa.Connection, project: int, table: sa.Table, after: Key | None, limit: int
) -> Key | None:
    """Delete the next rows by key. Returns the key of the last, or None once none is left.

    Without `after`, Postgres would walk over all the dead rows again for each batch.
    """
    # Replicas take turns.
    row = sa.select(projects.c.id).where(projects.c.id == project)
    connection.execute(row.with_for_update(key_share=True))
    key = [column for column in table.primary_key if column.name != "project_id"]
    which, keys, last = [_owned(table)], {"project": project}, None
    if after:
        which.append(sa.tuple_(*key) > after)
    if key:
        query = sa.select(*key).where(*which).order_by(*key).offset(limit - 1).limit(1)
        last = tuple(connection.execute(query, keys).first() or ()) or None
    if last:
        which.append(sa.tuple_(*key) <= last)
    connection.execute(table.delete().where(*which), keys)
    return last
