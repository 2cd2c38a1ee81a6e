"""Choosing the next pairs: read a snapshot, choose without any lock, then post them as items.

The next round is chosen while half of the last is still under way, so that labelers need not wait.
Of two processes that choose at once, the first to post wins.
"""

from dataclasses import dataclass
from itertools import count
from random import Random

from pydantic_core import from_json
from sqlalchemy import Connection

from crowdsense.broker import items
from crowdsense.broker.rules import rules_of
from crowdsense.broker.workspace import Workspace
from crowdsense.engine.kinds.kind import Payload
from crowdsense.engine.ranking.pace import round_size
from crowdsense.schemas.content import Content, content_of
from crowdsense.store import load, pairs
from crowdsense.store.database import Database
from crowdsense.store.records import Project
lazy from crowdsense.engine.ranking import choice


@dataclass(frozen=True)
class Round:
    # Without names as yet.
    items: list[Content]
    # How many pairs had been chosen before.
    after: int
    # Its name may have gone to another project by the time of posting.
    project: int


def choose(database: Database, name: str) -> Round | None:
    """None if no round is due."""
    with database.reader.begin() as connection:
        project = load.project(connection, name)
        if not project.round_due:
            return None
        names = [*pairs.listed(connection, project.id)]
        tally = pairs.tally(connection, project.id, only_listed=True)
        pending = _pending(connection, project)

    rng = Random(f"{project.settings['seed']}:{project.chosen}")
    wanted = min(round_size(len(names)), project.comparisons - project.chosen)
    chosen = choice.choose(names, tally, pending, wanted, rng)
    with database.reader.begin() as connection:
        shown = pairs.payloads(connection, project.id, {name for pair in chosen for name in pair})
    sides = {name: _side(name, from_json(payload)) for name, payload in shown.items()}
    posts = [content_of("", {"left": sides[a], "right": sides[b]}, None) for a, b in chosen]
    return Round(posts, project.chosen, project.id)


def _side(name: str, payload: Payload) -> Payload | str:
    return {"id": name, **payload} if payload else name


def _pending(connection: Connection, project: Project) -> list[tuple[str, str]]:
    kind = rules_of(project).kind
    unfinished = [
        item
        for status in ("open", "queued")
        for item in load.item_page(connection, project.id, status, 0, project.round_at)
    ]
    found = items.with_payloads(connection, project.id, unfinished)
    return [kind.candidates(from_json(payload)) for _, payload in found]


def post(space: Workspace, chosen: Round) -> None:
    project, after = space.project, chosen.after
    posts = chosen.items[: max(0, project.comparisons - after)]
    if (project.id, project.chosen) == (chosen.project, after) and posts:
        project.chosen = after + len(posts)
        # An id reaches the labeler, so it says nothing of the candidates.
        names = [f"pair-{number}" for number in range(after + 1, project.chosen + 1)]
        space.prefetch(names)
        named = zip(posts, names, strict=True)
        items.add(space, [new._replace(name=_free(space, name)) for new, name in named])


def _free(space: Workspace, name: str) -> str:
    tries = (f"{name}-{again}" if again else name for again in count())
    return next(each for each in tries if space.find(each) is None)
