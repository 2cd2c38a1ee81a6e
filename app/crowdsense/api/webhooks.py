from typing import Annotated

from fastapi import Path, Query

from crowdsense.api.openapi import errors
from crowdsense.api.paging import DEFAULT_LIMIT, LARGEST_NUMBER, Cursor, Limit, after
from crowdsense.api.route import Call, PathId, allow, guarded_router
from crowdsense.broker.webhooks import commands, delivery_log, registry
from crowdsense.schemas.events import LARGEST_EVENT, EventCursor
from crowdsense.schemas.pages import Page
from crowdsense.schemas.webhooks import (
    Delivery,
    DeliveryState,
    NewWebhook,
    Redelivered,
    Webhook,
    WebhookChange,
    WebhookWithSecret,
)

router = guarded_router("/v1/projects/{project}/webhooks", "webhooks")

WebhookId = Annotated[int, Path(ge=1, le=LARGEST_NUMBER)]
DeliveryId = Annotated[int, Path(ge=1, le=LARGEST_EVENT)]
LogCursor = Annotated[EventCursor, Query(description="`next` from the page before.")]


@router.post("", status_code=201, responses=errors(409), openapi_extra=allow("admin"))
async def create_webhook(call: Call, project: PathId, new: NewWebhook) -> WebhookWithSecret:
    """The answer holds the secret, this once."""
    return await commands.create(call.dispatcher, call.settings, project, new)


@router.get("", openapi_extra=allow("admin"))
async def list_webhooks(
    call: Call, project: PathId, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None
) -> Page[Webhook]:
    """The project's webhooks, without their secrets."""
    return await call.dispatcher.read(
        lambda connection: registry.page(connection, project, after(cursor), limit)
    )


@router.get("/{webhook}", openapi_extra=allow("admin"))
async def read_webhook(call: Call, project: PathId, webhook: WebhookId) -> Webhook:
    return await call.dispatcher.read(
        lambda connection: registry.read(connection, project, webhook)
    )


@router.patch("/{webhook}", openapi_extra=allow("admin"))
async def change_webhook(
    call: Call, project: PathId, webhook: WebhookId, change: WebhookChange
) -> Webhook:
    """Pause or resume a webhook, or change where it goes and what it gets."""
    return await commands.change(call.dispatcher, call.settings, project, webhook, change)


@router.delete("/{webhook}", openapi_extra=allow("admin"))
async def delete_webhook(call: Call, project: PathId, webhook: WebhookId) -> Webhook:
    """Its pending deliveries and its log go too. The events stay in the feed."""
    return await commands.delete(call.dispatcher, project, webhook)


@router.post("/{webhook}/secret", openapi_extra=allow("admin"))
async def rotate_webhook_secret(
    call: Call, project: PathId, webhook: WebhookId
) -> WebhookWithSecret:
    """Make a new secret. For 24 hours, deliveries are signed with the one before it as well."""
    return await call.dispatcher.write(
        lambda connection: registry.rotate_secret(connection, project, webhook)
    )


@router.get("/{webhook}/deliveries", responses=errors(409), openapi_extra=allow("admin"))
async def list_deliveries(
    call: Call,
    project: PathId,
    webhook: WebhookId,
    state: DeliveryState | None = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: LogCursor = "",
) -> Page[Delivery]:
    """The delivery log, in the order of the events."""
    return await call.dispatcher.read(
        lambda connection: delivery_log.page(connection, project, webhook, state, cursor, limit)
    )


@router.post("/{webhook}/deliveries/{delivery}/redeliver", openapi_extra=allow("admin"))
async def redeliver(
    call: Call, project: PathId, webhook: WebhookId, delivery: DeliveryId
) -> Delivery:
    """Queue a delivery again, whatever its state, under the same `webhook-id`."""
    return await call.dispatcher.write(
        lambda connection: delivery_log.redeliver(connection, project, webhook, delivery)
    )


@router.post("/{webhook}/redeliver", openapi_extra=allow("admin"))
async def redeliver_failed(call: Call, project: PathId, webhook: WebhookId) -> Redelivered:
    """Queue every failed delivery again."""
    return await call.dispatcher.write(
        lambda connection: delivery_log.redeliver_failed(connection, project, webhook)
    )
