"""The slower of the two kinds of learning: a model, fitted from time to time to ended items.

A fit is a function of the model before it and the items that have ended since, so its cost does
not grow with a project's age. The service fits beside its requests and a replay in line.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from crowdsense.engine.kinds.kind import Kind

# A fit is given no more than this of ended items, and as much again of past ones.
MOST_EXAMPLES = 5_000
MOST_VOTES = 100_000


@dataclass(frozen=True, slots=True)
class Example:
    """An item that will get no more votes."""

    votes: Mapping[int, str]
    # That of its decision, if the policy that is now in use made it.
    confidence: float | None = None
    # Whether the decision was right, if an audit has shown it.
    agreed: bool | None = None


@dataclass(frozen=True, slots=True)
class Profile:
    """What a model holds of one labeler."""

    agreement: float
    skill: float
    uncertainty: float
    bias: Mapping[str, float]
    votes: int


class Snapshot(Protocol):
    @property
    def patience(self) -> int:
        """How many more items end before the next fit is due."""

    def profile(self, labeler: int) -> Profile: ...

    def to_bytes(self) -> bytes: ...


@runtime_checkable
class Modelled(Protocol):
    """A policy that takes a `Snapshot` as its context's `model`."""

    def refit(
        self,
        earlier: Snapshot | None,
        kind: Kind,
        ended: Sequence[Example],
        past: Sequence[Example] | None = None,
    ) -> Snapshot:
        """The next model. With `past`, what `earlier` knew of the labelers is learned anew."""

    def restore(self, stored: bytes) -> Snapshot: ...
