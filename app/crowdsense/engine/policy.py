"""What every policy is given, and what it may answer.

A labeler is a number here, and a lower number means registered earlier. A policy is a frozen
set of parameters. What it has learned is a separate value that the caller keeps and passes back
in, so the service and an offline run can drive the same code and get the same asks.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from itertools import chain, repeat
from random import Random
from typing import Any, Literal, Protocol

from crowdsense.engine.kinds.kind import Kind, Weighing
from crowdsense.engine.kinds.labels import Labels

Reason = Literal["confident", "enough", "settled", "exhausted", "max_votes", "tie"]
Why = Literal["leader", "drawn", "next_best", "informative", "spot_check", "promising", "everyone"]

_ANY_LABELS = Labels()


@dataclass(frozen=True, slots=True)
class Counts:
    """A labeler's record: `c` decided items voted on, `a` of them in line with the decision."""

    a: int = 0
    c: int = 0

    @property
    def share(self) -> float:
        """`a / c`, as if there had been one more vote each way."""
        return (self.a + 1) / (self.c + 2)


@dataclass(frozen=True, slots=True)
class Context:
    """What a policy may know of a project beyond the counts."""

    kind: Kind = _ANY_LABELS
    # Of the active labelers who have one.
    prices: Mapping[int, float] = field(default_factory=dict)
    # The latest that a `learning.Modelled` policy has fitted, if any.
    model: Any = None


@dataclass(frozen=True, slots=True)
class Situation:
    """One item, now. A vote stays in `votes` even if its labeler has since left `crowd`."""

    votes: Mapping[int, str]
    awaited: Set[int]
    crowd: Set[int]
    kind: Kind = _ANY_LABELS


@dataclass(frozen=True, slots=True)
class Ask:
    labelers: tuple[int, ...]
    # For each in turn. The last holds for any that follow.
    why: tuple[Why, ...] = field(default=("drawn",), compare=False)

    def reasons(self) -> dict[int, Why]:
        return dict(zip(self.labelers, chain(self.why, repeat(self.why[-1])), strict=False))


@dataclass(frozen=True, slots=True)
class Wait:
    pass


@dataclass(frozen=True, slots=True)
class Decide:
    """The item ends. Without a label it ends undecided."""

    label: str | None
    reason: Reason
    weighing: Weighing


Step = Ask | Wait | Decide


class Policy[Learned](Protocol):
    def start(self, counts: Mapping[int, Counts], context: Context) -> Learned:
        """What is known, given every labeler's counts."""

    def learn(self, learned: Learned, changed: Mapping[int, Counts]) -> Learned:
        """What is known once these labelers, new or not, have these counts."""

    def quality(self, counts: Counts) -> float:
        """The figure that an admin sees beside a labeler's counts."""

    def weigh(self, learned: Learned, situation: Situation) -> Weighing:
        """The best answer from the votes so far, for when a guard ends the item."""

    def step(self, learned: Learned, situation: Situation, rng: Random) -> Step:
        """The next move. The labelers of an `Ask` come most wanted first."""

    def worth(
        self, learned: Learned, situation: Situation, labelers: Sequence[int]
    ) -> Sequence[float]:
        """What a vote here is worth from each of these, who are of the crowd and not yet asked.

        It ranks labelers for one item, and items for one labeler.
        """


def stop(weighing: Weighing, reason: Reason) -> Decide:
    """End for the leading label, or undecided if there is none."""
    return Decide(weighing.leader, "tie" if weighing.leader is None else reason, weighing)


def draws(seed: int, item: str, asked: int) -> Random:
    """The random source for an item that has had `asked` asks.

    It depends on no earlier draw, so there is no generator state to store, and neither a
    restart nor the order of other items changes it.
    """
    return Random(f"{seed}:{asked}:{item}")


def credit(
    kind: Kind, votes: Mapping[int, str], label: str, before: Mapping[int, Counts]
) -> dict[int, Counts]:
    """The voters' counts after a decision for `label`."""
    return {
        labeler: Counts(before[labeler].a + kind.agrees(vote, label), before[labeler].c + 1)
        for labeler, vote in votes.items()
    }
