"""Queries on invitations. They are numbered without gaps, and only a code's digest is stored."""

import sqlalchemy as sa

from crowdsense.store import load, records
from crowdsense.store.tables import invitations, projects

_INVITATIONS = load.columns_of(invitations, records.Invitation)


def insert(connection: sa.Connection, project: int, **values: object) -> int:
    """For whoever holds the project's lock."""
    number = load.next_number(connection, invitations, project)
    connection.execute(invitations.insert(), {"project_id": project, "id": number, **values})
    return number


def change(connection: sa.Connection, project: int, number: int, **values: object) -> None:
    which = (invitations.c.project_id == project, invitations.c.id == number)
    connection.execute(invitations.update().where(*which).values(**values))


def page(
    connection: sa.Connection, project: int, after: int, limit: int
) -> list[records.Invitation]:
    query = _INVITATIONS.where(invitations.c.project_id == project, invitations.c.id > after)
    rows = connection.execute(query.order_by(invitations.c.id).limit(limit))
    return [records.Invitation(*row) for row in rows]


def newest(
    connection: sa.Connection, project: int, below: int, limit: int
) -> list[records.Invitation]:
    query = _INVITATIONS.where(invitations.c.project_id == project)
    if below:
        query = query.where(invitations.c.id < below)
    rows = connection.execute(query.order_by(invitations.c.id.desc()).limit(limit))
    return [records.Invitation(*row) for row in rows]


def locate(connection: sa.Connection, digest: bytes) -> tuple[str, int] | None:
    query = sa.select(projects.c.name, invitations.c.id).join_from(invitations, projects)
    row = connection.execute(query.where(invitations.c.digest == digest, load.NOT_DELETED)).first()
    return (row.name, row.id) if row else None
