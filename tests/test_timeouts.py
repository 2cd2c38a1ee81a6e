"""Labelers who go silent, and items that wait. The clock is the test's; see `Bench`."""

from datetime import timedelta
from functools import partial

import pytest

from crowdsense.broker import corrections, items, presence, votes
from crowdsense.errors import Conflict
from crowdsense.schemas.items import ItemChange
from tests.bench import Bench


@pytest.fixture
def bench(database, monkeypatch):
    return partial(Bench, database, monkeypatch, ask_timeout_seconds=10, wait_timeout_seconds=100)


def test_a_silent_labelers_ask_goes_to_the_next_best_until_they_are_heard_from(bench):
    project = bench("abcd")
    project.post("x")
    third = project.item("x").asks[2]
    project.vote("x", b="yes", **{third: "no"})
    project.wait(9)
    assert project.take("a") == ["x"]
    project.restart()
    project.wait(1)
    assert project.item("x").asks == [*set("cd") - {third}]
    assert project.labeler("a").away
    project.post("y")
    assert sorted(project.item("y").asks) == ["b", "c", "d"]

    project.replica = 1
    assert project.fetch("a").reason == "waiting_on_others"
    project.post("z")
    assert "a" in project.item("z").asks


def test_steady_work_or_renewing_keeps_a_long_queue(bench):
    project = bench()
    project.post(*"0123456789")
    for name in "0123456789":
        project.wait(9)
        project.vote(name, a="yes")
        holding = project.run(presence.renew, "b")
        assert (holding.asks, holding.expires_at) == (10, project.now + timedelta(seconds=10))
    assert [project.labeler(name).away for name in "abc"] == [False, False, True]


def test_a_labeler_without_asks_is_never_silent(bench):
    project = bench()
    project.post("x")
    project.vote("x", a="yes", b="yes", c="yes")
    project.wait(1000)
    project.post("y")
    project.wait(9)
    assert len(project.item("y").asks) == 3


def test_an_item_with_its_opening_votes_ends_after_the_wait(bench):
    project = bench("abcde")
    project.post("x")
    first, second, third = project.item("x").asks
    project.vote("x", **{first: "yes", second: "yes", third: "no"})
    project.wait(10)
    project.wait(10)
    project.wait(99)
    assert (project.item("x").asks, project.item("x").waiting.reason) == ([], "labelers_away")
    project.restart()
    project.wait(1)
    decision = project.item("x").decision
    assert (decision.label, decision.reason) == ("yes", "wait_timeout")


def test_an_item_that_all_who_are_here_refuse_ends_after_the_wait(bench):
    project = bench("abcd")
    project.post("x")
    project.run(presence.release, "d")
    for labeler in "abc":
        project.skip("x", labeler)
    project.wait(100)
    item = project.item("x")
    assert (item.status, item.decision.reason) == ("undecided", "wait_timeout")


def test_a_night_with_nobody_online_closes_nothing(bench):
    project = bench("abcde", max_open_items=2)
    project.post(*"012345")
    project.vote("0", a="yes", b="yes")
    for _ in range(5):
        project.wait(1000)
    assert (project.ids("open"), project.ids("queued")) == (["0", "1"], [*"2345"])
    project.drain("cde")
    assert project.ids("decided") == [*"012345"]


def test_items_that_wait_for_the_absent_hold_up_no_other(bench):
    project = bench("abcd", max_open_items=1)
    project.post("theirs", labelers=["d"])
    project.post("x")
    project.wait(10)
    assert project.item("theirs").waiting.reason == "labelers_away"
    assert project.item("x").asks == ["a", "b", "c"]


@pytest.mark.parametrize("routing", ["roster", "pull"])
def test_workers_that_only_ever_fetch_cannot_hold_an_item_for_ever(bench, routing):
    project = bench("abcde", routing=routing, max_open_asks=1)
    project.post("x")
    voters = project.item("x").asks or "abc"
    for labeler, label in zip(voters, ["yes", "no", "yes"], strict=True):
        project.work(labeler, label)
    for _ in range(30):
        for zombie in sorted({*"abcde"} - {*voters}):
            project.fetch(zombie)
        project.wait(5)
    assert project.item("x").decision.reason == "wait_timeout"
    assert len(project.run(items.require, "x", writes=False).asks) <= 3 + 2 * 2


@pytest.mark.parametrize("gap", [0, 50])
def test_a_leaver_is_found_out_though_each_ask_is_withdrawn_before_the_timeout(bench, gap):
    project = bench()
    for number in range(4):
        assert not project.labeler("a").away
        project.post(str(number), deadline=project.now + timedelta(seconds=3))
        project.vote(str(number), b="yes")
        project.wait(3 if number < 3 else 1)
        project.wait(gap if number < 3 else 0)
    assert [project.labeler(name).away for name in "ab"] == [True, False]


def test_under_pull_an_item_that_went_back_to_the_queue_times_out_too(bench):
    project = bench("abcde", routing="pull", max_open_items=1)
    project.post(*[f"theirs {n}" for n in range(100)], labelers=["e"])
    project.take("e", 100)
    project.post(*map(str, range(250)))
    for labeler, label in {"a": "yes", "b": "no", "c": "yes"}.items():
        ballots = [(item, labeler, label) for item in project.take(labeler, 250)]
        project.wait(9)
        project.run(votes.vote_each, ballots, explain=False)
    assert "249" in project.ids("queued")
    project.wait(100)
    assert project.ids("decided") == [*map(str, range(250))]


def test_a_late_vote_counts_while_the_item_is_open_and_is_refused_after(bench):
    project = bench("abcde", policy={"name": "random", "n": 1})
    project.post("x", "y", labelers=[*"ab"])
    late = {name: project.item(name).asks[0] for name in "xy"}
    for labeler in {*late.values()}:
        project.run(presence.release, labeler)
    assert project.vote("x", **{late["x"]: "no"}).votes[0].label == "no"

    project.run(corrections.cancel, "y")
    project.run(presence.release, late["y"])
    with pytest.raises(Conflict, match="expired") as refusal:
        project.vote("y", **{late["y"]: "no"})
    assert refusal.value.code == "ask_expired"
    assert (project.item("y").votes, project.labeler(late["y"]).away) == ([], False)


@pytest.mark.parametrize("policy", [{"name": "iethresh"}, {"name": "lead", "d": 3}])
def test_a_panel_keeps_its_size_when_a_member_is_away_for_a_while(bench, policy):
    project = bench("abc", policy=policy, stop_when_settled=False, min_labelers=1)
    project.post("x")
    *here, leaver = project.item("x").asks
    project.run(presence.release, leaver)
    for labeler in here:
        project.vote("x", **{labeler: "yes"})
    assert project.item("x").status == "open"
    project.drain("abc")
    assert len(project.item("x").decision.votes) == 3


def test_an_audit_whose_panel_is_away_is_dropped_after_the_wait(bench):
    project = bench("abcdefg", audit_rate=1)
    project.post("x")
    project.vote("x", **dict.fromkeys(project.item("x").asks, "yes"))
    for _ in range(4):
        project.wait(10)
    assert project.item("x").audit.state == "pending"
    project.wait(100)
    assert (project.item("x").audit.state, project.fetch("a").reason) == ("dropped", "finished")


def test_a_pause_stops_the_asking_and_the_clocks(bench):
    project = bench()
    project.post("x")
    project.change(paused=True)
    project.post("y")
    project.wait(1000)
    assert (project.fetch("a").reason, project.item("y").waiting.reason) == ("paused", "paused")
    assert project.vote("x", a="yes").asks == ["b", "c"]
    project.change(paused=False)
    project.wait(9)
    assert project.take("b", 5) == ["x", "y"]


def test_a_shorter_timeout_applies_to_the_asks_that_are_open(bench):
    project = bench()
    project.post("x")
    project.change(ask_timeout_seconds=2)
    project.wait(2)
    assert project.item("x").asks == []


def test_a_deadline_ends_an_item_with_what_it_has_even_in_the_queue(bench):
    project = bench(max_open_items=1)
    soon = project.now + timedelta(seconds=5)
    project.post("voted", "untouched", "put off", deadline=soon)
    project.vote("voted", a="no")
    project.run(items.change, "put off", ItemChange(deadline=None))
    project.wait(5)
    project.post("overdue", deadline=soon)
    project.wait(0)
    ends = {i.id: i.decision and (i.decision.label, i.decision.reason) for i in project.items()}
    late = (None, "deadline")
    assert ends == {
        "voted": ("no", "deadline"),
        "untouched": late,
        "put off": None,
        "overdue": late,
    }
    with pytest.raises(Conflict) as refusal:
        project.vote("voted", b="no")
    assert refusal.value.code == "ask_withdrawn"


@pytest.mark.parametrize("routing", ["roster", "pull"])
def test_work_goes_by_priority_then_deadline_then_age(bench, routing):
    project = bench("a", routing=routing, max_open_items=1, min_labelers=1, paused=True)
    project.post("low", priority=-1)
    project.post(*map(str, range(150)))
    project.replica = 1
    project.post("later", deadline=project.now + timedelta(days=2))
    project.post("sooner", deadline=project.now + timedelta(days=1))
    project.post("high", priority=1)
    project.replica = 0
    project.run(items.change, "149", ItemChange(priority=2))
    project.change(paused=False)
    assert project.work("a") == ["149", "high", "sooner", "later", *map(str, range(149)), "low"]
