from dataclasses import replace
from random import Random
from statistics import fmean, median

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowdsense.engine.guards import Guards, guarded_step
from crowdsense.engine.kinds.numbers import Numbers, as_text
from crowdsense.engine.learning import Example
from crowdsense.engine.median.policy import Median
from crowdsense.engine.median.ruler import habit_in
from crowdsense.engine.policy import Ask, Context, Counts, Decide, Situation, Wait
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.stream import play, shuffle
from crowdsense.replay.trials import Setting, run_once

GUARDS = Guards(stop_when_settled=True, max_votes=100)
PERCENT = Numbers(0, 100, 4)
POLICY = Median(0.9)
# Each labeler's offset and noise. The first is steady but high, and the last votes at random.
MIXED = [(12, 1), (0, 3), (-3, 6), (2, 8), (-5, 10), (4, 12), (0, 14), (-2, 16), None]


def guesses(items, people=MIXED, kind=PERCENT, each=None, seed=1):
    rng, votes = Random(seed), {}
    for item in range(items):
        truth, cast = rng.uniform(20, 80), {}
        for n in rng.sample(range(len(people)), each or len(people)):
            vote = truth + rng.gauss(*people[n]) if people[n] else rng.uniform(0, 100)
            cast[str(n)] = as_text(round(min(max(vote, 0), 100), 2))
        votes[str(item)] = cast
    return Crowd([], [*map(str, range(len(people)))], votes, read_as=kind)


def scored(crowd, **policy):
    return run_once(crowd, {}, Setting(policy or {"name": "median", "target": 0.9}, GUARDS), 0, 0)


def fitted(crowd):
    past = [Example({int(n): vote for n, vote in cast.items()}) for cast in crowd.votes.values()]
    return POLICY.refit(None, crowd.kind, [], past)


def weighed(model, votes, kind=PERCENT, size=9):
    learned = POLICY.start(dict.fromkeys(range(size), Counts()), Context(kind, model=model))
    return POLICY.weigh(learned, Situation(votes, set(), set(range(size)), kind))


@pytest.fixture(scope="module")
def model():
    return fitted(guesses(400))


@pytest.mark.parametrize(
    "crowd",
    [guesses(300), guesses(120, MIXED * 110, Numbers(0, 100, 3)), guesses(300, MIXED * 8, each=9)],
    ids=["nine", "a thousand", "sparse"],
)
def test_it_keeps_near_its_target_and_beats_more_random_labelers(crowd):
    ours = scored(crowd)
    assert ours.agreement > 0.85
    assert ours.error < 0.8 * scored(crowd, name="random", n=int(ours.votes_per_item) + 1).error


def test_a_higher_target_or_a_finer_tolerance_buys_more_votes():
    crowd = guesses(120)
    usual = scored(crowd)
    for stricter in (
        scored(crowd, name="median", target=0.99),
        scored(replace(crowd, read_as=Numbers(0, 100, 1))),
    ):
        assert stricter.votes_per_item > usual.votes_per_item + 1
        assert stricter.error < usual.error
    assert scored(crowd, name="median", target=1).agreement == 1


def test_a_vote_that_was_not_asked_for_changes_nothing():
    crowd = guesses(60)
    order = shuffle(crowd, 0, 0)
    played = [*play(crowd, order, POLICY, GUARDS)]
    scrambled = {
        item: {name: vote if name in asked else "0" for name, vote in crowd.votes[item].items()}
        for item, (asked, _) in zip(order.items, played, strict=True)
    }
    assert scrambled != crowd.votes
    assert [*play(replace(crowd, votes=scrambled), order, POLICY, GUARDS)] == played


def test_it_learns_offsets_and_corrects_for_them(model):
    high, plain, spammer = map(model.profile, (0, 1, 8))
    assert high.bias["offset"] - plain.bias["offset"] == pytest.approx(12, abs=1)
    assert min(high.skill, plain.skill) > 1 > 2 * spammer.skill
    assert plain.agreement > 0.5 > 0.2 > high.agreement
    assert (high.votes, model.profile(99).votes) == (400, 0)
    assert float(weighed(model, {0: "62"}).leader) == pytest.approx(51, abs=2.5)


def test_a_spammer_or_a_slip_hardly_moves_the_estimate(model):
    sound = {0: "42", 1: "30", 2: "27"}
    for wild in ({8: "99"}, {3: "100"}):
        for votes in (sound | wild, wild | sound):
            assert float(weighed(model, votes).leader) == pytest.approx(32, abs=3)


def test_once_all_have_voted_the_answer_is_their_median(model):
    weighing = weighed(model, {0: "1", 1: "2.125", 2: "7", 3: "90"}, size=4)
    assert (weighing.leader, weighing.confidence, weighing.scores) == ("4.5625", 1, {})


def test_a_stored_model_goes_on_as_the_one_in_memory(model):
    ended = [Example({0: "50", 20: "41"}, 0.8, True)]
    one, other = (
        POLICY.refit(each, PERCENT, ended) for each in (model, POLICY.restore(model.to_bytes()))
    )
    assert weighed(one, {0: "62"}) == weighed(other, {0: "62"})
    assert one.profile(20).votes == 1


def test_a_model_outlasts_a_change_of_range_or_tolerance(model):
    usual = weighed(model, {0: "62"})
    wider = weighed(model, {0: "62"}, Numbers(-1_000, 1_000, 15))
    assert float(wider.leader) == pytest.approx(float(usual.leader), abs=1.5)
    assert wider.confidence > 0.95 > usual.confidence


def test_it_spends_less_where_it_knows_prices():
    crowd = guesses(200, [(0, 3)] * 9)
    prices = {name: 1.0 if int(name) % 2 else 20.0 for name in crowd.labelers}
    priced, order = replace(crowd, prices=prices), shuffle(crowd, 0, 0)
    blind, aware = (
        sum(priced.money(asked) for asked, _ in play(each, order, POLICY, GUARDS))
        for each in (crowd, priced)
    )
    assert aware < blind / 2


def test_a_good_newcomer_is_found():
    crowd = guesses(400, [(0, 9)] * 8 + [(0, 0.5)], Numbers(0, 100, 6))
    order = shuffle(crowd, 0, 0)
    for item in order.items[:150]:
        del crowd.votes[item]["8"]
    late = [*play(crowd, order, POLICY, GUARDS)][-100:]
    assert fmean("8" in asked for asked, _ in late) > 0.8


def test_first_items_that_are_all_alike_do_not_blind_it():
    crowd = guesses(70)
    for item in range(30):
        crowd.votes[str(item)] = dict.fromkeys(crowd.labelers, "0")
    order = replace(shuffle(crowd, 0, 0), items=[*crowd.votes])
    later = [*zip(order.items, play(crowd, order, POLICY, GUARDS), strict=True)][30:]
    assert fmean(PERCENT.agrees(label, crowd.majorities[item]) for item, (_, label) in later) > 0.75


def test_on_a_coarse_scale_an_estimate_is_a_median_that_can_be():
    crowd = guesses(80)
    stars = {
        item: {name: str(1 + round(float(vote) / 25)) for name, vote in cast.items()}
        for item, cast in crowd.votes.items()
    }
    crowd = replace(crowd, votes=stars, read_as=Numbers(1, 5, 0.4, 1))
    assert {label for _, label in play(crowd, shuffle(crowd, 0, 0), POLICY, GUARDS)} <= {*"12345"}


@pytest.mark.parametrize(
    ("votes", "step", "habit"),
    [
        ([10, 25, 40, 55, 70, 85, 90, 20, 33] * 3, None, 5),
        ([10, 25, 40, 55, 70, 85, 90, 20, 33] * 3, 2, 0),
        ([50] * 90 + [0] * 50 + [10, 20, 13, 27, 44, 61], 1, 1),
        ([10, 20, 30], None, 0),
    ],
)
def test_a_habit_of_rounding_is_noticed(votes, step, habit):
    assert habit_in(np.array(votes, float), Numbers(0, 100, 4, step)) == habit


@st.composite
def scales(draw):
    low = draw(st.sampled_from([0, -5, 0.3, 10**9, -(10**12)]))
    span = draw(st.sampled_from([1, 100, 10**6, *[1e-9] * (low == 0), *[10**12] * (low <= 0)]))
    tolerance = span * draw(st.sampled_from([0, 1e-6, 0.1, 5]))
    return Numbers(low, low + span, tolerance, draw(st.sampled_from([None, span, span / 4])))


@settings(max_examples=25, deadline=None, derandomize=True)
@given(kind=scales(), size=st.integers(1, 7), seed=st.integers(0, 99), settle=st.booleans())
@pytest.mark.filterwarnings("error")
def test_items_end_within_range_on_any_scale_and_whoever_leaves(kind, size, seed, settle):
    rng, guards, model = Random(seed), Guards(settle, 5), None
    shares = rng.choice([[0], [0.5], [0, 1], [0, 0.25, 0.5, 1], [0.25, 0.25 + 1e-7, 1]])
    for _ in range(8):
        crowd, votes, awaited = set(range(size)), {}, set()
        learned = POLICY.start(dict.fromkeys(crowd, Counts()), Context(kind, model=model))
        while True:
            situation = Situation(dict(votes), set(awaited), set(crowd), kind)
            move = guarded_step(POLICY, learned, guards, situation, Random(len(votes)))
            assert move == guarded_step(POLICY, learned, guards, situation, Random(len(votes)))
            if isinstance(move, Decide):
                break
            if move != Wait():
                assert isinstance(move, Ask)
                assert {*move.labelers} <= crowd - awaited - votes.keys()
                assert all(0 < x <= 1 for x in POLICY.worth(learned, situation, move.labelers))
                awaited |= {*move.labelers}
            awaited.remove(labeler := rng.choice(sorted(awaited)))
            if rng.random() < 0.1:
                crowd.remove(labeler)
            else:
                votes[labeler] = as_text(kind.low + rng.choice(shares) * (kind.high - kind.low))
        assert move.weighing.weights.keys() == votes.keys()
        assert (move.label is None) == (not votes)
        if votes:
            assert kind.read(move.label, vote=False) == move.label
            assert 0 < move.weighing.confidence <= 1
        if votes and crowd <= votes.keys():
            assert move.label == as_text(median(map(float, votes.values())))
        model = POLICY.refit(model, kind, [Example(votes, move.weighing.confidence)])
        assert 0 <= model.profile(0).agreement <= 1


def test_the_service_makes_the_same_asks_as_a_replay(scene):
    crowd = guesses(25)
    order = shuffle(crowd, seed=7, run=0)
    scale = {"min": 0, "max": 100, "tolerance": 4}
    project = scene(order.labelers, [], kind="number", scale=scale, seed=order.seed)
    live = []
    for item_id in order.items:
        project.await_refit()
        item = project.post(item_id)
        while item.asks:
            item = project.vote(item_id, **{item.asks[0]: crowd.votes[item_id][item.asks[0]]})
        live.append(({vote.labeler for vote in item.votes}, float(item.decision.label)))
    played = play(crowd, order, POLICY, GUARDS)
    assert live == [({*asked}, float(label)) for asked, label in played]
