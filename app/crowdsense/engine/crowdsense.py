"""CrowdSense (Ertekin, Hirsh and Rudin, "Approximating the Wisdom of the Crowd", 2011).

A labeler's quality is Q = (a + k) / (c + 2k): the share of agreement, pulled toward one half
while c is small. An item opens with the two best labelers and one drawn from the rest; that draw
is how an underrated labeler gets to climb. Each label scores the summed Q of its voters. With n
votes in, the best labeler not yet asked is asked if

    (leader's score - runner-up's score - that labeler's Q) / (n + 1) < epsilon

which says that one dissenting vote from them would leave the lead too thin.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from math import fsum
from random import Random

from crowdsense.engine.policy import Ask, Counts, Situation, Step, Wait, Weighing, stop

OPENING_VOTES = 3

# Qualities are fractions, and sums of them that are equal on paper can differ in a float's last
# bits. Differences below this count as equality, both for a tie and in the test against epsilon.
ROUNDING = 1e-12


@dataclass(frozen=True, slots=True)
class Standings:
    quality: Mapping[int, float]
    ranking: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class CrowdSense:
    epsilon: float
    k: float

    def quality(self, counts: Counts) -> float:
        return (counts.a + self.k) / (counts.c + 2 * self.k)

    def start(self, counts: Mapping[int, Counts]) -> Standings:
        return self.learn(Standings({}, ()), counts)

    def learn(self, learned: Standings, changed: Mapping[int, Counts]) -> Standings:
        quality = dict(learned.quality)
        quality.update((labeler, self.quality(counts)) for labeler, counts in changed.items())
        # The sort is stable, also in reverse: among equals the earlier registration stays first.
        ranking = sorted(sorted(quality), key=quality.__getitem__, reverse=True)
        return Standings(quality, tuple(ranking))

    def weigh(self, learned: Standings, votes: Mapping[int, str]) -> Weighing:
        weights = {labeler: learned.quality[labeler] for labeler in votes}
        sides: dict[str, list[float]] = {}
        for labeler, label in votes.items():
            sides.setdefault(label, []).append(weights[labeler])
        scores = {label: fsum(side) for label, side in sides.items()}
        first, second, *_ = [*sorted(scores.values(), reverse=True), 0.0, 0.0]
        if first - second < ROUNDING:
            return Weighing(None, 0.0, scores, weights)
        return Weighing(max(scores, key=scores.__getitem__), first - second, scores, weights)

    def step(self, learned: Standings, situation: Situation, rng: Random) -> Step:
        asked = {*situation.votes, *situation.awaited}
        in_crowd = filter(situation.crowd.__contains__, learned.ranking)
        candidates = (labeler for labeler in in_crowd if labeler not in asked)

        # Short of the opening votes with some already asked means that one of them has left.
        missing = OPENING_VOTES - len(asked)
        opening = tuple(islice(candidates, max(missing, 0))) if asked else _open([*in_crowd], rng)
        if opening:
            return Ask(opening)
        if situation.awaited:
            return Wait()

        weighing = self.weigh(learned, situation.votes)
        candidate = next(candidates, None)
        if candidate is None:
            return stop(weighing, "exhausted")
        lead = (weighing.margin - learned.quality[candidate]) / (len(situation.votes) + 1)
        return Ask((candidate,)) if lead < self.epsilon - ROUNDING else stop(weighing, "confident")


def _open(ranked: list[int], rng: Random) -> tuple[int, ...]:
    if len(ranked) <= OPENING_VOTES:
        return tuple(ranked)
    # Of Random's methods, only random() is promised the same values in every Python version.
    return ranked[0], ranked[1], ranked[2 + int(rng.random() * (len(ranked) - 2))]
