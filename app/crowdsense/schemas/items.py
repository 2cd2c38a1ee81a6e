from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AwareDatetime, BeforeValidator, ConfigDict, Field

from crowdsense.schemas import limits
from crowdsense.schemas.fields import (
    WHOLE,
    Answer,
    Id,
    Input,
    Output,
    Payload,
    Written,
    complaint,
    distinct,
)
from crowdsense.schemas.policies import PolicyInUse
from crowdsense.schemas.questions import Spread

Status = Literal["queued", "open", "decided", "undecided", "cancelled"]
AuditState = Literal["pending", "agreed", "disagreed", "tied", "dropped"]
Crowd = Annotated[
    list[Id],
    Field(min_length=1, max_length=limits.ITEM_LABELERS, fail_fast=True),
    AfterValidator(distinct),
    Field(json_schema_extra={"uniqueItems": True}),
]


def _written_out(value: object) -> object:
    """A number would be read as a time in 1970, and end the item at once."""
    if isinstance(value, datetime) or (isinstance(value, str) and ":" in value):
        return value
    raise complaint("Give a time with its zone, such as 2030-01-31T18:00:00Z")


def _in_utc(moment: datetime) -> datetime:
    if not 1970 < moment.year < 9999:
        raise complaint("The year must lie between 1970 and 9999")
    return moment.astimezone(UTC)


Priority = Annotated[int, Field(ge=-limits.PRIORITY, le=limits.PRIORITY), WHOLE]
Deadline = Annotated[
    AwareDatetime, Field(strict=False), BeforeValidator(_written_out), AfterValidator(_in_utc)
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
    priority: Priority = 0
    """Higher goes first, in the queue and among a labeler's asks."""
    deadline: Deadline | None = None
    """At this time the item ends with its best answer. Within a priority, earlier goes first."""
    gold: Answer | None = None
    """Its known answer. It is then decided from the start, and is mixed into labelers' work.
    It takes no `priority` or `deadline`."""


class ItemChange(Input):
    """Only the fields given change. Null clears `deadline`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"priority": 10}]})

    priority: Priority = 0
    deadline: Deadline | None = None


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
    label: Written


class RetractedVote(Vote):
    cause: str
    """`undone` by its labeler, `voided` by a ban, or `discarded` when the item was reopened."""
    retracted_at: datetime


class Skip(Output):
    labeler: str
    reason: str | None


class WeighedVote(Vote):
    """A vote, with its labeler's weight and counts just before the decision."""

    weight: float
    a: int
    c: int


class Decision(Output):
    label: Written | None
    """Null if the item ended undecided or cancelled."""
    reason: str
    """`confident`, `enough`, `settled`, `exhausted`, `max_votes`, `tie`, `skipped`,
    `wait_timeout`, `budget`, `deadline`, `override`, `gold` or `cancelled`."""
    note: str | None
    """What the admin wrote with an override."""
    confidence: float | None
    """Under adaptive, the chance that the full crowd would not overturn the label. Under
    median, the chance that the number is within the tolerance. Else null."""
    spread: Spread | None
    """Null unless the answer is a number, and rests on votes."""
    scores: dict[str, float]
    """For each label that got a vote, the summed weight behind it, or under adaptive its chance."""
    votes: list[WeighedVote]
    policy: PolicyInUse
    decided_at: datetime


class Audit(Output):
    """A check of the decision against the crowd. Its outcome changes nothing of the item."""

    state: AuditState
    label: Written | None
    """The panel's majority or median, once it is settled."""
    panel: int
    """How many labelers are on the panel."""
    rate: float
    """The `audit_rate` at which the item was sampled."""


class Waiting(Output):
    """Why an item is queued, or has nobody to ask for a vote that it wants."""

    reason: str
    """`min_labelers`, `unknown_labelers`, `inactive_labelers`, `max_open_items`, `paused`,
    `labelers_away`, `max_open_asks`, `budget` or `unclaimed`."""
    detail: str


class Item(Output):
    id: str
    status: Status
    payload: dict[str, Any]
    labelers: list[str] | None
    """The item's own crowd, if it was posted with one."""
    priority: int
    deadline: datetime | None
    gold: Written | None
    """Its known answer, if it is a gold item."""
    asks: list[str]
    """The labelers whose votes are awaited now: for the decision, for an audit, or on gold."""
    votes: list[Vote]
    """An audit's votes come after those that `decision` lists."""
    skips: list[Skip]
    retracted: list[RetractedVote]
    """Votes that no longer count."""
    decision: Decision | None
    earlier_decisions: list[Decision]
    """Those that were overridden or reopened, oldest first."""
    audit: Audit | None
    waiting: Waiting | None
    created_at: datetime
