from math import hypot, isfinite, sqrt
from random import Random
from statistics import fmean, median

import pytest

from crowdsense.engine.calibration import numbers
from crowdsense.engine.calibration.numbers import METHODS, cross_validate, fit
from crowdsense.engine.calibration.threshold import Advice, Point, curve, recommend


def rated(vote, items=60, each=10, seed=0, truth=lambda rng: rng.uniform(0, 100)):
    """Ten labelers, whose votes are `vote(labeler, truth)` give or take 5."""
    rng = Random(seed)
    return [
        ({who: vote(who, true) + rng.gauss(0, 5) for who in rng.sample(range(10), each)}, true)
        for true in [truth(rng) for _ in range(items)]
    ]


def rmse(fitted, items, method="default"):
    errors = [fitted.estimate(votes, method) - truth for votes, truth in items]
    return hypot(*errors) / sqrt(len(items))


def honest(who, truth):
    return truth


def shifted(who, truth):
    return truth + 6 * who - 10


def scaled(who, truth):
    return (0.5 + who / 4) * truth + who


def test_with_much_gold_each_labeler_s_own_line_is_found():
    sloped, level = fit(rated(scaled, 400)), fit(rated(shifted, 400))
    for who in range(10):
        line = sloped.line(who)
        assert line.slope == pytest.approx(0.5 + who / 4, abs=0.03)
        assert line.intercept == pytest.approx(who, abs=1.6)
        assert (line.residual_sd, line.votes) == (pytest.approx(5, abs=0.6), 400)
        assert level.line(who).offset == pytest.approx(6 * who - 10, abs=0.8)
        assert level.line(who).offset_sd == pytest.approx(5, abs=0.6)


def test_scarce_gold_is_shrunk_toward_the_crowd_and_a_stranger_gets_the_crowd_s_line():
    gold = rated(lambda who, truth: truth + 20)
    gold[0][0]["new"] = gold[0][1] + 32
    fitted = fit(gold)
    stranger = fitted.line("stranger")
    assert (stranger.offset, stranger.votes) == (pytest.approx(20, abs=0.7), 0)
    assert stranger.offset < fitted.line("new").offset < 23
    assert fitted.estimate({"stranger": 70}) == pytest.approx(50, abs=2)


@pytest.mark.parametrize("method", ["linear", "offset"])
def test_a_noisy_labeler_counts_for_less(method):
    rng = Random(1)
    fitted = fit(rated(lambda who, truth: truth + (who == 0) * rng.gauss(0, 40)))
    assert fitted.estimate({0: 90, 1: 50}, method) == pytest.approx(50, abs=4)


def test_the_default_is_its_blend_of_the_methods():
    gold = rated(honest, 25)
    fitted, votes = fit(gold), gold[0][0]
    assert fitted.estimate(votes, "mean") == pytest.approx(fmean(votes.values()))
    assert fitted.estimate(votes, "median") == median(votes.values())
    assert len(fitted.blend) > 1
    assert sum(fitted.blend.values()) == pytest.approx(1)
    parts = [share * fitted.estimate(votes, method) for method, share in fitted.blend.items()]
    assert fitted.estimate(votes) == pytest.approx(sum(parts))


@pytest.mark.parametrize(
    "vote",
    [
        shifted,
        scaled,
        lambda who, truth: 100 - truth,
        lambda who, truth: 100 - truth if who % 2 else truth,
        lambda who, truth: truth if who else Random(truth).uniform(0, 1e6),
    ],
    ids=["shifted", "scaled", "inverted", "half inverted", "one wild"],
)
def test_the_default_corrects_items_with_fewer_votes_than_gold_had(vote):
    fitted, work = fit(rated(vote)), rated(vote, 200, each=3, seed=1)
    assert rmse(fitted, work) < 4.5 < rmse(fitted, work, "mean") / 2


@pytest.mark.parametrize("each", [1, 10])
@pytest.mark.parametrize("items", [1, 2, 3, 4, 6, 10])
def test_a_little_gold_does_not_spoil_a_good_crowd(items, each):
    work = rated(honest, 100, each=3, seed=99)
    fits = [fit(rated(honest, items, each, seed)) for seed in range(5)]
    assert fmean(rmse(fitted, work) for fitted in fits) < 1.03 * rmse(fits[0], work, "mean")


@pytest.mark.parametrize("spread", [0, 1e-9, 0.5])
def test_gold_that_hardly_varies_does_not_become_every_answer(spread):
    fitted = fit(rated(shifted, truth=lambda rng: rng.gauss(50.1, spread)))
    assert rmse(fitted, rated(shifted, each=3, seed=1)) < 4


def test_constant_and_perfect_voters_break_nothing():
    gold = [({"stuck": 3, "exact": truth}, truth) for truth in range(30)]
    assert fit(gold).estimate({"stuck": 3, "exact": 17}) == pytest.approx(17, abs=0.3)
    for flat in ([({"a": 0, "b": 0}, truth) for truth in range(9)], [({"a": 0}, 0)] * 9):
        assert all(isfinite(fit(flat).estimate({"a": 1, "c": 2}, method)) for method in METHODS)
        assert all(map(isfinite, cross_validate(flat).values()))


@pytest.mark.parametrize(("unit", "zero"), [(1e200, 0), (1e-200, 0), (1, 1e12)])
def test_the_unit_and_the_zero_make_no_difference(unit, zero):
    gold = rated(scaled, 20, each=4)
    moved = [
        ({who: vote * unit + zero for who, vote in votes.items()}, truth * unit + zero)
        for votes, truth in gold
    ]
    errors = {method: error / unit for method, error in cross_validate(moved).items()}
    assert errors == pytest.approx(cross_validate(gold), rel=1e-3)


def test_cross_validation_fits_nothing_to_the_item_that_it_scores(monkeypatch):
    gold, fits = rated(honest, 23), []
    monkeypatch.setattr(numbers, "fit", lambda some: fits.append(some) or fit(some))
    tested = []
    for _, item in numbers.unseen(gold, 5, seed=3):
        assert item not in fits[-1]
        tested.append(gold.index(item))
    assert (sorted(tested), len(fits)) == ([*range(23)], 5)
    assert cross_validate(gold, seed=1) == cross_validate(gold, seed=1) != cross_validate(gold)


def test_without_gold_nothing_is_corrected_and_bad_input_is_named():
    fitted = fit([({}, 4)])
    assert {fitted.estimate({"a": 1, "b": 4}, method) for method in METHODS} == {2.5}
    assert (fitted.line("a").slope, fitted.blend) == (1, {"mean": 1})
    for call, cause in [
        (lambda: fitted.estimate({}), "at least one vote"),
        (lambda: fit([({"a": float("nan")}, 1)]), "finite"),
        (lambda: cross_validate([]), "a gold item"),
        (lambda: cross_validate(rated(honest), folds=1), "2 folds"),
        (lambda: curve([(1.5, True)]), "from 0 to 1"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()


def marked(items, when_yes, when_no, seed=0, votes=15):
    rng = Random(seed)
    return [
        (fmean(rng.random() < (when_yes if yes else when_no) for _ in range(votes)), yes)
        for yes in rng.choices([True, False], k=items)
    ]


def test_the_curve_is_that_of_counting_by_hand():
    items = [*marked(80, 0.6, 0.3, votes=10), (0.29, True), (0.5, False), (0.505, True)]
    points = curve(items)
    assert [point.threshold for point in points] == [step / 100 for step in range(1, 100)]
    for point in points:
        called = [yes for share, yes in items if share >= point.threshold]
        assert point.accuracy == fmean((share >= point.threshold) == yes for share, yes in items)
        assert point.precision == (fmean(called) if called else None)
        assert point.recall == sum(called) / sum(yes for _, yes in items)
    assert curve([(0.2, False)])[49] == Point(0.5, 1, None, None)
    assert curve([]) == []


def test_a_shy_crowd_gets_a_lower_threshold_that_holds_on_new_items():
    advice = recommend(marked(150, 0.5, 0.1))
    assert advice.worthwhile
    assert 0.2 < advice.threshold == round(advice.threshold, 2) < 0.4
    fresh = fmean((share >= advice.threshold) == yes for share, yes in marked(2000, 0.5, 0.1, 1))
    assert advice.accuracy == pytest.approx(fresh, abs=0.04)
    assert fresh > advice.majority_accuracy + 0.1


def test_luck_seldom_moves_the_threshold():
    moved = [recommend(marked(60, 0.62, 0.38, seed)).worthwhile for seed in range(40)]
    assert sum(moved) <= 2


def test_gold_of_one_label_or_none_keeps_the_majority_and_a_tie_is_half_right():
    assert recommend([(0.3, True)] * 50) == Advice(0.5, 0, 0, worthwhile=False)
    assert recommend([(0.5, True), (1, True)]) == Advice(0.5, 0.75, 0.75, worthwhile=False)
    assert not recommend([]).worthwhile
