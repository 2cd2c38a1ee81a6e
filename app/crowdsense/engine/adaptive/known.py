"""What a model knows of each labeler, as rows of arrays."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.special import softmax

from crowdsense.engine.adaptive.points import Floats, Points, Whole, log_odds

# Row 0 has no votes, so a fit leaves it at the crowd's mean. It stands for anyone without a row.
STRANGER = -(2**31)

# How far the doubt about a labeler's traits pulls their forecast toward a coin toss.
_CAUTION = 0.06
# The share of anyone's votes that is taken to be a slip.
_SLIPS = 0.002


@dataclass(frozen=True)
class Known:
    # Ascending. Any other below 0 is a labeler as they were before their votes changed.
    ids: Whole
    traits: Floats
    # The variance of each trait's estimate.
    doubt: Floats
    # The votes that have left the log, as a Gaussian: its precision, and that times its mean.
    firmness: Floats
    pull: Floats
    remembered: Floats
    # The evidence that they have changed, and how many of their latest votes it comes from.
    alarm: Floats
    suspect: Whole

    @classmethod
    def nobody(cls, mean: Floats, variance: Floats) -> Self:
        blank, zero = np.zeros((1, len(mean))), np.zeros(1)
        ids = np.array([STRANGER])
        return cls(ids, mean[None], variance[None], blank, blank, zero, zero, zero.astype(int))

    def rows(self, ids: Whole) -> Whole:
        found = np.searchsorted(self.ids, ids, "right") - 1
        rows: Whole = found * (self.ids[found] == ids)
        return rows

    def take(self, ids: Whole, rows: Whole) -> Self:
        """These labelers, each with a copy of that row."""
        order = np.argsort(ids)
        _, *columns = vars(self).values()
        return type(self)(ids[order], *(column[rows[order]] for column in columns))

    def habits(self, points: Points) -> Floats:
        """The chance of each vote, by labeler, label and point."""
        labels = len(points.design)
        reach = np.square(points.design).sum(axis=0) * (2 * _CAUTION / (labels - 1))
        blur = np.sqrt(1 + self.doubt.astype(np.float32) @ reach.T)
        sharp = softmax(log_odds(points, self.traits) / blur[:, None], axis=1)
        habits: Floats = sharp * (1 - _SLIPS) + _SLIPS / labels
        return habits
