"""The Bradley-Terry model: i beats j with probability expit(score_i - score_j).

Plain maximum likelihood has no finite answer for a candidate who never lost or never won. So each
candidate also plays one imaginary tie, shared evenly among the others. That prior treats winners
and losers alike, and its pull fades as real comparisons arrive.

choix fits the scores by iterated Luce spectral ranking (Maystre and Grossglauser, 2015). It takes
a matrix of wins, so its cost does not depend on the counts. Its own loop, `ilsr_pairwise_dense`,
swings to and fro and then raises when the results have no upsets, so `_settle` damps the steps.
"""

from collections.abc import Mapping, Sequence
from itertools import repeat
from operator import itemgetter

import choix
import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

Floats = NDArray[np.float64]
# The left candidate, the right one, and "left", "right" or "tie": how often.
Tally = Mapping[tuple[str, str, str], int]

TOLERANCE = 1e-6
_OUTCOMES = {"left": 0, "right": 1, "tie": 2}
_MOST_STEPS = 100
# choix works with exp(score), which a float holds only up to a difference of about 700.
_WIDEST = 600.0


def count_outcomes(names: Sequence[str], tally: Tally) -> tuple[Floats, Floats]:
    """How often each row beat each column, and tied with it. Other candidates are left out."""
    size = len(names)
    place = {name: n for n, name in enumerate(names)}
    left, right = (
        np.fromiter(map(place.get, map(itemgetter(side), tally), repeat(-1)), int)
        for side in (0, 1)
    )
    outcome = np.fromiter(map(_OUTCOMES.__getitem__, map(itemgetter(2), tally)), int)
    kept = (left >= 0) & (right >= 0) & (left != right)
    counts = np.zeros((len(_OUTCOMES), size, size))
    counts[outcome[kept], left[kept], right[kept]] = np.fromiter(tally.values(), float)[kept]
    return counts[0] + counts[1].T, counts[2] + counts[2].T


def fit(points: Floats) -> tuple[Floats, Floats]:
    """Scores that average zero, and the information matrix, for two or more candidates.

    `points` is what each row won from each column, with a half for a tie.
    """
    size = len(points)
    prior = (1 - np.eye(size)) / (2 * (size - 1))
    while (scores := _settle(points + prior)) is None:
        # Only a long chain of one-sided results gets here. A firmer prior draws it together.
        prior *= 10
    games = points + points.T + 2 * prior
    return scores, laplacian(games * slope(scores[:, None] - scores))


def slope(lead: Floats) -> Floats:
    """The information in one comparison: a quarter between equals, and less as one leads."""
    upset: Floats = expit(-np.abs(lead))
    return upset * (1 - upset)


def laplacian(weights: Floats) -> Floats:
    matrix: Floats = np.diag(weights.sum(axis=1)) - weights
    return matrix


def covariance(information: Floats) -> Floats:
    """Of the scores' distances from their mean, since comparisons say nothing of the mean."""
    size = len(information)
    # Any information about the mean makes the matrix invertible, and centring takes it out again.
    inverse = np.linalg.inv(information + information.diagonal().mean() / size)
    inverse -= inverse.mean(axis=0)
    inverse -= inverse.mean(axis=1, keepdims=True)
    return inverse


def _settle(points: Floats) -> Floats | None:
    """None if the scores lie too far apart to compute.

    The steps run out only on scores that are hundreds apart, and still moving outward.
    """
    scores = earlier = np.zeros(len(points))
    share = 1.0
    for step in range(_MOST_STEPS):
        with np.errstate(all="ignore"):
            move = choix.lsr_pairwise_dense(points, initial_params=scores) - scores
            if not np.ptp(scores + move) < _WIDEST:
                return None
        if np.abs(move).max() < TOLERANCE:
            break
        if step:
            # Aitken's relaxation: the share of a step that would have cancelled the last swing.
            change = move - earlier
            share = min(max(-share * float(earlier @ change / (change @ change)), 0.3), 1.0)
        scores, earlier = scores + share * move, move
    return scores
