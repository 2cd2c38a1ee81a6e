"""Moving items along: ask the engine for the next step, and carry it out.

queued -> open -> decided | undecided
open -> queued               too few of its labelers are left; it keeps its votes
queued | open -> cancelled
"""

from collections import Counter
from collections.abc import Mapping

from crowdsense.broker import backlog
from crowdsense.broker.workspace import Workspace
from crowdsense.engine import policy
from crowdsense.engine.guards import guarded_step
from crowdsense.schemas.items import Status
from crowdsense.store.records import Ask, Decision, Item


def open_queued(space: Workspace) -> None:
    """Fill the free places. Whom to ask is chosen now, so a backlog benefits from learning."""
    while len(space.open) < space.rules.settings.max_open_items and (item := backlog.front(space)):
        space.move(item, "open")
        advance(space, item)


def advance(space: Workspace, item: Item) -> None:
    rules = space.rules
    awaited = {ask.labeler_id for ask in item.open_asks()}
    situation = policy.Situation(_votes(item), awaited, space.roster.crowd(item))
    rng = policy.draws(rules.settings.seed, item.name, len(item.asks))
    match guarded_step(rules.policy, space.learned, rules.guards, situation, rng):
        case policy.Ask(labelers):
            for labeler in labelers:
                _ask(space, item, labeler)
        case policy.Decide(label, reason, weighing):
            _end(space, item, "undecided" if label is None else "decided", label, reason, weighing)


def reconsider(space: Workspace) -> None:
    """Bring every item in line with a change to the crowd or the settings."""
    for item in sorted(space.open.values(), key=lambda item: item.id):
        requeue = _too_few_left(space, item)
        for ask in item.open_asks():
            if requeue or ask.labeler_id not in space.roster.active:
                _withdraw(space, item, ask)
        if requeue:
            space.move(item, "queued")
        else:
            advance(space, item)
    space.rewind()
    open_queued(space)


def _too_few_left(space: Workspace, item: Item) -> bool:
    """An ending is final, so an item rather waits than ends on what a shrunken crowd gives it."""
    if item.crowd is not None or space.roster.has_crowd(space.rules):
        return space.roster.deserted(item)
    agreeing = max(Counter(vote.answer for vote in item.votes).values(), default=0)
    return 2 * agreeing <= space.rules.settings.min_labelers


def cancel(space: Workspace, item: Item) -> None:
    for ask in item.open_asks():
        _withdraw(space, item, ask)
    weighing = space.rules.policy.weigh(space.learned, _votes(item))
    _end(space, item, "cancelled", None, "cancelled", weighing)


def _votes(item: Item) -> Mapping[int, str]:
    return {vote.labeler_id: vote.answer for vote in item.votes}


def _ask(space: Workspace, item: Item, labeler: int) -> None:
    price = space.roster.by_id[labeler].price
    ask = Ask(len(item.asks) + 1, labeler, "open", "work", price, space.now, None)
    item.asks.append(ask)
    space.put_ask(item, ask)
    space.record("ask.made", item, labeler)


def _withdraw(space: Workspace, item: Item, ask: Ask) -> None:
    ask.state = "withdrawn"
    space.put_ask(item, ask)
    space.record("ask.withdrawn", item, ask.labeler_id)


def _end(
    space: Workspace,
    item: Item,
    status: Status,
    label: str | None,
    reason: str,
    weighing: policy.Weighing,
) -> None:
    votes = _votes(item)
    before = after = space.counts(votes)
    if label is not None:
        after = policy.credit(votes, label, before)
        voters = [space.roster.by_id[number] for number in votes]
        for voter in voters:
            voter.a, voter.c = after[voter.id].a, after[voter.id].c
        space.put_labelers(*voters)
    basis = {
        "policy": space.project.settings["policy"],
        "scores": weighing.scores,
        "votes": [
            {
                "labeler": number,
                "label": vote,
                "weight": weighing.weights[number],
                "before": [before[number].a, before[number].c],
                "after": [after[number].a, after[number].c],
            }
            for number, vote in votes.items()
        ],
    }
    decision = Decision(len(item.decisions) + 1, label, reason, basis, space.now)
    item.decisions.append(decision)
    space.changes.decisions.append((item.id, decision))
    space.move(item, status)
