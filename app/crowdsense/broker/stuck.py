"""The items that will not move until someone acts.

Waiting for a turn is not being stuck. Of the queue, only the front and the items that have an
index of their own are looked at, so the length of the backlog does not matter.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from crowdsense.broker import waiting
from crowdsense.broker.lookahead import START
from crowdsense.broker.workspace import Workspace
from crowdsense.schemas.items import Waiting
from crowdsense.store import load, queue
from crowdsense.store.records import Item

# These pass by themselves while labelers are at work.
_PASSING = ("unclaimed", "max_open_asks")


@dataclass(frozen=True)
class Stuck:
    item: str
    votes: int
    waiting: Waiting


def find(space: Workspace, limit: int) -> list[Stuck]:
    """Open items come first."""
    found = (
        Stuck(item.name, len(item.answers()), why)
        for item in _suspects(space, limit)
        if (why := _why(space, item))
    )
    return [*islice(found, limit)]


def _suspects(space: Workspace, limit: int) -> Iterator[Item]:
    yield from sorted(space.open.values(), key=lambda item: item.place)
    if not space.project.totals["queued"]:
        return
    space.flush()
    connection, project = space.connection, space.project.id
    stalled = [name for name, _ in queue.by_time(connection, project, "stalled_at", limit)]
    queued = (
        *queue.parked(connection, project, limit),
        *(load.items_named(connection, project, stalled) if stalled else ()),
        *queue.ready(connection, project, False, START, limit),
    )
    yield from {item.id: item for item in queued}.values()


def _why(space: Workspace, item: Item) -> Waiting | None:
    long_ago = space.now - space.rules.ask_timeout
    if asks := item.open_asks():
        if space.rules.settings.paused:
            return waiting.PAUSED
        holders = (space.roster.by_id[ask.labeler_id] for ask in asks if ask.created_at < long_ago)
        idle = next((each for each in holders if (each.voted_at or long_ago) <= long_ago), None)
        if idle is None:
            return None
        detail = f"It awaits {idle.name!r}, who has cast no vote for a whole ask timeout."
        return Waiting(reason="held", detail=detail)
    why = waiting.of(item, space.roster, space.rules, space.project)
    if why is None or why.reason == "max_open_items":
        return None
    is_fresh = (item.stalled_at or space.project.changed_at) > long_ago
    return None if why.reason in _PASSING and is_fresh else why
