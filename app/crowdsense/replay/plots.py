"""Pictures of results. matplotlib is slow to import, so import this only to draw."""

from collections.abc import Sequence
from io import BytesIO

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.colors import TABLEAU_COLORS
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter, PercentFormatter

from crowdsense.replay.advice import amount
from crowdsense.replay.sweep import GROUPS
from crowdsense.replay.trials import Result, by_policy

_COLOURS = [*TABLEAU_COLORS, "black", "darkgoldenrod", "slategray", "teal"]


def new_figure(width: float = 8, height: float = 5) -> Figure:
    return Figure(figsize=(width, height), dpi=130, layout="constrained")


def render(figure: Figure, suffix: str) -> bytes:
    """As `png` or `svg`. The same results give the same bytes."""
    picture = BytesIO()
    with rc_context({"svg.hashsalt": "crowdsense", "svg.fonttype": "none"}):
        figure.savefig(picture, format=suffix, metadata={"Date": None})
    return picture.getvalue()


def draw_costs(axes: Axes, results: Sequence[Result]) -> None:
    """Cost against agreement: a curve for each policy, with bars from worst run to best."""
    for name, curve in by_policy(results).items():
        agreements = [result.agreement for result in curve]
        if name == "commonest":
            # It costs nothing, and a logarithmic axis has no zero.
            label = f"{name}, {agreements[0]:.0%}"
            axes.axhline(agreements[0], color=_colour(name), linestyle=":", label=label)
            continue
        costs = [result.cost for result in curve]
        runs = [[run.agreement or 0 for run in result.runs] for result in curve]
        axes.vlines(costs, [*map(min, runs)], [*map(max, runs)], color=_colour(name), alpha=0.3)
        marker = {"best": "*", "mean": "x", "everyone": "s"}.get(name, ".")
        style = "-" if len(curve) > 1 else ""
        axes.plot(costs, agreements, marker + style, color=_colour(name), label=name)
    # Labelers who are free can put a point at zero too.
    if all(result.cost for result in results if result.votes_per_item):
        axes.set_xscale("log")
        axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 3, 5)))
        axes.xaxis.set_minor_formatter(NullFormatter())
    axes.xaxis.set_major_formatter("{x:g}")
    # A poor yardstick would otherwise squeeze the curves into the top of the plot.
    if paid := [result.agreement for result in results if result.votes_per_item]:
        axes.set_ylim(min(paid) - 0.02, 1.005)
    _finish(axes, f"{results[0].unit.capitalize()} per item")


def draw_running(axes: Axes, results: Sequence[Result], near: float) -> None:
    """Agreement as the items go by. Of each policy, the setting that costs closest to `near`."""
    curves = by_policy(results)
    closest = [min(c, key=lambda r: abs(r.cost - near)) for c in curves.values()]
    for result in closest if len(curves) > 1 else results:
        running, money = result.running, result.money_per_item
        cost = f"{result.votes_per_item:.2f} votes" if money is None else f"{amount(money)} an item"
        axes.plot(
            [*running],
            [*running.values()],
            color=_colour(result.setting.name) if len(curves) > 1 else None,
            label=f"{result.setting}: {cost}",
        )
    _finish(axes, "Items so far")


def _finish(axes: Axes, across: str) -> None:
    axes.set(xlabel=across, ylabel="Agreement with the full crowd")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)


def _colour(name: str) -> str:
    """The same in every plot."""
    return _COLOURS[GROUPS["all"].index(name) % len(_COLOURS)]
