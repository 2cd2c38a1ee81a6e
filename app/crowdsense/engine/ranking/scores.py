"""A table of standings. The intervals are Wald's, for a score's distance from its group's mean."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse.csgraph import connected_components

from crowdsense.engine.ranking.model import TOLERANCE, Floats, count_outcomes, covariance, fit
from crowdsense.engine.ranking.model import Tally as Tally

_Z_95 = 1.959964
# The standard error that the prior's one tie gives to a candidate without comparisons.
_UNKNOWN = 2.0


@dataclass(frozen=True)
class Standing:
    candidate: str
    # From 1. Equal scores share a rank, and the next is passed over: 1, 2, 2, 4.
    rank: int
    score: float
    low: float
    high: float
    wins: int
    losses: int
    ties: int
    # From 1, largest first. No chain of comparisons joins two groups, and each averages zero.
    group: int


def rank(candidates: Sequence[str], tally: Tally) -> list[Standing]:
    """Best first. A comparison with someone who is no candidate, or with oneself, is left out."""
    names = [*dict.fromkeys(candidates)]
    wins, ties = count_outcomes(names, tally)
    points = wins + ties / 2
    scores, errors = np.zeros(len(names)), np.full(len(names), _UNKNOWN)
    groups = np.zeros(len(names), int)
    for number, members in enumerate(_groups(points), 1):
        groups[members] = number
        if len(members) > 1:
            scores[members], information = fit(points[np.ix_(members, members)])
            errors[members] = np.sqrt(covariance(information).diagonal())

    won, lost, tied = wins.sum(axis=1), wins.sum(axis=0), ties.sum(axis=1)
    return [
        Standing(
            names[n],
            place,
            score,
            score - _Z_95 * float(errors[n]),
            score + _Z_95 * float(errors[n]),
            int(won[n]),
            int(lost[n]),
            int(tied[n]),
            int(groups[n]),
        )
        for place, n, score in _places(scores)
    ]


def _groups(points: Floats) -> list[list[int]]:
    members: dict[int, list[int]] = {}
    for n, group in enumerate(connected_components(points, directed=False)[1].tolist()):
        members.setdefault(group, []).append(n)
    return sorted(members.values(), key=len, reverse=True)


def _places(scores: Floats) -> list[tuple[int, int, float]]:
    """Each rank, candidate and score. Scores closer than the fit can tell are made equal."""
    places = []
    place, level = 0, np.inf
    for number, n in enumerate(np.argsort(-scores).tolist(), 1):
        if level - scores[n] > 10 * TOLERANCE:
            # Adding zero turns -0.0 into 0.0.
            place, level = number, round(float(scores[n]), 6) + 0.0
        places.append((place, n, level))
    return sorted(places)
