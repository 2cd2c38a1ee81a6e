"""The recent votes that a model is fitted to, and how labels become numbers."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from crowdsense.engine.adaptive.points import Whole

# A model's size grows with the square of its labels, and a fit's time with the cube.
SLOTS = 8


def slots_of(homes: Mapping[str, int], cast: Iterable[str]) -> dict[str, int]:
    """The number under which the model knows each label that was cast on one item.

    Beyond `SLOTS`, labels share numbers across items, but never within one: the label with fewer
    votes moves on to the next that is free. If none is free, its votes tell the model nothing.
    """
    if len(homes) <= SLOTS:
        return {label: homes[label] for label in cast}
    taken: dict[int, str] = {}
    for label, _ in Counter(cast).most_common(SLOTS):
        tries = ((homes[label] + step) % SLOTS for step in range(SLOTS))
        taken[next(slot for slot in tries if slot not in taken)] = label
    return {label: slot for slot, label in taken.items()}


@dataclass(frozen=True)
class Log:
    """One entry for each vote, oldest item first. Items are numbered from 0, without gaps."""

    item: Whole
    labeler: Whole
    slot: Whole

    @classmethod
    def of(cls, homes: Mapping[str, int], items: Sequence[Mapping[int, str]]) -> Self:
        entries = [
            (number, labeler, slots[label])
            for number, votes in enumerate(items)
            for slots in [slots_of(homes, votes.values())]
            for labeler, label in votes.items()
            if label in slots
        ]
        item, labeler, slot = np.array(entries, np.int32).reshape(-1, 3).T
        return cls(_renumbered(item), labeler, slot)

    @property
    def items(self) -> int:
        return int(self.item[-1]) + 1 if len(self.item) else 0

    def then(self, later: Self) -> Self:
        return type(self)(
            np.concatenate([self.item, later.item + self.items]),
            np.concatenate([self.labeler, later.labeler]),
            np.concatenate([self.slot, later.slot]),
        )

    def where(self, kept: NDArray[np.bool_]) -> Self:
        return type(self)(_renumbered(self.item[kept]), self.labeler[kept], self.slot[kept])


def _renumbered(item: Whole) -> Whole:
    return np.unique(item, return_inverse=True)[1].astype(np.int32)
