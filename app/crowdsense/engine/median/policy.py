"""Whom the median policy asks, and when it stops.

It asks one labeler at a time: the one who tells most about the median for their price. It stops
when the risk of missing the median by more than the tolerance is under a bar, which is steered so
that the mean risk is what the target allows.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from crowdsense.engine.kinds.kind import Kind, Weighing
from crowdsense.engine.kinds.numbers import Numbers, as_text
from crowdsense.engine.learning import Example, Snapshot
from crowdsense.engine.median.fit import fit
from crowdsense.engine.median.forecast import forecast
from crowdsense.engine.median.model import Model, blank
from crowdsense.engine.median.ruler import Floats, Whole
from crowdsense.engine.policy import Ask, Context, Counts, Situation, Step, Wait, stop
from crowdsense.engine.scored import unasked
from crowdsense.engine.spending import Spending, highest

# The first items get this many votes more than one, and half as many after so many items.
_WARM_UP, _WARM_UP_ITEMS = 3, 15
# What a first vote teaches about a labeler, against the best gain, and when that has halved.
_LESSON, _LESSON_ITEMS = 1.0, 50
# The chance of a spot check on an item that is ready to end: in the long run, and more at first,
# which halves after so many items.
_CHECKS, _FIRST_CHECKS, _CHECK_ITEMS = 0.03, 0.2, 50
# How many a spot check asks.
_PANEL = 4


@dataclass(frozen=True)
class Knowledge:
    model: Model
    spending: Spending


@dataclass(frozen=True)
class Median:
    target: float

    def start(self, counts: Mapping[int, Counts], context: Context) -> Knowledge:
        return Knowledge(_usable(context.model, context.kind), Spending.of(counts, context.prices))

    def learn(self, learned: Knowledge, changed: Mapping[int, Counts]) -> Knowledge:
        return Knowledge(learned.model, learned.spending.after(changed))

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
        asked, prices = learned.spending.asked[rest], learned.spending.prices[rest]
        least = 1 + _WARM_UP / (1 + (model.items / _WARM_UP_ITEMS) ** 2)
        if rng.random() < least - len(votes) or expected.risk >= model.steering.bar(self.target):
            lesson = _LESSON / (1 + model.items / _LESSON_ITEMS) / (1 + asked)
            gains = expected.gains / expected.gains.max() + lesson
            return Ask((int(rest[highest(gains / prices, rng)]),), ("informative",))
        if rng.random() < _CHECKS + _FIRST_CHECKS / (1 + model.items / _CHECK_ITEMS):
            return Ask(_panel(rest, asked, prices, rng), ("spot_check",))
        return stop(self.weigh(learned, situation), "confident")

    def worth(
        self, learned: Knowledge, situation: Situation, labelers: Sequence[int]
    ) -> Sequence[float]:
        """What the vote tells for its price, against the best that the item can get."""
        if not labelers:
            return []
        rest = np.array(unasked(situation), int)
        expected = forecast(learned.model, _scale(situation.kind), situation.votes, rest)
        gains = expected.gains / learned.spending.prices[rest]
        worth: list[float] = (gains[rest.searchsorted(labelers)] / gains.max()).tolist()
        return worth


def _panel(rest: Whole, asked: Whole, prices: Floats, rng: Random) -> tuple[int, ...]:
    """Several at once, to show who errs with whom. The cheap and the seldom asked are likelier."""
    lots = np.random.default_rng(int(rng.random() * 2**53)).exponential(size=len(rest))
    return tuple(rest[(lots * prices * (1 + asked)).argsort()[:_PANEL]].tolist())


def _scale(kind: Kind) -> Numbers:
    assert isinstance(kind, Numbers), "a project of another kind is refused this policy"
    return kind


def _usable(model: object, kind: Kind) -> Model:
    """One that has seen no vote has gone by the scale, which may have changed since."""
    return model if isinstance(model, Model) and model.items else blank(_scale(kind))
