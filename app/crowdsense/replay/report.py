"""Results as JSON. docs/replay.md lists the fields."""

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Any

from crowdsense.replay.advice import Advice
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.questions import project_fields
from crowdsense.replay.trials import Result


def report(crowd: Crowd, results: Sequence[Result], advice: Advice) -> dict[str, Any]:
    about = {
        "items": len(crowd.votes),
        "labelers": len(crowd.labelers),
        "votes": crowd.total_votes,
        "tied_items": crowd.tied,
        "money_per_item": crowd.money_per_item,
    }
    if len(results) == 1:
        return _result(crowd, results[0]) | {"crowd": about}
    return {
        "results": [_result(crowd, result) for result in results],
        "recommendation": {"text": advice.text, "project": advice.project},
        "crowd": about,
    }


def _result(crowd: Crowd, result: Result) -> dict[str, Any]:
    measures: dict[str, list[float | None]] = {
        "votes_per_item": [run.votes_per_item for run in result.runs],
        "money_per_item": [run.money_per_item for run in result.runs],
        "agreement": [run.agreement for run in result.runs],
        "accuracy": [run.accuracy for run in result.runs],
        "error": [run.error for run in result.runs],
        "gold_error": [run.gold_error for run in result.runs],
    }
    known = {name: [v for v in values if v is not None] for name, values in measures.items()}
    items, by_label = crowd.items_by_label, result.by_label
    return {
        **project_fields(crowd.kind),
        **result.setting.for_project(),
        "votes_per_item": result.votes_per_item,
        "money_per_item": result.money_per_item,
        "agreement": result.agreement if crowd.majorities else None,
        "accuracy": result.accuracy,
        "error": result.error,
        "gold_error": result.gold_error,
        "undecided": fmean(run.undecided for run in result.runs),
        "runs": len(result.runs),
        "spread": {name: _spread(values) for name, values in known.items() if values},
        "by_label": {
            label: {"items": count, "agreement": by_label[label]}
            for label, count in items.most_common()
        },
    }


def _spread(values: Sequence[float]) -> dict[str, float | None]:
    return {"min": min(values), "max": max(values), "sd": stdev(values) if values[1:] else None}
