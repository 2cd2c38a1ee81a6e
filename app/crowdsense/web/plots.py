"""The geometry of charts with numbers along the bottom. The template charts.html draws them.

As in `charts`, positions are percentages, and heights count from the top.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from crowdsense.web.charts import round_levels

Points = Sequence[tuple[float, float]]
Word = Callable[[float], str]

# Dots that fall within so many percent of each other are drawn as one, or piled up.
_GRAIN = 2
_PILE = 6


@dataclass(frozen=True)
class Line:
    name: str
    points: Points
    # A class in charts.css.
    look: str


@dataclass(frozen=True)
class Mark:
    """An upright line."""

    name: str
    at: float
    look: str


@dataclass(frozen=True)
class Axis:
    levels: list[float]
    word: Word

    def place(self, value: float) -> float:
        return round(100 * (value - self.levels[0]) / (self.levels[-1] - self.levels[0]), 2)

    @property
    def ticks(self) -> list[tuple[float, str]]:
        return [(self.place(level), self.word(level)) for level in self.levels]


@dataclass(frozen=True)
class Plot:
    x: Axis
    y: Axis | None = None
    lines: Sequence[Line] = ()
    marks: Sequence[Mark] = ()
    # By position, with how many each stands for.
    dots: Counter[tuple[float, float]] = field(default_factory=Counter)
    # For the pointer: a position, and the values there.
    readings: Sequence[tuple[float, str]] = ()

    def outline(self, line: Line) -> str:
        y = self.y or self.x
        return " ".join(f"{self.x.place(a)},{100 - y.place(b):.2f}" for a, b in line.points)


def curves(lines: Sequence[Line], marks: Sequence[Mark], word: Word) -> Plot:
    """Shares against a share."""
    axis, said = Axis([0, 0.25, 0.5, 0.75, 1], word), dict[float, list[str]]()
    for line in lines:
        for at, value in line.points:
            said.setdefault(at, [f"At {word(at)}"]).append(f"{line.name}: {word(value)}")
    readings = [(axis.place(at), "\n".join(values)) for at, values in said.items()]
    return Plot(axis, axis, [line for line in lines if line.points], marks, readings=readings)


def scatter(points: Points, slope: float, intercept: float, word: Word) -> Plot:
    """Both axes have one scale, so the diagonal is where a vote is right."""
    axis = _taking_in((value for point in points for value in point), word)
    ends = axis.levels[0], axis.levels[-1]
    lines = [
        Line("Fitted line", [(end, slope * end + intercept) for end in ends], "main"),
        Line("No error", [(end, end) for end in ends], "second"),
    ]
    dots = Counter((_coarse(axis.place(x), 1), 100 - _coarse(axis.place(y), 1)) for x, y in points)
    return Plot(axis, axis, lines, dots=dots)


def strip(values: Sequence[float], marks: Sequence[Mark], word: Word) -> Plot:
    """A dot for each value. Equal ones pile up, and the top of a full pile stands for the rest."""
    axis = _taking_in((*values, *(mark.at for mark in marks)), word)
    piles, dots = dict[float, list[float]](), Counter[tuple[float, float]]()
    for place in map(axis.place, values):
        pile = piles.setdefault(_coarse(place, _GRAIN), [])
        pile.append(place)
        height = min(len(pile), _PILE)
        dots[pile[height - 1], round(100 - 100 * (height - 0.25) / _PILE, 2)] += 1
    return Plot(axis, marks=marks, dots=dots)


def _taking_in(values: Iterable[float], word: Word) -> Axis:
    low, high = min(found := [*values]), max(found)
    # Between numbers that are equal but for a float's last digits there is no room for levels.
    if high - low <= max(1e-12 * abs(high), 1e-200):
        room = abs(high) / 10 if abs(high) > 1e-200 else 1
        low, high = low - room, high + room
    return Axis(round_levels(low, high), word)


def _coarse(place: float, grain: int) -> float:
    return grain * round(place / grain)
