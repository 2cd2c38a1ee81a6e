"""A crowd whose every vote is known in advance, and a way to simulate one."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Crowd:
    labels: Sequence[str]
    labelers: Sequence[str]
    # For each item, the label that each labeler would give if asked.
    votes: Mapping[str, Mapping[str, str]]


def majority(votes: Mapping[str, str]) -> str | None:
    """The commonest label, or None if two share the top."""
    (label, most), *others = Counter(votes.values()).most_common(2)
    return None if others and others[0][1] == most else label


def agreement(crowd: Crowd, decisions: Mapping[str, str | None]) -> float:
    """The share of decisions that match the full crowd, leaving out items on which it is tied."""
    pairs = [(label, majority(crowd.votes[item])) for item, label in decisions.items()]
    matches = [label == full for label, full in pairs if full is not None]
    return sum(matches) / len(matches) if matches else float("nan")


def simulate(
    items: int, labelers: int, seed: int, labels: Sequence[str] = ("yes", "no")
) -> tuple[Crowd, dict[str, float]]:
    """A crowd, and each labeler's skill.

    An item has a true label and a difficulty from 0 to 1, and most are easy. A labeler
    recognises the true label with probability skill * (1 - difficulty), and otherwise guesses.
    """
    rng = Random(seed)
    digits = len(str(labelers))
    skills = {f"labeler-{n:0{digits}}": rng.uniform(0.3, 1) for n in range(1, labelers + 1)}
    votes = {}
    for number in range(1, items + 1):
        truth, ease = rng.choice(labels), 1 - rng.betavariate(1, 6)
        votes[f"item-{number}"] = {
            labeler: truth if rng.random() < skill * ease else rng.choice(labels)
            for labeler, skill in skills.items()
        }
    return Crowd(labels, list(skills), votes), skills
