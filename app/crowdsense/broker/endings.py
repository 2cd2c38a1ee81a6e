"""Ending an item, and taking an ending back. The counts and the sums follow both ways."""

from collections.abc import Mapping

from crowdsense.broker import asks, history, stats
from crowdsense.broker.gold import answers
from crowdsense.broker.pairs import tally
from crowdsense.broker.workspace import Workspace
from crowdsense.engine.kinds.kind import Weighing
from crowdsense.engine.policy import Situation, credit
from crowdsense.schemas.items import Status
from crowdsense.store.records import Decision, Item


def end(space: Workspace, item: Item, label: str | None, reason: str, weighing: Weighing) -> None:
    _end(space, item, label, reason, weighing, weighing.confidence, None)


def cut_short(space: Workspace, item: Item, reason: str) -> None:
    """End with the best answer so far, though the policy wants more votes."""
    weighing = _stop_asking(space, item)
    _end(space, item, weighing.leader, reason, weighing, weighing.confidence, None)


def impose(
    space: Workspace, item: Item, label: str | None, reason: str, note: str | None = None
) -> None:
    """End as a person has decided, whatever the votes say."""
    _end(space, item, label, reason, _stop_asking(space, item), None, note)


def make_gold(space: Workspace, item: Item, answer: str, note: str | None) -> None:
    """For an item without an ending in force, or one that is gold already."""
    if item.gold is None:
        asks.withdraw(space, item, everyone=True)
    else:
        answers.leave(space, item, keep_asks=True)
    answers.enter(space, item, answer, note)
    _close(space, item, "decided")
    answers.announce(space)


def reverse(space: Workspace, item: Item) -> None:
    """Take what the item's ending added out of the counts and the sums. The record stays."""
    if item.gold is not None:
        answers.leave(space, item)
    elif item.status in ("decided", "undecided"):
        take_back_credit(space, item.credited())
        stats.uncount_ending(space, item)
        tally.count(space, item, -1)


def take_back_credit(space: Workspace, credited: Mapping[int, int]) -> None:
    voters = [space.roster.by_id[number] for number in credited]
    for voter in voters:
        voter.a -= credited[voter.id]
        voter.c -= 1
    space.put_labelers(*voters)


def _stop_asking(space: Workspace, item: Item) -> Weighing:
    asks.withdraw(space, item, everyone=True)
    situation = Situation(item.work(), set(), space.roster.crowd(item), space.rules.kind)
    return space.rules.policy.weigh(space.learned, situation)


def _end(
    space: Workspace,
    item: Item,
    label: str | None,
    reason: str,
    weighing: Weighing,
    confidence: float | None,
    note: str | None,
) -> None:
    votes = item.work()
    before = after = space.counts(votes)
    status: Status = "cancelled" if reason == "cancelled" else "undecided"
    if label is None:
        confidence = None
    else:
        status, after = "decided", credit(space.rules.kind, votes, label, before)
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
    if status != "cancelled":
        basis["unasked"] = stats.count_ending(space, item, votes.keys())
    if threshold := space.project.settings["threshold"]:
        basis["threshold"] = threshold
    if note is not None:
        basis["note"] = note
    decision = Decision(len(item.decisions) + 1, label, reason, basis, space.now, confidence)
    item.decisions.append(decision)
    space.changes.decisions.append((item.id, decision))
    tally.count(space, item, 1)
    _close(space, item, status)
    history.mark_if_due(space)


def _close(space: Workspace, item: Item, status: Status) -> None:
    decision = item.decisions[-1]
    space.move(
        item,
        status,
        label=decision.answer and space.rules.kind.written(decision.answer),
        reason=decision.reason,
        confidence=decision.confidence,
        votes=len(decision.basis["votes"]),
    )
    space.owe(item, 0)
    space.stall(item, None)
