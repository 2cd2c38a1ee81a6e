"""Queries on gold items and the votes on them. None touches any other item."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from crowdsense.store import load, records
from crowdsense.store.load import PROJECT
from crowdsense.store.tables import FOR_GOLD, GOLD, asks, gold_counts, items, votes

# The order is the index's, so that no planner prefers to go through all of the project's items.
_IN_INDEX_ORDER = (items.c.gold, items.c.id)
_ITEMS = (
    sa.select(items.c.id, items.c.name, items.c.crowd, items.c.gold)
    .where(items.c.project_id == PROJECT, GOLD)
    .order_by(*_IN_INDEX_ORDER)
)
_IN_USE = load.ITEMS.where(GOLD, items.c.in_use).order_by(*_IN_INDEX_ORDER)
_ASKED = sa.select(asks.c.item_id).where(
    asks.c.project_id == PROJECT,
    asks.c.labeler_id == sa.bindparam("labeler"),
    FOR_GOLD,
    (asks.c.why == "gold") | asks.c.state.not_in(sorted(records.UNMET)),
)
_VOTES = sa.select(votes.c.item_id, votes.c.labeler_id, votes.c.answer).where(
    votes.c.project_id == PROJECT,
    votes.c.item_id.in_(sa.bindparam("ids", expanding=True, type_=sa.Integer)),
    votes.c.retracted.is_(None),
)


def every_item(
    connection: sa.Connection, project: int
) -> Sequence[sa.Row[int, str, list[str] | None, str]]:
    """The number, name, own crowd and answer of each."""
    return connection.execute(_ITEMS, {"project": project}).all()


def in_use(connection: sa.Connection, project: int) -> list[records.Item]:
    return load.whole_items(connection, _IN_USE, project)


def asked(connection: sa.Connection, project: int, labeler: int) -> set[int]:
    """The numbers of those that have ever reached the labeler."""
    return {*connection.scalars(_ASKED, {"project": project, "labeler": labeler})}


def votes_on(
    connection: sa.Connection, project: int, ids: Collection[int], labeler: int | None = None
) -> Sequence[sa.Row[int, int, str]]:
    """The item, labeler and answer of each that stands, or only of one labeler's."""
    query = _VOTES if labeler is None else _VOTES.where(votes.c.labeler_id == labeler)
    return connection.execute(query, {"project": project, "ids": [*ids]}).all()


def counts(
    connection: sa.Connection, project: int, first: int = 0, last: int = 2**31 - 1
) -> Sequence[sa.Row[int, str, int, int]]:
    """For the labelers with these numbers: the labeler, group, votes, and right votes."""
    query = sa.select(*list(gold_counts.c)[1:]).where(
        gold_counts.c.project_id == project,
        gold_counts.c.labeler_id.between(first, last),
        gold_counts.c.votes > 0,
    )
    return connection.execute(query).all()
