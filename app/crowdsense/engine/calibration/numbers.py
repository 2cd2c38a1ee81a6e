"""Correcting numeric votes by how their labelers did on gold.

`lines` fits the labelers, `methods` reads an item's votes, and `blend` makes the default.
"""

from collections import Counter
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import frexp, hypot, isfinite, ldexp, sqrt
from typing import Literal

import numpy as np

from crowdsense.engine.calibration.blend import choose
from crowdsense.engine.calibration.folds import held_out
from crowdsense.engine.calibration.lines import Sample
from crowdsense.engine.calibration.methods import BASIC, Basic, Methods

# An item's votes by labeler, and its gold.
Rated = tuple[Mapping[Hashable, float], float]
Method = Literal["mean", "median", "linear", "offset", "default"]
METHODS: tuple[Method, ...] = (*BASIC, "default")

# The number that all labelers without gold share.
_STRANGER = 0


@dataclass(frozen=True, slots=True)
class Line:
    # vote = slope * truth + intercept, give or take `residual_sd`.
    slope: float
    intercept: float
    residual_sd: float
    # vote = truth + offset, give or take `offset_sd`.
    offset: float
    offset_sd: float
    # On gold. Without any, the line is the crowd's.
    votes: int


@dataclass(frozen=True)
class Calibration:
    # What the default is made of. The weights add up to 1.
    blend: Mapping[Basic, float]
    _methods: Methods
    _numbers: Mapping[Hashable, int]
    _votes: Counter[Hashable]
    # Everything is fitted in this unit, so that squares neither overflow nor vanish.
    _unit: float

    def estimate(self, votes: Mapping[Hashable, float], method: Method = "default") -> float:
        """It can fall outside the range of the votes, and so outside a project's."""
        if not votes:
            raise ValueError("An estimate needs at least one vote.")
        number, unit, estimate = self._numbers.get, self._unit, self._methods.estimate
        cast = [(number(labeler, _STRANGER), vote / unit) for labeler, vote in votes.items()]
        if method != "default":
            return unit * estimate(cast, method)
        return unit * sum([share * estimate(cast, part) for part, share in self.blend.items()])

    def line(self, labeler: Hashable) -> Line:
        if not (self._methods.linear and self._methods.offset):
            return Line(1, 0, 0, 0, 0, 0)
        linear, offset = self._methods.linear.lines, self._methods.offset.lines
        number, unit = self._numbers.get(labeler, _STRANGER), self._unit
        slope = float(linear.slope[number])
        return Line(
            slope,
            unit * (float(linear.level[number]) - slope * linear.centre),
            unit * sqrt(linear.variance[number]),
            unit * (float(offset.level[number]) - offset.centre),
            unit * sqrt(offset.variance[number]),
            self._votes[labeler],
        )


def fit(gold: Sequence[Rated]) -> Calibration:
    """Items without votes are passed over. Without any gold, nothing is corrected."""
    gold = _voted(gold)
    counts = Counter(labeler for votes, _ in gold for labeler in votes)
    numbers = {labeler: number for number, labeler in enumerate(counts, _STRANGER + 1)}
    largest = max((abs(x) for votes, truth in gold for x in (truth, *votes.values())), default=1)
    # A power of two, by which division is exact.
    unit = ldexp(0.5, frexp(largest)[1])
    casts = [[(numbers[name], vote / unit) for name, vote in votes.items()] for votes, _ in gold]
    sample = Sample(
        np.array([truth / unit for _, truth in gold]),
        np.array([item for item, cast in enumerate(casts) for _ in cast], np.intp),
        np.array([labeler for cast in casts for labeler, _ in cast], np.intp),
        np.array([vote for cast in casts for _, vote in cast]),
        len(numbers) + 1,
    )
    return Calibration(choose(sample, casts), Methods.fit(sample), numbers, counts, unit)


def cross_validate(gold: Sequence[Rated], folds: int = 5, seed: int = 0) -> dict[Method, float]:
    """Each method's root mean squared error on items that neither it nor the blend has seen."""
    if not (gold := _voted(gold)):
        raise ValueError("Cross-validation needs a gold item with a vote.")
    errors: dict[Method, list[float]] = {method: [] for method in METHODS}
    for calibration, (votes, truth) in unseen(gold, folds, seed):
        for method in METHODS:
            errors[method].append(calibration.estimate(votes, method) - truth)
    return {method: hypot(*errors[method]) / sqrt(len(gold)) for method in METHODS}


def unseen(gold: Sequence[Rated], folds: int, seed: int) -> Iterator[tuple[Calibration, Rated]]:
    """Each item, with a calibration from the other folds."""
    for held in held_out(len(gold), folds, seed):
        calibration = fit([gold[item] for item in np.flatnonzero(~held).tolist()])
        for item in np.flatnonzero(held).tolist():
            yield calibration, gold[item]


def _voted(gold: Sequence[Rated]) -> list[Rated]:
    if not all(isfinite(x) for votes, truth in gold for x in (truth, *votes.values())):
        raise ValueError("Votes and gold must be finite numbers.")
    return [(votes, truth) for votes, truth in gold if votes]
