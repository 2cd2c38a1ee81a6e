"""What gold shows beyond accuracy: a threshold for two labels, and labelers' bias on numbers.

It is worked out when asked for, so it follows every correction and covers earlier decisions too.
No decision depends on it.
"""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property, lru_cache
from typing import Any

from sqlalchemy import Connection

from crowdsense.broker.gold.bank import in_order
from crowdsense.broker.rules import rules_of
from crowdsense.engine.kinds.numbers import Numbers, as_text
from crowdsense.errors import Conflict, Invalid, NotFound
from crowdsense.schemas.gold import (
    Calibrated,
    Line,
    Method,
    NumberCalibration,
    ThresholdCalibration,
    ThresholdPoint,
)
from crowdsense.schemas.questions import ThresholdInUse
from crowdsense.store import gold, load
from crowdsense.store.records import Project
lazy from crowdsense.engine.calibration.numbers import Calibration, cross_validate, fit
lazy from crowdsense.engine.calibration.threshold import curve, recommend

# Gold is read in the order in which labelers meet it, until it has given so many votes.
MOST_VOTES = 20_000
_ITEMS_AT_ONCE = 50
# Fewer votes make no share worth the name.
_LEAST_VOTES = 3


@dataclass(frozen=True)
class Corrector:
    """For a number project."""

    kind: Numbers
    rated: list[tuple[Mapping[Hashable, float], float]]

    @cached_property
    def fitted(self) -> Calibration:
        return fit(self.rated)

    @cached_property
    def errors(self) -> dict[Method, float]:
        return dict(cross_validate(self.rated)) if len(self.rated) > 1 else {}

    def estimate(self, votes: Mapping[int, str], method: Method = "default") -> float | None:
        """None without votes, on the item or on gold."""
        if not (votes and self.rated):
            return None
        found = self.fitted.estimate({who: float(vote) for who, vote in votes.items()}, method)
        return float(as_text(min(max(found, self.kind.low), self.kind.high)))

    def line(self, number: int, name: str) -> Line:
        return Line(labeler=name, **asdict(self.fitted.line(number)))


def corrector(connection: Connection, project: Project) -> Corrector:
    kind = rules_of(project).kind
    if not isinstance(kind, Numbers):
        raise Conflict("wrong_kind", "Only the votes of a number project can be corrected.")
    kept = _slot(project.id, project.created_at)
    if (found := kept.get(key := (project.gold_version, kind))) is None:
        rated: Any = [
            ({who: float(vote) for who, vote in votes.items()}, float(answer))
            for votes, answer in _sample(connection, project)
        ]
        kept.clear()
        found = kept[key] = Corrector(kind, rated)
    return found


@lru_cache(maxsize=16)
def _slot(*project: object) -> dict[object, Corrector]:
    """Holds a project's latest, which spares a fit for each item that is read."""
    return {}


def of_numbers(connection: Connection, name: str) -> NumberCalibration:
    project = load.project(connection, name)
    found = corrector(connection, project)
    lines = (found.line(each.id, each.name) for each in load.labeler_page(connection, project.id))
    return NumberCalibration(
        items=len(found.rated),
        rmse=found.errors,
        blend={**found.fitted.blend} if found.rated else {},
        labelers=[line for line in lines if line.votes],
    )


def of_item(connection: Connection, name: str, item_name: str, method: Method) -> Calibrated:
    project = load.project(connection, name)
    found = corrector(connection, project)
    for item in load.items_named(connection, project.id, [item_name]):
        answer = (decision := item.decision()) and decision.answer
        return Calibrated(
            item=item_name,
            label=found.kind.written(answer) if answer else None,
            calibrated=found.estimate(item.answers(), method),
            method=method,
        )
    raise NotFound("item", item_name)


def points(connection: Connection, project: Project, labeler: int) -> list[tuple[float, float]]:
    """The gold answer and the labeler's vote, for each of their votes on gold."""
    answers = {entry.id: entry.answer for entry in in_order(connection, project)}
    voted = answers.keys() & gold.asked(connection, project.id, labeler)
    cast = gold.votes_on(connection, project.id, voted, labeler)
    return [(float(answers[item]), float(vote)) for item, _, vote in cast]


def of_threshold(connection: Connection, name: str, label: str | None) -> ThresholdCalibration:
    """`label` is by default that of the project's threshold, or else its first."""
    project = load.project(connection, name)
    settings = rules_of(project).settings
    if len(settings.labels) != 2:
        raise Conflict("wrong_kind", "A threshold needs a project with exactly two labels.")
    label = label or (settings.threshold.label if settings.threshold else settings.labels[0])
    if label not in settings.labels:
        raise Invalid("label", f"{label!r} is not one of the project's labels.")
    marked = [
        ([*votes.values()].count(label) / len(votes), answer == label)
        for votes, answer in _sample(connection, project)
        if len(votes) >= _LEAST_VOTES
    ]
    advice = recommend(marked)
    return ThresholdCalibration(
        label=label,
        items=len(marked),
        curve=[ThresholdPoint(**asdict(point)) for point in curve(marked)],
        majority_accuracy=advice.majority_accuracy if marked else None,
        threshold_accuracy=advice.accuracy if marked else None,
        recommended=ThresholdInUse(label=label, share=advice.threshold)
        if advice.worthwhile
        else None,
    )


def _sample(connection: Connection, project: Project) -> list[tuple[dict[int, str], str]]:
    """The votes and the answer of the gold items that have votes."""
    entries, cast, size = in_order(connection, project), defaultdict[int, dict[int, str]](dict), 0
    for start in range(0, len(entries), _ITEMS_AT_ONCE):
        if size < MOST_VOTES:
            ids = [entry.id for entry in entries[start : start + _ITEMS_AT_ONCE]]
            for item, labeler, vote in gold.votes_on(connection, project.id, ids):
                cast[item][labeler] = vote
                size += 1
    return [(cast[entry.id], entry.answer) for entry in entries if entry.id in cast]
