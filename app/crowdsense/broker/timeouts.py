"""What happens because time has passed: deadlines, silent labelers, and items that wait too long.

A project's `due_at` is never later than the first of these. A change that could bring one nearer
lowers it, and a sweep works it out afresh. So a sweep may find nothing to do, any process can run
it, and a restart forgets nothing.
"""

from datetime import datetime, timedelta
from typing import Literal

from crowdsense.broker import (
    audits,
    bans,
    endings,
    erasure,
    presence,
    progress,
    reach,
    silence,
    waiting,
)
from crowdsense.broker.workspace import Workspace
from crowdsense.store import queue
from crowdsense.store.records import Item

_AT_ONCE = 500
# Under a policy that asks a whole panel at once, one leaver must not hold an item for ever.
_MOST_OPENING_VOTES = 3


def sweep(space: Workspace) -> bool:
    """Whether more is due already."""
    space.project.due_at = None
    for item in _due(space, "deadline", timedelta()):
        endings.cut_short(space, item, "deadline")
    if not space.rules.settings.paused:
        _expire_silent(space)
        opened = sorted(space.open.values(), key=lambda item: item.place)
        for item in opened + _due(space, "stalled_at", space.rules.wait_timeout):
            if item.stalled_at and not item.has_prospects():
                _end_if_stalled_too_long(space, item, item.stalled_at)
    bans.go_on(space)
    erasure.go_on(space)
    progress.move_on(space)
    space.changes.project, due = True, space.project.due_at
    return due is not None and due <= space.now


def _due(space: Workspace, time: Literal["deadline", "stalled_at"], delay: timedelta) -> list[Item]:
    """The first few items that are `delay` past this time of theirs. The next is expected."""
    space.flush()
    rows = queue.by_time(space.connection, space.project.id, time, _AT_ONCE + 1)
    names = [name for name, at in rows[:_AT_ONCE] if at + delay <= space.now]
    if len(rows) > len(names):
        space.expect(rows[len(names)][1] + delay)
    space.prefetch(names)
    return [*filter(None, map(space.find, names))]


def _expire_silent(space: Workspace) -> None:
    silent = []
    for number in sorted(space.awaiting):
        labeler = space.roster.by_id[number]
        if at := silence.expiry(space, labeler):
            if at <= space.now:
                silent.append(labeler)
            else:
                space.expect(at)
    presence.send_away(space, silent)


def _end_if_stalled_too_long(space: Workspace, item: Item, since: datetime) -> None:
    patience = space.rules.wait_timeout
    if since + patience <= space.now:
        since = _last_hope(space, item, since)
    if since + patience > space.now:
        space.stall(item, since)
    elif item.under_audit():
        audits.drop(space, item)
    elif _has_had_its_opening(space, item) and not progress.too_few_left(space, item):
        cause = waiting.for_votes(item, space.roster, space.rules, space.project)
        endings.cut_short(space, item, "budget" if cause.reason == "budget" else "wait_timeout")
    else:
        space.stall(item, None)


def _has_had_its_opening(space: Workspace, item: Item) -> bool:
    """A skip counts here, or an item that all who are present refuse would never end."""
    heard = len(item.answers()) + sum(ask.state == "skipped" for ask in item.asks)
    return heard >= min(progress.opening_votes(space, item), _MOST_OPENING_VOTES)


def _last_hope(space: Workspace, item: Item, stalled_at: datetime) -> datetime:
    """The wait starts anew while someone who could vote on the item is at work on others."""
    roster = space.roster
    rest = reach.candidates(roster, item, roster.active)
    if not space.rules.pull and any(space.awaiting[each] for each in rest - item.lapsed()):
        return space.now
    worked = (roster.by_id[each].worked_at for each in rest)
    return max(filter(None, (stalled_at, space.project.resumed_at, *worked)))
