"""A replay's results in the terminal."""

import json
from collections.abc import Sequence

from rich.table import Table
lazy from plotext import figure, terminal

from crowdsense.cli.tables import plain_console, table
from crowdsense.files.faults import shown
from crowdsense.replay.advice import Advice, amount
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.trials import Result, by_policy

_MOST_LABELS = 20
_MARKS = {"crowdsense-unranked": "U", "crowdsense-unweighted": "W"}


def show(crowd: Crowd, notes: Sequence[str], results: Sequence[Result], advice: Advice) -> None:
    console = plain_console()
    console.print(
        f"Votes: {crowd.total_votes:,}. Items: {len(crowd.votes):,}. "
        f"Labelers: {len(crowd.labelers):,}."
        + ("" if crowd.numeric else f" Labels: {len(crowd.labels):,}."),
        style="bold",
    )
    console.print(*notes, sep="\n")
    if tied := crowd.tied:
        console.print(f"Items on which the crowd is tied, which count toward cost only: {tied:,}.")
    console.print(_settings(crowd, results, advice.choice))
    if len(results) > 1 and advice.choice:
        console.print(_plot(results, min(console.width, 100)), soft_wrap=True)
    if advice.choice and advice.choice.by_label:
        console.print(_labels(crowd, advice.choice))
    console.print(advice.text, style="bold")
    if advice.choice:
        # A project's kind never changes, and its range may be wider than the file's.
        otherwise = "PATCH its policy" if crowd.numeric else "PATCH it"
        console.print(f"\nTo use it, put this in a new project, or {otherwise} into one:")
        console.print(json.dumps(advice.project), soft_wrap=True)


def _settings(crowd: Crowd, results: Sequence[Result], choice: Result | None) -> Table:
    gold = results[0].accuracy is not None
    runs = len(results[0].runs)
    caption = f"Means of {runs} runs, with the lowest and highest." if runs > 1 else "One run."
    full = crowd.money_per_item
    if full:
        caption += f" Saved is money, against {amount(full)} an item for asking everyone."
    # Money takes the place of the votes' range, so that the table still fits 80 columns.
    figures = ["Votes", "Money" if full else "", "Saved", "Agreement", ""]
    if crowd.numeric:
        caption += " Error is the mean distance from the full crowd's median."
        figures += ["Error", *["Gold error"] * gold]
    else:
        figures += ["Gold"] * gold
    rows = table("Policy", *figures, caption=caption)
    for result in results:
        rows.add_row(
            str(result.setting).removesuffix(" k=100"),
            f"{result.votes_per_item:.2f}",
            amount(result.cost) if full else _range([run.votes_per_item for run in result.runs]),
            f"{crowd.saving(result.cost):.0%}",
            f"{result.agreement:.1%}" if crowd.majorities else "",
            _range([100 * (run.agreement or 0) for run in result.runs]),
            *_misses(result),
            style="bold green" if result is choice else "",
        )
    return rows


def _misses(result: Result) -> list[str]:
    if result.error is None:
        return [] if result.accuracy is None else [f"{result.accuracy:.1%}"]
    return [amount(error) for error in (result.error, result.gold_error) if error is not None]


def _range(values: Sequence[float]) -> str:
    low, high = f"{min(values):.1f}", f"{max(values):.1f}"
    return "" if low == high else f"{low}-{high}"


def _labels(crowd: Crowd, choice: Result) -> Table:
    counts, by_label = crowd.items_by_label, choice.by_label
    worst = sorted(counts, key=lambda label: (by_label[label], label))[:_MOST_LABELS]
    caption = f"The worst {_MOST_LABELS}." if len(counts) > _MOST_LABELS else None
    rows = table("Crowd's label", "Items", f"Agreement of {choice.setting}", caption=caption)
    for label in worst:
        rows.add_row(shown(label), f"{counts[label]:,}", f"{by_label[label]:.1%}")
    return rows


def _plot(results: Sequence[Result], width: int) -> str:
    terminal.limit(False, False)
    figure.clear()
    figure.plot_size(width, 22)
    figure.label(f"{results[0].unit} per item", "x")
    figure.title("agreement, %")
    # A free guess, often far down, would squeeze the rest into a few rows.
    curves = by_policy([result for result in results if result.votes_per_item])
    marks = {name: _MARKS.get(name, name.removeprefix("crowdsense-")[0].upper()) for name in curves}
    # Where two fall on one spot the later covers the earlier, so the first policy is drawn last.
    for name, curve in reversed(curves.items()):
        costs, agreed = [r.cost for r in curve], [100 * r.agreement for r in curve]
        figure.draw(figure.signal(costs, agreed, marker=marks[name]))
    legend = "  ".join(f"{mark} {name}" for name, mark in marks.items())
    return f"\n{figure.build().string(colorless=True).rstrip()}\n{legend}"
