"""Checking a decision: ask on until the answer of the item's panel is beyond doubt.

Which items are audited, and who is on a panel, depends on the project's seed and the item's id
alone. So the sample cannot favour the items that a policy finds easy, and takes nothing from the
policy's own random draws.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from heapq import nsmallest
from typing import Literal

from crowdsense.engine.kinds.kind import Kind
from crowdsense.engine.lots import LOTS, lot
from crowdsense.engine.policy import Ask, Wait

Outcome = Literal["agreed", "disagreed", "tied"]


@dataclass(frozen=True, slots=True)
class Settled:
    """The panel's answer, or None if all have voted and it is tied."""

    label: str | None


def is_sampled(seed: int, item: str, rate: float) -> bool:
    return rate > 0 and lot(f"{seed}:sample:{item}") < rate * LOTS


def draw_panel(seed: int, item: str, crowd: Iterable[int], size: int) -> list[int]:
    """Up to `size` of the crowd, chosen uniformly, in a random order."""
    return nsmallest(size, crowd, key=lambda labeler: lot(f"{seed}:{labeler}:{item}"))


def mend_panel(
    seed: int, item: str, panel: Sequence[int], size: int, crowd: Set[int], voted: Set[int]
) -> list[int] | None:
    """The panel of `size` after a change to the crowd, or None if too little of it is left.

    Whoever left without voting is replaced if the crowd has anyone else. A panel cannot shrink
    freely: in the end it would hold just the votes that made the decision, and always confirm it.
    """
    kept = [labeler for labeler in panel if labeler in crowd or labeler in voted]
    if len(kept) < size:
        kept += draw_panel(seed, item, crowd - {*kept}, size - len(kept))
    return kept if 3 * len(kept) >= 2 * size else None


def step(
    kind: Kind,
    panel: Sequence[int],
    votes: Mapping[int, str],
    awaited: Set[int],
    price: Callable[[int], float] = lambda _: 0,
) -> Ask | Wait | Settled:
    """The next move. Votes from before the decision count, if their labelers are on the panel."""
    cast = [votes[labeler] for labeler in panel if labeler in votes]
    # Fewer than this could not settle it even if all sided with the leader, so none is wasted.
    if not (needed := kind.needs(cast, len(panel) - len(cast))):
        return Settled(kind.answer(cast))
    if (missing := needed - len(awaited)) <= 0:
        return Wait()
    rest = [labeler for labeler in panel if labeler not in votes and labeler not in awaited]
    # The order of asking cannot change the majority, so it may as well save money.
    return Ask(tuple(sorted(rest, key=price)[:missing]))


def outcome(kind: Kind, decision: str | None, majority: str | None) -> Outcome:
    """As in a replay, an undecided item is wrong unless the crowd is tied too."""
    if majority is None:
        return "tied"
    return "agreed" if decision and kind.agrees(decision, majority) else "disagreed"
