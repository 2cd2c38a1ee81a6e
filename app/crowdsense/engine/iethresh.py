"""IEThresh (Donmez, Carbonell and Schneider, 2009).

A labeler earns 1 for agreeing with the majority of those asked and 0 otherwise, and starts with
one of each. With n rewards of mean m and standard deviation s, their upper bound is

    m + t(0.975, n - 1) * s / sqrt(n)

Everyone whose bound reaches `threshold` times the highest is asked, and the plain majority
decides. A bound is high for those who agree often and for those of whom little is known.
"""

from dataclasses import dataclass
from math import sqrt
from random import Random

lazy from scipy.special import stdtrit

from crowdsense.engine.kinds.labels import ROUNDING
from crowdsense.engine.policy import Ask, Counts, Situation, Step, Wait, stop
from crowdsense.engine.scored import Scored, Scores, ranked


@dataclass(frozen=True)
class IEThresh(Scored):
    threshold: float

    def quality(self, counts: Counts) -> float:
        n = counts.c + 2
        mean = counts.share
        return mean + float(stdtrit(n - 1, 0.975)) * sqrt(mean * (1 - mean) / (n - 1))

    def step(self, learned: Scores, situation: Situation, rng: Random) -> Step:
        if situation.awaited:
            return Wait()
        # The panel is chosen once. Bounds move while an item is open, and must not add to it.
        if situation.votes or not situation.crowd:
            return stop(self.weigh(learned, situation), "enough")
        best = ranked(learned, sorted(situation.crowd))
        bar = self.threshold * learned[best[0]] - ROUNDING
        return Ask(tuple(labeler for labeler in best if learned[labeler] >= bar), ("promising",))
