"""The marks that votes fall on, and what a vote says of the number that was rounded to it."""

from dataclasses import dataclass
from math import floor, log10

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr, ndtri

from crowdsense.engine.kinds.numbers import Numbers

Floats = NDArray[np.float64]
Whole = NDArray[np.int64]

# People round more than they must. That counts once it holds for this share of so many votes.
_HABIT, _HABIT_VOTES = 0.8, 20
_ROUND = np.array([5, 2.5, 2, 1])
# Of slips, the share that falls on each end of the scale, beside its even share.
_AT_END = 0.1


@dataclass(frozen=True)
class Ruler:
    low: float
    high: float
    # The marks are `origin` plus a whole number of `grain`.
    origin: float
    grain: float

    def snap(self, numbers: Floats) -> Floats:
        marks = np.rint((numbers - self.origin) / self.grain) * self.grain + self.origin
        return np.minimum(np.maximum(marks, self.low), self.high)

    def bounds(self, votes: Floats) -> tuple[Floats, Floats]:
        """Between which the unrounded numbers lay. At an end of the scale, there is no bound."""
        return (
            np.where(votes <= self.low, -np.inf, np.minimum(votes, self.high) - self.grain / 2),
            np.where(votes >= self.high, np.inf, np.maximum(votes, self.low) + self.grain / 2),
        )

    def slip_chance(self, votes: Floats) -> Floats:
        """That a slip would be this vote."""
        even = (1 - 2 * _AT_END) * self.grain / (self.high - self.low + self.grain)
        return even + _AT_END * ((votes <= self.low) | (votes >= self.high))


def ruler_of(kind: Numbers, habit: float) -> Ruler:
    """`habit` is the grain that the crowd keeps to of its own accord, or 0."""
    span = kind.high - kind.low
    if habit > (kind.step or 0):
        return Ruler(kind.low, kind.high, 0, habit)
    if kind.step:
        return Ruler(kind.low, kind.high, kind.low, kind.step)
    fine = max(min(kind.tolerance / 20, span / 1_000), span * 1e-9)
    return Ruler(kind.low, kind.high, 0, 10.0 ** floor(log10(fine)))


def habit_in(votes: Floats, kind: Numbers) -> float:
    """The coarsest round grain that most votes keep to. Those at the ends keep to any."""
    inner = votes[(votes > kind.low) & (votes < kind.high)]
    values, counts = np.unique(inner, return_counts=True)
    if len(inner) < _HABIT_VOTES or len(values) < 3:
        return 0
    # Otherwise one very common answer would pass for a habit.
    counts = np.minimum(counts, np.sort(counts)[-2])
    top = floor(log10(np.ptp(values)))
    grains = np.concatenate([_ROUND * 10.0**power for power in range(top, top - 4, -1)])
    for grain in grains.tolist():
        kept = _is_whole(values / grain)
        allowed = not kind.step or _is_whole(np.array([grain, kind.low]) / kind.step).all()
        if allowed and kept.sum() >= 3 and counts[kept].sum() >= _HABIT * counts.sum():
            return float(grain)
    return 0


def _is_whole(numbers: Floats) -> NDArray[np.bool_]:
    whole: NDArray[np.bool_] = np.abs(numbers - np.rint(numbers)) < 1e-6
    return whole


def between(lower: Floats, upper: Floats, lots: Floats) -> tuple[Floats, Floats]:
    """The chance that a standard normal falls between the bounds, and a draw of one that does."""
    # Chances keep their digits in the lower tail only, so the upper one is mirrored.
    side = np.where(lower > 0, -1, 1)
    start, end = ndtr(side * lower), ndtr(side * upper)
    drawn = side * ndtri(np.minimum(np.maximum(start + lots * (end - start), 1e-300), 1 - 1e-16))
    return np.abs(end - start), np.minimum(np.maximum(drawn, lower), upper)
