"""Whom the median policy asks, and when it stops.

It asks one labeler at a time: the one who tells most about the median for their price. It stops
when the risk of missing the median by more than the tolerance is under a bar, which is steered so
that the mean risk is what the target allows.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import geometric_mean

import numpy as np

from crowdsense.engine.kinds.kind import Kind, Weighing
from crowdsense.engine.kinds.numbers import Numbers, as_text
from crowdsense.engine.learning import Example, Snapshot
from crowdsense.engine.median.fit import fit
from crowdsense.engine.median.forecast import forecast
from crowdsense.engine.median.model import Model, blank
from crowdsense.engine.median.ruler import Floats, Whole
from crowdsense.engine.policy import Ask, Context, Counts, Situation, Step, Wait, stop
from crowdsense.engine.scored import draw, unasked

# The first items get this many votes more than one, and half as many after so many items.
_WARM_UP, _WARM_UP_ITEMS = 3, 15
# What a first vote teaches about a labeler, against the best gain, and when that has halved.
_LESSON, _LESSON_ITEMS = 1.0, 50
# The chance of a spot check on an item that is ready to end: at the least, and at first.
_CHECKS, _FIRST_CHECKS, _CHECK_ITEMS = 0.05, 0.3, 50
_LEAST_PRICE = 0.001


@dataclass(frozen=True)
class Knowledge:
    model: Model
    # By labeler's number: `c`, and the price against the usual.
    asked: Whole
    prices: Floats


@dataclass(frozen=True)
class Median:
    target: float

    def start(self, counts: Mapping[int, Counts], context: Context) -> Knowledge:
        prices = np.ones(max(counts, default=0) + 1)
        usual = geometric_mean([price for price in context.prices.values() if price] or [1])
        prices[[*context.prices]] = [price / usual for price in context.prices.values()]
        fresh = Knowledge(
            _usable(context.model, context.kind),
            np.zeros(len(prices), int),
            np.maximum(prices, _LEAST_PRICE),
        )
        return self.learn(fresh, counts)

    def learn(self, learned: Knowledge, changed: Mapping[int, Counts]) -> Knowledge:
        asked, prices = learned.asked.copy(), learned.prices
        if (new := max(changed, default=0) + 1 - len(asked)) > 0:
            asked, prices = np.pad(asked, (0, new)), np.pad(prices, (0, new), constant_values=1)
        asked[[*changed]] = [counts.c for counts in changed.values()]
        return Knowledge(learned.model, asked, prices)

    def quality(self, counts: Counts) -> float:
        return counts.share

    def refit(
        self,
        earlier: Snapshot | None,
        kind: Kind,
        ended: Sequence[Example],
        past: Sequence[Example] | None = None,
    ) -> Model:
        model = _usable(earlier, kind)
        steered = replace(
            model if past is None else blank(_scale(kind)),
            steering=model.steering.after(self.target, ended),
        )
        return fit(steered, _scale(kind), [example.votes for example in (*(past or ()), *ended)])

    def restore(self, stored: bytes) -> Model:
        return Model.from_bytes(stored)

    def weigh(self, learned: Knowledge, situation: Situation) -> Weighing:
        model, kind, votes = learned.model, _scale(situation.kind), situation.votes
        skills = model.skills[model.labelers.rows([*votes])]
        weights = dict(zip(votes, skills.tolist(), strict=True))
        if not votes:
            return Weighing(None, 0, {}, weights)
        rest = np.array(sorted(situation.crowd - votes.keys()), int)
        if (certain := kind.settled(votes.values(), len(rest))) is not None:
            return Weighing(certain, 0, {}, weights, 1)
        expected = forecast(model, kind, votes, rest)
        return Weighing(as_text(expected.estimate), 0, {}, weights, 1 - expected.risk)

    def step(self, learned: Knowledge, situation: Situation, rng: Random) -> Step:
        if situation.awaited:
            return Wait()
        if not len(rest := np.array(unasked(situation), int)):
            return stop(self.weigh(learned, situation), "exhausted")
        model, votes = learned.model, situation.votes
        expected = forecast(model, _scale(situation.kind), votes, rest)
        asked, prices = learned.asked[rest], learned.prices[rest]
        least = 1 + _WARM_UP / (1 + (model.items / _WARM_UP_ITEMS) ** 2)
        if rng.random() < least - len(votes) or expected.risk >= model.steering.bar(self.target):
            lesson = _LESSON / (1 + model.items / _LESSON_ITEMS) / (1 + asked)
            gains = expected.gains / expected.gains.max() + lesson
            return Ask((int(rest[_highest(gains / prices, rng)]),), ("informative",))
        if rng.random() < _CHECKS + _FIRST_CHECKS / (1 + model.items / _CHECK_ITEMS):
            return Ask((int(rest[_highest(1 / ((1 + asked) * prices), rng)]),), ("spot_check",))
        return stop(self.weigh(learned, situation), "confident")

    def worth(
        self, learned: Knowledge, situation: Situation, labelers: Sequence[int]
    ) -> Sequence[float]:
        """What the vote tells for its price, against the best that the item can get."""
        if not labelers:
            return []
        rest = np.array(unasked(situation), int)
        expected = forecast(learned.model, _scale(situation.kind), situation.votes, rest)
        gains = expected.gains / learned.prices[rest]
        worth: list[float] = (gains[rest.searchsorted(labelers)] / gains.max()).tolist()
        return worth


def _scale(kind: Kind) -> Numbers:
    assert isinstance(kind, Numbers), "a project of another kind is refused this policy"
    return kind


def _usable(model: object, kind: Kind) -> Model:
    """One that has seen no vote has gone by the scale, which may have changed since."""
    return model if isinstance(model, Model) and model.items else blank(_scale(kind))


def _highest(values: Floats, rng: Random) -> int:
    """The place of the highest, or of one at random among equals."""
    return draw(np.flatnonzero(values >= values.max() * (1 - 1e-5)).tolist(), 1, rng)[0]
