from collections.abc import Iterable
from datetime import datetime
from secrets import randbits
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from crowdsense.schemas import limits
from crowdsense.schemas.fields import (
    EXACT,
    NO_NUL,
    WHOLE,
    Headcount,
    Id,
    Input,
    Label,
    Money,
    Output,
    Seconds,
    complaint,
    distinct,
)
from crowdsense.schemas.policies import (
    DEFAULT_MAX_VOTES,
    POLICY_NAMES,
    AnyPolicy,
    CrowdSensePolicy,
    KindName,
    PolicyInUse,
)
from crowdsense.schemas.questions import Scale, ScaleInUse, Threshold, ThresholdInUse

Labels = Annotated[
    list[Label],
    Field(max_length=limits.LABELS),
    AfterValidator(distinct),
    Field(json_schema_extra={"uniqueItems": True}),
]
Question = Annotated[str, Field(max_length=limits.QUESTION_CHARACTERS), NO_NUL]
FieldNames = Annotated[
    list[Label],
    Field(max_length=limits.HIDDEN_FIELDS, fail_fast=True),
    AfterValidator(distinct),
    Field(json_schema_extra={"uniqueItems": True}),
]
OpenItems = Annotated[int, Field(ge=1, le=limits.OPEN_ITEMS), WHOLE]
Share = Annotated[float, Field(ge=0, le=1)]
AuditPanel = Annotated[int, Field(ge=3, le=limits.AUDIT_PANEL), WHOLE]
Seed = Annotated[int, Field(ge=-(2**63), lt=2**64), WHOLE]
Routing = Literal["roster", "pull"]
Budget = Annotated[Money, Field(strict=False, ge=0, le=limits.BUDGET), EXACT]
# The settings that a change can set to null.
CLEARABLE = {"question", "instructions", "max_open_asks", "budget", "threshold", "gold_bar"}


def among(fields: Iterable[str], names: Iterable[str]) -> list[str]:
    """The fields that have one of the names. An import changes the case and spaces of headings."""

    def plain(name: str) -> str:
        return " ".join(name.casefold().split())

    wanted = {*map(plain, names)}
    return [field for field in fields if plain(field) in wanted] if wanted else []


class ProjectSettings(Input):
    kind: KindName = "label"
    """What an answer is: one of `labels`, a number on `scale`, or the better side of a pair."""
    scale: Scale | None = Field(default=None, validate_default=True)
    labels: Labels = Field(default=[], validate_default=True)
    """Two or more, in a project of the kind `label`."""
    threshold: Threshold | None = None
    """With two labels, the share of the votes at which one of them wins, in place of one half."""
    question: Question | None = None
    """Shown to labelers with every ask."""
    instructions: Question | None = None
    """Longer guidance, as plain text. It also comes with every ask."""
    hidden_fields: FieldNames = Field(default=[])
    """Top-level fields of a payload that no labeler gets. Letter case does not matter."""
    policy: AnyPolicy = Field(default_factory=CrowdSensePolicy)
    """Left out, it is `crowdsense`, or for numbers `median`."""
    seed: Seed = Field(default_factory=lambda: randbits(31))
    """Fixes the random choice of labelers. Drawn for you if left out."""
    stop_when_settled: bool = True
    """Stop once the rest of the crowd could not overturn the answer."""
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
    audit_rate: Share = 0
    """The share of items that go on collecting votes after their decision, to measure agreement."""
    audit_panel: AuditPanel = 200
    """The largest crowd that is audited whole. Of a larger one, this many are drawn."""
    gold_rate: Share = 0.1
    """The share of a labeler's asks that are gold items, while there are any new to them."""
    gold_bar: Share | None = None
    """A labeler whose accuracy on gold falls below this is paused."""
    gold_min_votes: Headcount = 10
    """How many votes on gold a labeler casts before the bar applies."""

    @model_validator(mode="before")
    @classmethod
    def _default_policy(cls, given: Any) -> Any:
        if isinstance(given, dict) and isinstance(policy := given.get("policy", {}), dict):
            for kind, names in POLICY_NAMES.items():
                if kind == given.get("kind"):
                    return given | {"policy": {"name": names[0]} | policy}
        return given

    @field_validator("scale")
    @classmethod
    def _only_for_numbers(cls, scale: Scale | None, info: ValidationInfo) -> Scale | None:
        if (kind := info.data.get("kind")) == "number" and scale is None:
            raise complaint('A number project needs one, such as {"min": 0, "max": 100}')
        if kind not in ("number", None) and scale:
            raise complaint("Only a project of the kind `number` has a scale")
        return scale

    @field_validator("labels")
    @classmethod
    def _only_for_labels(cls, labels: list[str], info: ValidationInfo) -> list[str]:
        if (kind := info.data.get("kind")) == "label" and len(labels) < 2:
            raise complaint("Give at least two labels")
        if kind not in ("label", None) and labels:
            raise complaint(f"A {kind} project has no labels of its own. Leave them out")
        return labels

    @field_validator("threshold")
    @classmethod
    def _between_two(cls, threshold: Threshold | None, info: ValidationInfo) -> Threshold | None:
        if threshold and (labels := info.data.get("labels")) is not None:
            if len(labels) != 2:
                raise complaint("A threshold needs a project with exactly two labels")
            if threshold.label not in labels:
                raise complaint(f"{threshold.label!r} is not one of the project's labels")
        return threshold

    @field_validator("policy")
    @classmethod
    def _suits_the_kind(cls, policy: Any, info: ValidationInfo) -> Any:
        if (kind := info.data.get("kind")) and policy.name not in POLICY_NAMES[kind]:
            raise complaint(f"The policies of a {kind} project are {', '.join(POLICY_NAMES[kind])}")
        return policy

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
    """Only the fields given change, also within `policy` and `scale`. Null clears a setting."""

    model_config = ConfigDict(
        json_schema_extra={"examples": [{"policy": {"epsilon": 0.3}, "min_labelers": 1}]}
    )

    labels: Labels | None = None
    """Labels can be added and reordered, but not removed."""
    scale: dict[str, Any] | None = None
    """The range can be widened, but not narrowed. A new tolerance rescores the votes on gold."""
    threshold: Threshold | None = None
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
    audit_rate: Share | None = None
    """0 also drops the audits that are pending."""
    audit_panel: AuditPanel | None = None
    gold_rate: Share | None = None
    gold_bar: Share | None = None
    gold_min_votes: Headcount | None = None


class Totals(Output):
    """Items in each status, and the votes that stand."""

    queued: int
    open: int
    decided: int
    undecided: int
    cancelled: int
    gold: int
    """Those of the decided that are gold items."""
    votes: int


class Project(Output):
    id: str
    kind: str
    labels: list[str]
    scale: ScaleInUse | None
    threshold: ThresholdInUse | None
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
    gold_rate: float
    gold_bar: float | None
    gold_min_votes: int
    totals: Totals
    spent: Money
    """What the votes so far have cost."""
    reserved: Money
    """What the open asks will cost. With `spent`, it never exceeds the budget."""
    refit_due: bool
    """Whether the policy's model is about to learn from more votes, such as those just imported."""
    created_at: datetime
