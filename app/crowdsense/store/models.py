"""A project's fitted model, and the ended items that the next fit learns from."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import sqlalchemy as sa

from crowdsense.store.load import PROJECT
from crowdsense.store.tables import audits, decisions, events, models, votes

# A decision for such a reason was not the policy's, and says nothing of how well it stops.
_CUT_SHORT = ("wait_timeout", "budget", "deadline", "override", "gold")
_AUDIT_ENDINGS = [f"audit.{state}" for state in ("agreed", "disagreed", "tied", "dropped")]
_ITEMS_AT_ONCE = 100

_ENDINGS = (
    sa.select(events.c.id, events.c.kind, events.c.item_id)
    .where(events.c.project_id == PROJECT, events.c.id > sa.bindparam("after"))
    .where(events.c.kind.in_(["item.decided", "item.undecided", *_AUDIT_ENDINGS]))
    .order_by(events.c.id.desc())
    .limit(sa.bindparam("limit", type_=sa.Integer))
)


def _of_items(table: sa.Table, *columns: sa.ColumnElement[Any]) -> sa.Select[*tuple[Any, ...]]:
    ids = sa.bindparam("ids", expanding=True, type_=sa.Integer)
    query = sa.select(table.c.item_id, *columns).order_by(table.c.item_id, table.c.id)
    return query.where(table.c.project_id == PROJECT, table.c.item_id.in_(ids))


_VOTES = _of_items(votes, votes.c.labeler_id, votes.c.answer).where(votes.c.retracted.is_(None))
_AUDITS = _of_items(audits, audits.c.state)
_DECISIONS = _of_items(
    decisions,
    decisions.c.id,
    decisions.c.reason,
    decisions.c.basis["policy"],
    decisions.c.confidence,
)


class Ended(NamedTuple):
    event: int
    votes: dict[int, str]
    policy: object
    confidence: float | None
    audit: str | None
    # Whether it had ended before, and so may have been learned from already.
    again: bool


def read(connection: sa.Connection, project: int) -> bytes | None:
    data: bytes | None = connection.scalar(
        sa.select(models.c.data).where(models.c.project_id == project)
    )
    return data


def write(connection: sa.Connection, project: int, data: bytes) -> None:
    """For whoever holds the project's lock."""
    update = models.update().where(models.c.project_id == project).values(data=data)
    if not connection.execute(update).rowcount:
        connection.execute(models.insert().values(project_id=project, data=data))


def ended(connection: sa.Connection, project: int, after: int, limit: int) -> Iterator[Ended]:
    """The items that have had their last vote since event `after`, newest first."""
    keys = {"project": project, "after": after, "limit": limit}
    endings = connection.execute(_ENDINGS, keys).all()
    # An item that was corrected has ended more than once.
    seen = set[int]()
    for start in range(0, len(endings), _ITEMS_AT_ONCE):
        some = endings[start : start + _ITEMS_AT_ONCE]
        which = {"project": project, "ids": [item for _, _, item in some]}
        cast = defaultdict[int, dict[int, str]](dict)
        for item, labeler, answer in connection.execute(_VOTES, which):
            cast[item][labeler] = answer
        audited = dict[int, str](connection.execute(_AUDITS, which).all())
        decided = {item: basis for item, *basis in connection.execute(_DECISIONS, which)}
        for event, kind, item in some:
            # An audited item counts when its audit ends.
            if (item in audited) != (kind in _AUDIT_ENDINGS) or item in seen or not cast[item]:
                continue
            seen.add(item)
            number, reason, policy, confidence = decided[item]
            if number == 1 and reason not in _CUT_SHORT:
                yield Ended(event, cast[item], policy, confidence, audited.get(item), False)
            else:
                yield Ended(event, cast[item], policy, None, None, number > 1)
