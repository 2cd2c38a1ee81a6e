"""Whom the adaptive policy asks, and when it stops.

It asks one labeler at a time: the one who removes the most doubt for their price. It stops when the
leading label's risk is under a bar, and sooner where the next vote would buy little, as on an item
that splits the crowd down the middle.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from statistics import geometric_mean

import numpy as np

from crowdsense.engine.adaptive.fit import blank, fit
from crowdsense.engine.adaptive.forecast import Forecast, forecast
from crowdsense.engine.adaptive.model import Model
from crowdsense.engine.adaptive.points import Floats, Whole
from crowdsense.engine.kinds.kind import Kind, Weighing
from crowdsense.engine.kinds.labels import ROUNDING
from crowdsense.engine.learning import Example, Snapshot
from crowdsense.engine.policy import Ask, Context, Counts, Reason, Situation, Step, Wait, stop
from crowdsense.engine.scored import draw, unasked

# The first items get this many votes more than one, and half as many after so many items.
_WARM_UP, _WARM_UP_ITEMS = 1.5, 20
# What a first vote teaches about a labeler, in the units of a gain, and when that has halved.
_LESSON, _LESSON_ITEMS = 0.25, 25
# The chance of a spot check on an item that is ready to end.
_CHECKS = 0.015
# The same while one who joined late is on trial, which lasts for this many votes.
_TRIAL_CHECKS, _TRIAL_VOTES = 0.2, 40
# How much the best gain on offer, against a usual one, bears on stopping.
_THRIFT, _USUAL_GAIN, _LEAST_GAIN = 0.7, 0.15, 0.04
# Against the usual price. Even a free vote takes time.
_LEAST_PRICE = 0.001


@dataclass(frozen=True)
class Knowledge:
    model: Model
    # By labeler's number: `c`, and the price against the usual.
    asked: Whole
    prices: Floats


@dataclass(frozen=True)
class Adaptive:
    target: float

    def start(self, counts: Mapping[int, Counts], context: Context) -> Knowledge:
        prices = np.ones(max(counts, default=0) + 1)
        # Against the plain mean, one dear labeler would make all the others look free.
        usual = geometric_mean([price for price in context.prices.values() if price] or [1])
        prices[[*context.prices]] = [price / usual for price in context.prices.values()]
        fresh = Knowledge(
            _for_labels(context.model, context.kind.labels),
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
        model = _for_labels(earlier, kind.labels)
        steered = replace(
            model if past is None else blank(model.labels),
            steering=model.steering.after(self.target, ended),
        )
        return fit(steered, [example.votes for example in (*(past or ()), *ended)])

    def restore(self, stored: bytes) -> Model:
        return Model.from_bytes(stored)

    def weigh(self, learned: Knowledge, situation: Situation) -> Weighing:
        # In the order of `step`, so that the two share a forecast.
        rest = np.array(sorted(situation.crowd - situation.votes.keys()), int)
        expected = forecast(learned.model, situation.votes, rest, situation.kind)
        return _weighing(learned.model, situation, expected)

    def step(self, learned: Knowledge, situation: Situation, rng: Random) -> Step:
        if situation.awaited:
            return Wait()
        model, rest = learned.model, np.array(unasked(situation), int)
        expected = forecast(model, situation.votes, rest, situation.kind)
        risk = min(expected.risks.values(), default=1)
        if not len(rest) or not risk:
            reason: Reason = "confident" if len(rest) else "exhausted"
            return stop(_weighing(model, situation, expected), reason)

        prices = learned.prices[rest]
        lesson = _LESSON / (len(model.pairs) - 1) / (1 + model.items / _LESSON_ITEMS)
        best = _highest((expected.gains + lesson / (1 + learned.asked[rest])) / prices, rng)
        gain = float(expected.gains[best] / prices[best])
        ask_best = Ask((int(rest[best]),), ("informative",))
        if not self._is_enough(model, len(situation.votes), risk, gain, rng):
            return ask_best
        if (checker := self._spot_check(learned, rest, risk, rng)) is not None:
            return Ask((checker,), ("spot_check",))
        weighing = _weighing(model, situation, expected)
        return stop(weighing, "confident") if weighing.leader else ask_best

    def worth(
        self, learned: Knowledge, situation: Situation, labelers: Sequence[int]
    ) -> Sequence[float]:
        """The doubt that the vote removes for its price, against the best that the item can get."""
        rest = np.array(unasked(situation), int)
        expected = forecast(learned.model, situation.votes, rest, situation.kind)
        gains = expected.gains / learned.prices[rest]
        worth: list[float] = (gains[rest.searchsorted(labelers)] / gains.max()).tolist()
        return worth

    def _is_enough(self, model: Model, votes: int, risk: float, gain: float, rng: Random) -> bool:
        least = 1 + _WARM_UP / (1 + (model.items / _WARM_UP_ITEMS) ** 2)
        if risk >= 0.5 or rng.random() < least - votes:
            return False
        worth: float = ((gain + _LEAST_GAIN) / (_USUAL_GAIN + _LEAST_GAIN)) ** _THRIFT
        return risk * worth < model.steering.bar(self.target)

    def _spot_check(self, learned: Knowledge, rest: Whole, risk: float, rng: Random) -> int | None:
        """Now and then, the labeler on whom the least has been spent.

        Otherwise nobody would learn that a favourite has gone bad, or that a newcomer is good.
        """
        # An item with more risk left is a better test, and the vote may save its decision.
        lot = rng.random() / (risk / (1 - self.target)) ** 0.8
        if lot > _TRIAL_CHECKS:
            return None
        asked, prices = learned.asked[rest], learned.prices[rest]
        thrift = 1 / ((1 + asked) * prices)
        on_trial = (rest > learned.model.founders) & (asked < _TRIAL_VOTES)
        # Where each item has few of the labelers, one of them is seldom met again.
        reach = (len(rest) / len(learned.asked)) ** 2
        if on_trial.any() and lot < _TRIAL_CHECKS * reach / max(float(prices[on_trial].min()), 1):
            return int(rest[_highest(thrift * on_trial, rng)])
        return int(rest[_highest(thrift, rng)]) if lot < _CHECKS else None


def _for_labels(model: object, labels: Sequence[str]) -> Model:
    """A model of other labels is of no use. Its successor is on its way."""
    wanted = tuple(sorted(labels))
    return model if isinstance(model, Model) and model.labels == wanted else blank(wanted)


def _weighing(model: Model, situation: Situation, expected: Forecast) -> Weighing:
    chances = {label: 1 - risk for label, risk in expected.risks.items()}
    skills = model.known.traits[model.rows([*situation.votes]), 0]
    weights = dict(zip(situation.votes, skills.tolist(), strict=True))
    first, second, *_ = [*sorted(chances.values(), reverse=True), -1, -1]
    if first - second < ROUNDING:
        return Weighing(None, 0, chances, weights)
    leader = max(chances, key=chances.__getitem__)
    return Weighing(leader, first - max(second, 0), chances, weights, first)


def _highest(values: Floats, rng: Random) -> int:
    """The place of the highest, or of one at random among equals."""
    return draw(np.flatnonzero(values >= values.max() * (1 - 1e-5)).tolist(), 1, rng)[0]
