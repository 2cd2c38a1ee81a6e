"""What sets each baseline and ablation apart."""

from collections import Counter
from random import Random
from statistics import mean, stdev

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import t

from crowdsense.engine.catalog import build
from crowdsense.engine.guards import Guards
from crowdsense.engine.policy import Ask, Context, Counts
from tests.scene import refused
from tests.test_engine import NO_GUARDS, run_item, step

RANKED = {number: Counts(100 - 10 * number, 100) for number in range(7)}


def ablation(name):
    return build({"name": f"crowdsense-{name}", "epsilon": 0.2, "k": 100})


def asks(policy, votes="", times=700):
    return [
        step(votes, 7, counts=RANKED, policy=policy, rng=Random(n)).labelers for n in range(times)
    ]


@pytest.mark.parametrize("leaders", [0, 1, 3])
def test_an_opening_takes_its_leaders_by_rank_and_draws_the_rest(leaders):
    openings = asks(ablation(f"{leaders}q"))
    assert {opening[:leaders] for opening in openings} == {tuple(range(leaders))}
    for place in range(leaders, 3):
        assert {opening[place] for opening in openings} == set(range(leaders, 7))


def test_unranked_adds_anyone():
    assert set(asks(ablation("unranked"), "xxy")) == {(3,), (4,), (5,), (6,)}


def test_unweighted_lets_two_weak_votes_beat_a_strong_one():
    counts = {0: Counts(900, 900), 1: Counts(0, 900), 2: Counts(0, 900)}
    assert step("xyy", 3, counts=counts, policy=ablation("unweighted")).label == "y"


def test_a_random_panel_is_uniform_and_decides_by_plain_majority():
    policy = build({"name": "random", "n": 3})
    asked = Counter(labeler for panel in asks(policy) for labeler in panel)
    assert all(250 < asked[labeler] < 350 for labeler in range(7))
    end = step("xyy", 7, counts=RANKED, policy=policy)
    assert (end.label, end.reason) == ("y", "enough")


def test_everyone_is_asked_at_once():
    assert sorted(asks(build({"name": "everyone"}), times=1)[0]) == list(range(7))


@given(st.text("xyz", min_size=1, max_size=15), st.integers(1, 6), st.booleans())
def test_lead_buys_no_vote_that_asking_one_at_a_time_would_not(answers, d, settle):
    policy = build({"name": "lead", "d": d})
    learned = policy.start(dict.fromkeys(range(len(answers)), Counts()), Context())
    guards = Guards(settle, NO_GUARDS.max_votes)
    _, votes, _ = run_item(policy, learned, guards, dict(enumerate(answers)), Random(0))

    def done(count):
        first, second, *_ = [*sorted(Counter([*votes.values()][:count]).values())[::-1], 0]
        left = len(answers) - count
        return first - second >= d or not left or (settle and first - second > left)

    assert [done(n) for n in range(1, len(votes) + 1)] == [False] * (len(votes) - 1) + [True]


def test_iethresh_asks_those_near_the_highest_upper_bound():
    def bound(counts):
        rewards = [0, 1] + [1] * counts.a + [0] * (counts.c - counts.a)
        return mean(rewards) + t.ppf(0.975, len(rewards) - 1) * stdev(rewards) / len(rewards) ** 0.5

    policy = build({"name": "iethresh", "threshold": 0.85})
    counts = {0: Counts(70, 100), 1: Counts(90, 100), 2: Counts(5, 8), 3: Counts(40, 100)}
    assert [*map(policy.quality, counts.values())] == pytest.approx([*map(bound, counts.values())])
    assert step("", 4, counts=counts, policy=policy) == Ask((2, 1))


def test_a_project_can_switch_policy_and_keeps_its_counts(scene):
    project = scene("abcdefg", policy={"k": 10})
    project.post("x")
    project.finish("x")
    counts = project.counts()
    change = project.admin.change_project
    assert change(project.id, policy={"name": "random"}).policy.n == 3
    assert change(project.id, policy={"n": 5}).policy.model_dump() == {"name": "random", "n": 5}
    with refused(422, "invalid", "policy.epsilon"):
        change(project.id, policy={"epsilon": 0.3})
    assert project.counts() == counts
    assert len(project.post("y").asks) == 5
    assert project.item("x").decision.policy.k == 10
