import os
import subprocess
import sys
from decimal import Decimal
from functools import partial

import pytest
import sqlalchemy as sa

from crowdsense.broker import bans, corrections, refits, stats
from crowdsense.errors import Conflict
from crowdsense.schemas.corrections import Override
from crowdsense.store import tables
from tests.bench import Bench


@pytest.fixture
def bench(database, monkeypatch):
    return partial(Bench, database, monkeypatch)


def test_an_undone_vote_stays_on_record_and_is_paid_for_once(bench):
    project = bench("abc", {"a": Decimal(2)})
    with pytest.raises(Conflict, match="no such vote"):
        project.undo("a")
    project.post("x", "y")
    project.vote("y", a="yes")
    project.vote("x", a="no")
    assert project.undo("a") == project.undo("a")
    assert (project.take("a"), project.project().spent) == (["x"], 2)
    item = project.vote("x", a="yes", b="yes", c="no")
    assert [(v.labeler, v.label, v.cause) for v in item.retracted] == [("a", "no", "undone")]
    assert (item.decision.label, project.project().spent) == ("yes", 4)
    with pytest.raises(Conflict, match="no longer open"):
        project.undo("a")


def test_under_pull_undoing_a_dissent_also_undoes_the_need_for_another_vote(bench):
    project = bench("abcde", routing="pull")
    project.post("x")
    for labeler, label in {"a": "yes", "b": "yes", "c": "no"}.items():
        project.work(labeler, label)
    project.undo("c")
    assert project.take("d") == []
    assert project.vote("x", c="yes").status == "decided"


def test_an_override_rescores_the_voters_and_keeps_the_decision_before(bench):
    project = bench()
    project.post("x", "unasked")
    first = project.vote("x", a="yes", b="yes", c="no").decision
    sums = project.read(stats.read)
    override = partial(project.run, corrections.override, wanted=Override(label="no", note="Seen"))
    item = override("x")
    assert item == override("x")
    assert (item.decision.label, item.decision.reason, item.decision.note) == (
        "no",
        "override",
        "Seen",
    )
    assert item.earlier_decisions == [first]
    assert project.counts() == {"a": (0, 1), "b": (0, 1), "c": (1, 1)}
    assert project.read(stats.read) == sums
    assert (override("unasked").status, project.fetch("a").reason) == ("decided", "finished")


def test_a_reopened_item_collects_more_votes_though_its_majority_is_settled(bench):
    project = bench("abcde", dict.fromkeys("abcde", Decimal(1)))
    project.post("x")
    project.vote("x", **dict.fromkeys(project.item("x").asks, "yes"))
    project.change_labeler("e", price=Decimal(7))
    item = project.reopen("x", more_votes=2)
    assert (item.status, item.decision, len(item.asks)) == ("open", None, 2)
    assert set(project.counts().values()) == {(0, 0)}
    assert project.read(stats.read).everyone.model_dump() == {
        "votes": 0,
        "money": 0,
        "unpriced_votes": 0,
    }
    with pytest.raises(Conflict, match="has not ended"):
        project.reopen("x")
    item = project.vote("x", **dict.fromkeys(item.asks, "no"))
    assert (len(item.decision.votes), len(item.earlier_decisions)) == (5, 1)


def test_an_item_whose_whole_crowd_has_voted_can_only_start_afresh(bench):
    project = bench()
    project.post("x")
    project.vote("x", a="yes", b="yes", c="yes")
    with pytest.raises(Conflict, match="discard_votes"):
        project.reopen("x")
    item = project.reopen("x", discard_votes=True)
    assert (item.votes, len(item.retracted), item.asks) == ([], 3, ["a", "b", "c"])
    assert project.vote("x", a="no", b="no", c="no").decision.label == "no"


def decided_with_a_spammer(bench):
    project = bench("abc", dict.fromkeys("abc", Decimal(1)))
    project.post("agreed", "outvoted", "tipped", "overridden", "open")
    project.vote("agreed", a="yes", b="yes", c="yes")
    project.vote("outvoted", a="no", b="no", c="yes")
    project.vote("tipped", a="yes", b="no", c="yes")
    project.vote("overridden", a="yes", b="no", c="yes")
    project.run(corrections.override, "overridden", Override(label="yes"))
    project.vote("open", c="yes")
    return project


@pytest.mark.parametrize(
    ("reopen", "expected"),
    [("changed", ["tipped"]), ("all", ["agreed", "outvoted", "tipped"]), ("none", [])],
)
def test_a_ban_does_what_its_preview_says(bench, reopen, expected):
    project = decided_with_a_spammer(bench)
    preview = project.read(bans.preview, "c", reopen, 0, 10).data
    assert [each.label_without for each in preview] == ["yes", "no", None, None]
    assert [each.item for each in preview if each.reopens] == expected

    project.ban("c", reopen)
    # Only the beginning of the ban has been stored, and no request is driving it on.
    project.restart()
    with pytest.raises(Conflict, match="still being voided"):
        project.change_labeler("c", active=True)
    project.wait(0)
    banned = project.labeler("c")
    assert (banned.a, banned.c, banned.active) == (0, 0, False)
    assert dict(banned.ban) == {"voided": 5, "reopened": len(expected), "done": True}
    assert [item.id for item in project.items() if not item.decision] == [*expected, "open"]
    assert {vote.labeler for item in project.items() for vote in item.votes} == {"a", "b"}
    assert (project.project().spent, project.differences()) == (13, [])


def test_nobody_hears_finished_while_a_ban_may_still_reopen_items(bench):
    project = bench("abcd")
    project.post("x", labelers=[*"abc"])
    project.vote("x", a="yes", b="no", c="yes")
    project.ban("c")
    assert project.fetch("d").reason == "waiting_on_others"


def test_a_ban_leaves_the_further_votes_that_a_reopening_asked_for(bench):
    project = bench("abcdefgh", routing="pull")
    project.post("x")
    project.drain("abc")
    project.reopen("x", more_votes=4)
    project.ban("a")
    project.drain("defgh")
    assert len(project.item("x").decision.votes) == 2 + 4


def test_a_model_counts_a_corrected_item_once_and_forgets_discarded_votes(bench):
    project = bench(policy={"name": "adaptive"})

    def refit(*names):
        project.post(*names)
        project.drain("abc")
        project.run(refits.store, refits.fit(project.database, project.id))
        assert (
            sum(project.labeler(name).model.votes for name in "abc")
            == project.project().totals.votes
        )

    refit(*"01234")
    project.run(corrections.override, "0", Override(label="no"))
    refit(*"56789abcde")
    project.reopen("1", discard_votes=True)
    refit("last")


def test_a_model_forgets_voided_votes(bench):
    project = decided_with_a_spammer(bench)
    project.change(policy={"name": "adaptive"})
    project.run(refits.store, refits.fit(project.database, project.id))
    assert project.labeler("c").model.votes == 4
    project.ban("c", "none")
    project.wait(0)
    project.run(refits.store, refits.fit(project.database, project.id))
    assert [project.labeler(name).model.votes for name in "ac"] == [4, 0]


@pytest.mark.parametrize(
    ("damage", "report"),
    [
        (tables.labelers.update().values(a=9), "(a, c) of 'a' is stored as (9, 4)"),
        (tables.asks.update().values(price=Decimal(2)), "'cast.money' is stored as 13"),
        (tables.votes.update().values(labeler_id=1), "has two votes or asks for one labeler"),
        (tables.asks.delete().where(tables.asks.c.state == "open"), "'open' is stuck"),
        (tables.items.update().values(status="undecided"), "The total 'decided' is stored as 4"),
        (tables.events.delete().where(tables.events.c.id == 3), "The number of events"),
    ],
)
def test_verify_finds_damage(bench, damage, report):
    project = decided_with_a_spammer(bench)
    assert project.differences() == []
    with project.database.writer.begin() as connection:
        connection.execute(damage)
    assert report in "\n".join(project.differences())


def verify(url, *arguments):
    command = [sys.executable, "-m", "crowdsense", "verify", *arguments]
    environment = os.environ | {"CROWDSENSE_DATABASE_URL": url}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_the_verify_command_says_what_it_checked_and_fails_on_a_difference(bench):
    project = decided_with_a_spammer(bench)
    project.run(corrections.cancel, "open")
    url = project.database.writer.url.render_as_string(hide_password=False)
    sound = verify(url)
    assert (sound.returncode, sound.stderr) == (0, "")
    assert "5 items, 13 votes, 13 spent, no differences" in sound.stdout
    with project.database.writer.begin() as connection:
        connection.execute(sa.text("UPDATE labelers SET c = 0 WHERE name = 'b'"))
    damaged = verify(url, project.id)
    assert (damaged.returncode, damaged.stdout.count("is stored as")) == (1, 1)


def test_verify_does_not_pass_a_database_that_is_not_there(tmp_path):
    missing = verify(f"sqlite:///{tmp_path}/typo.db")
    assert (missing.returncode, "There is no database" in missing.stderr) == (1, True)
    assert list(tmp_path.iterdir()) == []
