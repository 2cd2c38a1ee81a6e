from typing import Any

from pydantic import ConfigDict

from crowdsense.schemas.fields import Id, Input, Label, Output


class NewVote(Input):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"item": "00417", "labeler": "judge-1", "label": "yes"}]}
    )

    item: Id
    labeler: Id | None = None
    """A labeler's own token can leave this out."""
    label: Label


class Receipt(Output):
    """A stored vote, as its labeler sees it."""

    item: str
    labeler: str
    label: str


class Ask(Output):
    item: str
    payload: dict[str, Any]
    question: str | None
    labels: list[str]


class NextAsk(Output):
    ask: Ask | None
    reason: str | None = None
    """Without an ask: `no_items`, `waiting_for_labelers`, `waiting_on_others`, `finished` or
    `deactivated`."""
    retry_after: int | None = None
    """Without an ask: seconds to leave before calling again without `wait`."""
