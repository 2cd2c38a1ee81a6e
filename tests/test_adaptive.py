"""The adaptive policy on simulated crowds, without the service."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random
from statistics import fmean

import numpy as np
import pytest

from crowdsense.engine.adaptive import fit
from crowdsense.engine.adaptive.forecast import forecast
from crowdsense.engine.adaptive.log import SLOTS, slots_of
from crowdsense.engine.adaptive.policy import Adaptive
from crowdsense.engine.adaptive.steering import Steering
from crowdsense.engine.blind import Lead
from crowdsense.engine.guards import Guards
from crowdsense.engine.kinds.labels import Labels, majority
from crowdsense.engine.learning import Example
from crowdsense.engine.policy import Context, Counts, Situation
from crowdsense.replay.scores import agreement
from crowdsense.replay.simulation import Simulation
from crowdsense.replay.stream import Order, play

POLICY = Adaptive(0.98)


def run(crowd, policy=POLICY):
    """Whom it asked about each item, and its agreement."""
    order = Order([*crowd.votes], crowd.labelers, seed=1)
    asked, labels = zip(*play(crowd, order, policy, Guards(True, 100)), strict=True)
    return asked, agreement(crowd, dict(zip(crowd.votes, labels, strict=True)))


def cost(asked):
    return fmean(map(len, asked))


def share(asked, labeler):
    return fmean(labeler in some for some in asked)


def examples(crowd):
    number = crowd.labelers.index
    return [Example({number(n): v for n, v in cast.items()}) for cast in crowd.votes.values()]


def fitted(crowd):
    return POLICY.refit(None, crowd.kind, [], examples(crowd))


def changed(crowd, start, labeler, vote):
    """From item number `start` on, the labeler votes `vote(item)`."""
    later = {item: {**crowd.votes[item], labeler: vote(item)} for item in [*crowd.votes][start:]}
    labelers = [*dict.fromkeys([*crowd.labelers, labeler])]
    return replace(crowd, labelers=labelers, votes={**crowd.votes, **later})


@pytest.mark.parametrize(
    "kind",
    [
        {},
        {"blocs": 2, "bias": 0.3, "difficulty": 0.3},
        {"labels": [*"wxyz"]},
        {"labels": [f"label {n}" for n in range(40)]},
        {"labelers": 60, "votes_per_item": 11},
    ],
    ids=["plain", "blocs", "four labels", "forty labels", "sparse"],
)
def test_it_keeps_its_target_on_fewer_votes_than_a_lead(kind):
    crowd = Simulation(**{"items": 600, "labelers": 15, "seed": 1} | kind).crowd()
    asked, agreed = run(crowd)
    assert agreed > 0.965
    rivals = [run(crowd, Lead(d)) for d in range(2, 7)]
    best = min(cost(theirs) for theirs, reached in rivals if reached >= 0.98)
    # Where labels share the model's slots, it only keeps up.
    assert cost(asked) < best * (1.1 if len(crowd.labels) > SLOTS else 1)


def test_a_lower_target_costs_less_and_a_target_of_one_is_never_wrong():
    crowd = Simulation(400, 11, 2, difficulty=0.3).crowd()
    (loose, low), (tight, high), (full, exact) = (run(crowd, Adaptive(t)) for t in (0.9, 0.99, 1))
    assert cost(loose) < cost(tight) < cost(full) < 11
    assert 0.87 < low < 0.95 < high
    assert exact == 1


def test_a_weak_crowd_is_not_taken_for_a_good_one():
    crowd = Simulation(800, 11, 1, skill=(0.3, 0.3), difficulty=0).crowd()
    assert run(crowd, Adaptive(0.95))[1] > 0.93


def test_prices_move_the_asks_to_those_who_are_as_good_for_less():
    crowd = Simulation(400, 12, 3, skill=(0.7, 0.9)).crowd()
    prices = {name: 30 if n % 2 else 1 for n, name in enumerate(crowd.labelers)}
    priced = replace(crowd, prices=prices)
    (blind, _), (thrifty, agreed) = run(crowd), run(priced)
    assert sum(map(priced.money, thrifty)) < sum(map(priced.money, blind)) / 2
    assert agreed > 0.965


@pytest.mark.parametrize("prices", [{0: 0, 1: 0}, {0: 0, 1: 1e12}, {1: 1e-12}])
def test_free_and_unpriced_labelers_get_a_usable_price(prices):
    learned = POLICY.start(dict.fromkeys(range(3), Counts()), Context(Labels("xy"), prices))
    assert learned.prices[2] == 1
    assert (learned.prices > 0).all()


def test_past_votes_spare_the_cost_of_learning():
    crowd = Simulation(600, 25, 3, skill=(0.1, 1)).crowd()
    items = [*crowd.votes]
    order = Order(items[:100], crowd.labelers, seed=1)
    cold, warm = (
        cost([asked for asked, _ in play(crowd, order, POLICY, Guards(True, 100), history)])
        for history in ([], items[100:])
    )
    assert warm < 0.8 * cold


def test_a_favourite_who_turns_bad_loses_their_place():
    crowd, rng = Simulation(1400, 11, 4).crowd(), Random(0)
    [(favourite, _)] = Counter(n for some in run(crowd)[0][600:800] for n in some).most_common(1)
    asked, agreed = run(changed(crowd, 800, favourite, lambda _: rng.choice(crowd.labels)))
    assert share(asked[600:800], favourite) > 0.8
    assert share(asked[1100:], favourite) < 0.25
    assert agreed > 0.965


def test_a_labeler_who_has_changed_is_learned_anew_however_long_their_record():
    crowd, rng = Simulation(2100, 7, 4, skill=(0.7, 0.9)).crowd(), Random(0)
    log = examples(changed(crowd, 2000, crowd.labelers[0], lambda _: rng.choice(crowd.labels)))
    before = POLICY.refit(None, crowd.kind, log[:2000])
    after = POLICY.refit(before, crowd.kind, log[2000:])
    assert before.profile(0).agreement > 0.8
    assert after.profile(0).agreement < 0.65
    assert after.profile(0).votes < 130
    assert [after.profile(other).votes for other in range(1, 7)] == [2100] * 6


def test_learning_anew_notices_the_change_again():
    crowd, rng = Simulation(950, 7, 4, skill=(0.7, 0.9)).crowd(), Random(0)
    turned = changed(crowd, 800, crowd.labelers[0], lambda _: rng.choice(crowd.labels))
    assert fitted(turned).profile(0).agreement < 0.65


def test_one_dear_labeler_leaves_the_other_prices_apart():
    context = Context(Labels("xy"), {0: 0.001, 1: 0.03, 2: 50})
    cheap, middling, _ = POLICY.start(dict.fromkeys(range(3), Counts()), context).prices
    assert middling / cheap == pytest.approx(30)


def test_a_newcomer_gets_a_trial_and_keeps_a_place_only_if_good():
    crowd, rng = Simulation(1300, 12, 5, skill=(0.3, 0.8)).crowd(), Random(0)
    good, _ = run(changed(crowd, 600, "new", lambda item: crowd.majorities.get(item, "yes")))
    poor, _ = run(changed(crowd, 600, "new", lambda _: rng.choice(crowd.labels)))
    # In so small a crowd even a random vote is worth asking for late, as it counts in the tally.
    opening_good, opening_poor = ([some[:2] for some in each[1100:]] for each in (good, poor))
    assert share(opening_good, "new") > 0.8
    assert share(poor[600:900], "new") > 0.05
    assert share(opening_poor, "new") < 0.05


def test_a_profile_shows_skill_bias_and_how_much_is_known():
    crowd, rng = Simulation(600, 9, 6).crowd(), Random(0)
    eager = crowd.labelers[0]
    votes = crowd.votes
    crowd = changed(crowd, 0, eager, lambda i: "yes" if rng.random() < 0.5 else votes[i][eager])
    model = fitted(crowd)
    for number, name in enumerate(crowd.labelers):
        real = fmean(crowd.votes[item][name] == label for item, label in crowd.majorities.items())
        assert model.profile(number).agreement == pytest.approx(real, abs=0.05)
    leans = [model.profile(number).bias["yes"] for number in range(9)]
    assert leans[0] > 0.15 > 0.08 > max(map(abs, leans[1:]))
    stranger = model.profile(99)
    assert (stranger.votes, model.profile(1).votes) == (0, 600)
    assert stranger.uncertainty > 1.5 * model.profile(1).uncertainty


@pytest.mark.parametrize("labels", ["xy", "xyz"])
def test_the_risk_is_close_to_that_from_listing_every_way_the_rest_could_vote(labels):
    model = fitted(Simulation(300, 8, 7, [*labels], difficulty=0.4).crowd())
    votes, rest = {0: "x", 1: "y", 2: "x"}, [3, 4, 5, 6, 7]
    habits = model.habits[model.known.rows(np.arange(8))]
    total = lost = 0
    for others in product(labels, repeat=len(rest)):
        cast = [*votes.values(), *others]
        chance = habits[range(8), [*map(labels.index, cast)]].prod(axis=0) @ model.weights
        total += chance
        lost += chance * (max(map(cast.count, labels)) > cast.count("x"))
    assert forecast(model, votes, np.array(rest)).risks["x"] == pytest.approx(
        lost / total, rel=0.25
    )


def test_confidence_matches_how_often_such_decisions_are_right():
    crowd = Simulation(3000, 11, 8, difficulty=0.3).crowd()
    log = examples(crowd)
    context = Context(crowd.kind, model=POLICY.refit(None, crowd.kind, log[:1000]))
    learned = POLICY.start(dict.fromkeys(range(11), Counts()), context)
    said, right = [], []
    for example in log[1000:]:
        three = {labeler: example.votes[labeler] for labeler in range(3)}
        weighing = POLICY.weigh(learned, Situation(three, set(), set(range(11))))
        said.append(weighing.confidence)
        right.append(weighing.leader == majority(example.votes.values()))
    said, right = np.array(said), np.array(right)
    for group in (said < np.median(said), said >= np.median(said)):
        assert said[group].mean() == pytest.approx(right[group].mean(), abs=0.035)


def test_a_model_stays_the_same_size_and_remembers_whom_it_no_longer_sees(monkeypatch):
    monkeypatch.setattr(fit, "LOG_ITEMS", 200)
    monkeypatch.setattr(fit, "LABELERS", 30)
    crowd = Simulation(2000, 8, 9).crowd()
    log = examples(crowd)
    model = first = POLICY.refit(None, crowd.kind, log[:300])
    sizes = []
    for start in range(300, 2000, 100):
        # Labeler 0 is no longer asked, and a few pass through who never come back.
        batch = [Example({**e.votes}) for e in log[start : start + 100]]
        for number, example in enumerate(batch):
            example.votes[start + number // 20] = example.votes.pop(0)
        model = POLICY.refit(model, crowd.kind, batch)
        sizes.append(len(model.to_bytes()))
    assert sizes[-1] == sizes[-5]
    assert (model.items, model.log.items, len(model.known.ids)) == (2000, 200, 31)
    assert model.profile(0).votes == 300
    assert model.profile(0).agreement == pytest.approx(first.profile(0).agreement, abs=0.04)


def test_a_stored_model_goes_on_exactly_as_the_one_in_memory():
    crowd = Simulation(200, 6, 10, ["ü", "=1", "a b"]).crowd()
    log = [replace(example, confidence=0.97) for example in examples(crowd)]
    model = POLICY.refit(None, crowd.kind, log[:100])
    restored = POLICY.restore(model.to_bytes())
    here, there = (POLICY.refit(each, crowd.kind, log[100:]) for each in (model, restored))
    assert (here.habits == there.habits).all()
    assert (here.steering, here.labels, here.items) == (there.steering, there.labels, 200)


def test_labels_on_one_item_never_share_a_number():
    homes = {str(number): number for number in range(100)}
    assert slots_of(homes, ["3", "11", "11", "19"]) == {"11": 3, "3": 4, "19": 5}
    crowded = slots_of(homes, [*homes, "99"])
    assert "99" in crowded
    assert sorted(crowded.values()) == [*range(SLOTS)]


def test_the_bar_answers_to_risk_taken_to_audits_and_to_a_new_target():
    def after(confidence, agreed=None):
        return Steering().after(0.98, [Example({}, confidence, agreed)] * 300)

    assert after(0.95).bar(0.98) < after(0.98).bar(0.98) < after(0.995).bar(0.98)
    assert after(0.98, agreed=False).bar(0.98) < after(0.98).bar(0.98) / 5
    assert after(0.98, agreed=True).bar(0.98) > after(0.98).bar(0.98)
    assert after(0.9).bar(0.95) == Steering().bar(0.95)
