"""Known answers, how labelers do on them, and what can be learned from that."""

from typing import Literal

from pydantic import ConfigDict

from crowdsense.schemas.fields import Answer, Input, Note, Output, Written
from crowdsense.schemas.questions import ThresholdInUse

Method = Literal["mean", "median", "linear", "offset", "default"]


class NewGold(Input):
    model_config = ConfigDict(json_schema_extra={"examples": [{"label": "no", "note": "Checked"}]})

    label: Answer
    note: Note | None = None


class Accuracy(Output):
    """On gold, with a 95% interval. A number is right within the project's tolerance."""

    votes: int
    right: int
    value: float | None
    """Null without votes, as are `low` and `high`."""
    low: float | None
    high: float | None


class GoldScore(Output):
    accuracy: Accuracy
    by_label: dict[str, Accuracy]
    """On the items whose gold answer is that label. One without votes is left out."""


class LabelerGold(GoldScore):
    id: str


class GoldReport(GoldScore):
    """Over the votes of all labelers."""

    items: int


class ThresholdPoint(Output):
    threshold: float
    accuracy: float
    precision: float | None
    recall: float | None


class ThresholdCalibration(Output):
    label: str
    """The label whose share of the votes is the score."""
    items: int
    """The gold items that this rests on: those with three votes or more."""
    curve: list[ThresholdPoint]
    majority_accuracy: float | None
    """Null without such items, as is `threshold_accuracy`."""
    threshold_accuracy: float | None
    """Cross-validated, so each item is judged at a threshold that was chosen without it."""
    recommended: ThresholdInUse | None
    """A value for the project's `threshold`. Null if gold shows nothing better than one half."""


class Line(Output):
    """A labeler's bias, shrunk toward the crowd's: `vote = slope * truth + intercept`."""

    labeler: str
    votes: int
    slope: float
    intercept: float
    residual_sd: float
    offset: float
    """Their mean error, for the method of that name."""
    offset_sd: float


class NumberCalibration(Output):
    items: int
    """The gold items that this rests on."""
    rmse: dict[str, float]
    """Each method's error on them, cross-validated by item. Empty with fewer than two."""
    blend: dict[str, float]
    """The weight that `default` gives each of the other methods."""
    labelers: list[Line]


class Calibrated(Output):
    item: str
    label: Written | None
    """The decision in force, which aims at the crowd's median."""
    calibrated: float | None
    """The estimate of the true value from the item's votes. Null without votes."""
    method: str
