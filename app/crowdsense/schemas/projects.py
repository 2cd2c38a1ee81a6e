from collections.abc import Iterable
from datetime import datetime
from secrets import randbits
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field

from crowdsense.schemas import limits
from crowdsense.schemas.fields import (
    EXACT,
    NO_NUL,
    Headcount,
    Id,
    Input,
    Label,
    Money,
    Output,
    Seconds,
    distinct,
)
from crowdsense.schemas.policies import DEFAULT_MAX_VOTES, AnyPolicy, CrowdSensePolicy, PolicyInUse

Labels = Annotated[
    list[Label],
    Field(min_length=2, max_length=limits.LABELS),
    AfterValidator(distinct),
    Field(json_schema_extra={"uniqueItems": True}),
]
Question = Annotated[str, Field(max_length=limits.QUESTION_CHARACTERS), NO_NUL]
FieldNames = Annotated[
    list[Label], Field(max_length=limits.HIDDEN_FIELDS, fail_fast=True), AfterValidator(distinct)
]
OpenItems = Annotated[int, Field(ge=1, le=limits.OPEN_ITEMS)]
AuditRate = Annotated[float, Field(ge=0, le=1)]
AuditPanel = Annotated[int, Field(ge=3, le=limits.AUDIT_PANEL)]
Routing = Literal["roster", "pull"]
Budget = Annotated[Money, Field(strict=False, ge=0, le=limits.BUDGET), EXACT]


def among(fields: Iterable[str], names: Iterable[str]) -> list[str]:
    """The fields that have one of the names. An import changes the case and spaces of headings."""

    def plain(name: str) -> str:
        return " ".join(name.casefold().split())

    wanted = {*map(plain, names)}
    return [field for field in fields if plain(field) in wanted] if wanted else []


class ProjectSettings(Input):
    labels: Labels
    question: Question | None = None
    """Shown to labelers with every ask."""
    instructions: Question | None = None
    """Longer guidance, as plain text. It also comes with every ask."""
    hidden_fields: FieldNames = Field(default=[])
    """Top-level fields of a payload that no labeler gets. Letter case does not matter."""
    policy: AnyPolicy = Field(default_factory=CrowdSensePolicy)
    seed: int = Field(default_factory=lambda: randbits(31), ge=-(2**63), lt=2**64)
    """Fixes the random choice of labelers. Drawn for you if left out."""
    stop_when_settled: bool = True
    """Stop once the rest of the crowd could not overturn the plain majority."""
    max_votes: Headcount = DEFAULT_MAX_VOTES
    """The most votes that one item can cost before its decision. An audit can add more."""
    max_open_items: OpenItems = 100
    """How many items collect votes at a time, audits included. The others wait, queued."""
    min_labelers: Headcount = 3
    """Items without their own list of labelers stay queued until this many are active."""
    routing: Routing = "roster"
    """Under `roster` the engine names whom to ask. Under `pull` labelers come for work."""
    ask_timeout_seconds: Seconds = 600.0
    """A labeler who holds asks and is silent for this long loses them, and counts as away."""
    wait_timeout_seconds: Seconds = 7 * 24 * 3600.0
    """How long an item that has its opening votes waits when it has nobody to ask."""
    max_open_asks: Headcount | None = None
    """The most asks that one labeler holds at a time, unless they have a limit of their own."""
    paused: bool = False
    """No asks are made or handed out, and the two timeouts stand still."""
    budget: Budget | None = None
    """The most that votes may cost, in the unit of the labelers' prices. Text keeps every digit."""
    audit_rate: AuditRate = 0
    """The share of items that go on collecting votes after their decision, to measure agreement."""
    audit_panel: AuditPanel = 200
    """The largest crowd that is audited whole. Of a larger one, this many are drawn."""

    def shown(self, payload: dict[str, Any]) -> dict[str, Any]:
        """What labelers get of a payload."""
        hidden = {*among(payload, self.hidden_fields)}
        return {name: value for name, value in payload.items() if name not in hidden}


class NewProject(ProjectSettings):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"id": "spam", "labels": ["yes", "no"], "question": "Is this spam?"}]
        }
    )

    id: Id


class ProjectChange(Input):
    """Only the fields given change, also within `policy`. Null clears an optional setting."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"policy": {"epsilon": 0.3}, "min_labelers": 1}]}
    )

    labels: Labels | None = None
    """Labels can be added and reordered, but not removed."""
    question: Question | None = None
    instructions: Question | None = None
    hidden_fields: FieldNames | None = None
    policy: dict[str, Any] | None = None
    """As in a new project. Another `name` starts from that policy's defaults."""
    stop_when_settled: bool | None = None
    max_votes: Headcount | None = None
    max_open_items: OpenItems | None = None
    min_labelers: Headcount | None = None
    routing: Routing | None = None
    ask_timeout_seconds: Seconds | None = None
    wait_timeout_seconds: Seconds | None = None
    max_open_asks: Headcount | None = None
    paused: bool | None = None
    budget: Budget | None = None
    """It cannot be less than what is spent. Asks that no longer fit are withdrawn."""
    audit_rate: AuditRate | None = None
    """0 also drops the audits that are pending."""
    audit_panel: AuditPanel | None = None


class Totals(Output):
    """Items in each status, and the votes that stand."""

    queued: int
    open: int
    decided: int
    undecided: int
    cancelled: int
    votes: int


class Project(Output):
    id: str
    labels: list[str]
    question: str | None
    instructions: str | None
    hidden_fields: list[str]
    policy: PolicyInUse
    seed: int
    stop_when_settled: bool
    max_votes: int
    max_open_items: int
    min_labelers: int
    routing: str
    ask_timeout_seconds: float
    wait_timeout_seconds: float
    max_open_asks: int | None
    paused: bool
    budget: Money | None
    audit_rate: float
    audit_panel: int
    totals: Totals
    spent: Money
    """What the votes so far have cost."""
    reserved: Money
    """What the open asks will cost. With `spent`, it never exceeds the budget."""
    refit_due: bool
    """Whether the policy's model is about to learn from more votes, such as those just imported."""
    created_at: datetime
