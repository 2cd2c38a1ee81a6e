"""What happened to an item, in order: who was asked and why, their votes, and its endings."""

from copy import copy
from dataclasses import dataclass
from datetime import datetime

from crowdsense.broker import items, views
from crowdsense.broker.workspace import Workspace
from crowdsense.schemas.items import Decision
from crowdsense.store.records import PAID, Ask, Vote

# What one transaction does shares a time. Within it, things happen in this order.
_VOTE, _ENDING, _ASK, _AUDIT_VOTE = range(4)


@dataclass(frozen=True)
class Turn:
    labeler: str
    ask: Ask
    # None if the ask is open, or was closed without one.
    vote: Vote | None


@dataclass(frozen=True)
class Ending:
    decision: Decision
    in_force: bool


def tell(space: Workspace, name: str) -> list[Turn | Ending]:
    item, roster = items.require(space, name), space.roster
    timed: list[tuple[tuple[datetime, int], Turn | Ending]] = []
    asks: dict[int, list[Ask]] = {}
    # Copies, since the workspace goes on changing its own.
    for ask in map(copy, item.asks):
        asks.setdefault(ask.labeler_id, []).append(ask)
        if ask.state not in PAID:
            at = space.now if ask.state == "open" else ask.created_at
            timed.append(((at, _ASK), Turn(roster.by_id[ask.labeler_id].name, ask, None)))
    for vote in map(copy, item.votes):
        first, *later = asks[vote.labeler_id]
        ask = [first, *(each for each in later if each.created_at <= vote.created_at)][-1]
        order = _AUDIT_VOTE if ask.purpose == "audit" else _VOTE
        timed.append(
            ((vote.created_at, order), Turn(roster.by_id[vote.labeler_id].name, ask, vote))
        )
    for decision in item.decisions:
        ending = Ending(
            views.decision(decision, roster, space.rules.kind), decision is item.decision()
        )
        timed.append(((decision.created_at, _ENDING), ending))
    return [step for _, step in sorted(timed, key=lambda pair: pair[0])]
