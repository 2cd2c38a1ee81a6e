"""What gold says about a file of votes: of numbers, of two labels, or of more."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from statistics import fmean
from typing import Any

from crowdsense.cli.options import fail
from crowdsense.engine.calibration import numbers, threshold
from crowdsense.engine.kinds.labels import Labels, Threshold, majority
from crowdsense.engine.kinds.numbers import as_text
from crowdsense.files.ballots import Votes
from crowdsense.files.faults import listed, shown
from crowdsense.files.spelling import match_spellings

# As `--json` prints it. The tables and the plot are drawn from the same.
Report = dict[str, Any]
Cast = Mapping[str, str]
Gold = Mapping[str, str]

_AFFIRMING = ("yes", "y", "true", "1", "positive")
_SCARCE = 20
# One of them may be a slip of the pen, which is all that stands in the way of a threshold.
_RAREST = 5


@dataclass(frozen=True)
class Findings:
    report: Report
    # For `--output`: the headings, and their cells from an item's votes.
    columns: Sequence[str]
    answer: Callable[[Cast], Sequence[object]]


def study(votes: Votes, gold: Gold, positive: str | None, folds: int, seed: int) -> Findings:
    notes = [*votes.notes]
    # A crowd may never have used one of the two.
    labels = sorted(votes.labels if len(votes.labels) > 1 else {*votes.labels, *gold.values()})
    if len(labels) == 2 and not votes.numeric:
        usable = {item: label for item, label in gold.items() if label in labels}
        if others := len(gold) - len(usable):
            notes.append(f"Gold answers left out, for being neither of the two labels: {others:,}.")
        gold = usable
        found = _two_labels(votes, gold, labels, _positive(labels, positive), folds, seed)
    elif positive is not None:
        these = "numbers" if votes.numeric else listed(labels)
        fail(f"--positive is for two labels, and these votes are {these}.")
    elif votes.numeric:
        found = _numbers(votes, gold, folds, seed)
    else:
        found = _labels(votes, gold)
        used = [f"{shown(label)} {count:,}" for label, count in votes.used().most_common()]
        notes.append(f"Votes for the rarest labels: {', '.join(used[-_RAREST:])}.")
    if len(gold) < _SCARCE:
        notes.append("With so little gold, the figures below are rough.")
    sizes = {"items": len(votes.by_item), "gold_items": len(gold), "folds": folds, "seed": seed}
    return replace(
        found, report=found.report | sizes | {"left_out": votes.left_out, "notes": notes}
    )


def _numbers(votes: Votes, gold: Gold, folds: int, seed: int) -> Findings:
    def numeric(cast: Cast) -> dict[Hashable, float]:
        return {labeler: float(vote) for labeler, vote in cast.items()}

    def answer(cast: Cast) -> list[float]:
        given = numeric(cast)
        return [float(as_text(fitted.estimate(given, method))) for method in ("default", "mean")]

    rated = [(numeric(votes.by_item[item]), float(truth)) for item, truth in gold.items()]
    fitted = numbers.fit(rated)
    report = {
        "kind": "number",
        "rmse": numbers.cross_validate(rated, folds, seed),
        "blend": fitted.blend,
        "gold_range": [end(truth for _, truth in rated) for end in (min, max)],
        "labelers": [{"id": name, **asdict(fitted.line(name))} for name in votes.labelers],
    }
    return Findings(report, ("answer", "mean"), answer)


def _two_labels(
    votes: Votes, gold: Gold, labels: Sequence[str], positive: str, folds: int, seed: int
) -> Findings:
    def share(cast: Cast) -> float:
        return fmean(label == positive for label in cast.values())

    marked = [(share(votes.by_item[item]), label == positive) for item, label in gold.items()]
    advice = threshold.recommend(marked, folds, seed)
    cut = Threshold(positive, advice.threshold) if advice.worthwhile else None
    report = {
        "kind": "two_labels",
        "accuracy": {"majority": advice.majority_accuracy, "threshold": advice.accuracy},
        "positive": positive,
        "threshold": advice.threshold,
        "worthwhile": advice.worthwhile,
        "setting": {"threshold": asdict(cut) if cut else None},
        "curve": [*map(asdict, threshold.curve(marked))],
        "labelers": _records(votes, gold),
    }
    kind = Labels(labels, cut)
    return Findings(
        report, ("answer", "share"), lambda cast: (kind.answer(cast.values()), share(cast))
    )


def _labels(votes: Votes, gold: Gold) -> Findings:
    def credit(cast: Cast, truth: str) -> float:
        """A tie is scored as a draw among its labels would be."""
        counts = Counter(cast.values())
        most = max(counts.values())
        return (counts[truth] == most) / [*counts.values()].count(most)

    accuracy = fmean(credit(votes.by_item[item], truth) for item, truth in gold.items())
    report = {
        "kind": "labels",
        "accuracy": {"majority": accuracy},
        "labelers": _records(votes, gold),
    }
    return Findings(report, ("answer",), lambda cast: [majority(cast.values())])


def _records(votes: Votes, gold: Gold) -> list[Report]:
    """Of each labeler who has met gold, the best first."""
    marks = defaultdict[str, defaultdict[str, list[bool]]](lambda: defaultdict(list))
    for item, truth in gold.items():
        for labeler, label in votes.by_item[item].items():
            marks[labeler][truth].append(label == truth)

    def record(right: Sequence[bool]) -> Report:
        return {"votes": len(right), "accuracy": fmean(right)}

    records = [
        {
            "id": labeler,
            **record([mark for right in by_label.values() for mark in right]),
            "by_label": {label: record(by_label[label]) for label in sorted(by_label)},
        }
        for labeler, by_label in marks.items()
    ]
    return sorted(records, key=lambda each: (-each["accuracy"], -each["votes"]))


def _positive(labels: Sequence[str], given: str | None) -> str:
    if given is None:
        return next((label for label in labels if label.lower() in _AFFIRMING), labels[-1])
    if not (meant := match_spellings([given], labels)):
        fail(f"--positive is {shown(given)}, but the labels are {listed(labels)}.")
    return meant[given]
