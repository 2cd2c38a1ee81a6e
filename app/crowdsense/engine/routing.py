"""From the labelers that a policy names to those who can be had.

Whether an item needs more votes is settled against its whole crowd, since that is whose majority
it aims at. Who is in reach changes only whom it asks. Votes that a policy has asked for and that
nobody holds an ask for are owed, and the policy is not consulted again until they are placed. So
a panel of five stays five, whether its members leave, are busy, or come one by one to pull.
"""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field, replace
from random import Random

from crowdsense.engine.guards import Guards, guarded_step, settled
from crowdsense.engine.kinds.kind import Kind
from crowdsense.engine.policy import Ask, Decide, Policy, Situation, Why
from crowdsense.engine.scored import draw, unasked


@dataclass(frozen=True, slots=True)
class Want:
    """This many more asks. `named` is the policy's own choice, if it has just made one."""

    votes: int
    named: Mapping[int, Why] = field(default_factory=dict)


def next_move[Learned](
    policy: Policy[Learned],
    learned: Learned,
    guards: Guards,
    situation: Situation,
    rng: Random,
    owed: int,
    *,
    insist: bool = False,
) -> Want | Decide:
    """With `insist`, what is owed is collected even if the majority is settled."""
    if owed and (insist or settled(guards, situation) is None):
        owed = min(owed, room(guards, situation))
        if owed:
            return Want(owed)
    step = guarded_step(policy, learned, guards, situation, rng)
    if isinstance(step, Ask):
        return Want(len(step.labelers), step.reasons())
    return step if isinstance(step, Decide) else Want(0)


def room(guards: Guards, situation: Situation) -> int:
    """How many more asks the crowd and `max_votes` allow."""
    asked = len(situation.votes) + len(situation.awaited)
    return max(0, min(len(unasked(situation)), guards.max_votes - asked))


def opening_votes[Learned](
    policy: Policy[Learned], learned: Learned, guards: Guards, kind: Kind, crowd: Set[int]
) -> int:
    """How many the policy asks at once about a new item."""
    step = guarded_step(policy, learned, guards, Situation({}, set(), crowd, kind), Random(0))
    return len(step.labelers) if isinstance(step, Ask) else 0


def stand_ins[Learned](
    policy: Policy[Learned], learned: Learned, situation: Situation, reach: Set[int], rng: Random
) -> list[int]:
    """All of `reach`, most wanted first.

    The policy's choice from a crowd of just these leads, which keeps its exploring alive.
    """
    if len(reach) < 2:
        return [*reach]
    step = policy.step(learned, replace(situation, crowd=reach), rng)
    chosen = step.labelers if isinstance(step, Ask) else ()
    rest = sorted(reach - {*chosen})
    # Shuffled, so that among equals the work does not all go to the first registered.
    mixed = draw(rest, len(rest), rng)
    worth = dict(zip(mixed, policy.worth(learned, situation, mixed), strict=True))
    return [*chosen, *sorted(mixed, key=worth.__getitem__, reverse=True)]
