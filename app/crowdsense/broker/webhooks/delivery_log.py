"""Reading a webhook's deliveries, and sending them again."""

from collections.abc import Callable, Sequence
from datetime import UTC, datetime

from sqlalchemy import Connection

from crowdsense.broker import feed, views
from crowdsense.broker.webhooks.registry import require
from crowdsense.broker.webhooks.turns import reschedule
from crowdsense.errors import NotFound
from crowdsense.schemas.pages import Page
from crowdsense.schemas.webhooks import Attempt, Delivery, DeliveryState, Redelivered
from crowdsense.store import deliveries, events
from crowdsense.store.webhooks import Webhook


def page(
    connection: Connection,
    name: str,
    number: int,
    state: DeliveryState | None,
    cursor: str,
    limit: int,
) -> Page[Delivery]:
    webhook = require(connection, name, number, lock=False)
    after = feed.position(cursor, events.latest(connection, webhook.project_id))
    rows = deliveries.page(connection, webhook, state, after, limit + 1)
    return views.page(rows, limit, _viewer(connection, webhook, rows))


def newest(
    connection: Connection,
    name: str,
    number: int,
    state: DeliveryState | None,
    cursor: str,
    limit: int,
) -> Page[Delivery]:
    """As `page`, but going back in time."""
    webhook = require(connection, name, number, lock=False)
    latest = events.latest(connection, webhook.project_id)
    below = feed.position(cursor, latest) if cursor else latest + 1
    rows = deliveries.newest(connection, webhook, state, below, limit + 1)
    return views.page(rows, limit, _viewer(connection, webhook, rows))


def redeliver(connection: Connection, name: str, number: int, delivery: int) -> Delivery:
    webhook = require(connection, name, number, lock=True)
    deliveries.restart(connection, webhook, delivery, datetime.now(UTC))
    rows = deliveries.numbered(connection, webhook, [delivery])
    if not rows:
        raise NotFound("delivery", str(delivery))
    _wake(connection, webhook)
    return _viewer(connection, webhook, rows)(rows[0])


def redeliver_failed(connection: Connection, name: str, number: int) -> Redelivered:
    webhook = require(connection, name, number, lock=True)
    count = deliveries.restart_failing(connection, webhook, "failed", datetime.now(UTC))
    _wake(connection, webhook)
    return Redelivered(count=count)


def _wake(connection: Connection, webhook: Webhook) -> None:
    """Whoever asks for a redelivery has likely just mended the receiver."""
    webhook.resting_until = None
    reschedule(connection, webhook)


def _viewer(
    connection: Connection, webhook: Webhook, rows: Sequence[deliveries.Delivery]
) -> Callable[[deliveries.Delivery], Delivery]:
    found = events.numbered(connection, webhook.project_id, [row.id for row in rows])
    return lambda row: Delivery(
        id=row.id,
        message_id=row.message_id,
        event=found[row.id],
        state=row.state,
        next_attempt_at=row.due_at,
        attempts=[Attempt(**each) for each in row.attempts],
    )
