"""Giving a number in a range.

The crowd's answer is its median, the middlemost estimate of Galton's "Vox Populi" (1907), and the
probable error is half the distance between the quartiles. Two numbers agree within the tolerance.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import isclose
from statistics import median, quantiles

from crowdsense.engine.kinds.kind import Kind, Spread, Unfit, Weighing, Written

_DECIMAL = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")


def as_text(number: float) -> str:
    """Fifteen digits hide a float's own rounding. Adding zero turns -0 into 0."""
    return f"{number + 0:.15g}"


@dataclass(frozen=True)
class Numbers(Kind):
    low: float
    high: float
    tolerance: float
    # Votes are `low` plus a whole number of these.
    step: float | None = None
    labels: Sequence[str] = ()

    def read(self, given: Written, *, vote: bool = True) -> str:
        if isinstance(given, str) and not _DECIMAL.fullmatch(given.strip()):
            raise Unfit(f"{given!r} is not a number such as {as_text(self.high)}.")
        number = float(given) if isinstance(given, str) else given
        low, high = as_text(self.low), as_text(self.high)
        # An end with more digits than are kept is in range both as given and as kept.
        if not min(self.low, float(low)) <= number <= max(self.high, float(high)):
            raise Unfit(f"{given!s:.30} is outside the project's range, {low} to {high}.")
        if vote and self.step:
            steps = (number - self.low) / self.step
            if not isclose(steps, round(steps), rel_tol=1e-12, abs_tol=1e-6):
                raise Unfit(
                    f"{given} is not on the scale, which goes from {low} in steps of "
                    f"{as_text(self.step)}."
                )
        return as_text(number)

    def written(self, answer: str) -> Written:
        number = float(answer)
        return int(number) if number.is_integer() else number

    def agrees(self, vote: str, answer: str) -> bool:
        return self._close(float(vote), float(answer))

    def answer(self, votes: Collection[str]) -> str | None:
        return as_text(median(map(float, votes))) if votes else None

    def tally(self, votes: Mapping[int, str], weights: Mapping[int, float]) -> Weighing:
        return Weighing(self.answer(votes.values()), 0, {}, weights)

    def needs(self, votes: Collection[str], left: int) -> int:
        least, most = self._bounds(votes, left)
        # Until over half have voted, the rest could put the median anywhere.
        return 0 if least == most or not left else max(1, (left - len(votes)) // 2 + 1)

    def settled(self, votes: Collection[str], left: int) -> str | None:
        if (answer := self.answer(votes)) is None:
            return None
        held = all(self._close(bound, float(answer)) for bound in self._bounds(votes, left))
        return answer if held else None

    def group(self, answer: str) -> str:
        return "any"

    def spread(self, votes: Collection[str]) -> Spread | None:
        if not (cast := [*map(float, votes)]):
            return None
        lower, middle, upper = quantiles(cast, method="inclusive") if cast[1:] else cast * 3
        figures = lower, middle, upper, (upper - lower) / 2
        return Spread(*(float(as_text(figure)) for figure in figures))

    def _close(self, one: float, other: float) -> bool:
        slack = 1e-14 * max(abs(one), abs(other), self.tolerance)
        return abs(one - other) <= self.tolerance + slack

    def _bounds(self, votes: Collection[str], left: int) -> tuple[float, float]:
        """How low and how high the votes to come could take the median."""
        if left > len(votes) or not votes:
            return self.low, self.high
        cast = [*map(float, votes)]
        return median([self.low] * left + cast), median(cast + [self.high] * left)
