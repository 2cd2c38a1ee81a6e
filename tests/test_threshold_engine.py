from dataclasses import replace
from itertools import product
from random import Random
from statistics import fmean

import numpy as np
import pytest

from crowdsense.engine.adaptive.forecast import forecast
from crowdsense.engine.adaptive.policy import Adaptive
from crowdsense.engine.guards import Guards
from crowdsense.engine.kinds.labels import Labels, Threshold
from crowdsense.engine.learning import Example
from crowdsense.engine.policy import Context, Counts, Situation
from crowdsense.replay.simulation import Simulation
from crowdsense.replay.stream import play, shuffle

LABELS = ["yes", "no"]
CROWD = Simulation(300, 10, 3, difficulty=0.4).crowd()


def at(label, share):
    return Labels(LABELS, Threshold(label, share))


@pytest.fixture(scope="module")
def model():
    past = [Example(dict(enumerate(cast.values()))) for cast in CROWD.votes.values()]
    return Adaptive(0.98).refit(None, Labels(LABELS), [], past)


@pytest.mark.parametrize("kind", [at("yes", 0.3), at("no", 0.3), at("yes", 0.5), at("yes", 0.75)])
def test_the_risk_is_close_to_that_from_listing_every_way_the_rest_could_vote(
    model, kind, monkeypatch
):
    # The margin for the model's own error is no part of the sum.
    monkeypatch.setattr("crowdsense.engine.adaptive.forecast._OFF_CENTRE", 0)
    votes, rest = {0: "yes", 1: "no", 2: "no"}, np.arange(3, 10)
    habits, total, lost = model.habits[model.rows(np.arange(10))], 0, 0
    for others in product(LABELS, repeat=len(rest)):
        cast = [*votes.values(), *others]
        chance = habits[range(10), [*map(model.homes.get, cast)]].prod(axis=0) @ model.weights
        total += chance
        lost += chance * (kind.answer(cast) != "no")
    # The same votes without a threshold come first, so that a stale forecast would show.
    plain = forecast(model, votes, rest, Labels(LABELS)).risks
    risks = forecast(model, votes, rest, kind).risks
    assert risks["no"] == pytest.approx(lost / total, abs=0.03)
    assert risks != plain == forecast(model, votes, rest).risks


@pytest.mark.parametrize("label", LABELS)
@pytest.mark.parametrize("share", [0.01, 0.3, 0.37, 0.5, 0.7, 0.99])
def test_a_label_has_no_risk_just_when_the_count_has_settled_it(model, label, share):
    kind = at(label, share)
    for crowd, yes, no in product((9, 10), range(11), range(11)):
        if yes + no <= crowd:
            votes = dict(enumerate(["yes"] * yes + ["no"] * no))
            risks = forecast(model, votes, np.arange(yes + no, crowd), kind).risks
            certain = next((label for label, risk in risks.items() if not risk), None)
            assert certain == kind.settled(votes.values(), crowd - yes - no)


def test_weighing_and_worth_follow_the_threshold(model):
    policy, votes = Adaptive(0.98), {0: "yes", 1: "no", 2: "no", 3: "yes", 4: "no"}
    learned = policy.start(dict.fromkeys(range(10), Counts()), Context(Labels(LABELS), {}, model))
    plain = Situation(votes, set(), set(range(10)), Labels(LABELS))
    low = replace(plain, kind=at("yes", 0.25))
    assert [policy.weigh(learned, each).leader for each in (plain, low)] == ["no", "yes"]
    assert policy.worth(learned, plain, range(5, 10)) != policy.worth(learned, low, range(5, 10))
    assert policy.step(learned, replace(low, crowd=set(votes)), Random(0)).label == "yes"


@pytest.mark.parametrize("kind", [at("yes", 0.3), at("yes", 0.8)])
def test_the_policy_keeps_its_target_against_the_full_crowd_at_that_threshold(kind):
    plain = Simulation(400, 21, 5, difficulty=0.3).crowd()
    crowd = replace(plain, read_as=kind)
    order = shuffle(crowd, 0, 0)
    asked, labels = zip(*play(crowd, order, Adaptive(0.97), Guards(False, 100)), strict=True)
    wanted = [crowd.majorities[item] for item in order.items]
    assert fmean(a == b for a, b in zip(labels, wanted, strict=True)) > 0.95
    assert fmean(plain.majorities[item] == crowd.majorities[item] for item in order.items) < 0.92
    assert fmean(map(len, asked)) < 11
