"""A fitted model: all that the policy has learned, as one value that can be stored."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from io import BytesIO
from typing import Any, Self

import numpy as np

from crowdsense.engine.adaptive.known import Known
from crowdsense.engine.adaptive.log import SLOTS, Log
from crowdsense.engine.adaptive.points import Floats, Points, Whole, lay_out
from crowdsense.engine.adaptive.steering import Steering
from crowdsense.engine.learning import Profile

_GROWTH, _LEAST_PATIENCE, _MOST_PATIENCE = 0.08, 2, 100
_PARTS = {"known": Known, "log": Log, "steering": Steering}


@dataclass(frozen=True, eq=False)
class Model:
    # Sorted, so that putting a project's labels in another order changes nothing.
    labels: tuple[str, ...]
    # How many items it has learned from, ever.
    items: int
    # The highest number among the labelers of its first items. Anyone above has joined late.
    founders: int
    # From 0 to 1: near 1 after most labelers have voted on most items, as in an import.
    ripeness: float
    # What the points were laid out by, and what they will be at the next fit.
    pairs: Floats
    next_pairs: Floats
    # The share of items at each point.
    weights: Floats
    # How much each trait differs between labelers.
    variance: Floats
    known: Known
    log: Log
    steering: Steering

    @cached_property
    def homes(self) -> dict[str, int]:
        return {label: number for number, label in enumerate(self.labels)}

    @cached_property
    def points(self) -> Points:
        return lay_out(self.pairs)

    @cached_property
    def habits(self) -> Floats:
        return self.known.habits(self.points)

    @cached_property
    def forecasts(self) -> dict[object, Any]:
        """Room for results that depend on nothing else of a project than this model."""
        return {}

    def rows(self, labelers: Sequence[int] | Whole) -> Whole:
        return self._row_by_number.take(labelers, mode="clip")

    @cached_property
    def _row_by_number(self) -> Whole:
        """One longer than it need be, so that any later number finds the stranger."""
        return self.known.rows(np.arange(max(self.known.ids[-1], 0) + 2))

    @property
    def patience(self) -> int:
        return min(max(int(_GROWTH * self.items), _LEAST_PATIENCE), _MOST_PATIENCE)

    def profile(self, labeler: int) -> Profile:
        known, row = self.known, self.rows([labeler])[0]
        return Profile(
            agreement=float(self._agreements[row]),
            skill=float(known.traits[row, 0]),
            uncertainty=float(np.sqrt(known.doubt[row, 0])),
            # Where labels share a number, the model cannot tell which of them a labeler favours.
            bias=dict(zip(self.labels, self._leans[row].tolist(), strict=True))
            if len(self.labels) <= SLOTS
            else {},
            votes=round(self.votes[row]),
        )

    @cached_property
    def _agreements(self) -> Floats:
        majority = self._crowd.argmax(axis=0)
        shares: Floats = self.habits[:, majority, np.arange(len(majority))] @ self.weights
        return shares

    @cached_property
    def _leans(self) -> Floats:
        leans: Floats = self.habits @ self.weights - self._crowd @ self.weights
        return leans

    @cached_property
    def _crowd(self) -> Floats:
        present = self.known.ids >= 0
        mean: Floats = self.habits[present if present.any() else [0]].mean(axis=0)
        return mean

    @cached_property
    def votes(self) -> Floats:
        """For each row, how many votes it rests on."""
        logged = np.bincount(self.known.rows(self.log.labeler), minlength=len(self.known.ids))
        votes: Floats = logged + self.known.remembered
        return votes

    def to_bytes(self) -> bytes:
        """numpy's .npz, with an array for each field. A part's are named `part.field`."""
        arrays = {each.name: getattr(self, each.name) for each in fields(self)}
        for part in _PARTS:
            arrays |= {f"{part}.{name}": value for name, value in vars(arrays.pop(part)).items()}
        np.savez(file := BytesIO(), allow_pickle=False, **arrays)
        return file.getvalue()

    @classmethod
    def from_bytes(cls, stored: bytes) -> Self:
        with np.load(BytesIO(stored), allow_pickle=False) as file:
            values: dict[str, Any] = {n: a if a.ndim else a.item() for n, a in file.items()}
        for part, kind in _PARTS.items():
            values[part] = kind(*(values.pop(f"{part}.{each.name}") for each in fields(kind)))
        values["labels"] = tuple(values["labels"].tolist())
        return cls(**values)
