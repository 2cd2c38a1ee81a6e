"""For the policies that weigh a vote's use against its price: whom they have asked, and at what."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from statistics import geometric_mean
from typing import Self

import numpy as np
from numpy.typing import NDArray

from crowdsense.engine.policy import Counts
from crowdsense.engine.scored import draw

# Against the usual price. Even a free vote takes time.
_LEAST_PRICE = 0.001


@dataclass(frozen=True)
class Spending:
    # By labeler's number: `c`, and the price against the usual.
    asked: NDArray[np.int64]
    prices: NDArray[np.float64]

    @classmethod
    def of(cls, counts: Mapping[int, Counts], given: Mapping[int, float]) -> Self:
        prices = np.ones(max(counts, default=0) + 1)
        # Against the plain mean, one dear labeler would make all the others look free.
        usual = geometric_mean([price for price in given.values() if price] or [1])
        prices[[*given]] = [price / usual for price in given.values()]
        return cls(np.zeros(len(prices), int), np.maximum(prices, _LEAST_PRICE)).after(counts)

    def after(self, changed: Mapping[int, Counts]) -> Self:
        asked, prices = self.asked.copy(), self.prices
        if (new := max(changed, default=0) + 1 - len(asked)) > 0:
            asked, prices = np.pad(asked, (0, new)), np.pad(prices, (0, new), constant_values=1)
        asked[[*changed]] = [counts.c for counts in changed.values()]
        return type(self)(asked, prices)


def highest(values: NDArray[np.float64], rng: Random) -> int:
    """The place of the highest, or of one at random among equals."""
    return draw(np.flatnonzero(values >= values.max() * (1 - 1e-5)).tolist(), 1, rng)[0]
