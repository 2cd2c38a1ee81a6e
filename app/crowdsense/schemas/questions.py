"""The settings that say what an answer is."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from crowdsense.schemas import limits
from crowdsense.schemas.fields import Input, Label, Output, complaint

Number = Annotated[float, Field(ge=-limits.NUMBER, le=limits.NUMBER)]


class Scale(Input):
    """What a number project asks for."""

    min: Number
    max: Number
    step: Annotated[Number, Field(gt=0)] | None = None
    """Votes must be `min` plus a whole number of steps. Left out, any number in range will do."""
    tolerance: Number = Field(default=0, ge=0)
    """How far from the full crowd's median a decision may be. Left out, a tenth of the range."""

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        width = self.max - self.min
        if width < 1 / limits.NUMBER:
            raise complaint("max must be greater than min")
        if self.step and not width / limits.STEPS <= self.step <= width:
            raise complaint(f"The range must be from 1 to {limits.STEPS:,} steps wide")
        if "tolerance" not in self.model_fields_set:
            self.tolerance = float(f"{width / 10:.12g}")
        return self


class Threshold(Input):
    """With two labels: `label` wins when it has at least `share` of the votes."""

    label: Label
    share: float = Field(ge=0.001, le=0.999)


class Range(Output):
    """The numbers that a labeler may answer with."""

    min: float
    max: float
    step: float | None


class ScaleInUse(Range):
    tolerance: float


class ThresholdInUse(Output):
    label: str
    share: float


class Spread(Output):
    """Of the votes behind a number. The probable error is half the range between the quartiles."""

    lower_quartile: float
    median: float
    upper_quartile: float
    probable_error: float
