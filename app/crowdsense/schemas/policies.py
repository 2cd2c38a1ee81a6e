"""The policies that a project can have, with their parameters' defaults and ranges."""

from typing import Annotated, Literal, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator

from crowdsense.schemas.fields import WHOLE, Input, Output, complaint

DEFAULT_MAX_VOTES = 100
DEFAULT_TARGET = 0.98


class CrowdSensePolicy(Input):
    """The CrowdSense rule or, under a longer name, one of its ablations."""

    name: Literal[
        "crowdsense",
        "crowdsense-3q",
        "crowdsense-1q",
        "crowdsense-0q",
        "crowdsense-unranked",
        "crowdsense-unweighted",
    ] = "crowdsense"
    epsilon: float = Field(default=0.2, ge=0, le=1_000)
    """How wide a lead ends an item. A larger one buys more votes. It is not a probability."""
    k: float = Field(default=100, ge=0.01, le=1_000_000)
    """How slowly a labeler's quality moves away from one half."""


class AdaptivePolicy(Input):
    """Spend as little as it takes to match the full crowd's majority as often as `target` says."""

    name: Literal["adaptive"]
    target: float = Field(default=DEFAULT_TARGET, ge=0.5, le=1)
    """The share of decisions that should match, over many items."""


class MedianPolicy(Input):
    """For numbers: ask until the estimate is within the tolerance of the full crowd's median."""

    name: Literal["median"]
    target: float = Field(default=0.9, ge=0.5, le=1)
    """The share of decisions that should be within it, over many items."""


class LeadPolicy(Input):
    """Ask labelers at random until one label leads by `d` votes."""

    name: Literal["lead"]
    d: Annotated[int, Field(ge=1, le=1_000_000), WHOLE] = 3


class RandomPolicy(Input):
    """The plain majority or the median of `n` labelers, drawn at random."""

    name: Literal["random"]
    n: Annotated[int, Field(ge=1, le=1_000_000), WHOLE] = 3


class IEThreshPolicy(Input):
    """Ask all whose upper bound on agreement is at least `threshold` times the highest."""

    name: Literal["iethresh"]
    threshold: float = Field(default=0.9, ge=0, le=1)


class EveryonePolicy(Input):
    """Ask the whole crowd, up to `max_votes`."""

    name: Literal["everyone"]


_Policy = (
    CrowdSensePolicy
    | AdaptivePolicy
    | MedianPolicy
    | LeadPolicy
    | RandomPolicy
    | IEThreshPolicy
    | EveryonePolicy
)
MODELS: dict[str, type[Input]] = {
    name: model
    for model in get_args(_Policy)
    for name in get_args(model.model_fields["name"].annotation)
}
KindName = Literal["label", "number", "pair"]
_FOR_LABELS = [name for name in MODELS if name != "median"]
# The policies for each kind of question, the default first.
POLICY_NAMES: dict[KindName, list[str]] = {
    "label": _FOR_LABELS,
    "number": ["median", "random", "everyone"],
    "pair": _FOR_LABELS,
}


class _Named(BaseModel):
    name: str = "crowdsense"

    @field_validator("name")
    @classmethod
    def _known(cls, name: str) -> str:
        if name not in MODELS:
            raise complaint(f"The policies are {', '.join(MODELS)}")
        return name


def read_policy(given: object) -> Input:
    """Choosing the model by name, not by trial, keeps the errors to that model's own fields."""
    if isinstance(given, Input):
        return given
    return MODELS[_Named.model_validate(given).name].model_validate(given)


AnyPolicy = Annotated[_Policy, BeforeValidator(read_policy)]


class PolicyInUse(Output):
    """The policy's name, beside each of its parameters."""

    model_config = ConfigDict(
        extra="allow",
        json_schema_extra={"examples": [{"name": "crowdsense", "epsilon": 0.2, "k": 100}]},
    )

    name: str
