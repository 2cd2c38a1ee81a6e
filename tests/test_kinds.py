"""What every kind of question promises, against a search of all the votes that could still come."""

from fractions import Fraction
from itertools import combinations_with_replacement, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowdsense.engine import gold
from crowdsense.engine.kinds.kind import Spread, Unfit
from crowdsense.engine.kinds.labels import Labels, Threshold
from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.engine.kinds.pairs import Pairs

KINDS = {
    "labels": (Labels("xyz"), "xyz"),
    "low threshold": (Labels("xy", Threshold("x", 0.25)), "xy"),
    "high threshold": (Labels("xy", Threshold("x", 0.7)), "xy"),
    "numbers": (Numbers(0, 4, 1, 1), "01234"),
}


def outcomes(kind, answers, votes, left):
    return {kind.answer([*votes, *rest]) for rest in combinations_with_replacement(answers, left)}


@pytest.mark.parametrize("name", KINDS)
@given(st.data(), st.integers(0, 4))
def test_settled_and_needs_match_every_way_that_the_rest_could_vote(name, data, left):
    kind, answers = KINDS[name]
    votes = data.draw(st.lists(st.sampled_from(answers), min_size=1, max_size=7))
    possible, now = outcomes(kind, answers, votes, left), kind.answer(votes)
    holds = now is not None and all(each and kind.agrees(now, each) for each in possible)
    assert kind.settled(votes, left) == (now if holds else None)

    needed = kind.needs(votes, left)
    assert (needed == 0) == (len(possible) == 1)
    for fewer in range(1, needed):
        for more in combinations_with_replacement(answers, fewer):
            assert len(outcomes(kind, answers, [*votes, *more], left - fewer)) > 1


@given(st.integers(1, 99), st.integers(0, 30), st.integers(1, 30))
def test_a_label_wins_just_when_its_share_reaches_the_threshold(percent, yes, no):
    kind = Labels(("yes", "no"), Threshold("yes", percent / 100))
    reached = Fraction(yes, yes + no) >= Fraction(percent, 100)
    assert kind.answer(["yes"] * yes + ["no"] * no) == ("yes" if reached else "no")


def test_a_number_has_one_stored_form():
    kind = Numbers(-1, 1, 0.1, 0.1)
    assert {kind.read(given) for given in (0.3, "0.30", " +.3 ", "3e-1", 0.1 + 0.2)} == {"0.3"}
    assert {kind.read(given) for given in (0, -0.0, "-0")} == {"0"}
    assert kind.agrees("0.4", "0.3")
    assert not kind.agrees("0.41", "0.3")
    assert kind.read(0.25, vote=False) == "0.25"


@pytest.mark.parametrize(
    "given", [0.25, 1.1, 10**400, "1e999", "nan", "inf", "0,3", "1_0", "", "yes", "\u0661"]
)
def test_what_is_not_on_the_scale_is_refused(given):
    with pytest.raises(Unfit):
        Numbers(-1, 1, 0.1, 0.1).read(given)


def test_the_probable_error_is_half_the_range_between_the_quartiles():
    kind = Numbers(0, 100, 1)
    assert kind.spread(["100", "1", "2", "4", "8"]) == Spread(2, 4, 8, 3)
    assert kind.spread(["7"]) == Spread(7, 7, 7, 0)


def test_a_swapped_pair_looks_like_one_that_was_posted_so():
    posted = {
        "left": {"id": "a", "text": "A"},
        "prompt": "?",
        "right": {"id": "b", "text": "B"},
        "leftUrl": "ua",
        "rightUrl": "ub",
        "leftover": 1,
    }
    views = [Pairs().view(1, "item", labeler) for labeler in range(400)]
    swapped = [view for view in views if view.answer("left") == "right"]
    assert 160 < len(swapped) < 240
    assert [*swapped[0].payload(posted).items()] == [
        ("left", {"text": "B"}),
        ("prompt", "?"),
        ("right", {"text": "A"}),
        ("leftUrl", "ub"),
        ("rightUrl", "ua"),
        ("leftover", 1),
    ]
    assert swapped[0].answer("tie") == "tie"


@pytest.mark.parametrize("rate", [0.01, 0.1, 0.33, 0.5, 1])
def test_gold_comes_at_its_rate_and_at_no_fixed_interval(rate):
    due = [gold.due(1, 7, rate, votes) for votes in range(1, 3001)]
    assert abs(sum(due) - rate * 3000) <= 1
    places = [place for place, count in enumerate(due) if count]
    assert rate == 1 or len({b - a for a, b in pairwise(places)}) > 2


@pytest.mark.parametrize(
    ("one", "other"),
    [("text_left", "text_right"), ("Left text", "Right text"), ("urlA", "urlB"), ("x_a", "x_b")],
)
def test_fields_that_both_sides_have_are_swapped_with_them(one, other):
    posted = {"left": "l", "right": "r", one: "of l", other: "of r", "vitamin_a": 1, "data": 2}
    views = (Pairs().view(0, str(item), 1) for item in range(20))
    view = next(view for view in views if view.answer("left") == "right")
    assert view.payload(posted) == posted | {"left": "r", "right": "l", one: "of r", other: "of l"}


def test_an_end_of_the_range_can_be_sent_back_as_it_was_kept():
    kind = Numbers(0, 6.283185307179586, 0.1)
    assert kind.read(kind.read(kind.high)) == "6.28318530717959"
