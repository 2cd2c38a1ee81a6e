from datetime import datetime

from pydantic import ConfigDict

from crowdsense.schemas.fields import Headcount, Id, Input, Output, Price
from crowdsense.schemas.gold import Accuracy


class NewLabeler(Input):
    model_config = ConfigDict(json_schema_extra={"examples": [{"id": "judge-1", "price": 0.002}]})

    id: Id
    price: Price | None = None
    """What one vote costs, in any unit. Each ask records the price of its moment."""
    max_open_asks: Headcount | None = None
    """In place of the project's."""


class LabelerChange(Input):
    """Only the fields given change. Null clears `price` or `max_open_asks`."""

    model_config = ConfigDict(json_schema_extra={"examples": [{"active": False}]})

    active: bool | None = None
    """False hands this labeler's unanswered asks to others. Their votes and counts stay.
    True also lifts a ban, or a pause for gold."""
    price: Price | None = None
    max_open_asks: Headcount | None = None


class Traits(Output):
    """What a policy's model has learned of a labeler."""

    skill: float
    """How strongly they follow the evidence on an item. At 0 they ignore it."""
    uncertainty: float
    """The standard deviation of `skill`."""
    bias: dict[str, float]
    """Their share of votes for each label, less the crowd's. Empty beyond eight labels.
    For numbers, `offset`: how far above the crowd they vote."""
    votes: int
    """How many of their votes this rests on."""


class Ban(Output):
    voided: int
    """Votes."""
    reopened: int
    """Decisions."""
    done: bool
    """False while votes are still being voided."""


class Labeler(Output):
    id: str
    a: int
    """Votes that matched the decision."""
    c: int
    """Votes on decided items."""
    quality: float
    """The policy's score for this labeler. Under CrowdSense, the weight of their next vote. Under
    adaptive, how often the model expects them to side with the full crowd."""
    votes: int
    """All that they have cast in this project, but for those undone."""
    seconds_per_vote: float | None
    """A moving mean over about their last 100 votes. Null before the first."""
    gold: Accuracy
    """Against known answers. It has no part in `a`, `c` or `quality`."""
    active: bool
    paused: bool
    """They are not active because they fell below the project's `gold_bar`."""
    away: bool
    """They went silent or left, and get no asks until they are heard from."""
    worked_at: datetime | None
    """Their latest vote, skip or renewal."""
    ban: Ban | None
    price: Price | None
    max_open_asks: int | None
    model: Traits | None
    """Null unless the project's policy is adaptive or median."""


class AddedLabeler(Labeler):
    token: str
    """This labeler's bearer token. It is not stored, so it cannot be shown again."""
