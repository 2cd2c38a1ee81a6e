"""What the service counts on from every policy. A new one joins by entering the catalog."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crowdsense.engine import catalog
from crowdsense.engine.guards import Guards, guarded_step
from crowdsense.engine.kinds.labels import Labels
from crowdsense.engine.policy import Ask, Context, Counts, Decide, Situation, Wait
from crowdsense.schemas.policies import MODELS, POLICY_NAMES, read_policy

CONTEXT = Context(Labels("xyz"))
every_policy = pytest.mark.parametrize("name", POLICY_NAMES["label"])
crowd_counts = st.lists(
    st.builds(lambda a, b: Counts(a, a + b), st.integers(0, 300), st.integers(0, 300)),
    min_size=1,
    max_size=12,
).map(lambda counts: dict(enumerate(counts, 1)))


def default(name):
    return catalog.build(read_policy({"name": name}).model_dump())


def contents(learned):
    """A copy that can be compared."""
    if isinstance(learned, dict):
        return dict(learned)
    return learned.model.habits.tobytes(), learned.asked.tolist(), learned.prices.tolist()


def test_the_api_offers_exactly_the_engines_policies():
    assert MODELS.keys() == catalog.POLICIES.keys()


@every_policy
@settings(max_examples=60)
@given(
    counts=crowd_counts, seed=st.integers(0, 10**6), cap=st.integers(1, 14), settle=st.booleans()
)
def test_an_item_ends_whatever_the_order_of_votes_and_whoever_leaves(
    name, counts, seed, cap, settle
):
    policy, guards, rng = default(name), Guards(settle, cap), Random(seed)
    learned = policy.start(counts, CONTEXT)
    before = contents(learned)
    crowd = set(rng.sample(sorted(counts), rng.randint(1, len(counts))))
    votes, awaited = {}, set()
    for turn in range(3 * len(counts)):
        situation = Situation(dict(votes), set(awaited), set(crowd))
        move = guarded_step(policy, learned, guards, situation, Random(turn))
        assert move == guarded_step(policy, learned, guards, situation, Random(turn))
        assert (situation, contents(learned)) == (Situation(votes, awaited, crowd), before)
        if isinstance(move, Decide):
            break
        if isinstance(move, Ask):
            assert 0 < len(move.labelers) == len(set(move.labelers))
            assert set(move.labelers) <= crowd - awaited - votes.keys()
            awaited |= set(move.labelers)
        else:
            assert move == Wait()
        assert awaited
        assert len(votes) + len(awaited) <= cap
        labeler = rng.choice(sorted(awaited))
        awaited.remove(labeler)
        if rng.random() < 0.15:
            crowd.remove(labeler)
        else:
            votes[labeler] = rng.choice("xxyz")
    assert isinstance(move, Decide)
    assert not awaited
    assert move.weighing.weights.keys() == votes.keys()
    assert (move.label is None) == (move.reason == "tie")
    assert move.label is None or move.label in votes.values()
    if len(set(votes.values())) == 1:
        assert move.label is not None


@every_policy
@settings(max_examples=20)
@given(first=crowd_counts, then=crowd_counts)
def test_learning_step_by_step_equals_starting_from_the_counts(name, first, then):
    """So a restart, or a second process, changes nothing."""
    policy = default(name)
    earlier = policy.start(first, CONTEXT)
    assert contents(policy.learn(earlier, then)) == contents(policy.start(first | then, CONTEXT))
    assert contents(earlier) == contents(policy.start(first, CONTEXT))


@every_policy
def test_agreeing_raises_quality(name):
    policy = default(name)
    assert policy.quality(Counts(190, 200)) > policy.quality(Counts(120, 200))
