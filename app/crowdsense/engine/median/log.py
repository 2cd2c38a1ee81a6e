"""The latest votes, which each fit goes through again, and the sums that are left of older ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from crowdsense.engine.median.ruler import Floats, Whole

TRAITS = 3
# What a labeler's sums are products of: 1, an item's traits, and the vote.
TERMS = TRAITS + 2


@dataclass(frozen=True)
class Log:
    # For each vote, oldest first. Items are numbered from 0.
    item: Whole
    labeler: Whole
    vote: Floats
    # For each item, where the sampler has left it.
    traits: Floats

    @classmethod
    def empty(cls) -> Self:
        return cls(np.zeros(0, int), np.zeros(0, int), np.zeros(0), np.zeros((0, TRAITS)))

    def extended(self, casts: Sequence[Mapping[int, float]], values: Sequence[float]) -> Self:
        """With more items. `values` are first guesses at their first traits."""
        numbers = len(self.traits) + np.arange(len(casts))
        traits = np.zeros((len(casts), TRAITS))
        traits[:, 0] = values
        return type(self)(
            np.append(self.item, numbers.repeat([*map(len, casts)])),
            np.append(self.labeler, [labeler for cast in casts for labeler in cast]),
            np.append(self.vote, [vote for cast in casts for vote in cast.values()]),
            np.concatenate([self.traits, traits]),
        )

    def latest(self, votes: int) -> Self:
        """The fewest whole items that hold so many votes."""
        first = self.item[max(len(self.item) - votes, 0)]
        kept = self.item >= first
        return type(self)(
            self.item[kept] - first, self.labeler[kept], self.vote[kept], self.traits[first:]
        )
