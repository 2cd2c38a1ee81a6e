"""What the default is made of.

Each method estimates gold items that it was not fitted to. Every mixture of the methods, in steps
of a tenth, is then weighed by how likely it makes those errors, and the default is their average.
The raw mean has a head start, so it takes evidence to move away from it, and no one lucky fold
decides the matter as it would if the best were simply picked.

The constants of this package were chosen on the crowds of benchmarks/calibration.py.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random

import numpy as np

from crowdsense.engine.calibration.folds import held_out
from crowdsense.engine.calibration.lines import Floats, Sample
from crowdsense.engine.calibration.methods import BASIC, Basic, Cast, Methods

_FOLDS, _STEPS = 8, 10
# With fewer gold items, the default is the mean.
_LEAST_ITEMS = 4
# With this many, the raw mean starts level with all the mixtures together. With fewer it leads.
_SCARCE = 20
# The log likelihood that `linear` must gain to be used alone. It magnifies an item that fools
# the crowd, and such items are too rare for a small set of gold to show.
_WARINESS = 10
# An item is also tried with this many of its votes, since work gets fewer votes than gold does.
_FEW_VOTES = 3
# Smaller weights are dropped, which spares their method's work on every item.
_LEAST_WEIGHT = 0.02
# `linear` is left out unless its errors leave less than this share of gold's variance.
_UNEXPLAINED = 0.8
_LINEAR = BASIC.index("linear")


def choose(sample: Sample, casts: Sequence[Cast]) -> dict[Basic, float]:
    """`casts` are the sample's votes, by item."""
    items = len(casts)
    if items < _LEAST_ITEMS:
        return {"mean": 1.0}
    full, few = _errors(sample, casts)
    mixtures = _mixtures()
    prior = np.where(mixtures[:, 0] == 1, (_SCARCE / items) ** 2 * len(mixtures), 1.0)
    # Where gold hardly varies, `linear` wins by giving gold's mean whatever the votes say.
    if np.mean(full[:, _LINEAR] ** 2) >= _UNEXPLAINED * sample.truth.var():
        prior[mixtures[:, _LINEAR] > 0] = 0

    def misfit(errors: Floats) -> Floats:
        squares = np.vecdot(mixtures @ (errors.T @ errors), mixtures)
        logs: Floats = np.log(np.maximum(squares, 1e-300))
        return logs

    # With normal errors of unknown variance, the likelihood is their sum of squares to a power.
    loss = (misfit(full) + misfit(few)) / 2 * (items - 2) / 2
    loss += _WARINESS * mixtures[:, _LINEAR]
    loss[prior == 0] = np.inf
    weights = (prior * np.exp(loss.min() - loss)) @ mixtures
    weights[weights < _LEAST_WEIGHT * weights.sum()] = 0
    shares = zip(BASIC, (weights / weights.sum()).tolist(), strict=True)
    return {method: share for method, share in shares if share}


def _errors(sample: Sample, casts: Sequence[Cast]) -> tuple[Floats, Floats]:
    """By item and method: from all its votes, and from a few."""
    rng, estimates = Random(0), np.empty((2, len(casts), len(BASIC)))
    for held in held_out(len(casts), _FOLDS, seed=0):
        methods = Methods.fit(sample.of_items(~held))
        for item in np.flatnonzero(held).tolist():
            cast = casts[item]
            estimates[:, item] = [
                [methods.estimate(votes, method) for method in BASIC]
                for votes in (cast, rng.sample(cast, min(len(cast), _FEW_VOTES)))
            ]
    full, few = estimates - sample.truth[:, None]
    return full, few


@cache
def _mixtures() -> Floats:
    steps = product(range(_STEPS + 1), repeat=len(BASIC))
    mixtures: Floats = np.array([parts for parts in steps if sum(parts) == _STEPS]) / _STEPS
    return mixtures
