"""A calibration's findings in the terminal."""

import json
from collections.abc import Sequence

from rich.console import Console

from crowdsense.cli.calibrate_findings import Report
from crowdsense.cli.tables import plain_console, table
from crowdsense.files.faults import shown

_MOST_LABELERS = 40
# No more columns than this fit beside a labeler's name.
_MOST_LABELS, _LONGEST_HEADING = 5, 10


def show(report: Report) -> None:
    console = plain_console()
    console.print(f"Items: {report['items']:,}. With gold: {report['gold_items']:,}.", style="bold")
    console.print(*report["notes"], sep="\n")
    views = {"number": _numbers, "two_labels": _two_labels, "labels": _labels}
    views[report["kind"]](console, report)


def _numbers(console: Console, report: Report) -> None:
    lines = table("Labeler", "Gold", "Slope", "Intercept", "SD", "Offset", "SD")
    ranked = sorted(report["labelers"], key=lambda line: (not line["votes"], line["offset_sd"]))
    for line in _ends(ranked):
        names = "slope", "intercept", "residual_sd", "offset", "offset_sd"
        lines.add_row(shown(line["id"]), f"{line['votes']:,}", *(_number(line[n]) for n in names))
    console.print(lines)
    console.print("vote = slope * truth + intercept, or truth + offset. Each is give or take SD.")
    _say_if_cut(console, ranked)

    rmse = report["rmse"]
    errors = table("Method", "RMSE", "Against the mean")
    for method, error in rmse.items():
        ratio = f"{error / rmse['mean']:.2f}" if rmse["mean"] else ""
        errors.add_row(method, _number(error), ratio, style="bold" if method == "default" else "")
    console.print(errors)
    parts = sorted(report["blend"].items(), key=lambda part: -part[1])
    blend = ", ".join(f"{share:.0%} {method}" for method, share in parts)
    console.print("Errors are cross-validated by item.")
    console.print(f"The default, fitted to all the gold: {blend}.", style="bold")
    console.print("To get every item's calibrated answer, add --output FILE.")


def _two_labels(console: Console, report: Report) -> None:
    _records(console, report["labelers"])
    positive, chosen = shown(report["positive"]), report["threshold"]
    cuts = table("Threshold", "Accuracy", "Precision", "Recall")
    for point in report["curve"]:
        cut = point["threshold"]
        if round(cut * 100) % 5 == 0 or cut == chosen:
            shares = (_share(point[name]) for name in ("accuracy", "precision", "recall"))
            cuts.add_row(f"{cut:.2f}", *shares, style="bold green" if cut == chosen else "")
    console.print(cuts)
    console.print(f"On all the gold, with {positive} as the answer from that share of votes up.\n")
    accuracy = report["accuracy"]
    console.print(
        f"Accuracy of the majority: {accuracy['majority']:.1%}. "
        f"Of a threshold, cross-validated: {accuracy['threshold']:.1%}.",
        style="bold",
    )
    if report["worthwhile"]:
        console.print(f"To decide at {chosen:g}, give a project this setting:")
        console.print(json.dumps(report["setting"]), soft_wrap=True)
    else:
        console.print("Keep the majority. This gold gives no good evidence for another threshold.")


def _labels(console: Console, report: Report) -> None:
    _records(console, report["labelers"])
    console.print(f"Accuracy of the majority: {report['accuracy']['majority']:.1%}.", style="bold")
    console.print("A threshold needs two labels, so there is nothing to calibrate.")


def _records(console: Console, records: Sequence[Report]) -> None:
    labels = sorted({label for record in records for label in record["by_label"]})
    labels = labels if len(labels) <= _MOST_LABELS else []
    headings = [shown(_shortened(label)) for label in labels]
    rows = table("Labeler", "Gold", "Accuracy", *headings)
    for record in _ends(records):
        by_label = (_share(record["by_label"].get(label, {}).get("accuracy")) for label in labels)
        rows.add_row(
            shown(record["id"]), f"{record['votes']:,}", _share(record["accuracy"]), *by_label
        )
    console.print(rows)
    if labels:
        console.print("Under a label: the accuracy on items whose gold it is.")
    _say_if_cut(console, records)


def _ends(ranked: Sequence[Report]) -> Sequence[Report]:
    half = _MOST_LABELERS // 2
    return [*ranked[:half], *ranked[half:][-half:]]


def _say_if_cut(console: Console, ranked: Sequence[Report]) -> None:
    if len(ranked) > _MOST_LABELERS:
        console.print(
            f"The first and last {_MOST_LABELERS // 2} of {len(ranked):,} labelers. --json has all."
        )


def _shortened(label: str) -> str:
    return label if len(label) <= _LONGEST_HEADING else f"{label[: _LONGEST_HEADING - 3]}..."


def _share(share: float | None) -> str:
    return "" if share is None else f"{share:.1%}"


def _number(number: float) -> str:
    return f"{number:,.0f}" if 100 <= abs(number) < 1e7 else f"{number:#.3g}"
