"""Queries on deliveries. Those that write need the webhook's row locked."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from crowdsense.schemas.webhooks import DeliveryState
from crowdsense.store import bulk
from crowdsense.store.tables import deliveries
from crowdsense.store.webhooks import Webhook


@dataclass
class Delivery:
    # The number of the event.
    id: int
    message_id: str
    # None unless it is pending.
    due_at: datetime | None
    state: DeliveryState = "pending"
    # Failed attempts since it was last queued, and the time of the first.
    failures: int = 0
    failing_since: datetime | None = None
    attempts: list[dict[str, Any]] = field(default_factory=list)


_COLUMNS = list(deliveries.c)[2:]
_TARGET = bulk.Target(deliveries, ("state", "due_at", "failures", "failing_since", "attempts"))


def _of(webhook: Webhook) -> sa.ColumnElement[bool]:
    # Subqueries hide the numbers from Postgres's planner, for the reason at `load.PROJECT`.
    project, number = (
        sa.select(sa.literal(each)).scalar_subquery() for each in (webhook.project_id, webhook.id)
    )
    return (deliveries.c.project_id == project) & (deliveries.c.webhook_id == number)


def _select(webhook: Webhook) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(*_COLUMNS).where(_of(webhook))


def _in_state(webhook: Webhook, state: DeliveryState | None) -> sa.Select[*tuple[Any, ...]]:
    return _select(webhook).where(deliveries.c.state == state) if state else _select(webhook)


def _records(connection: sa.Connection, query: sa.Executable) -> list[Delivery]:
    return [Delivery(**row._asdict()) for row in connection.execute(query)]


def save(connection: sa.Connection, webhook: Webhook, changed: Iterable[Delivery]) -> None:
    keys = {"project_id": webhook.project_id, "webhook_id": webhook.id}
    bulk.write(connection, {_TARGET: [keys | vars(each) for each in changed]})


def numbered(connection: sa.Connection, webhook: Webhook, ids: Collection[int]) -> list[Delivery]:
    return _records(connection, _select(webhook).where(deliveries.c.id.in_(ids)))


def page(
    connection: sa.Connection, webhook: Webhook, state: DeliveryState | None, after: int, limit: int
) -> list[Delivery]:
    query = _in_state(webhook, state).where(deliveries.c.id > after)
    return _records(connection, query.order_by(deliveries.c.id).limit(limit))


def newest(
    connection: sa.Connection, webhook: Webhook, state: DeliveryState | None, below: int, limit: int
) -> list[Delivery]:
    query = _in_state(webhook, state).where(deliveries.c.id < below)
    return _records(connection, query.order_by(deliveries.c.id.desc()).limit(limit))


def due(
    connection: sa.Connection, webhook: Webhook, now: datetime, limit: int, *, newest_first: bool
) -> list[Delivery]:
    order = [each.desc() if newest_first else each for each in deliveries.c["due_at", "id"]]
    query = _select(webhook).where(deliveries.c.due_at <= now).order_by(*order).limit(limit)
    return _records(connection, query)


def first_due_at(connection: sa.Connection, webhook: Webhook) -> datetime | None:
    query = sa.select(deliveries.c.due_at).where(_of(webhook), deliveries.c.due_at.is_not(None))
    first: datetime | None = connection.scalar(query.order_by(deliveries.c.due_at).limit(1))
    return first


def hasten(connection: sa.Connection, webhook: Webhook, now: datetime) -> None:
    """Make due those that wait for a retry."""
    waiting = deliveries.update().where(_of(webhook), deliveries.c.due_at > now)
    connection.execute(waiting.values(due_at=now))


def restart(connection: sa.Connection, webhook: Webhook, number: int, now: datetime) -> None:
    _restart(connection, _of(webhook) & (deliveries.c.id == number), now)


def restart_failing(
    connection: sa.Connection, webhook: Webhook, state: DeliveryState, now: datetime
) -> int:
    """Restart those in this state that have had a failure, and count them."""
    failing = (deliveries.c.state == state) & (deliveries.c.failures > 0)
    return _restart(connection, _of(webhook) & failing, now)


def _restart(connection: sa.Connection, which: sa.ColumnElement[bool], now: datetime) -> int:
    fresh = {"state": "pending", "due_at": now, "failures": 0, "failing_since": None}
    return connection.execute(deliveries.update().where(which).values(fresh)).rowcount


def delete_some(connection: sa.Connection, webhook: Webhook, limit: int) -> int:
    some = sa.select(deliveries.c.id).where(_of(webhook)).order_by(deliveries.c.id).limit(limit)
    first = some.subquery()
    last = sa.select(sa.func.max(first.c.id)).scalar_subquery()
    return connection.execute(
        deliveries.delete().where(_of(webhook), deliveries.c.id <= last)
    ).rowcount
