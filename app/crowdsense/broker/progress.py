"""Moving items along: ask the engine for the next step, and carry it out.

queued -> open -> decided | undecided
open -> queued               too few of its labelers are left, or under `pull` too many items are
                             half done to hold in memory; it keeps its votes
queued | open -> cancelled
any ending -> queued         it is reopened

An item that ends decided or undecided may then be audited, which changes nothing of its status.
"""

from crowdsense.broker import asks, audits, backlog, endings, placing, reach
from crowdsense.broker.workspace import Workspace
from crowdsense.engine import routing
from crowdsense.engine.policy import Decide
from crowdsense.schemas import limits
from crowdsense.store.records import Item

# Under `pull`, so many items are opened ahead of any labeler, and so many may be owed votes.
_PULL_AHEAD, _PULL_HELD = 100, 300
# Under `roster`, so many items can wait for the absent, or for money, without taking up a place.
_STRANDED = 1_000
# Items that end as soon as they open free their place at once. This bounds one transaction.
MOST_OPENINGS = limits.OPEN_ITEMS + _STRANDED


def move_on(space: Workspace) -> None:
    """After any change: serve the items that are owed votes, then fill the free places.

    Whom to ask is chosen as an item opens, so a backlog benefits from learning.
    """
    placing.offer_to_freed(space)
    if space.rules.pull:
        _shed(space)
    for _ in range(MOST_OPENINGS):
        if not (space.project.totals["queued"] and _has_place(space)):
            return
        if (item := backlog.front(space)) is None or not may_start(space, item):
            return
        open_item(space, item)
    space.expect(space.now)


def may_start(space: Workspace, item: Item) -> bool:
    if reach.may_start(item, space.roster, space.rules, space.project):
        return True
    # An urgent newcomer must not wait for items that are queued behind it.
    owed_in_queue = space.project.owed > sum(each.owed for each in space.wanting.values())
    return owed_in_queue and item is next(iter(space.lookahead.items.values()), None)


def open_item(space: Workspace, item: Item) -> None:
    space.move(item, "open")
    advance(space, item)


def _has_place(space: Workspace) -> bool:
    settings, roster = space.rules.settings, space.roster
    if settings.paused:
        return False
    if space.rules.pull:
        return len(space.open) < min(settings.max_open_items, _PULL_AHEAD)
    over = len(space.open) - settings.max_open_items
    if over < 0:
        return True
    if over >= min(len(space.wanting), _STRANDED):
        return False
    here = reach.payable(roster, space.rules, space.project.spending.committed, roster.present)
    stranded = (
        not item.open_asks() and not reach.candidates(roster, item, here)
        for item in space.wanting.values()
    )
    return bool(here) and over < sum(stranded)


def _shed(space: Workspace) -> None:
    """One labeler can run far ahead of the others. What they leave behind waits in the queue."""
    if len(space.wanting) > _PULL_HELD:
        idle = [i for i in space.wanting.values() if i.status == "open" and not i.open_asks()]
        for item in sorted(idle, key=lambda item: item.place)[_PULL_AHEAD:]:
            space.move(item, "queued")


def advance(space: Workspace, item: Item) -> None:
    if item.gold is not None:
        return
    if item.under_audit():
        audits.advance(space, item)
        return
    if item.deadline and item.deadline <= space.now:
        endings.cut_short(space, item, "deadline")
        return
    rules, situation, rng = space.rules, space.situation(item), space.draws(item)
    reopened = bool(item.decisions)
    match routing.next_move(
        rules.policy, space.learned, rules.guards, situation, rng, item.owed, insist=reopened
    ):
        case routing.Want(votes, named):
            placing.place(space, item, votes, named)
        case Decide(label, reason, weighing):
            endings.end(space, item, label, reason if situation.votes else "skipped", weighing)
            audits.start_if_sampled(space, item)


def opening_votes(space: Workspace, item: Item) -> int:
    rules, crowd = space.rules, space.roster.listed(item) | item.answers().keys()
    return routing.opening_votes(rules.policy, space.learned, rules.guards, rules.kind, crowd)


def rethink(space: Workspace, item: Item) -> None:
    """After a lost vote or a new policy. Beyond the opening votes, the policy has to say anew."""
    lacking = opening_votes(space, item) - len(item.answers()) - len(item.open_asks())
    # The further votes that an admin asked for on reopening are still wanted.
    space.owe(item, max(item.owed if item.decisions else 0, lacking))


def reconsider(space: Workspace) -> None:
    """Bring every item in line with a change to the crowd or the settings."""
    for item in sorted(space.open.values(), key=lambda item: item.place):
        reconsider_item(space, item)
    for item in [*space.tests.values()]:
        asks.withdraw(space, item, everyone=not space.rules.settings.gold_rate)
    space.rewind()
    move_on(space)


def reconsider_item(space: Workspace, item: Item) -> None:
    if item.under_audit():
        audits.reconsider(space, item)
        return
    requeue = too_few_left(space, item)
    asks.withdraw(space, item, everyone=requeue)
    if requeue:
        space.move(item, "queued")
    else:
        advance(space, item)


def too_few_left(space: Workspace, item: Item) -> bool:
    """An item rather waits than ends on what a shrunken crowd gives it."""
    if item.crowd is not None or space.roster.has_crowd(space.rules):
        return space.roster.deserted(item)
    votes, kind, least = (
        item.answers().values(),
        space.rules.kind,
        space.rules.settings.min_labelers,
    )
    return not any(
        2 * sum(kind.agrees(vote, each) for vote in votes) > least * (2 - kind.force(each))
        for each in {*votes}
    )
