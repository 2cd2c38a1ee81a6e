"""What the policies share whose whole knowledge is one score for each labeler."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random

from crowdsense.engine.kinds.kind import Weighing
from crowdsense.engine.policy import Context, Counts, Situation

Scores = Mapping[int, float]


class Scored(ABC):
    @abstractmethod
    def quality(self, counts: Counts) -> float: ...

    def start(self, counts: Mapping[int, Counts], context: Context) -> Scores:
        return self.learn({}, counts)

    def learn(self, learned: Scores, changed: Mapping[int, Counts]) -> Scores:
        return {**learned, **{labeler: self.quality(counts) for labeler, counts in changed.items()}}

    def weigh(self, learned: Scores, situation: Situation) -> Weighing:
        """Every vote counts alike, unless the policy says otherwise."""
        return situation.kind.tally(situation.votes, dict.fromkeys(situation.votes, 1.0))

    def worth(
        self, learned: Scores, situation: Situation, labelers: Sequence[int]
    ) -> Sequence[float]:
        """More from a better labeler, and more on an item that has already needed many."""
        effort = 1 + len(situation.votes) + len(situation.awaited)
        return [effort * self._merit(learned, labeler) for labeler in labelers]

    def _merit(self, learned: Scores, labeler: int) -> float:
        return learned[labeler]


def unasked(situation: Situation) -> list[int]:
    """The rest of the item's crowd, in the order of registration."""
    return sorted(situation.crowd - {*situation.votes, *situation.awaited})


def ranked(learned: Scores, labelers: Sequence[int]) -> list[int]:
    """Best first. The sort is stable, also in reverse, so equals keep their order."""
    return sorted(labelers, key=learned.__getitem__, reverse=True)


def draw(labelers: Sequence[int], count: int, rng: Random) -> tuple[int, ...]:
    """Up to `count` of the labelers, chosen uniformly."""
    rest = list(labelers)
    # Of Random's methods, only random() is promised the same values in every Python version.
    return tuple(rest.pop(int(rng.random() * len(rest))) for _ in range(min(count, len(rest))))
