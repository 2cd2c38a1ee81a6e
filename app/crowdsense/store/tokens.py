"""Queries on tokens. Only a token's digest is ever stored."""

from datetime import datetime
from typing import Any

import sqlalchemy as sa

from crowdsense.store.load import NOT_DELETED
from crowdsense.store.records import Token
from crowdsense.store.tables import deletions, labelers, projects, tokens

_TOKENS = (
    sa.select(
        tokens.c.id,
        tokens.c.role,
        projects.c.name,
        labelers.c.name,
        tokens.c.note,
        tokens.c.created_at,
        tokens.c.revoked_at,
    )
    .select_from(tokens)
    .outerjoin(projects, projects.c.id == tokens.c.project_id)
    .outerjoin(
        labelers,
        (labelers.c.project_id == tokens.c.project_id) & (labelers.c.id == tokens.c.labeler_id),
    )
    .where(NOT_DELETED)
)
_VALID = _TOKENS.where(tokens.c.digest == sa.bindparam("digest"), tokens.c.revoked_at.is_(None))
_WITHDRAWN = (
    sa.select(sa.select(sa.func.count()).select_from(deletions).scalar_subquery(), sa.func.count())
    .select_from(tokens.outerjoin(projects))
    .where(tokens.c.revoked_at.is_not(None), NOT_DELETED)
)


def insert(connection: sa.Connection, **values: object) -> int:
    number: int = connection.execute(tokens.insert().returning(tokens.c.id), values).scalar_one()
    return number


def valid(connection: sa.Connection, digest: bytes) -> Token | None:
    row = connection.execute(_VALID, {"digest": digest}).first()
    return Token(*row) if row else None


def numbered(connection: sa.Connection, number: int) -> Token | None:
    row = connection.execute(_TOKENS.where(tokens.c.id == number)).first()
    return Token(*row) if row else None


def page(
    connection: sa.Connection, project: str | None, labeler: str | None, after: int, limit: int
) -> list[Token]:
    query = _tied_to(project, labeler).where(tokens.c.id > after).order_by(tokens.c.id)
    return [Token(*row) for row in connection.execute(query.limit(limit))]


def newest(
    connection: sa.Connection,
    project: str | None,
    labeler: str | None,
    below: int,
    limit: int,
    *,
    of_labelers: bool,
) -> list[Token]:
    """Either the labelers' tokens or all the others. With `below` at 0, from the very newest."""
    kind = tokens.c.role == "labeler" if of_labelers else tokens.c.role != "labeler"
    query = _tied_to(project, labeler).where(kind).order_by(tokens.c.id.desc()).limit(limit)
    if below:
        query = query.where(tokens.c.id < below)
    return [Token(*row) for row in connection.execute(query)]


def _tied_to(project: str | None, labeler: str | None) -> sa.Select[*tuple[Any, ...]]:
    query = _TOKENS
    if project is not None:
        query = query.where(projects.c.name == project)
    if labeler is not None:
        query = query.where(labelers.c.name == labeler)
    return query


def revoke(connection: sa.Connection, number: int, now: datetime) -> None:
    unrevoked = (tokens.c.id == number, tokens.c.revoked_at.is_(None))
    connection.execute(tokens.update().where(*unrevoked).values(revoked_at=now))


def count_withdrawn(connection: sa.Connection) -> tuple[int, int]:
    """Deleted projects, and revoked tokens. The second falls only as the first rises."""
    deleted, revoked = connection.execute(_WITHDRAWN).one()
    return deleted, revoked
