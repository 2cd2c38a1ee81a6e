"""How often a labeler agrees with decisions, by how hard the item was.

Raw agreement misleads. The best labelers are asked about everything, and the rest mostly about
what splits the crowd, so one labeler can be ahead of another at every difficulty and yet behind
overall. An item's difficulty is told from its other votes here. With the labeler's own vote in it,
nobody could ever be wrong on an easy item.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, get_args

Difficulty = Literal["easy", "medium", "hard", "alone"]


@dataclass(frozen=True, slots=True)
class Level:
    difficulty: Difficulty
    votes: int
    agreed: int
    # How often the other voters of these items agreed, on those that were this hard for them.
    usual: float | None


def difficulty(others: int, agreeing: int) -> Difficulty:
    if not others:
        return "alone"
    if agreeing == others:
        return "easy"
    return "medium" if 3 * agreeing >= 2 * others else "hard"


def levels(labeler: int, decided: Iterable[tuple[Mapping[int, str], str]]) -> list[Level]:
    """From the votes and the decision of each item. Only the levels that the labeler has met."""
    seen = Counter[tuple[bool, Difficulty, bool]]()
    for votes, decision in decided:
        agreeing = sum(label == decision for label in votes.values())
        for voter, label in votes.items():
            agreed = label == decision
            seen[voter == labeler, difficulty(len(votes) - 1, agreeing - agreed), agreed] += 1
    found = []
    for level in get_args(Difficulty):
        own, others = (seen[mine, level, True] + seen[mine, level, False] for mine in (True, False))
        if own:
            usual = seen[False, level, True] / others if others else None
            found.append(Level(level, own, seen[True, level, True], usual))
    return found


def usual_agreement(found: Iterable[Level]) -> tuple[float, float] | None:
    """The labeler's agreement, and the others' on the same mix, where the two can be compared."""
    votes = agreed = usual = 0.0
    for level in found:
        if level.usual is not None:
            votes, agreed = votes + level.votes, agreed + level.agreed
            usual += level.votes * level.usual
    return (agreed / votes, usual / votes) if votes else None
