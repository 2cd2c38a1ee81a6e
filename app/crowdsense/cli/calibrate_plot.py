"""A calibration's findings as a picture. matplotlib is slow to import, so import this to draw."""

from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from crowdsense.cli.calibrate_findings import Report
from crowdsense.replay.plots import new_figure, render

_MOST_LINES = 200


def save(path: Path, report: Report) -> None:
    figure = new_figure()
    {"number": _numbers, "two_labels": _curve, "labels": _labelers}[report["kind"]](figure, report)
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    path.write_bytes(render(figure, path.suffix.lower().lstrip(".")))


def _numbers(figure: Figure, report: Report) -> None:
    lines, errors = figure.subplots(1, 2, width_ratios=(3, 2))
    ends = report["gold_range"]
    busiest = sorted(report["labelers"], key=lambda line: -line["votes"])[:_MOST_LINES]
    for line in busiest:
        votes = [line["slope"] * truth + line["intercept"] for truth in ends]
        lines.plot(ends, votes, color="tab:blue", alpha=0.4)
    lines.lines[0].set_label("a labeler")
    lines.plot(ends, ends, "k--", label="vote = gold")
    lines.set(xlabel="Gold", ylabel="Vote")
    lines.legend(frameon=False)
    bars = errors.bar([*report["rmse"]], [*report["rmse"].values()])
    errors.bar_label(bars, fmt="{:.3g}")
    errors.set(ylabel="RMSE, cross-validated")


def _curve(figure: Figure, report: Report) -> None:
    axes = figure.subplots()
    for name in ("accuracy", "precision", "recall"):
        points = {p["threshold"]: p[name] for p in report["curve"] if p[name] is not None}
        axes.plot([*points], [*points.values()], label=name)
    axes.axvline(report["threshold"], color="black", linestyle="--", label="recommended")
    # The label is the user's text, in which matplotlib would read `$` as mathematics.
    axes.set_xlabel(f"Threshold on the share of {report['positive'][:40]!a}", parse_math=False)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    figure.legend(loc="outside right upper", frameon=False)


def _labelers(figure: Figure, report: Report) -> None:
    axes = figure.subplots()
    axes.hist([record["accuracy"] for record in report["labelers"]], bins=20, range=(0, 1))
    axes.axvline(report["accuracy"]["majority"], color="black", linestyle="--", label="majority")
    axes.set(xlabel="Accuracy on gold", ylabel="Labelers")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    axes.legend(frameon=False)
