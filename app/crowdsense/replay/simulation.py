"""A made-up crowd.

An item has a true label, and a difficulty from 0 to 1. A labeler recognises the true label with
probability skill * (1 - difficulty). Otherwise they give their own favourite label, with
probability `bias`, or else guess. The members of a bloc all make the same guess.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from crowdsense.replay.crowds import Crowd


class Case(NamedTuple):
    item: str
    truth: str
    difficulty: float
    votes: dict[str, str]


@dataclass(frozen=True)
class Simulation:
    items: int
    labelers: int
    seed: int
    labels: Sequence[str] = ("yes", "no")
    # Skills are uniform between these two.
    skill: tuple[float, float] = (0.3, 1)
    # The mean. Below one half, most items are easy and a few are hard.
    difficulty: float = 0.15
    bias: float = 0
    blocs: int = 0
    # Fewer than `labelers` makes the crowd sparse.
    votes_per_item: int | None = None

    @cached_property
    def skills(self) -> dict[str, float]:
        rng, digits = Random(f"skills:{self.seed}"), len(str(self.labelers))
        numbers = range(1, self.labelers + 1)
        return {f"labeler-{number:0{digits}}": rng.uniform(*self.skill) for number in numbers}

    def rows(self) -> Iterator[tuple[str, str, dict[str, str]]]:
        """Each item's id, true label and votes."""
        return ((case.item, case.truth, case.votes) for case in self.cases())

    def cases(self) -> Iterator[Case]:
        rng = Random(f"votes:{self.seed}")
        people = [
            (name, skill, rng.choice(self.labels), number % max(self.blocs, 1))
            for number, (name, skill) in enumerate(self.skills.items())
        ]
        for number in range(1, self.items + 1):
            truth = rng.choice(self.labels)
            ease = 1 - rng.betavariate(1, 1 / self.difficulty - 1) if self.difficulty else 1
            guesses = rng.choices(self.labels, k=self.blocs)
            voters = rng.sample(people, self.votes_per_item) if self.votes_per_item else people
            votes = {}
            for name, skill, favourite, bloc in voters:
                if rng.random() < skill * ease:
                    votes[name] = truth
                elif rng.random() < self.bias:
                    votes[name] = favourite
                else:
                    votes[name] = guesses[bloc] if guesses else rng.choice(self.labels)
            yield Case(f"item-{number}", truth, 1 - ease, votes)

    def crowd(self) -> Crowd:
        return Crowd(self.labels, [*self.skills], {item: votes for item, _, votes in self.rows()})
