"""`pull` routing: a labeler who comes for work is leased the item where their vote is worth most.

The choice is among the few most urgent open items that could take their vote. If there is none,
or the queue holds one of a better rank, such items are opened for them, beyond `max_open_items`.
"""

from collections.abc import Iterator, Sequence, Set
from itertools import chain, islice
from math import inf

from crowdsense.broker import asks, backlog, placing, progress, reach
from crowdsense.broker.workspace import Workspace
from crowdsense.store.records import Item, Labeler

_COMPARED = 8


def take(space: Workspace, labeler: Labeler, wanted: int) -> Iterator[Item]:
    """Leases one more item each time it is asked for one, which is likely `wanted` times."""
    if not (_work_is_left(space) and reach.can_ask(space, labeler.id)):
        return
    space.need_lock()

    def suits(item: Item) -> bool:
        return bool(item.owed and reach.candidates(space.roster, item, {labeler.id}))

    opened = filter(suits, sorted(space.wanting.values(), key=placing.urgency))
    front = backlog.front(space)
    suited = backlog.suited_to(space, labeler, max(wanted, _COMPARED))
    queued, choices, behind = islice(suited, progress.MOST_OPENINGS), list[Item](), None
    while reach.can_ask(space, labeler.id):
        choices += islice(opened, max(0, _COMPARED - len(choices)))
        rank = choices[0].rank if choices else inf
        # Several at once, which spares the next few leases a search of the queue.
        ahead = list[Item]()
        while front and front.rank < rank and len(ahead) < _COMPARED:
            behind = behind or next(queued, None)
            if not (behind and behind.rank < rank and progress.may_start(space, behind)):
                break
            progress.open_item(space, behind)
            ahead += filter(suits, [behind])
            behind = None
        choices = ahead + choices
        if not choices:
            return
        item = _best(space, choices, labeler.id)
        choices = [other for other in choices if other is not item]
        asks.make(space, item, labeler.id, "pulled")
        space.owe(item, item.owed - 1)
        yield item


def takers(space: Workspace, waiting: Set[int]) -> Iterator[int]:
    """Which of the waiting labelers to wake: those best placed for the work, and no more."""
    if not _work_is_left(space):
        return
    free = {each for each in waiting if reach.can_ask(space, each)}
    urgent = sorted(space.wanting.values(), key=placing.urgency)
    for item in chain(urgent, space.lookahead.items.values()):
        if not free:
            return
        suited = placing.by_preference(space, item, reach.candidates(space.roster, item, free))
        chosen = suited[: item.owed or reach.USUAL_OPENING]
        free.difference_update(chosen)
        yield from chosen
    yield from (each for each in free if backlog.may_hold_more(space, each))


def _work_is_left(space: Workspace) -> bool:
    return bool(space.wanting or space.project.totals["queued"])


def _best(space: Workspace, choices: Sequence[Item], labeler: int) -> Item:
    equals = [item for item in choices if item.rank == choices[0].rank]
    # Items that nobody has touched are all worth the same, so one stands for them.
    fresh = [item.id for item in equals if not item.asks and item.crowd is None]
    distinct = [item for item in equals if item.id not in fresh[1:]]
    if len(distinct) == 1:
        return distinct[0]
    return max(distinct, key=lambda item: _worth(space, item, labeler))


def _worth(space: Workspace, item: Item, labeler: int) -> tuple[bool, bool, float]:
    """An item that the labeler once left lying comes last. An audit has few who can serve it."""
    audit, policy = item.under_audit(), space.rules.policy
    worth = 0 if audit else policy.worth(space.learned, space.situation(item), [labeler])[0]
    return labeler not in item.lapsed(), audit, worth
