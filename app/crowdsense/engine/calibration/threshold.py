"""Where to cut the share of votes for one of two labels.

The best cut on a small set of gold is mostly luck. So every cut is weighed by how many items it
gets right, the middle of that weight is taken, and it replaces the majority only if it also wins a
sign test on the items where the two differ. The accuracy given is that of this whole procedure, on
items that it did not see.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from crowdsense.engine.calibration.folds import held_out

# The share of an item's votes that are for the positive label, and whether gold is positive.
Marked = tuple[float, bool]
Floats = NDArray[np.float64]

_STEPS = 100
# Shuffles of the folds, whose accuracies are averaged.
_REPEATS = 10
# What one more item right adds to the logarithm of a cut's weight.
_SHARPNESS = 0.7
# In standard errors: a one-sided sign test at 5%.
_EVIDENCE = 1.645
# Gold that is nearly all of one label favours always giving that label, which proves nothing.
_LEAST_OF_EACH = 5
# In cross-validated accuracy. Less is not worth a change in what the crowd's answer means.
_LEAST_GAIN = 0.005


@dataclass(frozen=True, slots=True)
class Point:
    threshold: float
    accuracy: float
    # None if no item is called positive.
    precision: float | None
    # None if no gold is positive.
    recall: float | None


@dataclass(frozen=True, slots=True)
class Advice:
    # One half unless `worthwhile`.
    threshold: float
    # Cross-validated.
    accuracy: float
    # A tie counts as half right, as if a coin were tossed.
    majority_accuracy: float
    worthwhile: bool


def curve(marked: Sequence[Marked]) -> list[Point]:
    """At 0.01, 0.02 and so on to 0.99, an item being positive from that share up."""
    if not marked:
        return []
    counts = _counts(_cells(marked))
    negatives, positives = counts.sum(axis=1).tolist()
    return [
        Point(
            step / _STEPS,
            (true + negatives - false) / len(marked),
            true / (true + false) if true + false else None,
            true / positives if positives else None,
        )
        for step, (false, true) in enumerate((_calls() @ counts.T).tolist(), 1)
    ]


def recommend(marked: Sequence[Marked], folds: int = 5, seed: int = 0) -> Advice:
    """Without gold, both accuracies are 0."""
    if not marked:
        return Advice(0.5, 0, 0, worthwhile=False)
    cells = _cells(marked)
    counts, right = _counts(cells), 0.0
    for held in held_out(len(cells), folds, seed, _REPEATS):
        tested = _counts(cells[held])
        right += _right(tested, _choose(counts - tested))
    accuracy, majority = right / _REPEATS / len(cells), _right(counts, None) / len(cells)
    step = _choose(counts)
    if step is None or accuracy < majority + _LEAST_GAIN:
        return Advice(0.5, accuracy, majority, worthwhile=False)
    return Advice(step / _STEPS, accuracy, majority, worthwhile=True)


def _cells(marked: Sequence[Marked]) -> NDArray[np.intp]:
    """Each item's place in the flattened `_counts`."""
    shares, positive = np.array([s for s, _ in marked]), np.array([p for _, p in marked], bool)
    if not ((shares >= 0) & (shares <= 1)).all():
        raise ValueError("A share must be from 0 to 1.")
    reached: NDArray[np.intp] = np.searchsorted(np.arange(1, _STEPS) / _STEPS, shares, side="right")
    reached[shares == 0.5] = _STEPS
    reached[positive] += _STEPS + 1
    return reached


def _counts(cells: NDArray[np.intp]) -> Floats:
    """Items by gold, negative first, and by the last step that they reach. Ties come last."""
    return np.bincount(cells, minlength=2 * (_STEPS + 1)).reshape(2, -1).astype(float)


def _calls() -> Floats:
    """By step from 1, and by column of `_counts`: 1 where such an item is called positive."""
    reached = np.append(np.arange(_STEPS), _STEPS // 2)
    return (reached >= np.arange(1, _STEPS)[:, None]).astype(float)


def _call(step: int | None) -> Floats:
    """A row of `_calls`. No step means the majority."""
    row: Floats = _calls()[(step or _STEPS // 2) - 1]
    if step is None:
        row[-1] = 0.5
    return row


def _right(counts: Floats, step: int | None) -> float:
    return float(counts[0].sum() + _call(step) @ (counts[1] - counts[0]))


def _choose(counts: Floats) -> int | None:
    if counts.sum(axis=1).min() < _LEAST_OF_EACH:
        return None
    balance = counts[1] - counts[0]
    right = _calls() @ balance
    weight = np.exp(_SHARPNESS * (right - right.max())).cumsum()
    step = int(weight.searchsorted(weight[-1] / 2)) + 1
    change = _call(step) - _call(None)
    gain, noise = change @ balance, np.sqrt(change**2 @ counts.sum(axis=0))
    return step if gain > _EVIDENCE * noise else None
