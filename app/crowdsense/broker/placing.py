"""Giving out the asks that an item wants. What cannot be given out stays owed.

Under `roster` that happens at once, and again whenever a labeler comes within reach. Under `pull`
it all stays owed until labelers come for it; see `leases`.
"""

from collections.abc import Iterator, Mapping, Set

from crowdsense.broker import asks, reach
from crowdsense.broker.workspace import Workspace
from crowdsense.engine.routing import stand_ins
from crowdsense.store.records import Item


def place(space: Workspace, item: Item, wanted: int, named: Mapping[int, str]) -> None:
    """`named` holds the first choice, with the reason for each."""
    if wanted and not space.rules.pull:
        lapsed = item.lapsed()
        if all(reach.can_ask(space, each) and each not in lapsed for each in named):
            wanted = _ask(space, item, wanted, iter(named), named)
        wanted = _ask(space, item, wanted, _in_reach(space, item, space.roster.present), named)
    space.owe(item, wanted)
    if not item.has_prospects() and (item.votes or item.excused()):
        space.stall(item, item.stalled_at or space.now)


def offer_to_freed(space: Workspace) -> None:
    """Nobody else can serve an item that is owed votes, or they would have been asked."""
    freed, space.freed = space.freed, set()
    if not space.wanting or space.rules.pull:
        return
    for item in sorted(space.wanting.values(), key=urgency):
        if not (freed := {each for each in freed if reach.can_ask(space, each)}):
            return
        space.owe(item, _ask(space, item, item.owed, _in_reach(space, item, freed), {}))


def urgency(item: Item) -> tuple[int, int, int]:
    """The order in which open items are served: by rank, then those under way, then the oldest."""
    return item.rank, -len(item.votes), item.id


def by_preference(space: Workspace, item: Item, labelers: Set[int]) -> list[int]:
    if len(labelers) < 2:
        return [*labelers]
    if item.under_audit():
        panel = [each for each in item.audits[-1].panel if each in labelers]
        return sorted(panel, key=lambda each: space.roster.by_id[each].price or 0)
    situation = space.situation(item)
    return stand_ins(space.rules.policy, space.learned, situation, labelers, space.draws(item))


def _in_reach(space: Workspace, item: Item, among: Set[int]) -> Iterator[int]:
    """Someone who has let an ask on this item expire comes last, or they could hold it for ever."""
    found = reach.candidates(space.roster, item, among)
    free, lapsed = {each for each in found if reach.can_ask(space, each)}, item.lapsed()
    yield from by_preference(space, item, free - lapsed)
    yield from by_preference(space, item, free & lapsed)


def _ask(
    space: Workspace, item: Item, wanted: int, labelers: Iterator[int], why: Mapping[int, str]
) -> int:
    """Returns how many are still wanted."""
    while wanted and (labeler := next(labelers, None)) is not None:
        # Each ask leaves less of the budget for the next.
        if reach.can_ask(space, labeler):
            asks.make(space, item, labeler, why.get(labeler, "in_reach"))
            wanted -= 1
    return wanted
