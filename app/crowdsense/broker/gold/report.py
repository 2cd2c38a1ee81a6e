"""Accuracy on gold, from counts that are kept as it goes. Reading it touches no item."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Connection

from crowdsense.broker import views
from crowdsense.broker.rules import rules_of
from crowdsense.schemas.gold import Accuracy, GoldReport, LabelerGold
from crowdsense.schemas.pages import Page
from crowdsense.store import gold, load
from crowdsense.store.records import Labeler, Project


def overall(connection: Connection, name: str) -> GoldReport:
    project = load.project(connection, name)
    counts = [count for _, *count in gold.counts(connection, project.id)]
    accuracy, by_label = _scores(rules_of(project).kind.labels, counts)
    return GoldReport(items=project.totals["gold"], accuracy=accuracy, by_label=by_label)


def page(connection: Connection, name: str, after: int, limit: int) -> Page[LabelerGold]:
    project = load.project(connection, name)
    rows = load.labeler_page(connection, project.id, after, limit + 1)
    found = of_labelers(connection, project, rows)
    return views.page(rows, limit, lambda labeler: found[labeler.id])


def of_labelers(
    connection: Connection, project: Project, labelers: Sequence[Labeler]
) -> dict[int, LabelerGold]:
    """By number. They must be in that order."""
    counts, labels = defaultdict[int, list[Sequence[Any]]](list), rules_of(project).kind.labels
    if labelers:
        for number, *count in gold.counts(connection, project.id, labelers[0].id, labelers[-1].id):
            counts[number].append(count)
    scores = ((each, *_scores(labels, counts[each.id])) for each in labelers)
    return {
        each.id: LabelerGold(id=each.name, accuracy=accuracy, by_label=by_label)
        for each, accuracy, by_label in scores
    }


def _scores(
    labels: Sequence[str], counts: Iterable[Sequence[Any]]
) -> tuple[Accuracy, dict[str, Accuracy]]:
    """From groups, each with its votes and its right votes."""
    votes, right = Counter[str](), Counter[str]()
    for group, cast, hits in counts:
        votes[group] += cast
        right[group] += hits
    by_label = {each: views.accuracy(votes[each], right[each]) for each in labels if each in votes}
    return views.accuracy(votes.total(), right.total()), by_label
