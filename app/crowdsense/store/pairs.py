"""Queries on a pair project's candidates, and on its decisions between them."""

from collections.abc import Collection, Iterable

import sqlalchemy as sa

from crowdsense.schemas.content import Content
from crowdsense.store.tables import candidates, pair_counts


def listed(connection: sa.Connection, project: int) -> dict[str, int]:
    """Each candidate's name and fingerprint, in the order of listing."""
    query = sa.select(candidates.c.name, candidates.c.fingerprint).order_by(candidates.c.id)
    return dict(connection.execute(query.where(candidates.c.project_id == project)).all())


def payloads(connection: sa.Connection, project: int, names: Collection[str]) -> dict[str, str]:
    query = sa.select(candidates.c.name, candidates.c.payload).where(
        candidates.c.project_id == project, candidates.c.name.in_(names)
    )
    return dict(connection.execute(query).all())


def add(connection: sa.Connection, project: int, after: int, new: Iterable[Content]) -> None:
    """`after` is how many the project has."""
    rows = [
        {"id": number, "name": name, "fingerprint": fingerprint, "payload": payload.decode()}
        for number, (name, payload, _, fingerprint, *_) in enumerate(new, after + 1)
    ]
    if rows:
        connection.execute(candidates.insert().values(project_id=project), rows)


def tally(
    connection: sa.Connection, project: int, *, only_listed: bool = False
) -> dict[tuple[str, str, str], int]:
    """How many decisions there are, by the two candidates and the answer."""
    query = sa.select(*list(pair_counts.c)[1:]).where(_counted(project))
    if only_listed:
        names = sa.select(candidates.c.name).where(candidates.c.project_id == project)
        query = query.where(pair_counts.c.first.in_(names), pair_counts.c.second.in_(names))
    return {(left, right, answer): n for left, right, answer, n in connection.execute(query)}


def compared(connection: sa.Connection, project: int, limit: int) -> list[str]:
    """The names in `tally`, up to `limit` from each side."""
    sides = (sa.select(side) for side in (pair_counts.c.first, pair_counts.c.second))
    queries = (side.where(_counted(project)).distinct().limit(limit) for side in sides)
    return [name for query in queries for name in connection.scalars(query)]


def _counted(project: int) -> sa.ColumnElement[bool]:
    return (pair_counts.c.project_id == project) & (pair_counts.c.decisions != 0)
