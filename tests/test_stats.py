from contextlib import closing
from decimal import Decimal
from functools import partial

import pytest
import sqlalchemy as sa

from crowdsense.broker import (
    corrections,
    items,
    labelers,
    projects,
    refits,
    stats,
    story,
    verify,
    votes,
)
from crowdsense.broker.group_commit import Command, commit_group
from crowdsense.engine.audit import is_sampled
from crowdsense.schemas.items import NewItem
from crowdsense.schemas.labelers import NewLabeler
from crowdsense.schemas.projects import NewProject, ProjectChange
from crowdsense.store import load, tables
from crowdsense.store.database import open_database
from crowdsense.store.migrate import migrate

FIRST_THREE = {"name": "crowdsense-3q"}


def test_a_new_project_has_measured_nothing(scene, http):
    found = http.get(f"{scene().url}/stats").json()
    assert found["saved"] == {"votes": 0, "money": "0", "unpriced_votes": 0}
    assert (found["items_ended"], found["agreement"], found["by_label"]) == (0, None, {})


def test_money_is_exact_and_savings_are_net_of_audits(scene, http):
    project = scene("abcdefg", policy=FIRST_THREE, audit_rate=1)
    admin, tiny = project.admin, "0." + "0" * 29 + "1"
    for labeler, price in zip("abdefg", ["0.1", "0.2", "7", "5", tiny, "1000"], strict=True):
        admin.change_labeler(project.id, labeler, price=Decimal(price))
    project.post("x")
    # The ask has its price already.
    admin.change_labeler(project.id, "a", price=50)
    assert project.vote("x", a="yes", b="yes", c="yes").asks == ["f"]
    project.vote("x", f="yes")
    project.post("cancelled")
    project.vote("cancelled", b="no")
    admin.cancel_item(project.id, "cancelled")
    found = http.get(f"{project.url}/stats").json()
    lines = ("work", "audit", "other", "everyone", "saved")
    assert {line: tuple(found[line].values()) for line in lines} == {
        "work": (3, "0.3", 1),
        "audit": (1, tiny, 0),
        "other": (1, "0.2", 0),
        "everyone": (7, "1012.3" + tiny[3:], 1),
        "saved": (3, "1012", 0),
    }
    assert admin.stats(project.id).audit.money == Decimal(tiny)


def test_everyone_is_each_items_crowd_at_its_ending(scene):
    project = scene("abcde", policy=FIRST_THREE)

    def everyone(item, crowd=None):
        before = project.admin.stats(project.id).everyone
        project.finish(project.post(item, crowd).id)
        after = project.admin.stats(project.id).everyone
        return after.votes - before.votes, after.money - before.money

    assert everyone("1") == (5, 0)
    project.admin.change_labeler(project.id, "e", price=3)
    assert everyone("2") == (5, 3)
    project.admin.add_labeler(project.id, "f", price=10)
    assert (everyone("3"), everyone("4", "abcf")) == ((6, 13), (4, 10))
    project.admin.change_labeler(project.id, "e", active=False)
    assert everyone("5") == (5, 10)


def test_an_audit_weighs_the_inverse_of_its_rate(scene):
    project = scene("abcdefg", policy=FIRST_THREE, audit_rate=0.25)
    rare = next(name for name in map(str, range(99)) if is_sampled(1, name, 0.25))
    for name, rest in ((rare, "yes"), ("wrong", "no"), ("pending", None)):
        project.post(name)
        project.vote(name, a="yes", b="yes", c="yes")
        project.admin.change_project(project.id, audit_rate=1)
        if rest:
            project.finish(name, rest)
    found = project.admin.stats(project.id)
    assert (found.agreement.value, found.agreement.audits, found.agreement.agreed) == (0.8, 2, 1)
    assert found.agreement_if_unfinished_disagree == pytest.approx(4 / 6)
    assert {label: each.value for label, each in found.by_label.items()} == {"yes": 1, "no": 0}
    assert (found.by_label["yes"].low, found.by_label["yes"].high) == (0.025, 1)


def run(database, *commands):
    results = commit_group(database, "p", None, [*map(Command, commands)]).results
    assert not any(isinstance(result, Exception) for result in results), results
    return results[-1]


def decide(name, crowd=None, voters="abc"):
    def command(space):
        items.post(space, NewItem(id=name, payload={}, labelers=crowd))
        return [votes.vote_for(space, name, voter, "yes") for voter in voters][-1]

    return command


def snapshot(database):
    with database.reader.connect() as connection:
        return stats.read(connection, "p"), items.page(connection, "p", None, 0, 10)


def test_a_database_from_before_audits_opens_whole_with_its_sums(database, new_database):
    with database.writer.begin() as connection:
        projects.create(connection, NewProject(id="p", labels=["yes", "no"], policy=FIRST_THREE))
    for name, price in zip("abcdefg", ["0.1", "0.2", None, "4", None, "1e-30", "9"], strict=True):
        run(database, partial(labelers.add, new=NewLabeler(id=name, price=price)))
    run(database, decide("1"), decide("2"), decide("own", [*"abcd"]), decide("open", voters="b"))
    run(
        database,
        decide("cancelled", voters="a"),
        lambda space: corrections.cancel(space, "cancelled"),
    )

    with closing(open_database(new_database())) as old:
        migrate(old, "0002")
        with database.reader.connect() as source, old.writer.begin() as target:
            # At that time asks were linked to labelers too.
            late = (tables.asks, tables.votes)
            for table in sorted(tables.metadata.sorted_tables, key=late.__contains__):
                if not table.name.startswith(
                    (
                        "audit",
                        "models",
                        "invitations",
                        "webhook",
                        "deliver",
                        "marks",
                        "sessions",
                        "gold",
                        "candidates",
                        "deletions",
                        "pair",
                    )
                ):
                    _copy_without_audits(table, source, target)
        migrate(old)
        assert snapshot(old) == snapshot(database)
        with old.reader.connect() as connection:
            assert [*verify.differences(connection, load.project(connection, "p"))] == []
        assert [step.ask.why for step in run(old, partial(story.tell, name="1"))[:3]] == [None] * 3
        assert snapshot(old)[0].everyone.votes == 7 + 7 + 4
        assert run(old, lambda s: projects.change(s, ProjectChange())).audit_rate == 0
        run(old, lambda space: projects.change(space, ProjectChange(audit_rate=1)))
        assert run(old, decide("open", voters="ac")).audit.state == "pending"
        run(old, lambda space: projects.change(space, ProjectChange(policy={"name": "adaptive"})))
        assert refits.fit(old, "p").model.items == 3


def _copy_without_audits(table, source, target):
    earlier = {column["name"] for column in sa.inspect(target).get_columns(table.name)}
    columns = [column for column in table.c if column.name in earlier]
    for row in source.execute(sa.select(*columns)).mappings():
        values = dict(row)
        if table is tables.projects:
            for later in ("audit_rate", "audit_panel", "instructions", "hidden_fields"):
                del values["settings"][later]
        target.execute(table.insert(), values)
