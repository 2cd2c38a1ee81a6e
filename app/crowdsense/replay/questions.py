"""The kind of question that a file's votes answer, and the fields that give a project the same."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from math import gcd, lcm
from typing import Any

from pydantic import BaseModel, ValidationError

from crowdsense.engine.kinds.kind import Kind
from crowdsense.engine.kinds.labels import Labels, Threshold
from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.errors import BadFile, Invalid
from crowdsense.files.faults import listed, shown
from crowdsense.files.spelling import match_spellings
from crowdsense.schemas import limits, questions
from crowdsense.schemas.fields import first_error


def scale_of(votes: Collection[str], tolerance: float | None = None) -> Numbers:
    """`votes` are the distinct ones. The range is theirs, and so is the step if they show one."""
    low, high = min(map(float, votes)), max(map(float, votes))
    if low == high:
        raise BadFile(f"Every vote is {min(votes)}, so there is nothing to estimate.")
    if max(-low, high) > limits.NUMBER or high - low < 1 / limits.NUMBER:
        raise BadFile(
            f"The votes go from {low:g} to {high:g}, which no project's scale can. Give them in "
            "another unit."
        )
    if tolerance is not None and tolerance < 0:
        raise Invalid("tolerance", "--tolerance: It cannot be negative.")
    given = {} if tolerance is None else {"tolerance": tolerance}
    scale = _checked(questions.Scale, "tolerance", min=low, max=high, **given)
    return Numbers(low, high, scale.tolerance, _step_of(votes))


def _step_of(votes: Collection[str]) -> float | None:
    """The widest that fits them all, if they use half of its marks. Else 1, for whole numbers."""
    values = sorted(map(Fraction, votes))
    unit = lcm(*(value.denominator for value in values))
    step = Fraction(gcd(*(int((value - values[0]) * unit) for value in values)), unit)
    span = values[-1] - values[0]
    if span / step < 2 * len(values):
        return float(step)
    return 1 if unit == 1 and span <= limits.STEPS else None


def at_threshold(labels: Sequence[str], label: str, share: float) -> Labels:
    if len(labels) != 2:
        raise Invalid("decide_at", f"--decide-at needs two labels. These are {listed(labels, 10)}.")
    if (meant := match_spellings([label], labels).get(label)) is None:
        raise Invalid("decide_at", f"--decide-at: {shown(label)} is not one of {listed(labels)}.")
    _checked(questions.Threshold, "decide_at", label="any", share=share)
    return Labels(labels, Threshold(meant, share))


def _checked[Model: BaseModel](model: type[Model], option: str, **fields: object) -> Model:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise Invalid(option, f"--{option.replace('_', '-')}: {first_error(error)[1]}.") from None


def project_fields(kind: Kind) -> dict[str, Any]:
    match kind:
        case Numbers(low, high, tolerance, step):
            scale = {"min": low, "max": high, "step": step, "tolerance": tolerance}
            return {"kind": "number", "scale": scale}
        case Labels(threshold=Threshold(label, share)):
            return {"threshold": {"label": label, "share": share}}
    return {}


def describe(kind: Kind) -> list[str]:
    """What agreement means, if it is not plainly with the majority."""
    match kind:
        case Numbers(low, high, tolerance, step):
            steps = f" in steps of {step:g}" if step else ""
            return [
                f"The votes go from {low:.15g} to {high:.15g}{steps}. A decision agrees if it is "
                f"within {tolerance:g} of the full crowd's median. --tolerance changes that."
            ]
        case Labels(threshold=Threshold(label, share)):
            return [f"The crowd's answer is {shown(label)} from {100 * share:g}% of its votes up."]
    return []
