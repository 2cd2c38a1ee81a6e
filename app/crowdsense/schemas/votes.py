from datetime import datetime
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from crowdsense.schemas import limits
from crowdsense.schemas.fields import WHOLE, Answer, Id, Input, Note, Output, Written
from crowdsense.schemas.questions import Range


class Fetch(Input):
    model_config = ConfigDict(json_schema_extra={"examples": [{"limit": 4, "holding": ["00417"]}]})

    limit: Annotated[int, Field(ge=1, le=limits.BATCH_ASKS), WHOLE] = 10
    """The most asks to return."""
    holding: list[Id] = Field(default=[], max_length=limits.BATCH_ASKS, fail_fast=True)
    """The items that the caller is already working on. They are left out."""


class Ballot(Input):
    item: Id
    labeler: Id | None = None
    """A labeler's own token can leave this out."""
    label: Answer
    """A label, a number, or a side. With a labeler's token, a side is as their ask showed it;
    with any other, as the item was posted."""


class NewVote(Ballot):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"item": "00417", "labeler": "judge-1", "label": "yes"}]}
    )

    round: Annotated[int, Field(ge=0), WHOLE] | None = None
    """The ask's. If it is given, a repeat never counts anew after an admin discarded the vote."""
    next: bool = False
    """With a labeler's token: answer with their next ask too."""


class NewVotes(Input):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"votes": [{"item": "00418", "labeler": "judge-1", "label": "no"}]}]
        }
    )

    votes: list[Ballot] = Field(max_length=limits.BATCH_ASKS, fail_fast=True)
    next: Fetch | None = None
    """With a labeler's token: answer with their next asks too."""


class NewSkip(Input):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"item": "00417", "reason": "It is not in English"}]}
    )

    item: Id
    labeler: Id | None = None
    """A labeler's own token can leave this out."""
    reason: Note | None = None


class Undo(Input):
    model_config = ConfigDict(json_schema_extra={"examples": [{"item": "00417"}]})

    item: Id | None = None
    """Left out, it is the item of the labeler's latest vote."""
    labeler: Id | None = None
    """A labeler's own token can leave this out."""


class Ask(Output):
    item: str
    payload: dict[str, Any]
    """Without the project's `hidden_fields`. A pair's sides come in a random order."""
    kind: str
    """`label`, `number` or `pair`."""
    question: str | None
    instructions: str | None
    labels: list[str]
    """Empty for a number."""
    scale: Range | None
    round: int
    """How many of this labeler's votes on the item have been discarded."""
    timeout_seconds: float
    """Vote, skip or renew at least this often to keep your asks."""


class _Idle(Output):
    reason: str | None = None
    """Without an ask: `no_items`, `waiting_for_labelers`, `waiting_on_others`, `finished`,
    `paused`, `budget_spent` or `deactivated`."""
    retry_after: int | None = None
    """Without an ask: seconds to leave before calling again without `wait`."""


class NextAsk(_Idle):
    ask: Ask | None


class NextAsks(_Idle):
    asks: list[Ask]


class Receipt(Output):
    """A vote, as its labeler sees it."""

    item: str
    labeler: str
    label: Written


class ReceiptAndNext(Receipt):
    next: NextAsk


class Failure(Output):
    """What the same vote, sent alone, would have been refused with."""

    code: str
    detail: str


class Outcome(Receipt):
    error: Failure | None
    """Null if the vote is stored."""


class Outcomes(Output):
    votes: list[Outcome]
    """In the order of the request."""
    refused: int
    next: NextAsks | None


class Skipped(Output):
    item: str
    labeler: str
    reason: str | None


class Holding(Output):
    asks: int
    """How many asks the labeler holds now."""
    expires_at: datetime | None
    """Null without asks, and while the project is paused."""
