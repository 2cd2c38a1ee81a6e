"""What a run cost, and how often it was right.

Agreement is measured against the full crowd's majority, and accuracy against known answers. An
item that ends undecided counts as wrong in both. An item on which the full crowd is tied counts
toward the cost only.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from crowdsense.replay.crowds import Crowd

_RUNNING_POINTS = 200


class Answer(NamedTuple):
    votes: int
    # The decision is any one of these, with equal chance. None at all is an undecided item.
    labels: Sequence[str]
    money: float = 0

    def chance(self, label: str) -> float:
        return self.labels.count(label) / len(self.labels) if self.labels else 0


@dataclass(frozen=True)
class Score:
    votes_per_item: float
    # None without prices.
    money_per_item: float | None
    agreement: float | None
    accuracy: float | None
    undecided: float
    # Agreement on the items whose majority is that label.
    by_label: Mapping[str, float]
    # Agreement over the first so many items that have a majority.
    running: Mapping[int, float]


def score(crowd: Crowd, answers: Mapping[str, Answer], gold: Mapping[str, str]) -> Score:
    """`answers` is in the order of the run."""
    hits: list[float] = []
    by_label = defaultdict[str, list[float]](list)
    for item, answer in answers.items():
        if (label := crowd.majorities.get(item)) is not None:
            hits.append(answer.chance(label))
            by_label[label].append(hits[-1])
    so_far = [*accumulate(hits)]
    seen = range(len(hits), 0, -(len(hits) // _RUNNING_POINTS + 1))
    return Score(
        votes_per_item=fmean(answer.votes for answer in answers.values()),
        money_per_item=fmean(each.money for each in answers.values()) if crowd.prices else None,
        agreement=mean_if_any(hits),
        accuracy=mean_if_any(answers[item].chance(label) for item, label in gold.items()),
        undecided=fmean(not answer.labels for answer in answers.values()),
        by_label={label: fmean(found) for label, found in by_label.items()},
        running={count: so_far[count - 1] / count for count in reversed(seen)},
    )


def mean_if_any(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def agreement(crowd: Crowd, decisions: Mapping[str, str | None]) -> float | None:
    """For decisions that the service made."""
    answers = {item: Answer(0, [label] if label else []) for item, label in decisions.items()}
    return score(crowd, answers, {}).agreement
