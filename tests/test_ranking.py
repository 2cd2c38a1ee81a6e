from collections import Counter
from itertools import combinations, islice, pairwise
from math import isfinite, log, sqrt
from random import Random

import numpy as np
import pytest
from scipy.stats import spearmanr

from benchmarks.pairs import NAMES, second_opinion, world
from benchmarks.pairs_simulation import scores_of, tallies
from crowdsense.engine.ranking.choice import choose
from crowdsense.engine.ranking.pace import round_size
from crowdsense.engine.ranking.scores import rank


def simulated(votes, seed, spread=1, ties=0, chosen=False):
    truth, judge, rng = world(spread, seed, ties)
    return truth, next(islice(tallies(NAMES, judge, chosen, rng), votes - 1, None))


def distinct(pairs):
    return {*map(frozenset, pairs)}


@pytest.mark.parametrize(("votes", "spread", "ties"), [(600, 2, 0), (3000, 1, 0.4)])
def test_evalica_finds_the_same_scores_under_the_same_prior(votes, spread, ties):
    _, tally = simulated(votes, 1, spread, ties)
    assert scores_of(NAMES, tally) == pytest.approx(second_opinion(NAMES, tally, True), abs=1e-4)


def test_with_many_comparisons_the_prior_hardly_shows():
    _, tally = simulated(20_000, 2, ties=0.2)
    assert scores_of(NAMES, tally) == pytest.approx(second_opinion(NAMES, tally, False), abs=0.05)


def test_two_candidates_by_hand():
    tally = {("a", "b", "left"): 4, ("b", "a", "right"): 2, ("b", "a", "left"): 1}
    a, b = rank("ba", tally | {("b", "a", "tie"): 2})
    # With the imaginary tie, 7.5 points against 2.5 in 10 games.
    assert (a.score, b.score) == pytest.approx((log(3) / 2, -log(3) / 2), abs=1e-5)
    assert a.high - a.low == pytest.approx(1.96 / sqrt(10 * 0.75 * 0.25), abs=1e-3)
    assert (a.candidate, a.rank, a.wins, a.losses, a.ties) == ("a", 1, 6, 1, 2)
    assert (b.candidate, b.rank, b.wins, b.losses, b.ties) == ("b", 2, 1, 6, 2)


# Among near equals, a choice that trusts early luck makes the intervals miss.
@pytest.mark.parametrize(("spread", "chosen"), [(1, False), (0.5, True)])
def test_the_intervals_hold_the_truth_about_as_often_as_they_say(spread, chosen):
    held = []
    for seed in range(10):
        truth, tally = simulated(1000, seed, spread, chosen=chosen)
        true = dict(zip(NAMES, truth - truth.mean(), strict=True))
        held += [each.low <= true[each.candidate] <= each.high for each in rank(NAMES, tally)]
    assert 0.92 < np.mean(held) < 0.98


def test_equal_scores_share_a_rank():
    results = ["ab", "ac", "ad", "bc", "cd", "db", "ae", "be", "ce", "de"]
    standings = rank("edcba", {(*pair, "left"): 3 for pair in results})
    assert [(s.candidate, s.rank) for s in standings] == [
        *zip("adcbe", (1, 2, 2, 2, 5), strict=True)
    ]
    assert len({s.score for s in standings}) == 3


def test_each_connected_part_is_scored_alone():
    three = {("c", "d", "left"): 2, ("d", "e", "tie"): 1}
    ignored = {("a", "stranger", "left"): 5, ("a", "a", "left"): 5, ("a", "c", "left"): 0}
    found = {s.candidate: s for s in rank("abcdefa", {("a", "b", "left"): 9} | three | ignored)}
    assert [found[name].group for name in "abcdef"] == [2, 2, 1, 1, 1, 3]
    assert [found[name].score for name in "cde"] == [*scores_of("cde", three)]
    assert (found["a"].wins, found["f"].score) == (9, 0)
    assert found["f"].high > 3
    assert rank([], three) == []


@pytest.mark.parametrize(("size", "times"), [(2, 10**9), (10, 10**6), (20, 5), (150, 10**6)])
def test_results_without_an_upset_give_finite_scores_in_order(size, times):
    names = [f"c{n}" for n in range(size)]
    for pairs in (pairwise(names), combinations(names, 2)):
        tally = {(*pair, "left"): times for pair in pairs}
        standings = rank(names[::-1], tally)
        assert [each.candidate for each in standings] == names
        assert all(isfinite(s.high - s.low) and s.low < s.score < s.high for s in standings)
        assert all(left != right for left, right in choose(names, tally, [], 20, Random(0)))


@pytest.mark.parametrize("size", [2, 3, 7, 100, 1000])
def test_each_pair_of_a_first_round_brings_in_someone_new(size):
    names, seen = [f"c{n}" for n in range(size)], set()
    pairs = choose(names, {}, [], round_size(size), Random(0))
    assert len(pairs) == round_size(size) > 0
    for pair in pairs:
        assert not seen.issuperset(pair)
        seen.update(pair)


def test_pending_pairs_count_as_asked():
    pending = [*pairwise(NAMES[1:])]
    assert NAMES[0] in choose(NAMES, {}, pending, 1, Random(0))[0]


def test_a_pair_is_repeated_only_for_want_of_others():
    assert len(distinct(choose("abcde", {}, [], 10, Random(0)))) == 10
    pairs = choose("ab", {}, [("a", "b")] * 2000, 2000, Random(0))
    assert (len(pairs), {*pairs}) == (2000, {("a", "b"), ("b", "a")})
    assert choose("aa", {}, [], 3, Random(0)) == []
    _, tally = simulated(1000, 0, chosen=True)
    assert len(distinct(result[:2] for result in tally)) > 980


def test_parts_that_never_met_are_brought_together():
    tally = {(*pair, "tie"): 5 for part in ("abc", "xyz") for pair in combinations(part, 2)}
    for seed in range(10):
        (pair,) = choose("abcxyz", tally, [], 1, Random(seed))
        assert min(pair) in "abc"
        assert max(pair) in "xyz"


def test_results_against_other_candidates_inform_the_choice():
    tally = Counter()
    for name, wins in zip("abyz", (19, 19, 1, 1), strict=True):
        tally.update({(name, "old", "left"): wins, (name, "old", "right"): 20 - wins})
    for seed in range(5):
        assert distinct(choose("abyz", tally, [], 2, Random(seed))) == distinct(["ab", "yz"])


def test_the_choice_depends_on_the_seed_alone():
    _, tally = simulated(300, 0)
    first = choose(NAMES, tally, [], 50, Random(1))
    assert first == choose(NAMES, dict(reversed(tally.items())), [], 50, Random(1))
    assert first != choose(NAMES, tally, [], 50, Random(2))


def test_chosen_pairs_beat_random_ones_that_have_a_quarter_more_votes():
    def reached(votes, chosen):
        runs = [simulated(votes, seed, spread=2, chosen=chosen) for seed in range(4)]
        return np.mean([spearmanr(truth, scores_of(NAMES, tally))[0] for truth, tally in runs])

    assert reached(1600, chosen=True) > reached(2000, chosen=False)
