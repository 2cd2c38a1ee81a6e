"""One round of expectation-maximisation.

Who was asked depended only on the votes before, so the votes never asked for do not bias it. Each
labeler takes one Newton step, toward a prior that is centred on the crowd's own mean and has heavy
tails, since crowds hold both near-copies and outliers.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array
from scipy.special import softmax

from crowdsense.engine.adaptive.known import Known
from crowdsense.engine.adaptive.log import Log
from crowdsense.engine.adaptive.points import BANDS, STYLES, Floats, Points, Whole, kinds, log_odds

# A crowd's mean skill at first, and that below which it counts as weak.
_SKILL, _WEAK = 2.4, 2.0
# By kind of trait: the variance between labelers, and that of the crowd's mean.
_VARIANCE = np.array([0.85, 0.63, *(2.9 * 0.9 ** np.arange(STYLES))])
_VARIANCE_OF_MEAN = np.array([0.15, 0.07, *[0.2] * STYLES])
# With more than two labels there are more ways to be biased, and each is smaller.
_NARROWER = np.array([1, 0.5, *[1] * STYLES])
# How many labelers' worth each variance between labelers counts for.
_PRIOR_LABELERS = np.array([2, *[12] * (STYLES + 1)])
# The degrees of freedom of the prior's tails.
_TAILS = 6
# How many items' worth the starting shares count for: of gaps, of points, of pairs.
_PRIOR_GAPS, _PRIOR_POINTS, _PRIOR_PAIRS = 35, 550, 25
# An item needs about this many other votes before a vote on it tells half of what it could.
_COMPANY = 0.5
_LONGEST_STEP = 1.5


def first_guess(labels: int) -> tuple[Floats, Floats]:
    """The mean and the variance of each trait, before any vote."""
    kind = kinds(labels)
    return _SKILL * (kind == 0), (_VARIANCE * (_NARROWER if labels > 2 else 1))[kind]


def _prior_labels(points: Points) -> float:
    """How many items' worth an even split of the labels counts for. Beyond two, it is rare."""
    return 50 if len(points.design) == 2 else 6


class Votes:
    """A log, as a matrix from items to each labeler's labels."""

    def __init__(self, log: Log, known: Known, labels: int) -> None:
        self.rows, labelers = known.rows(log.labeler), len(known.ids)
        cells = (log.item, self.rows * labels + log.slot)
        ones = np.ones(len(log.item), np.float32)
        self.matrix = csr_array((ones, cells), shape=(log.items, labelers * labels))
        others = np.bincount(log.item)[log.item] - 0.9
        self.count = np.bincount(self.rows, minlength=labelers)
        # A lone vote mostly confirms itself, which the curvature below does not show.
        told = np.bincount(self.rows, others / (others + _COMPANY), labelers)
        self.telling = told / np.maximum(self.count, 1)

    def likelihood(self, habits: Floats) -> Floats:
        """By item and point, each item's up to a factor."""
        logs = np.asarray(self.matrix @ np.log(habits).reshape(-1, habits.shape[2]))
        # The floor keeps the products that follow out of the slow, subnormal floats.
        scaled: Floats = np.exp(np.maximum(logs - logs.max(axis=1, keepdims=True), -30))
        return scaled


def beliefs(likelihood: Floats, weights: Floats) -> Floats:
    joint = likelihood * weights.astype(np.float32, copy=False)
    belief: Floats = joint / joint.sum(axis=1, keepdims=True)
    return belief


def reweigh(points: Points, likelihood: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The points' next weights, and how many of the items are at each."""
    single, items = weights.astype(np.float32), len(likelihood)
    counts = single * ((1 / (likelihood @ single)) @ likelihood)

    def tilt(shares: Floats, group: Whole, prior: float) -> Floats:
        had = np.bincount(group, shares, BANDS) + 1e-9
        factor = (np.bincount(group, counts, BANDS) + prior * had) / (items + prior) / had
        tilted: Floats = shares * factor[group]
        return tilted

    smooth = tilt(tilt(points.base, points.first, _prior_labels(points)), points.band, _PRIOR_GAPS)
    return (counts + _PRIOR_POINTS * smooth) / (items + _PRIOR_POINTS), counts


def pair_shares(points: Points, counts: Floats) -> Floats:
    labels = len(points.design)
    pairs = np.bincount(points.first * labels + points.second, counts, labels**2)
    seen = pairs.reshape(labels, labels)
    first = seen.sum(axis=1) + _prior_labels(points) / labels
    usual = np.sqrt(first) * (1 - np.eye(labels))
    second = seen + _PRIOR_PAIRS * usual / usual.sum(axis=1, keepdims=True)
    shares: Floats = (first / first.sum() / second.sum(axis=1))[:, None] * second
    return shares


@dataclass(frozen=True)
class Slopes:
    """Of each labeler's log likelihood, in their traits."""

    gradient: Floats
    curvature: Floats


def slopes(points: Points, traits: Floats, votes: Votes, belief: Floats) -> Slopes:
    labels, count, size = points.design.shape
    labelers, design = len(traits), points.design.reshape(labels * count, size)
    cast = np.asarray(votes.matrix.T @ belief).reshape(labelers, labels, count)
    chance, asked = softmax(log_odds(points, traits), axis=1), cast.sum(axis=1)
    expected = (asked[:, None] * chance).reshape(labelers, -1)
    squares = np.einsum("nd,ne->nde", design, design).reshape(-1, size * size)
    mean = (chance.transpose(2, 0, 1) @ points.design.transpose(1, 0, 2)).transpose(1, 0, 2)
    curvature = (expected @ squares).reshape(labelers, size, size)
    curvature -= (mean * asked[:, :, None]).transpose(0, 2, 1) @ mean
    gradient = (cast.reshape(labelers, -1) - expected) @ design
    return Slopes(gradient.astype(float), curvature.astype(float))


def improve(known: Known, variance: Floats, labels: int, found: Slopes, telling: Floats) -> Known:
    size, mean = len(variance), known.traits[0]
    distance = ((np.square(known.traits - mean) + known.doubt) / variance).sum(axis=1)
    prior = ((_TAILS + size) / (_TAILS + distance))[:, None] / variance
    held = (prior + known.firmness)[:, :, None] * np.eye(size)
    spread = np.linalg.inv(found.curvature + held)
    pull = found.gradient + np.matvec(found.curvature, known.traits) + known.pull

    # The crowd's mean, with every labeler's own traits integrated out.
    guess, leeway = first_guess(labels)[0], _VARIANCE_OF_MEAN[kinds(labels)]
    # Overrating a weak crowd breaks the target, so its skill may fall more freely than it rises.
    leeway[0] += 4 * max(_WEAK - mean[0], 0)
    trust = 1 / leeway
    shrink = prior[:, :, None] * spread
    firm = np.diag(prior.sum(axis=0) + trust) - (shrink * prior[:, None]).sum(axis=0)
    mean = np.linalg.solve(firm, np.matvec(shrink, pull).sum(axis=0) + guess * trust)

    step = np.matvec(spread, pull + prior * mean) - known.traits
    step /= np.maximum(np.abs(step).max(axis=1, keepdims=True) / _LONGEST_STEP, 1)
    honest = np.linalg.inv(found.curvature * telling[:, None, None] + held)
    return replace(known, traits=known.traits + step, doubt=np.einsum("ldd->ld", honest).copy())


def variance_between(known: Known, variance: Floats, labels: int) -> Floats:
    """A labeler counts as far as their votes have settled their traits (MacKay's update)."""
    kind = kinds(labels)
    settled = np.clip(1 - known.doubt / variance, 0, 1).sum(axis=0)
    squares = np.square(known.traits - known.traits[0]).sum(axis=0)
    total = np.bincount(kind, squares)[kind] + _PRIOR_LABELERS[kind] * first_guess(labels)[1]
    between: Floats = total / (np.bincount(kind, settled)[kind] + _PRIOR_LABELERS[kind])
    return between
