"""The adaptive policy in the running service."""

import csv
import io
from statistics import fmean

import pytest

from crowdsense.cli.child import running_service
from crowdsense.client import Client
from crowdsense.replay.simulation import Simulation
from tests.scene import Scene, refused

ADAPTIVE = {"name": "adaptive"}
CROWD = Simulation(500, 7, seed=2, skill=(0.2, 1)).crowd()
ITEMS = [*CROWD.votes]


def work(project, items, *, wait=False):
    """The items as they ended."""
    ended = []
    for name in items:
        if wait:
            project.await_refit()
        item = project.post(name)
        while item.asks:
            item = project.vote(name, **{item.asks[0]: CROWD.votes[name][item.asks[0]]})
        ended.append(item)
    return ended


def profiles(project):
    project.await_refit()
    return {each.id: each.model for each in project.admin.labelers(project.id)}


def import_history(http, project, items):
    rows = [f"old {i},{name},{label}" for i in items for name, label in CROWD.votes[i].items()]
    content = "\n".join(["item,labeler,label", *rows])
    http.post(f"{project.url}/import/votes", content=content).raise_for_status()


def best(labelers):
    def agreed(name):
        return sum(CROWD.votes[item][name] == label for item, label in CROWD.majorities.items())

    return sorted(labelers, key=agreed, reverse=True)


def test_decisions_carry_a_confidence_and_the_counts_are_kept(scene, http):
    project = scene(CROWD.labelers, policy=ADAPTIVE)
    ended = work(project, ITEMS[:30])
    assert ended[0].decision.policy.model_dump() == {"name": "adaptive", "target": 0.98}
    assert all(0.5 < item.decision.confidence <= 1 for item in ended)
    assert 0.95 < fmean(item.decision.confidence for item in ended) < 1
    project.check_books()
    assert sum(each.votes for each in profiles(project).values()) > 30
    text = http.get(f"{project.url}/export/decisions").content.decode("utf-8-sig")
    exported = [float(row["confidence"]) for row in csv.DictReader(io.StringIO(text))]
    assert exported == [item.decision.confidence for item in ended]


@pytest.mark.parametrize("target", [0.4, 98, None, "high"])
def test_a_target_that_is_no_share_is_refused(scene, target):
    with refused(422, "invalid", "target"):
        scene(policy=ADAPTIVE | {"target": target})


def test_imported_votes_teach_the_model_whenever_the_labelers_are_added(scene, http, admin):
    warm = scene(CROWD.labelers[:3], policy=ADAPTIVE)
    import_history(http, warm, ITEMS[100:])
    assert {each.votes for each in profiles(warm).values()} == {400}
    for labeler in CROWD.labelers[3:]:
        admin.add_labeler(warm.id, labeler)
    assert {each.votes for each in profiles(warm).values()} == {400}
    ranked = sorted(admin.labelers(warm.id), key=lambda each: -each.quality)
    assert {each.id for each in ranked[:2]} <= {*best(CROWD.labelers)[:3]}
    warm.await_refit()
    assert warm.post("first").asks[0] in best(CROWD.labelers)[:3]


def test_a_switch_of_policy_keeps_what_the_votes_taught(scene, admin):
    project = scene(CROWD.labelers)
    [first, *_] = ended = work(project, ITEMS[:30])
    assert first.decision.confidence is None
    assert set(profiles(project).values()) == {None}
    counts = project.counts()
    admin.change_project(project.id, policy=ADAPTIVE)
    assert {name: each.votes for name, each in profiles(project).items()} == {
        name: c for name, (_, c) in counts.items()
    }
    ended += work(project, ITEMS[30:35])
    admin.change_project(project.id, policy={"name": "crowdsense"})
    ended += work(project, ITEMS[35:45])
    admin.change_project(project.id, policy=ADAPTIVE)
    learned = sum(each.votes for each in profiles(project).values())
    assert learned == sum(len(item.votes) for item in ended)
    project.check_books()


def test_a_label_can_be_added_while_items_are_open(scene, admin):
    project = scene(CROWD.labelers, policy=ADAPTIVE)
    votes = sum(len(item.votes) for item in work(project, ITEMS[:10]))
    project.post("open")
    admin.change_project(project.id, labels=["yes", "no", "maybe"])
    learned = profiles(project).values()
    assert sum(each.votes for each in learned) == votes
    assert {tuple(each.bias) for each in learned} == {("maybe", "no", "yes")}
    assert project.finish("open", "maybe").decision.label == "maybe"


def test_an_audited_item_is_learned_from_once_with_all_its_votes(scene):
    project = scene(CROWD.labelers, policy=ADAPTIVE, audit_rate=0.5)
    ended = work(project, ITEMS[:12], wait=True)
    assert 0 < sum(item.audit is not None for item in ended) < 12
    learned = sum(each.votes for each in profiles(project).values())
    assert learned in [sum(len(item.votes) for item in ended[:n]) for n in (11, 12)]


def test_reading_a_project_starts_the_fit_that_is_due(scene, admin):
    project = scene("", policy=ADAPTIVE)
    project.await_refit()
    assert admin.add_labeler(project.id, "a").model.votes == 0


def test_a_price_applies_from_the_next_ask(scene, admin):
    project = scene("abcde", policy=ADAPTIVE)
    for labeler in "abcde":
        admin.change_labeler(project.id, labeler, price=1 if labeler == "d" else 50)
    assert project.post("1").asks == ["d"]
    admin.add_labeler(project.id, "f", price=0)
    assert project.post("2").asks == ["f"]


def test_a_second_process_and_a_restart_change_nothing(new_database, scene, replica, connect):
    def story(ended):
        return [(item.votes, item.decision.label, item.decision.confidence) for item in ended]

    alone = story(work(scene(CROWD.labelers, policy=ADAPTIVE), ITEMS[:24], wait=True))

    here = scene(CROWD.labelers, policy=ADAPTIVE)
    turns = [here, Scene(connect(replica.token, replica), here.id, {})] * 12
    pairs = zip(turns, ITEMS, strict=False)
    assert story(work(project, [name], wait=True)[0] for project, name in pairs) == alone

    url, ended = new_database(), []
    for items in (ITEMS[:12], ITEMS[12:24]):
        with running_service(url) as service, Client(service.url, service.token) as admin:
            if not ended:
                admin.create_project("p", CROWD.labels, policy=ADAPTIVE, seed=1)
                for labeler in CROWD.labelers:
                    admin.add_labeler("p", labeler)
            project = Scene(admin, "p", {})
            ended += work(project, items, wait=True)
            project.await_refit()
            service.process.kill()
    assert story(ended) == alone
