"""CrowdSense (Ertekin, Hirsh and Rudin, "Approximating the Wisdom of the Crowd", 2011).

A labeler's quality is Q = (a + k) / (c + 2k): the share of agreement, pulled toward one half
while c is small. An item opens with the two best labelers and one drawn from the rest; that draw
is how an underrated labeler gets to climb. Each label scores the summed Q of its voters. With n
votes in, the best labeler not yet asked is asked if

    (leader's score - runner-up's score - that labeler's Q) / (n + 1) < epsilon

which says that one dissenting vote from them would leave the lead too thin.

The paper's ablations each replace one of the three parts: the opening, the choice of whom to add,
and the weights.
"""

from dataclasses import dataclass
from random import Random

from crowdsense.engine.kinds.kind import Weighing
from crowdsense.engine.kinds.labels import ROUNDING
from crowdsense.engine.policy import Ask, Counts, Situation, Step, Wait, Why, stop
from crowdsense.engine.scored import Scored, Scores, draw, ranked, unasked

OPENING_VOTES = 3
_LEADER: tuple[Why] = ("leader",)


@dataclass(frozen=True)
class CrowdSense(Scored):
    epsilon: float
    k: float
    # How many of the opening asks go to the best labelers. The others are drawn.
    leaders: int = 2
    add_by_rank: bool = True
    weighted: bool = True

    def quality(self, counts: Counts) -> float:
        return (counts.a + self.k) / (counts.c + 2 * self.k)

    def weigh(self, learned: Scores, situation: Situation) -> Weighing:
        votes = situation.votes
        return situation.kind.tally(votes, {each: self._weight(learned, each) for each in votes})

    def step(self, learned: Scores, situation: Situation, rng: Random) -> Step:
        asked = len(situation.votes) + len(situation.awaited)
        if asked < OPENING_VOTES and (best := ranked(learned, unasked(situation))):
            # Short of the opening votes with some already asked means that one of them has left.
            if asked or len(best) <= OPENING_VOTES:
                return Ask(tuple(best[: OPENING_VOTES - asked]), _LEADER)
            drawn = draw(best[self.leaders :], OPENING_VOTES - self.leaders, rng)
            return Ask((*best[: self.leaders], *drawn), (*_LEADER * self.leaders, "drawn"))
        if situation.awaited:
            return Wait()

        weighing = self.weigh(learned, situation)
        if not (rest := unasked(situation)):
            return stop(weighing, "exhausted")
        candidate = (
            max(rest, key=learned.__getitem__) if self.add_by_rank else draw(rest, 1, rng)[0]
        )
        # Under a threshold, the lead is measured in votes for the leader.
        force = situation.kind.force(weighing.leader) if weighing.leader else 1
        dissent = self._weight(learned, candidate) * (2 - force)
        lead = (weighing.margin - dissent) / force / (asked + 1)
        if lead < self.epsilon - ROUNDING:
            return Ask((candidate,), ("next_best" if self.add_by_rank else "drawn",))
        return stop(weighing, "confident")

    def _weight(self, learned: Scores, labeler: int) -> float:
        # Unweighted, everyone keeps a newcomer's weight, so that epsilon keeps its scale.
        return learned[labeler] if self.weighted else 0.5
