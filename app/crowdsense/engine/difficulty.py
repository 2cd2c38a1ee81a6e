"""How often a labeler agrees with decisions, by how hard the item was.

Raw agreement misleads. The best labelers are asked about everything, and the rest mostly about
what splits the crowd, so one labeler can be ahead of another at every difficulty and yet behind
overall. So each level also tells how the other voters did on the very same items.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal, get_args

Difficulty = Literal["easy", "medium", "hard", "alone"]


@dataclass(frozen=True, slots=True)
class Level:
    difficulty: Difficulty
    items: int
    agreed: int
    # The share of the other voters who agreed, as a mean over the items. None for "alone".
    others: float | None


def difficulty(votes: int, dissents: int) -> Difficulty:
    if votes == 1:
        return "alone"
    if 5 * dissents < votes:
        return "easy"
    return "medium" if 3 * dissents <= votes else "hard"


def levels(
    labeler: int,
    decided: Iterable[tuple[Mapping[int, str], str]],
    agrees: Callable[[str, str], bool],
) -> list[Level]:
    """From the votes and the decision of each of their items. Only the levels that occur."""
    own, others = defaultdict[str, list[bool]](list), defaultdict[str, list[float]](list)
    for votes, decision in decided:
        agreed = agrees(votes[labeler], decision)
        agreeing = sum(agrees(vote, decision) for vote in votes.values())
        level = difficulty(len(votes), len(votes) - agreeing)
        own[level].append(agreed)
        if len(votes) > 1:
            others[level].append((agreeing - agreed) / (len(votes) - 1))
    return [
        Level(each, len(own[each]), sum(own[each]), fmean(others[each]) if others[each] else None)
        for each in get_args(Difficulty)
        if own[each]
    ]


def against_others(found: Sequence[Level]) -> tuple[float, float] | None:
    """The labeler's agreement and the other voters', on the items that had any."""
    shared = [(level, level.others) for level in found if level.others is not None]
    if not (items := sum(level.items for level, _ in shared)):
        return None
    own = sum(level.agreed for level, _ in shared)
    return own / items, sum(level.items * others for level, others in shared) / items
