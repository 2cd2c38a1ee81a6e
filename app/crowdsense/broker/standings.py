"""Labelers side by side."""

from dataclasses import dataclass

from sqlalchemy import Connection

from crowdsense.broker import labelers
from crowdsense.broker.rules import Rules, rules_of
from crowdsense.engine.agreement import Estimate, wilson
from crowdsense.engine.crowdsense import CrowdSense
from crowdsense.engine.policy import Counts
from crowdsense.schemas.labelers import Labeler
from crowdsense.store import load, records
from crowdsense.store.records import Project


@dataclass(frozen=True, slots=True)
class Standing:
    number: int
    labeler: Labeler
    quality: Estimate
    # `a / c`. None until an item that they voted on is decided.
    agreement: Estimate | None
    # Of all the project's votes.
    share: float | None


def read(connection: Connection, project: Project) -> list[Standing]:
    """In the order of registration."""
    return _standings(connection, project, load.labeler_page(connection, project.id))


def read_one(connection: Connection, project: Project, name: str) -> Standing:
    return _standings(connection, project, [load.labeler_named(connection, project.id, name)])[0]


def _standings(
    connection: Connection, project: Project, found: list[records.Labeler]
) -> list[Standing]:
    rules, view = rules_of(project), labelers.viewer(connection, project)
    votes = project.spending.cast.votes
    return [
        Standing(
            number=record.id,
            labeler=(labeler := view(record)),
            quality=_quality(labeler, rules),
            agreement=wilson(record.a / record.c, record.c) if record.c else None,
            share=record.votes / votes if votes else None,
        )
        for record in found
    ]


def quality(counts: Counts, rules: Rules) -> Estimate:
    """The interval counts the votes that are assumed at the start, as the value does.

    IEThresh's own score will not do, since it is highest for those of whom least is known.
    """
    if isinstance(rules.policy, CrowdSense):
        return wilson(rules.policy.quality(counts), counts.c + 2 * rules.policy.k)
    return wilson(counts.share, counts.c + 2)


def _quality(labeler: Labeler, rules: Rules) -> Estimate:
    if labeler.model:
        return wilson(min(labeler.quality, 1), labeler.model.votes + 2)
    return quality(Counts(labeler.a, labeler.c), rules)
