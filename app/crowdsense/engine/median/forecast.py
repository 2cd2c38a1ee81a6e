"""Where an item's median will end up, found by playing out the votes not yet cast."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import ndtri

from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.engine.median.belief import PARTICLES, Belief, after_vote, before_votes, lots
from crowdsense.engine.median.log import TRAITS
from crowdsense.engine.median.model import Model
from crowdsense.engine.median.ruler import Floats, Ruler, Whole, ruler_of

# Of a larger crowd, this many are played out, and stand for the rest.
_PLAYED = 48
# Results that a model holds on to: a belief for each item under way, and the latest forecasts.
_KEPT = 800
_MOST_RISK = 0.9

Cast = tuple[tuple[int, float], ...]


@dataclass(frozen=True)
class Forecast:
    estimate: float
    # The chance that the crowd's median is not within the tolerance of it.
    risk: float
    # For each labeler yet to vote, the share of the median's variance that their vote removes.
    gains: Floats


def forecast(model: Model, kind: Numbers, votes: Mapping[int, str], rest: Whole) -> Forecast:
    """`rest` are those of the crowd who have not voted. There is at least one."""
    cast = tuple((labeler, float(vote)) for labeler, vote in votes.items())
    if (found := model.cache.get(key := (kind, cast, rest.tobytes()))) is None:
        while len(model.cache) > _KEPT:
            del model.cache[next(iter(model.cache))]
        ruler, rows = ruler_of(kind, model.habit), model.labelers.rows(rest)
        belief = _belief(model, ruler, cast)
        medians = np.sort(_medians(model, ruler, belief, [vote for _, vote in cast], rows))
        estimate = float(medians[PARTICLES // 2])
        missed = np.count_nonzero(np.abs(medians - estimate) > kind.tolerance + ruler.grain * 1e-6)
        risk = (int(missed) + 0.5) / (PARTICLES + 1)
        # Where the model can only explain the votes away, it is likelier to be wrong than they are.
        risk = max(risk, _MOST_RISK * belief.disbelief)
        if belief.disbelief > 0.5:
            estimate = float(ruler.snap(np.array(np.median([vote for _, vote in cast]))))
        found = model.cache[key] = Forecast(estimate, risk, _gains(model, ruler, belief, rows))
    return found


def _belief(model: Model, ruler: Ruler, cast: Cast) -> Belief:
    """The step before has mostly left the belief from all but the last vote."""
    start = len(cast) if (ruler, cast) in model.cache else len(cast) - 1
    # A belief is large, so its heir takes its place.
    belief: Belief | None = model.cache.pop((ruler, cast[:start]), None)
    if belief is None:
        start, belief = 0, before_votes(model)
    for labeler, vote in cast[start:]:
        belief = after_vote(belief, model, ruler, model.labelers.rows([labeler])[0], vote)
    model.cache[ruler, cast] = belief
    return belief


@cache
def _normals(rows: int, seed: int) -> Floats:
    drawn: Floats = ndtri(lots(rows, seed))
    return drawn


def _medians(model: Model, ruler: Ruler, belief: Belief, cast: list[float], rows: Whole) -> Floats:
    """One for each particle."""
    known, votes = model.labelers, np.array(cast)
    errors = _normals(_PLAYED, 2)[: len(rows)]
    if (share := _PLAYED / len(rows)) < 1:
        rows = rows[known.lines[rows, 0].argsort()[_evenly(len(rows), _PLAYED)]]
        votes = np.sort(votes)[_evenly(len(votes), round(share * len(votes)))]
        # The median of the few would vary more than that of the many whom they stand for.
        errors = errors - (1 - np.sqrt(share)) * errors.mean(axis=0)
    lines = known.lines[rows]
    traits = belief.mean + np.einsum("tup,up->tp", belief.root, _normals(TRAITS, 3))
    deviations = np.sqrt(known.noise[rows, None] * belief.level**2 + known.doubt[rows, None])
    played = model.centre + lines[:, :1] + lines[:, 1:] @ traits + deviations * errors
    slipped = lots(_PLAYED, 4)[: len(rows)] < known.slips[rows, None]
    played[slipped] = ruler.low + (ruler.high - ruler.low) * lots(_PLAYED, 5)[: len(rows)][slipped]
    crowd = np.empty((PARTICLES, size := len(votes) + len(rows)))
    crowd[:, : len(votes)], crowd[:, len(votes) :] = votes, ruler.snap(played).T
    crowd.sort()
    return (crowd[:, (size - 1) // 2] + crowd[:, size // 2]) / 2


def _evenly(among: int, count: int) -> Whole:
    return (2 * np.arange(count) + 1) * among // max(2 * count, 1)


def _gains(model: Model, ruler: Ruler, belief: Belief, rows: Whole) -> Floats:
    """For this the median is taken as a mean, in which a steadier labeler counts for more."""
    known = model.labelers
    slopes, centred = known.lines[rows, 1:], belief.mean - belief.mean.mean(axis=1, keepdims=True)
    roots = belief.root.reshape(TRAITS, -1)
    covariance = (centred @ centred.T + roots @ roots.T) / PARTICLES
    noise = model.scatter[rows] + ruler.grain**2 / 12
    weights = model.skills[rows]
    shared = slopes @ covariance
    with_median = shared @ (weights @ slopes) + weights * noise
    own = np.einsum("rt,rt->r", shared, slopes) + noise
    gains: Floats = (with_median / own) * (with_median / (weights @ with_median))
    return gains * (1 - known.slips[rows]) ** 2 + 1e-9
