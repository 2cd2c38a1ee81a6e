"""Which pairs to ask next.

The aim is the least squared error in rank, which is what Spearman's correlation measures. An error
in a score moves its rank by the number of rivals that it passes, so each score's variance is
weighted by the square of how crowded its neighbourhood is.

The scores are taken as jointly normal with covariance S. Comparing i with j brings information w,
which is most between equals. With u = S[i] - S[j], it takes

    u u' w / (1 + w (u[i] - u[j]))

off S, whoever wins. So a round is chosen greedily, with S updated after each pair, and a pending
pair counts before its result is known. Trying all pairs at each step would cost too much: the
candidate who stands to gain most is taken first, and then an opponent.

Early scores are mostly luck. Always pairing near equals by them keeps the lucky among themselves,
where nothing brings them down again: the reported scores end up too far apart, and a third of the
intervals can miss. So the choice goes by scores that are shrunk as far as the results warrant, and
the opponent is drawn by lot, favouring the best. Judge a change by benchmarks/pairs.py, its
coverage included.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np
from scipy.linalg.blas import dger
from scipy.linalg.lapack import dtrtri
from scipy.special import expit

from crowdsense.engine.ranking.model import (
    Floats,
    Tally,
    count_outcomes,
    covariance,
    laplacian,
    slope,
)

_MOST_FITTED = 1000
# What a pair is still worth each time that it has been asked. The same judges would answer alike.
_REPEAT = 0.25
# An opponent is drawn with chances that go by their gain to this power.
_GREED = 4
# Newton's steps, each kept short enough not to overshoot on one-sided results.
_STEPS = 8
_LONGEST_STEP = 4.0


class _Doubt:
    """The covariance S, as comparisons are planned."""

    def __init__(self, spread: Floats, crowding: Floats) -> None:
        # In this order BLAS updates it in place.
        self.spread, self._crowding = np.array(spread, order="F"), crowding
        # For each candidate, `shared` with their own row of S.
        self.reach: Floats = spread**2 @ crowding

    def shared(self, row: Floats) -> Floats:
        """Its product with each row of S, weighted by crowding."""
        products: Floats = self.spread @ (self._crowding * row)
        return products

    def compare(self, one: int, other: int, w: float) -> None:
        u = self.spread[:, one] - self.spread[:, other]
        u *= np.sqrt(w / (1 + w * (u[one] - u[other])))
        self.reach += u * (u * (u**2 @ self._crowding) - 2 * self.shared(u))
        self.spread = dger(-1, u, u, a=self.spread, overwrite_a=True)


def choose(
    candidates: Sequence[str],
    tally: Tally,
    pending: Sequence[tuple[str, str]],
    count: int,
    rng: Random,
) -> list[tuple[str, str]]:
    """`count` pairs of different candidates, each in random order. None for fewer than two."""
    names = [*dict.fromkeys(candidates)]
    size = len(names)
    if size < 2 or count < 1:
        return []
    # Equal gains go to the first, who must not be the first of the user's list every time.
    rng.shuffle(names)
    names += _others(names, tally)
    wins, ties = count_outcomes(names, tally)
    waiting = count_outcomes(names, Counter((a, b, "tie") for a, b in pending))[1]
    scores, information = _belief(wins + ties / 2)
    worth, crowding = _prospects(scores, covariance(information), size)
    doubt = _Doubt(covariance(information + laplacian(waiting * worth))[:size, :size], crowding)
    worth, asked = worth[:size, :size], (wins + wins.T + ties + waiting)[:size, :size]
    np.fill_diagonal(asked, np.inf)
    fresh = worth * _REPEAT ** (asked - asked.min())

    pairs, most = [], fresh.max(axis=1)
    for _ in range(count):
        one, other = _best_pair(doubt, fresh, most, rng)
        doubt.compare(one, other, worth[one, other])
        fresh[[one, other], [other, one]] *= _REPEAT
        most[[one, other]] = fresh[[one, other]].max(axis=1)
        left, right = rng.sample([names[one], names[other]], 2)
        pairs.append((left, right))
    return pairs


def _others(names: Sequence[str], tally: Tally) -> list[str]:
    """Those outside the list whom its candidates met most. Results against them tell too."""
    listed, met = {*names}, Counter[str]()
    for (left, right, _), times in tally.items():
        if (left in listed) != (right in listed):
            met[right if left in listed else left] += times
    return sorted(met, key=lambda name: (-met[name], name))[: max(0, _MOST_FITTED - len(names))]


def _belief(points: Floats) -> tuple[Floats, Floats]:
    """Scores and information under a normal prior, whose variance is learned along with them.

    Each pass is a Newton step, and then MacKay's update of the variance. Steering needs no more
    precision than a few of them give.
    """
    size, games = len(points), points + points.T
    scores, variance = np.zeros(size), 1.0
    for _ in range(_STEPS):
        lead = scores[:, None] - scores
        information = laplacian(games * slope(lead)) + np.eye(size) / variance
        # The covariance is this times its transpose, which would take as long again to work out.
        root, _ = dtrtri(np.linalg.cholesky(information).T, overwrite_c=True)
        step = root @ (((points - games * expit(lead)).sum(axis=1) - scores / variance) @ root)
        scores = scores + step / max(1, np.abs(step).max() / _LONGEST_STEP)
        determined = size - np.linalg.norm(root) ** 2 / variance
        # As if two more scores were known to be -1 and 1, for when the results say little.
        variance = (scores @ scores + 2) / (determined + 2)
    return scores, information


def _prospects(scores: Floats, spread: Floats, size: int) -> tuple[Floats, Floats]:
    """The information to expect of each pair, and the weights of the first `size` variances."""
    variances = spread.diagonal()
    doubt = np.maximum(variances[:, None] + variances - 2 * spread, 0)
    # MacKay's approximation: doubt about a lead flattens the logistic curve by this factor.
    flat = 1 / np.sqrt(1 + np.pi * doubt / 8)
    worth = flat * slope(flat * (scores[:, None] - scores))
    np.fill_diagonal(worth, 0)
    # The same bell-shaped curve serves as the kernel that counts a candidate's close rivals.
    return worth, worth[:size, :size].sum(axis=1) ** 2


def _best_pair(doubt: _Doubt, worth: Floats, most: Floats, rng: Random) -> tuple[int, int]:
    """`most` is the largest of each row of `worth`."""
    variances, reach = doubt.spread.diagonal(), doubt.reach
    one = int(np.argmax(reach * most / (1 + most * variances)))
    own = doubt.spread[:, one]
    gain = reach[one] + reach - 2 * doubt.shared(own)
    gain *= worth[one] / (1 + worth[one] * (variances[one] + variances - 2 * own))
    others = np.delete(np.arange(len(gain)), one)
    gain = np.maximum(gain[others], np.finfo(float).tiny)
    return one, rng.choices(others.tolist(), ((gain / gain.max()) ** _GREED).tolist())[0]
