"""The items that will not move until someone acts.

Waiting for a turn is not being stuck. Of the queue, only the front and the items that have an
index of their own are looked at, so the length of the backlog does not matter.
"""

from collections.abc import Iterator, Set
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice

from crowdsense.broker import reach, waiting
from crowdsense.broker.lookahead import START
from crowdsense.broker.roster import Roster
from crowdsense.broker.workspace import Workspace
from crowdsense.schemas.items import Waiting
from crowdsense.store import load, queue
from crowdsense.store.records import Item, Labeler


@dataclass(frozen=True)
class Stuck:
    item: str
    votes: int
    waiting: Waiting


def find(space: Workspace, limit: int) -> list[Stuck]:
    """Open items come first."""
    long_ago = space.now - space.rules.ask_timeout
    # Timeouts stand still during a pause, so just after one nothing has waited for long.
    if (space.project.resumed_at or long_ago) > long_ago:
        long_ago = datetime.min.replace(tzinfo=UTC)
    present = (space.roster.by_id[number] for number in space.roster.present)
    working = {each.id for each in present if (each.worked_at or long_ago) > long_ago}
    found = (
        Stuck(item.name, len(item.answers()), why)
        for item in _suspects(space, limit)
        if (why := _why(space, item, long_ago, working))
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


def _why(space: Workspace, item: Item, long_ago: datetime, working: Set[int]) -> Waiting | None:
    settings, roster = space.rules.settings, space.roster
    if settings.paused:
        return waiting.of(item, roster, space.rules, space.project) or waiting.PAUSED
    if asks := item.open_asks():
        holders = (roster.by_id[ask.labeler_id] for ask in asks if ask.created_at < long_ago)
        return _held([each for each in holders if (each.voted_at or long_ago) <= long_ago])
    has_taker = _has_taker(roster, item, working if item.created_at < long_ago else roster.present)
    # While asks are open, it is too early to say what the budget will leave.
    may_be_broke = settings.budget is not None and not space.project.spending.reserved.votes
    if has_taker and item.status != "queued" and not may_be_broke:
        return None
    why = waiting.of(item, roster, space.rules, space.project)
    if why is None or why.reason == "max_open_items":
        return None
    if why.reason == "budget":
        return why if may_be_broke and item.status != "queued" else None
    return None if has_taker and why.reason in ("unclaimed", "max_open_asks") else why


def _has_taker(roster: Roster, item: Item, labelers: Set[int]) -> bool:
    # The usual case, which spares thousands of open items a pass over the crowd each.
    if item.crowd is None and not item.under_audit() and len(labelers) > len(item.asks):
        return True
    return bool(reach.candidates(roster, item, labelers))


def _held(idle: list[Labeler]) -> Waiting | None:
    if not idle:
        return None
    detail = f"It awaits {idle[0].name!r}, who has cast no vote for a whole ask timeout."
    return Waiting(reason="held", detail=detail)
