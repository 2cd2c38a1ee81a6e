"""Each labeler's line through their votes on gold, shrunk toward the crowd's.

A labeler's level and slope are the crowd's plus a random effect. How widely those effects vary is
estimated from all labelers together (empirical Bayes, by MacKay's update), so the shrinking is
strong where labelers are alike or gold is scarce, and weak where they plainly differ.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from crowdsense.engine.calibration.folds import Mask

Floats = NDArray[np.float64]
Whole = NDArray[np.intp]

_ROUNDS = 12
# How many votes' worth the crowd's usual variance counts for in a labeler's own.
_PRIOR_VOTES = 8
# The crowd's slope stays at 1 until it is this many standard errors away.
_SLOPE_EVIDENCE = 1.5
# Numbers here are at most 1 in size, so a spread under this is a float's rounding.
_ROUNDING = 1e-14


@dataclass(frozen=True)
class Sample:
    """Votes on gold. `truth` is by item, and the rest by vote. Every item has a vote."""

    truth: Floats
    item: Whole
    labeler: Whole
    vote: Floats
    labelers: int

    def of_items(self, kept: Mask) -> Self:
        votes = kept[self.item]
        item = (kept.cumsum() - 1)[self.item[votes]]
        return type(self)(
            self.truth[kept], item, self.labeler[votes], self.vote[votes], self.labelers
        )

    @property
    def is_varied(self) -> bool:
        """Whether it can show a slope, and how well a line fits."""
        truth = self.truth
        return len(truth) > 2 and bool(truth.std() > _ROUNDING * np.abs(truth).max())


@dataclass(frozen=True)
class Lines:
    """By labeler: vote = level + slope * (truth - centre), give or take."""

    centre: float
    level: Floats
    slope: Floats
    variance: Floats
    # The variance of a new vote about the line, which adds the doubt about the line itself.
    doubt: Floats


def fit_lines(sample: Sample, *, sloped: bool) -> Lines:
    """Unless `sloped`, every slope is 1. A labeler without votes gets the crowd's line."""
    centre = float(sample.truth.mean())
    means = np.bincount(sample.item, sample.vote) / np.bincount(sample.item)
    crowd_level = float(means.mean())
    crowd_slope = _crowd_slope(sample.truth - centre, means - crowd_level) if sloped else 1.0
    across = sample.truth[sample.item] - centre
    errors = sample.vote - crowd_level - crowd_slope * across

    # In units of their own spread, one floor suits any data.
    wide = float(sample.truth.std()) if sloped else 1.0
    tall = max(float(np.sqrt(np.mean(errors**2))), _ROUNDING * np.abs(sample.vote).max(), 1e-100)
    design = np.stack([np.ones(len(across)), across / wide][: 1 + sloped])
    effects, variance, doubt = _effects(sample, design, errors / tall)
    slope = crowd_slope + sloped * effects[:, -1] * tall / wide
    level = crowd_level + effects[:, 0] * tall
    return Lines(centre, level, slope, variance * tall**2, doubt * tall**2)


def shared_variance(sample: Sample, lines: Lines) -> float:
    """Of the error that all votes on an item have in common, on gold's scale.

    Labelers tend to misjudge the same items, and more votes do not average that away.
    """
    slope, level = lines.slope[sample.labeler], lines.level[sample.labeler]
    residual = sample.vote - level - slope * (sample.truth[sample.item] - lines.centre)
    gain = slope / lines.doubt[sample.labeler]

    def over_pairs(values: Floats) -> float:
        return float((np.bincount(sample.item, values)[sample.item] - values) @ values)

    weight = over_pairs(gain * slope)
    return max(over_pairs(gain * residual) / weight, 0) if weight > 0 else 0


def _crowd_slope(truth: Floats, means: Floats) -> float:
    """Fitted to items and not to votes, since the votes on one item are not independent."""
    squares = float(truth @ truth)
    slope = float(truth @ means) / squares
    noise = float(np.square(means - slope * truth).sum()) / (len(truth) - 2) / squares
    needed, found = _SLOPE_EVIDENCE**2 * noise, (slope - 1) ** 2
    return slope - (slope - 1) * needed / found if found > needed else 1


def _effects(sample: Sample, design: Floats, errors: Floats) -> tuple[Floats, Floats, Floats]:
    """By labeler: the effect for each row of `design`, then `variance` and `doubt`."""

    def sums(values: Floats) -> Floats:
        return np.bincount(sample.labeler, values, sample.labelers).astype(float)

    gram = np.array([[sums(one * other) for one in design] for other in design]).T
    moments = np.array([sums(row * errors) for row in design]).T
    squares, votes = sums(errors**2), gram[:, 0, 0]
    between, usual, variance = np.full(len(design), 0.25), 1.0, np.ones(sample.labelers)
    for _ in range(_ROUNDS):
        spread = np.linalg.inv(gram / variance[:, None, None] + np.diag(1 / between))
        effects = np.matvec(spread, moments) / variance[:, None]
        unsure = np.einsum("ldd->ld", spread)
        # How far a labeler's own votes have fixed each effect, from 0 to 1.
        fixed = np.clip(1 - unsure / between, 0, 1)
        left = squares - np.vecdot(effects, 2 * moments - np.matvec(gram, effects))
        free = votes - fixed.sum(axis=1)
        variance = (np.maximum(left, 0) + _PRIOR_VOTES * usual) / (free + _PRIOR_VOTES)
        # A geometric mean, or one wild labeler would make everyone look noisy.
        usual = max(float(np.exp(np.average(np.log(variance), weights=votes))), 1e-9)
        between = (np.square(effects).sum(axis=0) + 0.1 * usual) / (fixed.sum(axis=0) + 1)
    return effects, variance, variance + unsure.sum(axis=1)
