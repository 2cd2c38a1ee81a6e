"""Number projects, over HTTP."""

from random import Random
from statistics import fmean, median

import pytest

from tests.scene import refused

EVERYONE = {"policy": {"name": "everyone"}, "stop_when_settled": False}


@pytest.fixture
def numbers(scene):
    def make(labelers="abc", scale=None, **options):
        return scene(labelers, (), kind="number", scale=scale or {"min": -50, "max": 50}, **options)

    return make


def answer_all(project, vote):
    """`vote` is from an item and a labeler."""
    while asks := [
        (item.id, name) for item in project.admin.items(project.id) for name in item.asks
    ]:
        ballots = (
            {"item": item, "labeler": name, "label": vote(item, name)} for item, name in asks
        )
        assert project.admin.vote_batch(project.id, ballots).refused == 0


def test_the_answer_is_the_median_with_its_quartiles(numbers, connect, http):
    project = numbers("abcde", **EVERYONE)
    project.post("x")
    ask = connect(project.tokens["a"]).next_ask(project.id).ask
    assert (ask.kind, ask.labels, dict(ask.scale)) == (
        "number",
        [],
        {"min": -50, "max": 50, "step": None},
    )
    project.vote("x", a=-2.5, b="0", c=50, d=-40, e=4)
    item = http.get(f"{project.url}/items/x").json()
    assert [vote["label"] for vote in item["votes"]] == [-2.5, 0, 50, -40, 4]
    assert (item["status"], item["decision"]["label"]) == ("decided", 0)
    assert item["decision"]["spread"] == {
        "lower_quartile": -2.5,
        "median": 0,
        "upper_quartile": 4,
        "probable_error": 3.25,
    }
    assert [a for a, _ in project.counts().values()] == [1, 1, 0, 0, 1]
    assert project.vote("x", b=0.0).decision.label == 0
    with refused(409, "vote_conflict", "voted -2.5"):
        project.vote("x", a=2.5)
    assert project.admin.override(project.id, "x", 45).decision.label == 45
    assert [a for a, _ in project.counts().values()] == [0, 0, 1, 0, 0]


@pytest.mark.parametrize(
    ("label", "cause"),
    [
        (6, "range"),
        (2.5, "steps of 1"),
        ("three", "not a number"),
        (True, "label"),
        (None, "label"),
    ],
)
def test_a_vote_off_the_scale_is_refused_and_the_ask_stays(numbers, label, cause):
    project = numbers(scale={"min": 1, "max": 5, "step": 1}, **EVERYONE)
    project.post("x")
    with refused(422, "invalid", cause):
        project.vote("x", a=label)
    assert "a" in project.item("x").asks


@pytest.mark.parametrize(
    ("settings", "field"),
    [
        ({"kind": "number"}, "scale"),
        ({"kind": "number", "scale": {"min": 1, "max": 1}}, "scale"),
        ({"kind": "number", "scale": {"min": 0, "max": 1, "step": 2}}, "scale"),
        ({"kind": "number", "scale": {"min": 0, "max": 1}, "labels": ["a", "b"]}, "labels"),
        ({"kind": "number", "scale": {"min": 0, "max": 1}, "policy": {"name": "lead"}}, "policy"),
        ({"labels": ["a", "b"], "policy": {"name": "median"}}, "policy"),
        ({"labels": ["a", "b"], "scale": {"min": 0, "max": 1}}, "scale"),
        ({"labels": ["a", "b"], "threshold": {"label": "c", "share": 0.3}}, "threshold"),
        ({"kind": "pair", "threshold": {"label": "left", "share": 0.3}}, "threshold"),
        ({"kind": ["pair"]}, "kind"),
        ({}, "labels"),
    ],
)
def test_settings_must_suit_the_kind(http, settings, field):
    answer = http.post("/v1/projects", json={"id": "unsuited", **settings})
    assert (answer.status_code, [each["field"] for each in answer.json()["errors"]]) == (
        422,
        [field],
    )


def test_the_scale_can_widen_and_a_new_tolerance_rescores_gold(numbers):
    project = numbers(**EVERYONE)
    admin = project.admin
    project.post("x")
    project.vote("x", a=0, b=5, c=20)
    admin.set_gold(project.id, "x", 0)
    assert admin.gold(project.id).accuracy.right == 2
    changed = admin.change_project(project.id, scale={"max": 99, "tolerance": 1})
    assert dict(changed.scale) == {"min": -50, "max": 99, "step": None, "tolerance": 1}
    assert [each.gold.right for each in admin.labelers(project.id)] == [1, 0, 0]
    with refused(422, "invalid", "narrowed"):
        admin.change_project(project.id, scale={"min": 0})


def test_the_default_policy_finds_who_tracks_the_crowd(numbers):
    names, rng = "abcdefghijk", Random(1)
    project = numbers(names, {"min": -50, "max": 50, "tolerance": 4}, audit_rate=0.1)
    assert project.admin.project(project.id).policy.name == "median"
    truths = [rng.uniform(-20, 20) for _ in range(200)]
    votes = {
        str(n): {name: truth + rng.uniform(-1, 1) * (1 if name < "e" else 20) for name in names}
        for n, truth in enumerate(truths)
    }
    for start in range(0, 200, 25):
        project.post_many(range(start, start + 25))
        answer_all(project, lambda item, name: votes[item][name])
        project.await_refit()
    late = [*project.admin.items(project.id)][100:]
    near = [abs(item.decision.label - median(votes[item.id].values())) <= 4 for item in late]
    asked = [vote.labeler for item in late for vote in item.decision.votes]
    assert fmean(near) > 0.85
    assert len(asked) < 4 * len(late)
    assert fmean(name < "e" for name in asked) > 0.6
    assert project.admin.stats(project.id).agreement.value > 0.7


def test_gold_takes_out_each_labelers_bias_also_from_earlier_decisions(numbers):
    project, rng = numbers(**EVERYONE, gold_rate=1), Random(1)
    admin, slopes = project.admin, {"a": 0.5, "b": 0.6, "c": 0.4}
    truths = {"x": 30, "y": 0} | {f"g{n}": n * 3 - 30 for n in range(20)}

    def vote(item, name):
        return slopes[name] * truths[item] - 10 + rng.gauss(0, 0.2)

    project.post("x")
    answer_all(project, vote)
    assert admin.calibrated(project.id, "x").calibrated is None
    assert admin.calibrate_numbers(project.id).labelers == []
    admin.post_items(
        project.id, ({"id": g, "payload": {}, "gold": truths[g]} for g in [*truths][2:])
    )
    project.post("y")
    answer_all(project, vote)

    found, item = admin.calibrate_numbers(project.id), admin.calibrated(project.id, "x")
    assert {line.labeler: line.slope for line in found.labelers} == pytest.approx(slopes, abs=0.03)
    assert found.rmse["default"] < 1 < found.rmse["offset"] < found.rmse["mean"]
    assert (item.label, item.calibrated) == pytest.approx((5, 30), abs=1)
    admin.set_gold(project.id, "g0", 30)
    assert admin.calibrated(project.id, "x").calibrated != item.calibrated
