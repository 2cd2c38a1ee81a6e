"""For a number project: its range, the spread of an item's votes, and labelers' lines."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from sqlalchemy import Connection

from crowdsense.broker.gold import calibration
from crowdsense.broker.rules import Rules, rules_of
from crowdsense.schemas.items import Item
from crowdsense.schemas.questions import Scale
from crowdsense.store.records import Labeler, Project
from crowdsense.web import formats, plots
from crowdsense.web.forms import Form, Unfit
from crowdsense.web.routing import Context

LABELS = {
    "scale": "Range",
    "min": "Lowest",
    "max": "Highest",
    "step": "Step",
    "tolerance": "Tolerance",
}


def question(form: Form, *_: object) -> dict[str, Any]:
    try:
        return {"scale": form.parse(Scale).model_dump()}
    except Unfit as unfit:
        # A fault that lies between two fields names neither.
        raise unfit if unfit.causes else Unfit("scale", unfit.why) from None


def item(rules: Rules, item: Item) -> Context:
    """Of the votes behind the decision, or of all while there are none such."""
    votes = (item.decision and item.decision.votes) or item.votes
    cast = [float(vote.label) for vote in votes]
    answer = item.decision.label if item.decision else None
    marks = [] if answer is None else [plots.Mark("Answer", float(answer), "others")]
    word = partial(formats.figure, scale=rules.settings.scale)
    return {
        "cast": len(cast),
        "spread": rules.kind.spread([*map(str, cast)]),
        "strip": plots.strip(cast, marks, word) if cast else None,
    }


def fitted_item(connection: Connection, project: str, name: str) -> Context:
    return {"calibrated": calibration.of_item(connection, project, name, "default").calibrated}


def labeler(connection: Connection, project: Project, number: int, name: str) -> Context:
    if not (points := calibration.points(connection, project, number)):
        return {"scatter": None}
    line = calibration.corrector(connection, project).line(number, name)
    word = partial(formats.figure, scale=rules_of(project).settings.scale)
    return {"line": line, "scatter": plots.scatter(points, line.slope, line.intercept, word)}


def gold(
    connection: Connection, project: Project, labelers: Sequence[Labeler], _: str | None
) -> Context:
    found = calibration.corrector(connection, project)
    return {
        "rated": len(found.rated),
        "errors": found.errors,
        "blend": found.fitted.blend if found.rated else {},
        "lines": {each.name: found.line(each.id, each.name) for each in labelers},
    }
