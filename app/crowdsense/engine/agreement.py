"""From audits to the agreement of all decisions, with a 95% interval.

An audit that was sampled at rate r stands for w = 1 / r items, so the estimate stays right when
the rate changes. Unequal weights carry less information than their number: they count as
n = (sum of w)^2 / (sum of w^2) audits, which is Kish's effective sample size.

If x of the n agree, the interval is Jeffreys's, the middle 95% of Beta(x + 1/2, n - x + 1/2). That
is too narrow where hardly any audit disagrees, which is the usual case here. So a clean sample gets
the exact binomial bound, and a single disagreement does not rule out 100%; and likewise at 0%.
"""

from collections.abc import Collection
from dataclasses import dataclass
from math import fsum, sqrt
from statistics import NormalDist

lazy from scipy.special import betaincinv

_TAIL = 0.025
_Z = NormalDist().inv_cdf(1 - _TAIL)


@dataclass(frozen=True, slots=True)
class Sample:
    """So many audits that were sampled at one rate, and that all agreed or all did not."""

    rate: float
    agreed: bool
    audits: int = 1


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    low: float
    high: float


def share(samples: Collection[Sample]) -> float:
    """There must be at least one audit."""
    return _items([each for each in samples if each.agreed]) / _items(samples)


def estimate(samples: Collection[Sample]) -> Estimate:
    """There must be at least one audit."""
    size = _items(samples) ** 2 / fsum(each.audits / each.rate**2 for each in samples)
    value = share(samples)
    low, high = _lower_end(value, size), 1 - _lower_end(1 - value, size)
    return Estimate(value, low, high)


def wilson(value: float, size: float) -> Estimate:
    """Wilson's interval around a share of `size` trials. It is rougher, and quick for thousands."""
    pull = _Z**2 / size
    middle, spread = value + pull / 2, sqrt(pull * value * (1 - value) + pull**2 / 4)
    return Estimate(value, (middle - spread) / (1 + pull), (middle + spread) / (1 + pull))


def _items(samples: Collection[Sample]) -> float:
    return fsum(each.audits / each.rate for each in samples)


def _lower_end(value: float, size: float) -> float:
    hits = value * size
    if value == 1:
        return float(_TAIL ** (1 / size))
    # The margin is for rounding in the weights.
    if hits <= 1 + 1e-9:
        return 0
    return float(betaincinv(hits + 0.5, size - hits + 0.5, _TAIL))
