"""The hidden points that an item can be.

A point has a label that the evidence favours, a second that it might be taken for, the gap between
the two, and a style. Style says nothing of the label. It is what lets labelers err together.

A labeler's traits are one vector: skill, then a bias, then a leaning for each style. A bias or a
leaning has one number less than there are labels, since only differences between labels matter.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import helmert
from scipy.special import ndtri

Floats = NDArray[np.floating[Any]]
Whole = NDArray[np.integer[Any]]

POINTS = 256
STYLES = 3
BANDS = 6

# Multiples of this, modulo POINTS, fill a cube evenly: a rank-1 lattice.
_LATTICE = (1, 75, 47, 111, 125, 87)
# Rare pairs of labels get more than their share of the points, and less weight on each.
_TEMPER = 0.45
_GAP, _GAP_POWER = 0.72, 1.55
# With more than two labels, gaps are this much wider.
_WIDER = 1.8
# How far both labels of a pair stand above the others.
_LIFT = 0.9


@dataclass(frozen=True)
class Points:
    # By label, point and trait: what one unit of the trait adds to the label's log odds.
    design: Floats
    # The chance of each point, before any item is seen.
    base: Floats
    first: Whole
    second: Whole
    # Which sixth of the gaps the point has.
    band: Whole


def lay_out(pairs: Floats) -> Points:
    """`pairs[a, b]` is the share of items that are `a` and might be taken for `b`."""
    labels = len(pairs)
    which, width, *styles, lift = (np.outer(_LATTICE, np.arange(POINTS)) % POINTS + 0.5) / POINTS
    room = pairs.ravel() ** _TEMPER
    pair = np.searchsorted(np.cumsum(room / room.sum()), which)
    first, second = np.divmod(pair, labels)
    base = pairs.ravel()[pair] / np.bincount(pair)[pair]

    evidence, each = np.zeros((labels, POINTS)), np.arange(POINTS)
    evidence[first, each] = evidence[second, each] = _LIFT * (0.3 + 1.4 * lift)
    evidence[first, each] += (
        _GAP * (_WIDER if labels > 2 else 1) * ndtri(0.5 + width / 2) ** _GAP_POWER
    )
    evidence -= evidence.mean(axis=0)
    levers = np.array([np.ones(POINTS), *ndtri(styles)])
    tilts = np.einsum("sg,kc->kgsc", levers, _contrasts(labels)).reshape(labels, POINTS, -1)
    design = np.concatenate([evidence[:, :, None], tilts], axis=2).astype(np.float32)
    return Points(design, base / base.sum(), first, second, (width * BANDS).astype(int))


def kinds(labels: int) -> Whole:
    """For each trait: 0 for skill, 1 for bias, and from 2 on for the leanings."""
    return np.concatenate([[0], np.repeat(np.arange(1, STYLES + 2), labels - 1)])


def log_odds(points: Points, traits: Floats) -> Floats:
    """By labeler, label and point."""
    labels, count, _ = points.design.shape
    flat: Floats = traits.astype(np.float32) @ points.design.reshape(labels * count, -1).T
    return flat.reshape(len(traits), labels, count)


def _contrasts(labels: int) -> Floats:
    """Directions that treat all labels alike. With two, a unit is one of log odds."""
    basis: Floats = helmert(labels).T / np.sqrt(2)
    return basis
