"""Audits in the running service. Three agreeing votes decide an item, and audit_rate is 1."""

import json

import pytest

from crowdsense.cli.child import running_service
from crowdsense.client import Client
from crowdsense.replay.simulation import Simulation
from tests.scene import Scene, refused


@pytest.fixture
def audited(scene):
    """A project, and its item `x` just after a decision for yes."""

    def make(labelers="abcdefghi", **options):
        project = scene(labelers, **{"audit_rate": 1} | options)
        return project, project.vote("x", **dict.fromkeys(project.post("x").asks, "yes"))

    return make


def test_an_audit_can_contradict_a_decision_and_changes_nothing_of_it(audited):
    project, decided = audited(max_votes=3)
    assert (decided.status, decided.audit.state, len(decided.asks)) == ("decided", "pending", 2)
    counts = project.counts()
    with refused(409, "item_ended"):
        project.admin.cancel_item(project.id, "x")
    item = project.finish("x", "no")
    assert item.audit.model_dump() == {"state": "disagreed", "label": "no", "panel": 9, "rate": 1}
    assert (item.status, item.decision, len(item.votes)) == ("decided", decided.decision, 8)
    assert project.counts() == counts
    project.check_books()


def test_the_rule_asks_and_decides_the_same_with_audits(scene):
    crowd = Simulation(25, 8, seed=2, difficulty=0.4).crowd()

    def run(rate):
        project = scene(crowd.labelers, audit_rate=rate)
        for name, cast in crowd.votes.items():
            item = project.post(name)
            while item.asks:
                item = project.vote(name, **{item.asks[0]: cast[item.asks[0]]})
        return project, project.check_books()

    (_, plain), (project, items) = run(0), run(1)
    assert [(i.decision.label, i.decision.votes) for i in items] == [
        (i.decision.label, i.decision.votes) for i in plain
    ]
    assert not any(item.audit for item in plain)
    assert [item.audit.label for item in items] == [*map(crowd.majorities.get, crowd.votes)]
    stats = project.admin.stats(project.id)
    right = [i.decision.label == crowd.majorities[i.id] for i in items if i.id in crowd.majorities]
    assert stats.agreement.value == sum(right) / len(right)
    assert stats.audits.tied == crowd.tied > 0
    assert {label: each.audits for label, each in stats.by_label.items()} == crowd.items_by_label


def test_an_undecided_item_counts_as_wrong_and_a_cancelled_one_is_not_audited(scene):
    project = scene("abc", audit_rate=1, max_votes=2)
    first, second = project.post("x").asks
    assert project.vote("x", **{first: "yes", second: "no"}).status == "undecided"
    assert project.finish("x").audit.state == "disagreed"
    project.post("y")
    assert project.admin.cancel_item(project.id, "y").audit is None


def test_a_labeler_sees_the_same_of_an_audit_as_of_work(audited, scene, http):
    def seen(project, item):
        def call(labeler, route, body=None):
            headers = {"Authorization": f"Bearer {project.tokens[labeler]}"}
            answer = http.post(f"{project.url}/{route}", json=body, headers=headers)
            return answer.status_code, answer.text.replace(f'"{labeler}"', "").replace(
                f"'{labeler}'", ""
            )

        voter, leaver, *_ = item.asks
        idle = min({*project.tokens} - {*item.asks} - {vote.labeler for vote in item.votes})
        yes, no = ({"item": "x", "label": label} for label in ("yes", "no"))
        said = [call(voter, "asks/next"), call(idle, "asks/next"), call(idle, "votes", yes)]
        said += [call(voter, "votes", body) for body in (yes, yes, no)]
        project.admin.change_labeler(project.id, leaver, active=False)
        return [*said, call(leaver, "votes", yes), call(voter, "asks/next")]

    working = scene("abcdefghijk")
    work = seen(working, working.post("x"))
    assert seen(*audited("abcdefghijk")) == work
    assert [status for status, _ in work] == [200, 200, 409, 200, 200, 409, 409, 200]


def test_an_audit_holds_its_place_until_it_ends(audited):
    project, _ = audited(max_open_items=1)
    assert project.post("y").waiting.reason == "max_open_items"
    assert project.admin.stats(project.id).audits.pending == 1
    project.finish("x")
    assert project.item("y").status == "open"


def test_turning_audits_off_stops_the_spending(audited):
    project, item = audited(max_open_items=1)
    project.post("y")
    project.admin.change_project(project.id, audit_rate=0)
    assert (project.item("x").audit.state, project.item("x").asks) == ("dropped", [])
    with refused(409, "ask_withdrawn"):
        project.vote("x", **{item.asks[0]: "yes"})
    assert project.finish("y").audit is None
    project.check_books()


def test_in_a_large_crowd_a_panel_is_asked_and_a_leaver_is_replaced(audited):
    project, item = audited("abcdefghijklmnopqrst", audit_panel=7)
    leaver = item.asks[0]
    project.admin.change_labeler(project.id, leaver, active=False)
    after = project.item("x")
    assert (after.audit.panel, len(after.asks)) == (7, len(item.asks))
    assert leaver not in after.asks
    item = project.finish("x", "no")
    assert item.audit.state == "disagreed"
    assert [vote.label for vote in item.votes].count("no") == 4


def test_a_panel_shrinks_but_not_until_it_confirms_the_decision(audited):
    project, item = audited("abcdefghijkl")
    sizes = []
    while item.asks:
        sizes.append(item.audit.panel)
        project.admin.change_labeler(project.id, item.asks[0], active=False)
        item = project.item("x")
    assert (sizes, item.audit.state) == ([12, 11, 10, 9, 8], "dropped")
    project.check_books()


def test_a_shrunken_panel_can_settle_an_audit(audited):
    project, item = audited("abcdef")
    project.admin.change_labeler(project.id, item.asks[0], active=False)
    assert (project.item("x").audit.state, project.item("x").asks) == ("agreed", [])


def test_an_audit_goes_on_in_another_process(audited, connect, service, replica):
    project, item = audited()
    turns = [Scene(connect(service.token, to), project.id, {}) for to in (replica, service)]
    while item.asks:
        turns.reverse()
        labeler = item.asks[0]
        assert connect(project.tokens[labeler], replica).next_ask(project.id).ask.item == "x"
        item = turns[0].vote("x", **{labeler: "no"})
    assert item.audit.state == "disagreed"
    assert connect(project.tokens["a"], replica).next_ask(project.id).reason == "finished"
    project.check_books()


def test_an_audit_survives_a_kill(tmp_path):
    database = f"sqlite:///{tmp_path}/kill.db"
    with running_service(database) as service, Client(service.url, service.token) as admin:
        admin.create_project("p", ["yes", "no"], audit_rate=1, max_open_items=1)
        tokens = {labeler: admin.add_labeler("p", labeler).token for labeler in "abcdefghi"}
        project = Scene(admin, "p", tokens)
        item = project.vote("x", **dict.fromkeys(project.post("x").asks, "yes"))
        service.process.kill()
    with running_service(database) as service, Client(service.url, service.token) as admin:
        project = Scene(admin, "p", tokens)
        assert (project.item("x"), project.post("y").status) == (item, "queued")
        assert project.finish("x").audit.state == "agreed"
        assert project.item("y").status == "open"


def test_exports_hold_audit_votes_and_warm_nobody_up_with_them(audited, tmp_path):
    project, _ = audited()
    project.finish("x", "no")
    admin, counts = project.admin, project.counts()
    decision = json.loads(b"".join(admin.export(project.id, "decisions", "jsonl")))
    assert (decision["label"], decision["votes"]) == ("yes", 3)
    (path := tmp_path / "votes.csv").write_bytes(b"".join(admin.export(project.id, "votes")))
    with path.open("rb") as file:
        imported = admin.import_votes(project.id, file)
    assert (imported.created, imported.existing, project.counts()) == (0, 8, counts)


@pytest.mark.parametrize(
    "change", [{"audit_rate": 1.5}, {"audit_rate": -0.1}, {"audit_rate": None}, {"audit_panel": 2}]
)
def test_a_wrong_setting_is_named(scene, change):
    project = scene("")
    with refused(422, "invalid", *change):
        project.admin.change_project(project.id, **change)
