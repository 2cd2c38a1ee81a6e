"""The geometry of charts over time. The template charts.html draws them.

Positions are percentages, so a chart stretches to any width while its lettering keeps its size.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from math import ceil, floor, log10

from crowdsense.engine.agreement import Estimate

Values = Sequence[tuple[datetime, float]]

# For a time span of up to so many seconds: how times.js words a moment, and how it reads without.
_CLOCKS = (
    (600, "seconds", "%H:%M:%S"),
    (43_200, "minutes", "%H:%M"),
    (432_000, "hours", "%b %d %H:%M"),
)
_GAPS = 4


@dataclass(frozen=True)
class Series:
    name: str
    values: Values
    # A class in charts.css.
    look: str = "main"
    # With these, the series is a band from them up to `values`.
    lows: Values = ()


@dataclass(frozen=True)
class Chart:
    # Each series with the points of its line or its outline.
    shapes: list[tuple[Series, str]]
    # Each with its height from the top.
    ticks: list[tuple[float, str]]
    moments: list[datetime]
    clock: Sequence[str]
    # For the pointer: from where to where, the moment, and the values there.
    readings: list[tuple[float, float, datetime, str]]
    # What it shows, for those who cannot see it.
    summary: str


def over_time(
    series: Sequence[Series], word: Callable[[float], str], least: float | None = 0
) -> Chart | None:
    """None until there is a line to draw. Without `least`, the scale fits the values."""
    series = [each for each in series if len(each.values) > 1]
    points = [point for each in series for point in (*each.values, *each.lows)]
    times = sorted({at for at, _ in points})
    if len(times) < 2:
        return None
    start, span = times[0], times[-1] - times[0]
    values = [value for _, value in points]
    levels = _levels(min(values) if least is None else min(least, *values), max(values))

    def x(at: datetime) -> float:
        return round(100 * ((at - start) / span), 2)

    def y(value: float) -> float:
        return round(100 * (levels[-1] - value) / (levels[-1] - levels[0]), 2)

    def outline(each: Series) -> str:
        return " ".join(f"{x(at)},{y(value)}" for at, value in (*each.values, *each.lows[::-1]))

    said: dict[datetime, list[str]] = {at: [] for at in times}
    for each in series:
        lows = dict(each.lows)
        for at, value in dict(each.values).items():
            low = f"{word(lows[at])} to " if lows else ""
            said[at].append(f"{each.name}: {low}{word(value)}")
    edges = [0, *((x(a) + x(b)) / 2 for a, b in pairwise(times)), 100]
    seconds = span.total_seconds()
    return Chart(
        shapes=[(each, outline(each)) for each in series],
        ticks=[(y(level), word(level)) for level in levels],
        moments=[start, start + span / 2, times[-1]],
        clock=next((rest for most, *rest in _CLOCKS if seconds <= most), ["days", "%b %d"]),
        readings=[(edges[n], edges[n + 1], at, "\n".join(said[at])) for n, at in enumerate(times)],
        summary=" ".join(
            f"{each.name} went from {word(each.values[0][1])} to {word(each.values[-1][1])}."
            for each in series
            if not each.lows
        ),
    )


def _levels(low: float, high: float) -> list[float]:
    """On a narrower scale, the levels would read the same to three digits."""
    return (
        round_levels(min(low, high - abs(high) / 20), high) if low or high else round_levels(0, 1)
    )


def round_levels(low: float, high: float) -> list[float]:
    """Round numbers that take in both ends."""
    rough = (high - low) / _GAPS
    unit = 10.0 ** floor(log10(rough))
    step = next(unit * each for each in (1, 2, 5, 10) if unit * each >= rough)
    # The margin keeps rounding from adding a level above 100%.
    return [step * n for n in range(floor(low / step + 1e-9), ceil(high / step - 1e-9) + 1)]


def scale_of(estimates: Sequence[Estimate]) -> tuple[float, float]:
    """What takes in all their intervals."""
    lows, highs = [each.low for each in estimates], [each.high for each in estimates]
    return min(lows, default=0), max(highs, default=1)
