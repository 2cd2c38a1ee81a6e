from typing import Literal

from pydantic import ConfigDict

from crowdsense.schemas.fields import Answer, Headcount, Input, Note, Output, Written

Reopening = Literal["changed", "all", "none"]


class Override(Input):
    model_config = ConfigDict(json_schema_extra={"examples": [{"label": "no", "note": "Checked"}]})

    label: Answer
    note: Note | None = None


class Reopen(Input):
    model_config = ConfigDict(json_schema_extra={"examples": [{"more_votes": 2}]})

    more_votes: Headcount = 1
    """How many more to collect before the policy may end the item again."""
    discard_votes: bool = False
    """Start afresh instead. The same labelers can be asked again."""


class NewBan(Input):
    model_config = ConfigDict(json_schema_extra={"examples": [{"reopen": "changed"}]})

    reopen: Reopening = "changed"
    """Which of the decisions that rested on the labeler's votes are reopened. `changed` means
    those that the other votes do not bear out."""


class Affected(Output):
    """A decision that a labeler's vote had a part in."""

    item: str
    label: Written | None
    vote: Written
    label_without: Written | None
    """The label that leads among the other votes, by count and by weight. Null if none does."""
    reopens: bool
