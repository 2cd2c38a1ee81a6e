"""Queries on what one labeler has voted on. None reads more than it is asked for."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from crowdsense.store import load
from crowdsense.store.load import PROJECT
from crowdsense.store.tables import VOIDED, decisions, items, votes


def _by(labeler: int) -> sa.ColumnElement[bool]:
    return (votes.c.labeler_id == labeler) & (votes.c.project_id == PROJECT)


def latest(connection: sa.Connection, project: int, labeler: int, limit: int) -> list[int]:
    """The numbers of the items, highest first. A vote there may since have been retracted."""
    query = sa.select(votes.c.item_id).where(_by(labeler)).order_by(votes.c.item_id.desc())
    return [*dict.fromkeys(connection.scalars(query.limit(limit), {"project": project}))]


def spread(connection: sa.Connection, project: int, labeler: int, count: int) -> list[int]:
    """The numbers of some of the items, from the first to the last."""
    return load.evenly_spaced(connection, project, votes.c.item_id, _by(labeler), count)


def voided(connection: sa.Connection, project: int, ids: Collection[int]) -> set[tuple[int, int]]:
    """The item and the labeler of each vote on these items that a ban has struck."""
    query = sa.select(votes.c.item_id, votes.c.labeler_id).where(
        votes.c.project_id == PROJECT, votes.c.item_id.in_(ids), VOIDED
    )
    return {(item, labeler) for item, labeler in connection.execute(query, {"project": project})}


def decided(
    connection: sa.Connection, project: int, ids: Collection[int]
) -> Sequence[sa.Row[str, str, dict[str, Any], datetime, int]]:
    """Of each item that is decided: its name, the label, basis and time in force, its number."""
    newer = decisions.alias()
    in_force = sa.select(sa.func.max(newer.c.id)).where(
        newer.c.project_id == PROJECT, newer.c.item_id == decisions.c.item_id
    )
    name = sa.select(sa.case((items.c.status == "decided", items.c.name))).where(
        items.c.project_id == PROJECT, items.c.id == decisions.c.item_id
    )
    query = (
        sa.select(
            name.scalar_subquery(),
            decisions.c.answer,
            decisions.c.basis,
            decisions.c.created_at,
            decisions.c.item_id,
        )
        .where(decisions.c.project_id == PROJECT, decisions.c.item_id.in_(ids))
        .where(decisions.c.id == in_force.scalar_subquery())
        .order_by(decisions.c.item_id.desc())
    )
    return [row for row in connection.execute(query, {"project": project}) if row[0] is not None]
