"""What a run cost, and how often it was right.

Agreement is measured against the full crowd's majority, and accuracy against known answers. An
item that ends undecided counts as wrong in both. An item on which the full crowd is tied counts
toward the cost only. A number is right within the tolerance, and its error is how far off it is.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from crowdsense.engine.kinds.kind import Kind
from crowdsense.replay.crowds import Crowd

_RUNNING_POINTS = 200


class Answer(NamedTuple):
    votes: int
    # The decision is any one of these, with equal chance. None at all is an undecided item.
    labels: Sequence[str]
    money: float = 0

    def chance(self, kind: Kind, right: str) -> float:
        return fmean(kind.agrees(label, right) for label in self.labels) if self.labels else 0

    def error(self, right: str) -> float:
        return fmean(abs(float(label) - float(right)) for label in self.labels)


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
    # For numbers, the mean absolute error: against the full crowd's median, and against gold.
    error: float | None = None
    gold_error: float | None = None


def score(crowd: Crowd, answers: Mapping[str, Answer], gold: Mapping[str, str]) -> Score:
    """`answers` is in the order of the run."""
    hits: list[float] = []
    by_label = defaultdict[str, list[float]](list)
    for item, answer in answers.items():
        if (label := crowd.majorities.get(item)) is not None:
            hits.append(answer.chance(crowd.kind, label))
            if label in crowd.items_by_label:
                by_label[label].append(hits[-1])
    so_far = [*accumulate(hits)]
    seen = range(len(hits), 0, -(len(hits) // _RUNNING_POINTS + 1))
    return Score(
        votes_per_item=fmean(answer.votes for answer in answers.values()),
        money_per_item=fmean(each.money for each in answers.values()) if crowd.prices else None,
        agreement=mean_if_any(hits),
        accuracy=mean_if_any(answers[item].chance(crowd.kind, gold[item]) for item in gold),
        undecided=fmean(not answer.labels for answer in answers.values()),
        by_label={label: fmean(found) for label, found in by_label.items()},
        running={count: so_far[count - 1] / count for count in reversed(seen)},
        error=_error(answers, crowd.majorities) if crowd.numeric else None,
        gold_error=_error(answers, gold) if crowd.numeric else None,
    )


def _error(answers: Mapping[str, Answer], right: Mapping[str, str]) -> float | None:
    scored = (item for item, answer in answers.items() if answer.labels and item in right)
    return mean_if_any(answers[item].error(right[item]) for item in scored)


def mean_if_any(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def agreement(crowd: Crowd, decisions: Mapping[str, str | None]) -> float | None:
    """For decisions that the service made."""
    answers = {item: Answer(0, [label] if label else []) for item, label in decisions.items()}
    return score(crowd, answers, {}).agreement
