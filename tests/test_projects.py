import pytest

from tests.scene import refused


def test_the_defaults(http):
    answer = http.post("/v1/projects", json={"id": "defaults", "labels": ["yes", "no"]})
    assert answer.status_code == 201
    assert answer.json() == http.get("/v1/projects/defaults").json()
    defaults = {
        "policy": {"name": "crowdsense", "epsilon": 0.2, "k": 100},
        "stop_when_settled": True,
        "max_votes": 100,
        "max_open_items": 100,
        "min_labelers": 3,
        "routing": "roster",
        "audit_rate": 0,
        "audit_panel": 200,
    }
    assert answer.json().items() >= defaults.items()


def test_an_id_is_taken_once(scene):
    project = scene()
    with refused(409, "project_exists"):
        project.admin.create_project(project.id, ["cat", "dog"])
    assert [p.labels for p in project.admin.projects() if p.id == project.id] == [["yes", "no"]]


def test_a_change_keeps_what_it_does_not_name(scene):
    project = scene(policy={"k": 10}, question="Spam?", max_votes=7)
    changed = project.admin.change_project(project.id, policy={"epsilon": 0.3}, question=None)
    assert (changed.policy.epsilon, changed.policy.k) == (0.3, 10)
    assert (changed.question, changed.max_votes) == (None, 7)
    assert project.admin.project(project.id) == changed


def test_a_change_applies_to_open_items(scene):
    project = scene("abcdefg")
    project.post("x")
    project.admin.change_project(project.id, policy={"epsilon": 5}, stop_when_settled=False)
    assert len(project.finish("x").votes) == 7


def test_labels_can_be_added_but_not_removed(scene):
    project = scene()
    project.post("x")
    with refused(422, "invalid", "'no' cannot be removed"):
        project.admin.change_project(project.id, labels=["yes", "unsure"])
    project.admin.change_project(project.id, labels=["yes", "no", "unsure"])
    assert project.finish("x", "unsure").decision.label == "unsure"


def test_projects_share_nothing(scene):
    one, other = scene(), scene()
    one.post("x")
    other.post("x")
    one.finish("x")
    assert other.item("x").votes == []
    assert set(other.counts().values()) == {(0, 0)}


@pytest.mark.parametrize("tail", ["", "/stats", "/items", "/items/x", "/labelers", "/labelers/x"])
def test_an_unknown_project_is_named(http, tail):
    answer = http.get(f"/v1/projects/absent{tail}")
    assert (answer.status_code, answer.json()["code"]) == (404, "project_not_found")
