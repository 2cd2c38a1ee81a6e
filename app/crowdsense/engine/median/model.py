"""A fitted model: all that the policy has learned, as one value that can be stored."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Self

import numpy as np
from scipy.special import ndtr

from crowdsense.engine.adaptive.steering import Steering
from crowdsense.engine.archive import pack, unpack
from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.engine.learning import Profile
from crowdsense.engine.median.log import TERMS, TRAITS, Log
from crowdsense.engine.median.ruler import Floats, Whole

# By how much an item's difficulty multiplies the noise, and the shares of items first assumed.
LEVELS = np.array([0.35, 0.6, 1, 1.7, 3])
FIRST_SHARES = np.array([0.1, 0.22, 0.4, 0.22, 0.06])
FIRST_SLIPS = 0.02
# The degrees of freedom of the first trait. Long tails leave room for an unheard-of item.
TAILS = 6

_GROWTH, _LEAST_PATIENCE, _MOST_PATIENCE = 0.08, 2, 100


@dataclass(frozen=True)
class Labelers:
    """A row for each. The first is the stranger, who stands for anyone without a vote."""

    ids: Whole
    # The vote on a usual item, from the model's `centre`, then what each trait adds to it.
    lines: Floats
    # Variances: of a vote around the line, and of the line itself for lack of votes.
    noise: Floats
    doubt: Floats
    slips: Floats
    votes: Floats
    # Sums of products over the votes that have left the log, and how many those were and slipped.
    memory: Floats
    remembered: Floats

    def rows(self, labelers: Sequence[int] | Whole) -> Whole:
        found = np.minimum(self.ids.searchsorted(labelers), len(self.ids) - 1)
        return np.where(self.ids[found] == labelers, found, 0)

    def taking_in(self, labelers: Whole) -> Self:
        ids = np.union1d(self.ids, labelers)
        rows = self.rows(ids)
        return type(self)(ids, *(getattr(self, each.name)[rows] for each in fields(self)[1:]))


@dataclass(frozen=True, eq=False)
class Model:
    # How many items it has learned from, ever.
    items: int
    # What votes are measured from, so that their squares keep their digits.
    centre: float
    # The grain to which the crowd rounds of its own accord, or 0.
    habit: float
    # As of the last fit. Only profiles use it.
    tolerance: float
    # The share of items at each of `LEVELS`.
    shares: Floats
    # The variance between labelers of each term of their lines.
    variety: Floats
    labelers: Labelers
    log: Log
    steering: Steering

    @property
    def patience(self) -> int:
        return min(max(int(_GROWTH * self.items), _LEAST_PATIENCE), _MOST_PATIENCE)

    @cached_property
    def cache(self) -> dict[object, Any]:
        """Room for results that depend on nothing else of a project than this model."""
        return {}

    @cached_property
    def scatter(self) -> Floats:
        """For each row, the variance of a vote around its line on an item of usual difficulty."""
        usual = np.exp(2 * self.shares @ np.log(LEVELS))
        variance: Floats = self.labelers.noise * usual + self.labelers.doubt
        return variance

    @cached_property
    def _apart(self) -> tuple[Floats, Floats]:
        """For each row, the mean and the deviation of a vote's distance from the crowd's middle."""
        lines = self.labelers.lines
        gaps = lines - np.median(lines[1:] if len(lines) > 1 else lines, axis=0)
        return gaps[:, 0], np.sqrt((gaps[:, 1:] ** 2).sum(axis=1) + self.scatter)

    @cached_property
    def skills(self) -> Floats:
        """How closely each row follows the crowd, bias apart. The middle labeler has 1."""
        deviations = self._apart[1]
        return np.median(deviations) / deviations

    def profile(self, labeler: int) -> Profile:
        known, row = self.labelers, self.labelers.rows([labeler])[0]
        offset, deviation = (float(each[row]) for each in self._apart)
        below, above = ndtr((np.array([-1, 1]) * self.tolerance - offset) / deviation)
        return Profile(
            agreement=float((above - below) * (1 - known.slips[row])),
            skill=float(self.skills[row]),
            uncertainty=float(self.skills[row] / np.sqrt(2 * known.votes[row] + 4)),
            bias={"offset": offset},
            votes=round(known.votes[row]),
        )

    def to_bytes(self) -> bytes:
        return pack(self, _PARTS)

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        return cls(**unpack(stored, _PARTS))


_PARTS = {"labelers": Labelers, "log": Log, "steering": Steering}


def blank(kind: Numbers, centre: float | None = None, spread: float | None = None) -> Model:
    """Before any fit. Without a `centre` and `spread` of votes, those of the scale serve."""
    spread = spread or (kind.high - kind.low) / 3
    noise = (spread / 2) ** 2
    stranger = Labelers(
        ids=np.array([-1]),
        lines=np.array([[0, spread, *[0] * (TRAITS - 1)]]),
        noise=np.array([noise]),
        doubt=np.array([noise / 2]),
        slips=np.array([FIRST_SLIPS]),
        votes=np.zeros(1),
        memory=np.zeros((1, TERMS, TERMS)),
        remembered=np.zeros((1, 2)),
    )
    middle = (kind.low + kind.high) / 2 if centre is None else centre
    variety = np.full(TRAITS + 1, noise / 8)
    return Model(
        0, middle, 0, kind.tolerance, FIRST_SHARES, variety, stranger, Log.empty(), Steering()
    )
