from collections import Counter
from itertools import product
from math import comb
from random import Random
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowdsense.engine import audit
from crowdsense.engine.agreement import Sample, estimate
from crowdsense.engine.kinds.labels import Labels, majority
from crowdsense.engine.policy import Ask


def certain(votes, size):
    """Whether every way for the rest of the panel to vote gives one result."""
    rests = product("xyz", repeat=size - len(votes))
    return len({majority([*votes, *rest]) for rest in rests}) == 1


@given(st.lists(st.sampled_from("xxyz"), min_size=1, max_size=7), st.randoms())
def test_an_audit_finds_the_majority_and_stops_with_no_ask_to_spare(labels, rng):
    hidden = dict(enumerate(labels))
    panel, awaited = [*hidden], []
    outsider = {99: "z"}
    votes = dict(rng.sample([*hidden.items()], rng.randint(0, len(hidden))))
    while not isinstance(
        step := audit.step(Labels(), panel, votes | outsider, {*awaited}), audit.Settled
    ):
        assert not certain(votes.values(), len(panel))
        awaited += step.labelers if isinstance(step, Ask) else ()
        voter = awaited.pop(rng.randrange(len(awaited)))
        assert voter not in votes
        votes[voter] = hidden[voter]
    assert (step.label, awaited) == (majority(labels), [])


def test_all_who_are_certainly_needed_are_asked_at_once_and_the_cheap_first():
    votes = {0: "x", 1: "x", 2: "y"}
    assert audit.step(Labels(), range(11), votes, set()) == Ask((3, 4, 5, 6))
    assert audit.step(Labels(), range(11), votes, {3}, lambda labeler: -labeler) == Ask((10, 9, 8))


def test_items_and_panels_are_drawn_evenly():
    items = [str(number) for number in range(4000)]
    sampled = [item for item in items if audit.is_sampled(1, item, 0.25)]
    assert len(sampled) == pytest.approx(1000, abs=80)
    assert sampled != [item for item in items if audit.is_sampled(2, item, 0.25)]
    assert [sum(audit.is_sampled(1, item, rate) for item in items) for rate in (0, 1)] == [0, 4000]
    seats = Counter(seat for item in sampled for seat in audit.draw_panel(1, item, range(10), 3))
    assert [*seats.values()] == pytest.approx([0.3 * len(sampled)] * 10, abs=50)
    assert audit.draw_panel(1, "x", range(9), 4) == audit.draw_panel(1, "x", range(8, -1, -1), 4)


def test_the_interval_covers_about_95_percent():
    def coverage(size, real):
        ends = intervals[size]
        held = [x for x in range(size + 1) if ends[x].low <= real <= ends[x].high]
        return sum(comb(size, x) * real**x * (1 - real) ** (size - x) for x in held)

    intervals = {
        size: [estimate([Sample(1, True, x), Sample(1, False, size - x)]) for x in range(size + 1)]
        for size in (20, 50, 100, 200, 500)
    }
    covered = [coverage(size, n / 1000) for size in intervals for n in range(900, 996)]
    assert fmean(covered) == pytest.approx(0.95, abs=0.015)
    assert min(covered) > 0.9


def test_a_change_of_rate_does_not_tilt_the_estimate():
    """Half of the items agree 80% of the time and are audited five times as often as the rest."""
    rng, found = Random(1), []
    for _ in range(300):
        often = Counter(rng.random() < 0.8 for _ in range(150))
        seldom = Counter(rng.random() < 0.98 for _ in range(30))
        samples = [Sample(0.5, *pair) for pair in often.items()]
        found.append(estimate(samples + [Sample(0.1, *pair) for pair in seldom.items()]))
    assert fmean(each.value for each in found) == pytest.approx(0.89, abs=0.005)
    assert fmean(each.low <= 0.89 <= each.high for each in found) > 0.93
