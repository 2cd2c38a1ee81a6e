from datetime import datetime
from secrets import randbits
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field

from crowdsense.schemas import limits
from crowdsense.schemas.fields import NO_NUL, Id, Input, Label, Output, distinct
from crowdsense.schemas.policies import DEFAULT_MAX_VOTES, AnyPolicy, CrowdSensePolicy, PolicyInUse

Labels = Annotated[
    list[Label],
    Field(min_length=2, max_length=limits.LABELS),
    AfterValidator(distinct),
    Field(json_schema_extra={"uniqueItems": True}),
]
Question = Annotated[str, Field(max_length=limits.QUESTION_CHARACTERS), NO_NUL]
Headcount = Annotated[int, Field(ge=1, le=1_000_000)]
OpenItems = Annotated[int, Field(ge=1, le=limits.OPEN_ITEMS)]
AuditRate = Annotated[float, Field(ge=0, le=1)]
AuditPanel = Annotated[int, Field(ge=3, le=limits.AUDIT_PANEL)]


class ProjectSettings(Input):
    labels: Labels
    question: Question | None = None
    """Shown to labelers with every ask."""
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
    routing: Literal["roster"] = "roster"
    """The engine names the labelers to ask."""
    audit_rate: AuditRate = 0
    """The share of items that go on collecting votes after their decision, to measure agreement."""
    audit_panel: AuditPanel = 200
    """The largest crowd that is audited whole. Of a larger one, this many are drawn."""


class NewProject(ProjectSettings):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"id": "spam", "labels": ["yes", "no"], "question": "Is this spam?"}]
        }
    )

    id: Id


class ProjectChange(Input):
    """Only the fields given change, also within `policy`. Null clears `question`."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"policy": {"epsilon": 0.3}, "min_labelers": 1}]}
    )

    labels: Labels | None = None
    """Labels can be added and reordered, but not removed."""
    question: Question | None = None
    policy: dict[str, Any] | None = None
    """As in a new project. Another `name` starts from that policy's defaults."""
    stop_when_settled: bool | None = None
    max_votes: Headcount | None = None
    max_open_items: OpenItems | None = None
    min_labelers: Headcount | None = None
    audit_rate: AuditRate | None = None
    """0 also drops the audits that are pending."""
    audit_panel: AuditPanel | None = None


class Totals(Output):
    """Items in each status, and votes cast."""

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
    policy: PolicyInUse
    seed: int
    stop_when_settled: bool
    max_votes: int
    max_open_items: int
    min_labelers: int
    routing: str
    audit_rate: float
    audit_panel: int
    totals: Totals
    refit_due: bool
    """Whether the policy's model is about to learn from more votes, such as those just imported."""
    created_at: datetime
