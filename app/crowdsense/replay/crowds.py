"""A crowd whose every vote is known in advance."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import fsum
from random import Random

from crowdsense.engine.kinds.kind import Kind
from crowdsense.engine.kinds.labels import Labels
from crowdsense.engine.kinds.numbers import Numbers


@dataclass(frozen=True)
class Crowd:
    labels: Sequence[str]
    labelers: Sequence[str]
    # For each item, the label that each of its labelers would give if asked.
    votes: Mapping[str, Mapping[str, str]]
    # What a vote costs from each labeler. Either all have a price, or this is empty.
    prices: Mapping[str, float] = field(default_factory=dict)
    # How the votes are read, if not as labels among which the commonest wins.
    read_as: Kind | None = None

    @cached_property
    def kind(self) -> Kind:
        return self.read_as or Labels(self.labels)

    @property
    def numeric(self) -> bool:
        return isinstance(self.kind, Numbers)

    @cached_property
    def majorities(self) -> Mapping[str, str]:
        """What a decision should be. Items on which the full crowd is tied are left out."""
        found = {item: self.kind.answer(cast.values()) for item, cast in self.votes.items()}
        return {item: label for item, label in found.items() if label is not None}

    @cached_property
    def items_by_label(self) -> Counter[str]:
        """How many items have each label as their majority. Numbers are not counted."""
        return Counter(() if self.numeric else self.majorities.values())

    @property
    def tied(self) -> int:
        return len(self.votes) - len(self.majorities)

    @cached_property
    def largest(self) -> int:
        return max(map(len, self.votes.values()))

    @cached_property
    def total_votes(self) -> int:
        return sum(map(len, self.votes.values()))

    @property
    def votes_per_item(self) -> float:
        return self.total_votes / len(self.votes)

    def sample(self, items: int, seed: int) -> Crowd:
        """At most so many of the items, with all their votes, and the labelers who cast them."""
        if items >= len(self.votes):
            return self
        votes = {item: self.votes[item] for item in Random(seed).sample([*self.votes], items)}
        labelers = dict.fromkeys(name for cast in votes.values() for name in cast)
        prices = {name: self.prices[name] for name in labelers if self.prices}
        return Crowd(self.labels, [*labelers], votes, prices, self.read_as)

    def money(self, labelers: Iterable[str]) -> float:
        """For one vote from each. Without prices it is 0."""
        return fsum(map(self.prices.__getitem__, labelers)) if self.prices else 0

    @cached_property
    def money_per_item(self) -> float | None:
        """Of asking everyone."""
        return fsum(map(self.money, self.votes.values())) / len(self.votes) if self.prices else None

    def saving(self, cost: float) -> float:
        """Against asking everyone. `cost` is per item: money if there are prices, else votes."""
        return 1 - cost / (self.money_per_item or self.votes_per_item)
