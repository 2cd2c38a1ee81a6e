"""Four ways from an item's votes to one number.

`linear` is Brendan O'Connor's model: each vote is read back through its labeler's line, and counts
by slope squared over variance. Small slopes make that wild, so the result is drawn toward the mean
of gold, as far as it is unsure. All this is plain Python, which beats numpy on one item's votes.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median
from typing import Literal, Self

from crowdsense.engine.calibration.lines import Lines, Sample, fit_lines, shared_variance

Basic = Literal["mean", "median", "linear", "offset"]
BASIC: tuple[Basic, ...] = ("mean", "median", "linear", "offset")
# Labelers' numbers, and their votes.
Cast = Sequence[tuple[int, float]]

# Beyond this many standard deviations from gold's mean, an item is unlike gold, and the prior
# gives way. Gold is often picked from a narrower range than the work.
_UNLIKE = 4
# Votes that disagree mark a hard item. The usual noise counts as this many votes against theirs.
_USUAL_NOISE = 4


@dataclass(frozen=True)
class Reader:
    """Reads votes back through their labelers' lines."""

    lines: Lines
    # By labeler: the level, the slope, and one over the doubt.
    terms: Sequence[Sequence[float]]
    # The variance of the truth, or None for no prior, and `lines.shared_variance`.
    prior: float | None
    shared: float

    @classmethod
    def fit(cls, sample: Sample, *, sloped: bool) -> Self:
        lines = fit_lines(sample, sloped=sloped)
        columns = lines.level.tolist(), lines.slope.tolist(), (1 / lines.doubt).tolist()
        terms = [*zip(*columns, strict=True)]
        if not sloped:
            return cls(lines, terms, None, 0)
        # A few items understate the spread of the next one (Student's t).
        items = len(sample.truth)
        prior = float(sample.truth.var()) * (items + 1) / max(items - 3, 0.5)
        return cls(lines, terms, prior, shared_variance(sample, lines))

    def __call__(self, cast: Cast) -> float:
        pull = weight = squares = 0.0
        for labeler, vote in cast:
            level, slope, precision = self.terms[labeler]
            rise = vote - level
            pull += precision * slope * rise
            weight += precision * slope * slope
            squares += precision * rise * rise
        if not weight:
            return self.lines.centre
        away = pull / weight
        if self.prior:
            noise = 1 / weight + self.shared * (1 - 1 / len(cast))
            discord = max(squares - pull * away, 0)
            noise *= (_USUAL_NOISE + discord) / (_USUAL_NOISE + len(cast) - 1)
            widen = max(away * away / (self.prior + noise) / _UNLIKE**2, 1)
            away /= 1 + noise / (self.prior * widen)
        return self.lines.centre + away


@dataclass(frozen=True)
class Methods:
    # None without gold.
    linear: Reader | None = None
    offset: Reader | None = None

    @classmethod
    def fit(cls, sample: Sample) -> Self:
        if not len(sample.truth):
            return cls()
        offset = Reader.fit(sample, sloped=False)
        return cls(Reader.fit(sample, sloped=True) if sample.is_varied else offset, offset)

    def estimate(self, cast: Cast, method: Basic) -> float:
        if method == "linear" and self.linear:
            return self.linear(cast)
        if method == "offset" and self.offset:
            return self.offset(cast)
        votes = [vote for _, vote in cast]
        return median(votes) if method == "median" else sum(votes) / len(votes)
