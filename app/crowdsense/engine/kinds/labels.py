"""Choosing one of a list of labels. The crowd's answer is the commonest.

With two labels a threshold t can take the place of one half. A vote for the threshold's label then
counts 2(1 - t) and one against it 2t, so that label leads just when its share reaches t, and
whatever reasons about leads follows the threshold.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import floor, fsum

from crowdsense.engine.kinds.kind import Kind, Unfit, Weighing, Written

# Qualities are fractions, and sums of them that are equal on paper can differ in a float's last
# bits. Differences below this count as equality, both for a tie and in a test against a limit.
ROUNDING = 1e-12
# Taken off a threshold, so that a share that just reaches it is a lead and not a tie.
_REACHED = 1e-9


@dataclass(frozen=True, slots=True)
class Threshold:
    """`label` is the answer if it has at least this share of the votes."""

    label: str
    share: float


@dataclass(frozen=True)
class Labels(Kind):
    labels: Sequence[str] = ()
    threshold: Threshold | None = None

    def read(self, given: Written, *, vote: bool = True) -> str:
        if not isinstance(given, str) or given not in self.labels:
            some = ", ".join(map(repr, self.labels[:20])) + (", ..." if self.labels[20:] else "")
            raise Unfit(f"{given!r} is not one of the project's labels: {some}.")
        return given

    def written(self, answer: str) -> Written:
        return answer

    def agrees(self, vote: str, answer: str) -> bool:
        return vote == answer

    def force(self, answer: str) -> float:
        if self.threshold is None:
            return 1
        share = self.threshold.share - _REACHED
        return 2 * (1 - share if answer == self.threshold.label else share)

    def answer(self, votes: Collection[str]) -> str | None:
        return self._lead(votes)[0]

    def tally(self, votes: Mapping[int, str], weights: Mapping[int, float]) -> Weighing:
        sides: dict[str, list[float]] = {}
        for labeler, label in votes.items():
            sides.setdefault(label, []).append(weights[labeler])
        scores = {label: fsum(side) * self.force(label) for label, side in sides.items()}
        first, second, *_ = [*sorted(scores.values(), reverse=True), 0.0, 0.0]
        if first - second < ROUNDING:
            return Weighing(None, 0.0, scores, weights)
        return Weighing(max(scores, key=scores.__getitem__), first - second, scores, weights)

    def needs(self, votes: Collection[str], left: int) -> int:
        leader, lead = self._lead(votes)
        if self.threshold is None:
            return max(0, min(left, (left - int(lead)) // 2 + 1))
        # Under a threshold, the label that is behind may be the nearer to a certain win.
        short = (
            left * (2 - self.force(label)) - (lead if label == leader else -lead)
            for label in self.labels
        )
        return max(0, min(left, floor(min(short) / 2) + 1))

    def settled(self, votes: Collection[str], left: int) -> str | None:
        leader, lead = self._lead(votes)
        return leader if leader and lead > left * (2 - self.force(leader)) else None

    def group(self, answer: str) -> str:
        return answer

    def _lead(self, votes: Collection[str]) -> tuple[str | None, float]:
        if self.threshold is None:
            return plurality(votes)
        weighing = self.tally(dict(enumerate(votes)), dict.fromkeys(range(len(votes)), 1))
        return weighing.leader, weighing.margin


def plurality(labels: Iterable[str]) -> tuple[str | None, int]:
    """The commonest label and its lead over the next. Without a lead there is no such label."""
    (label, most), (_, second), *_ = *Counter(labels).most_common(2), ("", 0), ("", 0)
    return label if most > second else None, most - second


def majority(labels: Iterable[str]) -> str | None:
    """The commonest label, or None if two share the top."""
    return plurality(labels)[0]
