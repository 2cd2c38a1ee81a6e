"""The part of the settings that chooses a policy. Its fields come from the policies' models."""

from dataclasses import dataclass
from typing import Any

from pydantic.fields import FieldInfo

from crowdsense.schemas.fields import Input
from crowdsense.schemas.policies import MODELS, POLICY_NAMES, KindName, PolicyInUse
from crowdsense.web.forms import Form, Unfit, validate
from crowdsense.web.quantities import exact

# Plainer words than the models have. A policy or a parameter that is missing here still shows.
POLICIES = {
    "crowdsense": ("CrowdSense", "Ask the best labelers first, until one label has a clear lead."),
    "adaptive": ("Adaptive", "Spend as little as it takes to match the whole crowd often enough."),
    "median": (
        "Median",
        "Ask until the estimate is within the tolerance of the crowd's median.",
    ),
    "lead": ("Fixed lead", "Ask at random, until one label leads by a set number of votes."),
    "random": ("Fixed panel", "Take the answer of a few labelers, drawn at random."),
    "iethresh": ("IEThresh", "Ask all who may be nearly as good as the best labeler."),
    "everyone": ("Everyone", "Ask the whole crowd, up to the most votes per item."),
}
_PARAMETERS = {
    "epsilon": "Lead needed",
    "k": "Smoothing",
    "target": "Agreement",
    "d": "Lead in votes",
    "n": "Panel size",
    "threshold": "Closeness to the best",
}


@dataclass(frozen=True)
class Parameter:
    name: str
    label: str
    value: str
    hint: str


@dataclass(frozen=True)
class Choice:
    # The policy's plain name comes first, and then those of its variants.
    names: list[str]
    title: str
    about: str
    parameters: list[Parameter]

    @property
    def variants(self) -> list[tuple[str, str]]:
        return [(name, "Standard" if name == self.names[0] else name) for name in self.names]


def _fields(model: type[Input]) -> dict[str, FieldInfo]:
    return {name: field for name, field in model.model_fields.items() if name != "name"}


LABELS = {"policy": "Policy", "variant": "Variant"} | {
    name: f"{_PARAMETERS[name]} ({name})" if name in _PARAMETERS else name
    for model in MODELS.values()
    for name in _fields(model)
}


def choices(in_use: PolicyInUse, kind: KindName) -> list[Choice]:
    found = []
    for model in dict.fromkeys(MODELS[name] for name in POLICY_NAMES[kind]):
        names = [name for name in MODELS if MODELS[name] is model]
        title, about = POLICIES.get(names[0], (names[0], model.__doc__ or ""))
        values = in_use.model_dump() if in_use.name in names else {}
        parameters = [
            Parameter(name, LABELS[name], exact(values.get(name, field.default)), _hint(field))
            for name, field in _fields(model).items()
        ]
        found.append(Choice(names, title, about, parameters))
    return found


def wanted(form: Form) -> dict[str, Any]:
    """A parameter that is left blank goes back to its default."""
    name, variant = form.text("policy"), form.text("variant")
    if name not in MODELS:
        raise Unfit("policy", "Choose one of the list.")
    model = MODELS[name]
    typed = {each: text for each in _fields(model) if (text := form.text(each).strip())}
    typed["name"] = variant if MODELS.get(variant) is model else name
    return validate(model, typed).model_dump()


def _hint(field: FieldInfo) -> str:
    low, high = (
        next(exact(getattr(rule, bound)) for rule in field.metadata if hasattr(rule, bound))
        for bound in ("ge", "le")
    )
    usual = f"From {low} to {high}. The default is {exact(field.default)}."
    return f"{field.description or ''} {usual}".strip()
