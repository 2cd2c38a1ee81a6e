"""Whose fault a failure is, in orders of events that real threads cannot be made to keep."""

from crowdsense.client import Ask, RetryLater, Skip
from crowdsense.client.attempts import Failed
from crowdsense.client.hand import Hand

FAILED = Failed("It failed.")


def begin(hand, items, now):
    task = {"question": None, "instructions": None, "labels": ["y"], "kind": "label", "scale": None}
    asks = [Ask(item=item, round=0, payload={}, timeout_seconds=9, **task) for item in items]
    hand.take(asks, now)
    return "".join(ask.item for ask in hand.start(now))


def new_hand(slots):
    return Hand(slots, attempts=1, backoff=1, patience=100)


def test_a_rate_limit_rests_every_slot():
    hand = new_hand(3)
    begin(hand, "ab", 0)
    hand.finish("a", RetryLater(30), 1)
    hand.finish("b", RetryLater(2), 2)
    assert (hand.room(30), begin(hand, "", 30)) == (0, "")
    assert (hand.room(31), begin(hand, "", 31)) == (1, "ab")


def test_a_label_from_before_the_outage_condemns_nothing():
    hand = new_hand(2)
    begin(hand, "ab", 0)
    hand.finish("b", FAILED, 1)
    hand.finish("a", "y", 2)
    assert begin(hand, "b", 3) == "b"
    hand.finish("b", FAILED, 4)
    assert hand.answers == {"a": "y"}


def test_a_refusal_does_not_show_that_the_function_works():
    hand = new_hand(1)
    for now, (item, result) in enumerate(
        zip("abcd", [FAILED, FAILED, Skip(), FAILED], strict=True)
    ):
        begin(hand, item, now)
        hand.finish(item, result, now)
    assert hand.leaving
    assert [*hand.answers] == ["c"]


def test_an_outage_costs_two_skips_at_most_when_items_come_one_by_one():
    hand = new_hand(1)
    for now, item in enumerate("abcdef"):
        hand.leaving = False
        assert begin(hand, item, now * 100) == item
        hand.finish(item, FAILED, now * 100)
        hand.nothing_else_is_offered(now * 100)
    assert [*hand.answers] == ["a", "b"]


def test_a_call_that_was_given_up_is_not_doubled_and_its_late_label_counts():
    hand = new_hand(1)
    begin(hand, "a", 0)
    hand.give_up_on_hung_calls(101)
    assert (hand.room(101), begin(hand, "a", 101)) == (1, "")
    hand.finish("a", "y", 102)
    assert (hand.answers, hand.holding()) == ({"a": "y"}, [])
