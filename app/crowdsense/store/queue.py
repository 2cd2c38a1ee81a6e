"""Queries on what comes next: the queue, the deadlines, and the projects that need a look."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Literal

import sqlalchemy as sa

from crowdsense.store import bulk, load, records, tables
from crowdsense.store.load import PROJECT
from crowdsense.store.tables import asks, items, projects

_PLACE = (items.c.rank, items.c.id)
_AFTER = sa.tuple_(sa.bindparam("rank", type_=sa.BigInteger), sa.bindparam("id", type_=sa.Integer))
_NEXT = (
    load.ITEMS.where(sa.tuple_(*_PLACE) > _AFTER)
    .order_by(*_PLACE)
    .limit(sa.bindparam("limit", type_=sa.Integer))
)
_READY = {
    False: _NEXT.where(tables.IN_LINE),
    True: _NEXT.where(tables.IN_LINE_WITH_CROWD),
}
# As a count, it is one look into the index for each item, whatever the planner believes.
_BARRING = sa.select(sa.func.count()).where(
    asks.c.project_id == items.c.project_id,
    asks.c.item_id == items.c.id,
    asks.c.labeler_id == sa.bindparam("labeler"),
    asks.c.state.in_(sorted(records.BARRING)),
)
_BEST_RANK = sa.select(sa.func.min(items.c.rank)).where(
    items.c.project_id == PROJECT, items.c.id > sa.bindparam("after")
)
_DUE = projects.c.due_at <= sa.bindparam("now")
_STIRRING = sa.select(projects.c.name, projects.c.last_event, _DUE, load.NOT_DELETED).where(
    _DUE | projects.c.name.in_(sa.bindparam("names", expanding=True))
)


def ready(
    connection: sa.Connection, project: int, own_crowd_only: bool, after: records.Place, limit: int
) -> list[records.Item]:
    """Queued items that wait for no named labeler, in the order of opening."""
    rank, number = after
    query = _READY[own_crowd_only]
    return load.whole_items(connection, query, project, rank=rank, id=number, limit=limit)


def ready_for(
    connection: sa.Connection,
    project: int,
    own_crowd_only: bool,
    after: records.Place,
    limit: int,
    labeler: records.Labeler,
) -> list[records.Item]:
    """Those of `ready` that have the labeler in their crowd, and do not bar them."""
    names = bulk.elements(connection, items.c.crowd)
    listed = items.c.crowd.is_(None) | sa.exists().where(names.c.value == labeler.name)
    query = _READY[own_crowd_only].where(listed, _BARRING.scalar_subquery() == 0)
    rank, number = after
    keys = {"rank": rank, "id": number, "labeler": labeler.id, "limit": limit}
    return load.whole_items(connection, query, project, **keys)


def parked(connection: sa.Connection, project: int, limit: int) -> list[records.Item]:
    """Some of the queued items that wait for a labeler on their own list."""
    query = load.ITEMS.where(items.c.waits_for.is_not(None)).order_by(items.c.waits_for)
    return load.whole_items(connection, query.limit(limit), project)


def best_rank(connection: sa.Connection, project: int, after: int) -> int:
    """Among the items posted after number `after`, of which there must be some."""
    rank: int = connection.execute(_BEST_RANK, {"project": project, "after": after}).scalar_one()
    return rank


def by_time(
    connection: sa.Connection, project: int, time: Literal["deadline", "stalled_at"], limit: int
) -> Sequence[sa.Row[str, datetime]]:
    """Names and times, earliest first: deadlines of unfinished items, or stalls of queued ones."""
    which = tables.UNDER_DEADLINE if time == "deadline" else tables.STALLED_IN_LINE
    query = sa.select(items.c.name, items.c[time]).where(items.c.project_id == PROJECT, which)
    return connection.execute(
        query.order_by(items.c[time]).limit(limit), {"project": project}
    ).all()


def stirring(
    connection: sa.Connection, names: Collection[str], now: datetime
) -> Sequence[sa.Row[str, int, bool, bool]]:
    """Of these projects and any that is due: the name, the latest event, whether it is due, and
    whether it is still there to see."""
    return connection.execute(_STIRRING, {"names": [*names], "now": now}).all()
