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
    spread = covariance(information + laplacian(waiting * worth))[:size, :size].copy()
    worth, asked = worth[:size, :size], (wins + wins.T + ties + waiting)[:size, :size]
    np.fill_diagonal(asked, np.inf)
    fresh = worth * _REPEAT ** (asked - asked.min())

    pairs = []
    for _ in range(count):
        one, other = _best_pair(spread, fresh, crowding, rng)
        change, w = spread[one] - spread[other], worth[one, other]
        spread -= np.outer(change, change * w / (1 + w * (change[one] - change[other])))
        fresh[[one, other], [other, one]] *= _REPEAT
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
        spread = np.linalg.inv(information)
        step = spread @ ((points - games * expit(lead)).sum(axis=1) - scores / variance)
        scores = scores + step / max(1, np.abs(step).max() / _LONGEST_STEP)
        determined = size - spread.trace() / variance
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


def _best_pair(spread: Floats, worth: Floats, crowding: Floats, rng: Random) -> tuple[int, int]:
    variances = spread.diagonal()
    reach = np.einsum("ij,ij,j->i", spread, spread, crowding)
    most = worth.max(axis=1)
    one = int(np.argmax(reach * most / (1 + most * variances)))
    gain = reach[one] + reach - 2 * spread @ (crowding * spread[one])
    doubt = variances[one] + variances - 2 * spread[one]
    gain *= worth[one] / (1 + worth[one] * doubt)
    others = np.delete(np.arange(len(gain)), one)
    gain = np.maximum(gain[others], np.finfo(float).tiny)
    return one, rng.choices(others.tolist(), ((gain / gain.max()) ** _GREED).tolist())[0]
