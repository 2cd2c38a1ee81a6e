"""For answers that can be listed: labels with their threshold, and the sides of a pair."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import unquote

from sqlalchemy import Connection

from crowdsense.broker.gold import calibration
from crowdsense.broker.rules import Rules, rules_of
from crowdsense.schemas.gold import ThresholdCalibration
from crowdsense.schemas.items import Item
from crowdsense.schemas.questions import Threshold
from crowdsense.store.records import Labeler, Project
from crowdsense.web import formats, plots, quantities
from crowdsense.web.forms import Form, Unfit
from crowdsense.web.routing import Context

_LOOKS = {"accuracy": "main", "precision": "third", "recall": "fourth"}


def question(form: Form) -> dict[str, Any]:
    return {"labels": form.lines("labels")}


def pair_question(form: Form) -> dict[str, Any]:
    return {"policy": {"name": "random", "n": 1}} if form.text("pair_policy") == "random" else {}


def sides(rules: Rules, item: Item) -> Context:
    return {"sides": dict(zip(("left", "right"), rules.kind.candidates(item.payload), strict=True))}


def threshold(form: Form, *_: object) -> dict[str, Any]:
    """Without a label it is the majority. A label comes percent-encoded, for its line breaks."""
    if not (label := unquote(form.text("winner"))):
        return {"threshold": None}
    if not 0.001 <= (share := quantities.share(form, "share")) <= 0.999:
        raise Unfit("share", "Enter a percentage from 0.1 to 99.9.")
    return {"threshold": {"label": label, "share": share}}


def gold(
    connection: Connection, project: Project, _: Sequence[Labeler], label: str | None
) -> Context:
    settings = rules_of(project).settings
    if len(settings.labels) != 2:
        return {"advice": None}
    advice = calibration.of_threshold(connection, project.name, label)
    return {"advice": advice, "curves": _curves(advice, settings.threshold)}


def _curves(advice: ThresholdCalibration, in_use: Threshold | None) -> plots.Plot | None:
    if not advice.curve:
        return None
    lines = [
        plots.Line(
            name.capitalize(),
            [(at.threshold, y) for at in advice.curve if (y := getattr(at, name)) is not None],
            look,
        )
        for name, look in _LOOKS.items()
    ]
    now = 0.5
    if in_use:
        now = in_use.share if in_use.label == advice.label else 1 - in_use.share
    marks = [plots.Mark("In use", now, "second")]
    if advice.recommended:
        marks.append(plots.Mark("Recommended", advice.recommended.share, "others"))
    return plots.curves(lines, marks, formats.brief_percent)
