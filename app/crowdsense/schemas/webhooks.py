from datetime import datetime
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, ConfigDict, Field

from crowdsense.schemas.events import NOW, Event, EventCursor, EventType
from crowdsense.schemas.fields import NO_NUL, Input, Output, distinct

PROJECT_WEBHOOKS = 20
URL_CHARACTERS = 2_048
LOGGED_ATTEMPTS = 30

DeliveryState = Literal["pending", "delivered", "failed"]

Url = Annotated[str, Field(min_length=1, max_length=URL_CHARACTERS), NO_NUL]
Note = Annotated[str, Field(max_length=500), NO_NUL]
Types = Annotated[
    list[EventType],
    Field(min_length=1, max_length=len(get_args(EventType)), fail_fast=True),
    AfterValidator(distinct),
    Field(json_schema_extra={"uniqueItems": True}),
]


class NewWebhook(Input):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"url": "https://app.example/hooks/crowdsense"}]}
    )

    url: Url
    """An http or https address. A user and password in it are sent as Basic authentication."""
    types: Types = Field(
        default=["item.decided", "item.undecided", "item.cancelled", "item.reopened"]
    )
    note: Note | None = None
    cursor: EventCursor = NOW
    """The events after this cursor of the feed are sent. "0" sends the whole history."""


class WebhookChange(Input):
    """Only the fields given change. Null clears `note`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"active": False}]})

    url: Url | None = None
    """Pending deliveries go to the new address too."""
    types: Types | None = None
    """Applies to the events after the webhook's `cursor`."""
    note: Note | None = None
    active: bool | None = None
    """False pauses. True catches up on all that was missed, and ends any wait for a retry."""


class Webhook(Output):
    id: int
    url: str
    types: list[str]
    note: str | None
    active: bool
    gone: bool
    """The receiver answered 410, which paused the webhook."""
    cursor: str
    """The events up to here are in the delivery log, if they are of its types."""
    failures: int
    """How many times in a row the receiver has accepted nothing. 0 when all is well."""
    next_attempt_at: datetime | None
    """Null if nothing is pending, or the webhook is paused."""
    created_at: datetime


class WebhookWithSecret(Webhook):
    secret: str
    """The key to verify signatures with. It is not shown again."""


class Attempt(Output):
    at: datetime
    status: int | None
    """The receiver's HTTP status, if it answered. Its body is never kept."""
    error: str | None
    """What went wrong, where the status does not say."""


class Delivery(Output):
    id: int
    """The same as the event's."""
    message_id: str
    """The `webhook-id` header, the same in every attempt."""
    event: Event
    state: DeliveryState
    next_attempt_at: datetime | None
    """The earliest time. It can be later while the receiver is failing."""
    attempts: list[Attempt]
    """The latest ones, oldest first."""


class Redelivered(Output):
    count: int
    """How many failed deliveries are pending again."""
