"""Fitting a project's next model: read a snapshot, fit without any lock, then store.

Two processes may fit the same project at once. The first to store wins, and the other's work is
dropped. A fit that is lost to a crash is simply due again.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from sqlalchemy import Connection

from crowdsense.broker.rules import refit_due, rules_of, stored_model
from crowdsense.broker.workspace import Workspace
from crowdsense.engine.learning import MOST_EXAMPLES, MOST_VOTES, Example, Snapshot
from crowdsense.store import load, models, past_votes
from crowdsense.store.database import Database
from crowdsense.store.records import Project

_AGREED = {"agreed": True, "tied": True, "disagreed": False}


@dataclass(frozen=True)
class Fitted:
    model: Snapshot
    stored: bytes
    # The project as it was when the fit read it.
    source: Project


def fit(database: Database, name: str) -> Fitted | None:
    """None if no fit is due."""
    with database.reader.begin() as connection:
        project = load.project(connection, name)
        rules = rules_of(project)
        if not (rules.fitter and refit_due(project, rules)):
            return None
        earlier = stored_model(connection, project, rules)
        anew = earlier is None or project.must_relearn
        after = 0 if anew else project.model_read
        ended, past = list[Example](), [*_imported(connection, project)] if anew else []
        for row in _within_bounds(models.ended(connection, project.id, after, MOST_EXAMPLES))[::-1]:
            if row.again and not anew:
                continue
            confidence = row.confidence if row.policy == project.settings["policy"] else None
            example = Example(row.votes, confidence, _AGREED.get(row.audit or ""))
            (ended if row.event > project.model_read else past).append(example)
    model = rules.fitter.refit(earlier, rules.kind, ended, past if anew else None)
    return Fitted(model, model.to_bytes(), project)


def store(space: Workspace, fitted: Fitted) -> None:
    """Open items use the model from their next step."""
    project, source = space.project, fitted.source
    if (project.id, project.model_read) == (source.id, source.model_read):
        models.write(space.connection, project.id, fitted.stored)
        project.model_read = source.last_event
        project.refit_at = source.ended + fitted.model.patience
        space.put_model(fitted.model)


def _imported(connection: Connection, project: Project) -> Iterator[Example]:
    numbers = {row.name: row.id for row in load.labeler_page(connection, project.id)}
    for cast in past_votes.sample(connection, project.id, MOST_EXAMPLES, MOST_VOTES):
        yield Example({numbers[name]: label for name, label in cast.items() if name in numbers})


def _within_bounds(rows: Iterable[models.Ended]) -> list[models.Ended]:
    kept, votes = list[models.Ended](), 0
    for row in rows:
        kept.append(row)
        if (votes := votes + len(row.votes)) >= MOST_VOTES:
            break
    return kept
