from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field

from crowdsense.schemas import limits
from crowdsense.schemas.fields import Id, Input, Output, Payload, distinct
from crowdsense.schemas.policies import PolicyInUse

Status = Literal["queued", "open", "decided", "undecided", "cancelled"]
AuditState = Literal["pending", "agreed", "disagreed", "tied", "dropped"]
Crowd = Annotated[
    list[Id],
    Field(min_length=1, max_length=limits.ITEM_LABELERS, fail_fast=True),
    AfterValidator(distinct),
    Field(json_schema_extra={"uniqueItems": True}),
]


class NewItem(Input):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"id": "00417", "payload": {"text": "Win a prize"}}]}
    )

    id: Id
    payload: Payload
    """Any JSON object. Labelers get it with the ask."""
    labelers: Crowd | None = None
    """This item's crowd. Left out, it is the project's active labelers."""


class NewItems(Input):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"items": [{"id": "00418", "payload": {"text": "Lunch?"}}]}]
        }
    )

    items: list[NewItem] = Field(max_length=limits.BATCH_ITEMS, fail_fast=True)


class BatchResult(Output):
    created: int
    existing: int
    """Items that were already there, with the same content."""


class Vote(Output):
    labeler: str
    label: str


class WeighedVote(Vote):
    """A vote, with its labeler's weight and counts just before the decision."""

    weight: float
    a: int
    c: int


class Decision(Output):
    label: str | None
    """Null if the item ended undecided or cancelled."""
    reason: str
    """`confident`, `enough`, `settled`, `exhausted`, `max_votes`, `tie` or `cancelled`."""
    confidence: float | None
    """Under adaptive, the chance that the full crowd would not overturn the label. Else null."""
    scores: dict[str, float]
    """For each label that got a vote, the summed weight behind it, or under adaptive its chance."""
    votes: list[WeighedVote]
    policy: PolicyInUse
    decided_at: datetime


class Audit(Output):
    """A check of the decision against the crowd. Its outcome changes nothing of the item."""

    state: AuditState
    label: str | None
    """The panel's majority, once it is settled."""
    panel: int
    """How many labelers are on the panel."""
    rate: float
    """The `audit_rate` at which the item was sampled."""


class Waiting(Output):
    """Why an item is queued."""

    reason: str
    """`min_labelers`, `unknown_labelers`, `inactive_labelers` or `max_open_items`."""
    detail: str


class Item(Output):
    id: str
    status: Status
    payload: dict[str, Any]
    labelers: list[str] | None
    """The item's own crowd, if it was posted with one."""
    asks: list[str]
    """The labelers whose votes are awaited now, for the decision or for an audit."""
    votes: list[Vote]
    """An audit's votes come after those that `decision` lists."""
    decision: Decision | None
    audit: Audit | None
    waiting: Waiting | None
    created_at: datetime
