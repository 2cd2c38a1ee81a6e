"""The two limits that a project puts around any policy.

They end an item only while no ask is outstanding, so they never withdraw one.
"""

from dataclasses import dataclass
from random import Random

from crowdsense.engine.policy import (
    Ask,
    Decide,
    Policy,
    Situation,
    Step,
    Wait,
    stop,
)


@dataclass(frozen=True, slots=True)
class Guards:
    stop_when_settled: bool
    max_votes: int


def guarded_step[Learned](
    policy: Policy[Learned], learned: Learned, guards: Guards, situation: Situation, rng: Random
) -> Step:
    """The next move for an item: the guards' if they have one, else the policy's."""
    votes = situation.votes
    if (label := settled(guards, situation)) is not None:
        if situation.awaited:
            return Wait()
        return Decide(label, "settled", policy.weigh(learned, situation))
    if len(votes) >= guards.max_votes and not situation.awaited:
        return stop(policy.weigh(learned, situation), "max_votes")

    step = policy.step(learned, situation, rng)
    if isinstance(step, Ask):
        room = guards.max_votes - len(votes) - len(situation.awaited)
        return Ask(step.labelers[:room], step.why) if room > 0 else Wait()
    return step


def settled(guards: Guards, situation: Situation) -> str | None:
    """An answer that agrees with the crowd's whatever the others would say, if any."""
    if not (guards.stop_when_settled and situation.votes):
        return None
    left = len(situation.crowd) - sum(labeler in situation.crowd for labeler in situation.votes)
    return situation.kind.settled(situation.votes.values(), left)
