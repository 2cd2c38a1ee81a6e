"""The baselines that learn nothing: every labeler is as good as any other."""

from dataclasses import dataclass
from random import Random

from crowdsense.engine.policy import Ask, Counts, Situation, Step, Wait, stop
from crowdsense.engine.scored import Scored, Scores, draw, unasked


class _Blind(Scored):
    def quality(self, counts: Counts) -> float:
        """For people to read; no choice depends on it."""
        return counts.share

    def _merit(self, learned: Scores, labeler: int) -> float:
        return 1


@dataclass(frozen=True)
class Everyone(_Blind):
    def step(self, learned: Scores, situation: Situation, rng: Random) -> Step:
        if rest := unasked(situation):
            # In a random order, for when `max_votes` cuts the list short.
            return Ask(draw(rest, len(rest), rng), ("everyone",))
        if situation.awaited:
            return Wait()
        return stop(self.weigh(learned, situation), "exhausted")


@dataclass(frozen=True)
class RandomPanel(_Blind):
    """The crowd's answer from `n` labelers: a platform's fixed overlap."""

    n: int

    def step(self, learned: Scores, situation: Situation, rng: Random) -> Step:
        missing = self.n - len(situation.votes) - len(situation.awaited)
        if missing > 0 and (rest := unasked(situation)):
            return Ask(draw(rest, missing, rng))
        if situation.awaited:
            return Wait()
        return stop(self.weigh(learned, situation), "exhausted" if missing > 0 else "enough")


@dataclass(frozen=True)
class Lead(_Blind):
    """Ask in a random order until one label is `d` votes ahead of every other."""

    d: int

    def step(self, learned: Scores, situation: Situation, rng: Random) -> Step:
        if situation.awaited:
            return Wait()
        weighing = self.weigh(learned, situation)
        if weighing.margin >= self.d:
            return stop(weighing, "confident")
        if not (rest := unasked(situation)):
            return stop(weighing, "exhausted")
        # The lead cannot reach `d` in fewer votes than it lacks, so those are asked together,
        # unless fewer could already put the majority beyond the rest of the crowd.
        kind = situation.kind
        lacking = (self.d - weighing.margin) / max(map(kind.force, kind.labels[:2]), default=1)
        count = min(int(lacking), kind.needs(situation.votes.values(), len(rest)))
        return Ask(draw(rest, max(1, count), rng))
