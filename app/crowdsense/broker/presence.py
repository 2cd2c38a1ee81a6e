"""Who is here.

A labeler is silent when they hold asks and have not voted, skipped or renewed for the project's
timeout. They are then marked away, lose their asks, and get no more until they are heard from.
"""

from collections.abc import Collection

from crowdsense.broker import asks, progress, silence
from crowdsense.broker.gold import mixing
from crowdsense.broker.workspace import Workspace
from crowdsense.schemas.votes import Holding
from crowdsense.store.records import Ask, Item, Labeler

# A labeler's pace is a moving mean over about so many votes.
_PACE_VOTES = 100


def hear(space: Workspace, labeler: Labeler) -> None:
    if labeler.away:
        labeler.away = False
        space.put_presence(labeler)
        space.freed.add(labeler.id)
        space.record("labeler.back", labeler=labeler.id)


def note_vote(space: Workspace, labeler: Labeler, ask: Ask) -> None:
    """A vote takes from its ask, or from their vote before, since they work on one at a time."""
    began = max(ask.created_at, labeler.voted_at or ask.created_at)
    # A late vote comes with a new ask, but has taken longer than the timeout.
    longest = space.rules.settings.ask_timeout_seconds
    taken = longest if ask.why == "late" else (space.now - began).total_seconds()
    seconds = min(max(taken, 0), longest)
    labeler.votes += 1
    pace = seconds if labeler.pace is None else labeler.pace
    labeler.pace = pace + (seconds - pace) / min(labeler.votes, _PACE_VOTES)
    labeler.voted_at = space.now
    note_work(space, labeler)


def note_work(space: Workspace, labeler: Labeler) -> None:
    """The caller records the event."""
    labeler.worked_at = space.now
    silence.reset(labeler)
    space.changes.labelers[labeler.id] = labeler
    hear(space, labeler)


def renew(space: Workspace, labeler_name: str) -> Holding:
    labeler = space.roster.require(labeler_name, "labeler")
    if space.awaiting[labeler.id]:
        note_work(space, labeler)
        space.record("ask.renewed", labeler=labeler.id)
    hear(space, labeler)
    progress.move_on(space)
    return _holding(space, labeler)


def release(space: Workspace, labeler_name: str) -> Holding:
    """The labeler leaves now, so that their asks need not wait out the timeout."""
    labeler = space.roster.require(labeler_name, "labeler")
    if not labeler.away:
        mixing.set_aside(space, labeler)
        send_away(space, [labeler])
        progress.move_on(space)
    return _holding(space, labeler)


def send_away(space: Workspace, labelers: Collection[Labeler]) -> None:
    """All at once, so that no ask passes from one of them to another."""
    affected: dict[int, Item] = {}
    for labeler in labelers:
        labeler.away = True
        silence.reset(labeler)
        space.put_presence(labeler)
        space.record("labeler.away", labeler=labeler.id)
        for item in [*space.awaiting[labeler.id].values()]:
            asks.take_back(space, item, item.asks_of(labeler.id)[-1], "expired")
            affected[item.id] = item
    for item in sorted(affected.values(), key=lambda item: item.place):
        progress.advance(space, item)


def _holding(space: Workspace, labeler: Labeler) -> Holding:
    return Holding(asks=len(space.awaiting[labeler.id]), expires_at=silence.expiry(space, labeler))
