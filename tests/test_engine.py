from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowdsense.engine.crowdsense import CrowdSense
from crowdsense.engine.guards import Guards, guarded_step
from crowdsense.engine.kinds.labels import Labels, majority
from crowdsense.engine.policy import Ask, Context, Counts, Situation, Wait, credit, draws
from tests.transcription import Transcription

DEFAULT = CrowdSense(epsilon=0.2, k=100)
NO_GUARDS = Guards(stop_when_settled=False, max_votes=1000)


def step(votes, crowd, *, awaited=(), counts=None, policy=DEFAULT, guards=NO_GUARDS, rng=None):
    """Labeler n has voted votes[n]. The crowd is labelers 0 to crowd - 1."""
    learned = policy.start(dict.fromkeys(range(crowd), Counts()) | (counts or {}), Context())
    situation = Situation(dict(enumerate(votes)), set(awaited), set(range(crowd)))
    return guarded_step(policy, learned, guards, situation, rng or Random(0))


def run_item(policy, learned, guards, answers, rng):
    votes, rounds = {}, []
    while True:
        move = guarded_step(policy, learned, guards, Situation(votes, set(), set(answers)), rng)
        if not isinstance(move, Ask):
            return rounds, votes, move
        rounds.append(list(move.labelers))
        votes |= {labeler: answers[labeler] for labeler in move.labelers}


@given(
    size=st.integers(1, 12),
    epsilon=st.sampled_from([0, 0.1, 0.125, 0.2, 0.25, 0.3, 0.5]),
    k=st.sampled_from([1, 2, 10, 100]),
    seed=st.integers(0, 10**6),
)
def test_every_ask_decision_and_count_equals_the_transcription(size, epsilon, k, seed):
    policy, plain = CrowdSense(epsilon, k), Transcription(range(size), epsilon, k)
    counts = dict.fromkeys(range(size), Counts())
    learned, rng = policy.start(counts, Context()), Random(seed)
    for number in range(40):
        signs = {labeler: rng.choice([1, 1, -1]) for labeler in range(size)}
        answers = {labeler: str(sign) for labeler, sign in signs.items()}
        rounds, votes, end = run_item(policy, learned, NO_GUARDS, answers, Random(number))
        if end.label is not None:
            changed = credit(Labels(), votes, end.label, counts)
            counts |= changed
            learned = policy.learn(learned, changed)
        assert (rounds, int(end.label or 0)) == plain.item(signs, Random(number).random())
        assert {labeler: (n.a, n.c) for labeler, n in counts.items()} == plain.counts()


@given(
    answers=st.lists(st.sampled_from("xyz"), min_size=1, max_size=12),
    agreed=st.lists(st.integers(0, 500), min_size=12, max_size=12),
    max_votes=st.integers(1, 12),
)
def test_the_guards_cap_the_cost_and_never_contradict_a_settled_majority(
    answers, agreed, max_votes
):
    answers, policy = dict(enumerate(answers)), CrowdSense(epsilon=0.4, k=10)
    learned = policy.start(
        {labeler: Counts(agreed[labeler], 500) for labeler in answers}, Context()
    )
    _, votes, end = run_item(policy, learned, Guards(True, max_votes), answers, Random(0))
    assert 1 <= len(votes) <= max_votes
    most, second, *_ = [*sorted(Counter(votes.values()).values(), reverse=True), 0]
    settled = most - second > len(answers) - len(votes)
    assert (end.reason == "settled") == settled
    if settled:
        assert end.label == majority(answers.values())


def test_the_third_opening_ask_is_uniform_over_the_rest():
    best = {3: Counts(50, 50), 5: Counts(90, 90)}
    asks = [step("", 7, counts=best, rng=draws(1, str(n), 0)).labelers for n in range(5000)]
    assert {ask[:2] for ask in asks} == {(5, 3)}
    thirds = Counter(ask[2] for ask in asks)
    assert set(thirds) == {0, 1, 2, 4, 6}
    assert all(900 < times < 1100 for times in thirds.values())


def test_it_waits_for_all_three_opening_votes():
    assert step("xx", 3, awaited=[2], guards=Guards(True, 100)) == Wait()


def test_with_three_labels_the_margin_is_over_the_runner_up_alone():
    # (2.5 - 0.5 - 0.5) / 8 passes 0.15. Taking off both other labels would leave 1 / 8.
    end = step("xxxxxyz", 9, policy=CrowdSense(epsilon=0.15, k=100))
    assert (end.label, end.reason, end.weighing.margin) == ("x", "confident", 2)


def test_a_tie_on_paper_is_a_tie_although_the_floats_differ():
    # 0.1 + 0.2 against 0.3
    counts = {0: Counts(0, 8), 1: Counts(1, 8), 2: Counts(2, 8)}
    end = step("xxy", 3, counts=counts, policy=CrowdSense(epsilon=0.2, k=1))
    assert end.weighing.scores["x"] != end.weighing.scores["y"]
    assert (end.label, end.reason) == (None, "tie")


@pytest.mark.parametrize(
    ("guard", "expected"), [(True, ("y", "settled")), (False, ("x", "exhausted"))]
)
def test_a_heavy_labeler_outweighs_the_majority_only_without_the_guard(guard, expected):
    counts = {0: Counts(900, 900), 1: Counts(0, 900), 2: Counts(0, 900)}
    end = step("xyy", 3, counts=counts, guards=Guards(guard, 100))
    assert (end.label, end.reason) == expected


@pytest.mark.parametrize(
    ("votes", "expected"), [("xxxy", ("x", "max_votes")), ("xyxy", (None, "tie"))]
)
def test_max_votes_ends_an_item(votes, expected):
    end = step(votes, 9, guards=Guards(True, 4))
    assert (end.label, end.reason) == expected


def test_an_opening_ask_that_fell_away_goes_to_the_next_best():
    assert step("x", 6, awaited=[1], counts={4: Counts(5, 5)}) == Ask((4,))
