"""All that differs between the kinds of question.

Everywhere else an answer is a text, which is stored and passed on, and only its kind knows what it
means: which are allowed, when two agree, and what many of them come to.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

# An answer as callers write it.
Written = str | int | float
Payload = dict[str, Any]


class Unfit(ValueError):
    """An answer or a payload that the kind does not allow. The message says why."""


@dataclass(frozen=True, slots=True)
class Weighing:
    """How a policy reads a set of votes. `leader` is None on a tie, or without votes."""

    leader: str | None
    margin: float
    scores: Mapping[str, float]
    weights: Mapping[int, float]
    # The chance that the full crowd would not overturn the leader, if the policy can tell.
    confidence: float | None = None


@dataclass(frozen=True, slots=True)
class Spread:
    lower_quartile: float
    median: float
    upper_quartile: float
    probable_error: float


class View:
    """How one labeler sees one item. This one is as it was posted."""

    def payload(self, posted: Payload) -> Payload:
        return posted

    def answer(self, answer: str) -> str:
        """From the labeler's words to the item's, and back."""
        return answer


AS_POSTED = View()


class Kind(ABC):
    # The answers to choose from, if they can be listed.
    labels: Sequence[str]
    # Whether each item has `candidates`.
    compares = False

    @abstractmethod
    def read(self, given: Written, *, vote: bool = True) -> str:
        """The stored form of a vote, or else of an answer that is known. Raises `Unfit`."""

    @abstractmethod
    def written(self, answer: str) -> Written: ...

    @abstractmethod
    def agrees(self, vote: str, answer: str) -> bool: ...

    @abstractmethod
    def answer(self, votes: Collection[str]) -> str | None:
        """The crowd's answer, if these were all its votes. None on a tie, or without votes."""

    @abstractmethod
    def tally(self, votes: Mapping[int, str], weights: Mapping[int, float]) -> Weighing: ...

    @abstractmethod
    def needs(self, votes: Collection[str], left: int) -> int:
        """The fewest of the `left` votes to come that could put the crowd's answer beyond doubt."""

    @abstractmethod
    def settled(self, votes: Collection[str], left: int) -> str | None:
        """An answer that agrees with the crowd's, whatever `left` more votes would say."""

    @abstractmethod
    def group(self, answer: str) -> str:
        """The heading that statistics count an answer under. There are few, and none is empty."""

    def force(self, answer: str) -> float:
        """What one vote for it counts, against one for another."""
        return 1

    def spread(self, votes: Collection[str]) -> Spread | None:
        return None

    def candidates(self, payload: Payload) -> tuple[str, str]:
        """The names of the two that an item compares. Raises `Unfit`."""
        raise Unfit("Only the items of a pair project compare candidates.")

    def view(self, seed: int, item: str, labeler: int) -> View:
        return AS_POSTED
