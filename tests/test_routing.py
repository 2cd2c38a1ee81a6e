"""`pull`, caps, skips and the budget."""

from collections import Counter
from decimal import Decimal
from functools import partial

import pytest

from crowdsense.broker import leases, presence
from crowdsense.errors import Conflict
from crowdsense.schemas.policies import POLICY_NAMES
from tests.bench import Bench


@pytest.fixture
def bench(database, monkeypatch):
    return partial(Bench, database, monkeypatch, ask_timeout_seconds=10, wait_timeout_seconds=100)


def test_under_pull_nobody_is_asked_ahead_and_an_item_is_leased_only_as_far_as_needed(bench):
    project = bench("abcde", routing="pull")
    project.post("x")
    assert (project.item("x").asks, project.item("x").waiting.reason) == ([], "unclaimed")
    assert [project.take(name) for name in "edcbe"] == [["x"], ["x"], ["x"], [], ["x"]]
    project.vote("x", e="yes", d="yes", c="no")
    assert [project.take(name) for name in "ba"] == [["x"], []]


@pytest.mark.parametrize("name", POLICY_NAMES["label"])
def test_every_policy_gets_as_many_votes_under_pull_as_under_roster(bench, name):
    def votes(routing):
        project = bench("abcdefg", routing=routing, policy={"name": name}, stop_when_settled=False)
        project.post("x")
        project.drain("gfedcba")
        return len(project.item("x").decision.votes)

    assert votes("pull") == votes("roster")


def test_one_labeler_can_run_through_a_backlog_that_is_not_held_in_memory(bench):
    project = bench("abcde", routing="pull", max_open_items=1)
    names = [*map(str, range(450))]
    project.post(*names)
    project.post("own", labelers=["b"])
    assert project.work("a") == names
    assert len(project.memory[0].open) <= 300
    project.restart()
    assert project.fetch("a").reason == "waiting_on_others"
    assert sorted(project.work("b")) == sorted([*names, "own"])
    assert (sorted(project.work("c"), key=int), project.fetch("d").reason) == (names, "finished")


def test_a_lease_that_expires_goes_to_another_and_its_late_vote_is_then_refused(bench):
    project = bench(routing="pull", policy={"name": "random", "n": 1})
    project.post("x", "y")
    assert project.take("a", 2) == ["x", "y"]
    project.wait(10)
    assert project.take("b") == ["x"]
    with pytest.raises(Conflict, match="expired"):
        project.vote("x", a="yes")
    assert project.vote("y", a="yes").status == "decided"


def test_under_pull_an_item_outwaits_a_slow_labeler_but_not_an_absent_one(bench):
    project = bench("abcd", routing="pull")
    project.post(*"012")
    for labeler, label in {"a": "yes", "b": "yes", "c": "no"}.items():
        project.work(labeler, label)
    for _ in range(2):
        project.wait(60)
        project.vote(project.take("d")[0], d="yes")
    project.wait(99)
    assert project.ids("open") == ["2"]
    project.wait(1)
    assert project.item("2").decision.reason == "wait_timeout"


def test_no_more_waiting_labelers_are_woken_than_there_is_work_for(bench):
    project = bench("abcdefgh", routing="pull")
    project.post("x")
    project.work("a")
    woken = project.run(lambda space: [*leases.takers(space, {*range(1, 9)})], writes=False)
    assert len({*woken} - {1}) == len(woken) == 2


@pytest.mark.parametrize("routing", ["roster", "pull"])
def test_a_cap_spreads_the_load(bench, routing):
    project = bench("abcdef", routing=routing, max_open_asks=2)
    project.change_labeler("f", max_open_asks=1)
    project.post(*map(str, range(20)))
    held = {name: len(project.take(name, 10)) for name in "abcdef"}
    assert held == {"a": 2, "b": 2, "c": 2, "d": 2, "e": 2, "f": 1}
    assert project.item("19").waiting.reason == ("max_open_asks", "unclaimed")[routing == "pull"]
    while turn := [(name, item) for name in "abcdef" for item in project.take(name)]:
        for name, item in turn:
            project.vote(item, **{name: "yes"})
    load = Counter(vote.labeler for item in project.items("decided") for vote in item.votes)
    assert load.total() == 60
    assert max(load.values()) <= 12


def test_a_skip_costs_nothing_and_is_final(bench):
    project = bench("abcd", {"a": Decimal(1)})
    project.post("x")
    assert project.skip("x", "a", "Not in English") == project.skip("x", "a", "Again")
    item = project.item("x")
    assert sorted(item.asks) == ["b", "c", "d"]
    assert [(skip.labeler, skip.reason) for skip in item.skips] == [("a", "Not in English")]
    with pytest.raises(Conflict, match="skipped"):
        project.vote("x", a="yes")
    assert project.vote("x", b="yes", c="no", d="yes").decision.label == "yes"
    assert (project.counts()["a"], project.project().spent) == ((0, 0), 0)


def test_an_item_that_everyone_skips_ends_and_says_so(bench):
    project = bench()
    project.post("x")
    for labeler in "abc":
        project.skip("x", labeler)
    item = project.item("x")
    assert (item.status, item.decision.reason) == ("undecided", "skipped")


@pytest.mark.parametrize("routing", ["roster", "pull"])
def test_a_budget_is_spent_to_its_last_digit_and_no_further(bench, routing):
    prices = dict.fromkeys("abc", Decimal("0.1"))
    project = bench("abc", prices, routing=routing, budget="0.7", stop_when_settled=False)
    project.post(*"0123")
    assert sum(len(project.take(name, 10)) for name in "abc") == 7
    assert (project.project().reserved, project.project().spent) == (Decimal("0.7"), 0)
    project.drain("abc")
    assert project.project().spent == Decimal("0.7")
    assert (project.fetch("a").reason, project.item("3").waiting.reason) == (
        "budget_spent",
        "budget",
    )
    with pytest.raises(Conflict, match=r"already spent 0\.7"):
        project.change(budget="0.69")

    project.change(budget="1.2")
    project.drain("abc")
    assert (project.fetch("a").reason, project.project().spent) == ("finished", Decimal("1.2"))


def test_a_lower_budget_withdraws_the_newest_asks_and_a_skip_frees_its_share(bench):
    project = bench("abc", dict.fromkeys("abc", Decimal(1)))
    project.post("x", "y")
    project.change(budget=4)
    assert [len(item.asks) for item in project.items()] == [3, 1]
    project.skip("x", "a")
    assert [len(item.asks) for item in project.items()] == [2, 2]


def test_an_item_that_the_budget_leaves_short_ends_after_the_wait(bench):
    project = bench("abcde", dict.fromkeys("abcde", Decimal(1)), budget=3)
    project.post("x", "y")
    project.vote("x", **dict(zip(project.item("x").asks, ["yes", "no", "yes"], strict=True)))
    project.wait(100)
    assert [item.decision and item.decision.reason for item in project.items()] == ["budget", None]


@pytest.mark.parametrize("routing", ["roster", "pull"])
def test_one_quick_labeler_cannot_spend_the_budget_on_first_votes(bench, routing):
    prices = dict.fromkeys("abcde", Decimal(1))
    project = bench("abcde", prices, routing=routing, budget=30, policy={"name": "random"})
    for labeler in "bcde":
        project.run(presence.release, labeler)
    project.post(*map(str, range(100)))
    assert len(project.work("a")) == 10
    assert project.item("10").waiting.reason == "budget"
    project.drain("bcde")
    assert len(project.ids("decided")) == 10


def test_an_item_that_the_budget_holds_back_does_not_block_one_under_way(bench):
    project = bench("abcde", dict.fromkeys("abcde", Decimal(1)), budget=5)
    project.post("x")
    project.drain("abcde")
    project.change(paused=True)
    project.reopen("x")
    project.post("urgent", priority=1)
    project.change(paused=False)
    assert project.ids("queued") == []


def test_free_labelers_go_on_when_the_money_is_gone(bench):
    project = bench("abcde", {"d": Decimal(1), "e": Decimal(1)}, budget=0, max_open_items=2)
    project.post(*"012345")
    for _ in range(3):
        for labeler, label in {"a": "yes", "b": "no", "c": "yes"}.items():
            project.work(labeler, label)
    assert [len(item.votes) for item in project.items()] == [3] * 6


def test_an_amount_loses_its_surplus_zeros_and_no_other_digit(bench):
    project = bench("a", {"a": "0e-999999999"}, budget="1." + "0" * 5000)
    assert (str(project.labeler("a").price), str(project.project().budget)) == ("0", "1")
    with pytest.raises(ValueError, match="30 decimal places"):
        project.change(budget="1." + "0" * 30 + "1")
