"""Pictures of results. matplotlib is slow to import, so import this only to draw."""

from collections.abc import Sequence
from io import BytesIO

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.colors import TABLEAU_COLORS, to_rgb
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter, PercentFormatter

from crowdsense.replay.advice import amount
from crowdsense.replay.sweep import NAMES
from crowdsense.replay.trials import Result, by_policy

_COLOURS = [*TABLEAU_COLORS, "black", "darkgoldenrod", "slategray", "teal"]
_SHOWN_BELOW = 0.12


def new_figure(width: float = 8, height: float = 5) -> Figure:
    return Figure(figsize=(width, height), dpi=130, layout="constrained")


def render(figure: Figure, suffix: str) -> bytes:
    """As `png` or `svg`. The same results give the same bytes."""
    picture = BytesIO()
    with rc_context({"svg.hashsalt": "crowdsense", "svg.fonttype": "none"}):
        figure.savefig(picture, format=suffix, metadata={"Date": None})
    return picture.getvalue()


def for_page(
    results: Sequence[Result], choice: Result, target: float, dark: bool, narrow: bool
) -> bytes:
    """The costs of what a project can run, as SVG for the dashboard. It holds no user's text."""
    ink, soft = ("#e8eeec", "#a2aeab") if dark else ("#18211f", "#586461")
    with rc_context(
        {
            "text.color": ink,
            "axes.labelcolor": soft,
            "axes.edgecolor": soft,
            "xtick.color": soft,
            "ytick.color": soft,
            "grid.color": soft,
            "savefig.transparent": True,
            "lines.markersize": 8,
            "font.size": 9 if narrow else 10,
        }
    ):
        figure = new_figure(3.3, 4.4) if narrow else new_figure(9.6, 4.4)
        axes = figure.subplots()
        draw_costs(axes, [result for result in results if result.setting.online])
        for line in axes.lines if dark else ():
            red, green, blue = (0.3 + 0.7 * part for part in to_rgb(line.get_color()))
            line.set_color((red, green, blue))
        axes.axhline(target, color=soft, linestyle="--", linewidth=1, label="target")
        name = "recommended" if choice.agreement >= target else "closest"
        axes.plot(choice.cost, choice.agreement, "o", ms=13, mfc="none", mec=ink, label=name)
        # Settings far under the target would squeeze those that matter.
        floor = min(target, choice.agreement) - _SHOWN_BELOW
        axes.set_ylim(bottom=max(axes.get_ylim()[0], floor))
        axes.yaxis.set_major_locator(MaxNLocator(6, steps=(1, 2, 5, 10)))
        if axes.get_xscale() == "log":
            # Prices can span many powers of ten, and their labels are long.
            least, most = axes.get_xlim()
            if most > least * (60 if narrow else 300):
                axes.xaxis.set_major_locator(LogLocator(numticks=5 if narrow else 10))
            elif narrow and most > least * 8:
                axes.xaxis.set_major_locator(LogLocator(subs=(1, 3)))
        if narrow:
            figure.legend(loc="outside lower center", ncols=2, frameon=False)
        else:
            figure.legend(loc="outside right upper", frameon=False)
        return render(figure, "svg")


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
        axes.plot(costs, agreements, _style(name, curve), color=_colour(name), label=name)
    _scale_costs(axes, results)
    # A poor yardstick would otherwise squeeze the curves into the top of the plot.
    if paid := [result.agreement for result in results if result.votes_per_item]:
        axes.set_ylim(min(paid) - 0.02, 1.005)
    _finish(axes, f"{results[0].unit.capitalize()} per item")


def draw_errors(axes: Axes, results: Sequence[Result]) -> None:
    """For numbers, cost against error. It stands beside `draw_costs`, and shares its legend."""
    for name, curve in by_policy([result for result in results if result.votes_per_item]).items():
        costs, errors = [r.cost for r in curve], [r.error or 0 for r in curve]
        axes.plot(costs, errors, _style(name, curve), color=_colour(name))
    _scale_costs(axes, results)
    axes.set(xlabel=f"{results[0].unit.capitalize()} per item", ylabel="Mean error from the median")
    _tidy(axes)


def _style(name: str, curve: Sequence[Result]) -> str:
    marker = {"best": "*", "mean": "x", "everyone": "s"}.get(name, ".")
    return marker + ("-" if len(curve) > 1 else "")


def _scale_costs(axes: Axes, results: Sequence[Result]) -> None:
    # Labelers who are free can put a point at zero too.
    if all(result.cost for result in results if result.votes_per_item):
        axes.set_xscale("log")
        axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 3, 5)))
        axes.xaxis.set_minor_formatter(NullFormatter())
    axes.xaxis.set_major_formatter("{x:g}")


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
    _tidy(axes)


def _tidy(axes: Axes) -> None:
    axes.grid(alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)


def _colour(name: str) -> str:
    """The same in every plot."""
    return _COLOURS[NAMES.index(name) % len(_COLOURS)]
