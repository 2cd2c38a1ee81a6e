"""Replaying numbers, and two labels at a threshold."""

import html
import json
import re
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from crowdsense.cli.main import app
from crowdsense.replay.questions import scale_of
from crowdsense.schemas.projects import ProjectSettings
from tests.test_pages_replay import send
from tests.visitor import words

# The medians are 2 and 4. Of the six votes, four are within 1 of theirs.
RATINGS = "item,labeler,label\n1,a,1\n1,b,2\n1,c,5\n2,a,4\n2,b,4\n2,c,2\n"
ANSWERS = "item,a,b,c,d\n1,yes,no,no,no\n2,yes,yes,no,no\n3,no,no,no,no\n"
WEIGHTS = "item,a,b,c\n1,10.5,12,11\n2,30,28.5,35\n3,20,20,22\n"


@pytest.fixture
def replay(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("os.cpu_count", lambda: 1)

    def run(votes, options, gold=""):
        (tmp_path / "votes.csv").write_text(votes)
        (tmp_path / "gold.csv").write_text(f"item,gold\n{gold}")
        return CliRunner().invoke(app, ["replay", "votes.csv", "--runs", "1", *options.split()])

    return run


@pytest.mark.parametrize(
    ("votes", "step"),
    [
        ("1 2 4 5", 1),
        ("0 10 20 40", 10),
        ("0.1 0.3 0.4", 0.1),
        ("0 7 100", 1),
        ("0 0.25 7 10", None),
    ],
)
def test_the_step_comes_from_the_votes_and_admits_them_all(votes, step):
    scale = scale_of(votes.split())
    assert scale.step == step
    assert [*map(scale.read, votes.split())] == votes.split()
    assert scale.tolerance == pytest.approx((scale.high - scale.low) / 10)


def test_agreement_is_within_the_tolerance_and_errors_are_means(replay):
    done = replay(RATINGS, "--policy mean --tolerance 1 --gold gold.csv --json", "1,2.5\n")
    report = json.loads(done.stdout)
    assert report["agreement"] == pytest.approx(4 / 6)
    assert report["error"] == pytest.approx(1)
    assert (report["gold_error"], report["accuracy"]) == pytest.approx((1.5, 1 / 3))
    assert report["scale"] == {"min": 1, "max": 5, "step": 1, "tolerance": 1}


def test_ratings_are_labels_until_something_says_otherwise(replay):
    assert json.loads(replay(RATINGS, "--policy everyone --json").stdout)["error"] is None
    for options in ("--policy everyone --kind number", "--policy median --target 1"):
        report = json.loads(replay(RATINGS, f"{options} --json").stdout)
        assert (report["agreement"], report["error"], report["by_label"]) == (1, 0, {})


def test_the_advice_for_numbers_makes_a_project(replay, tmp_path):
    shown = replay(WEIGHTS, "--plot costs.svg --running-plot running.svg").stdout
    assert all(word in shown for word in ("Error", "median", "random n=2", "90%"))
    settings = ProjectSettings.model_validate_json(shown.splitlines()[-1])
    assert (settings.kind, settings.scale.min, settings.scale.tolerance) == ("number", 10.5, 2.45)
    assert "Mean error" in "".join(ElementTree.parse(tmp_path / "costs.svg").getroot().itertext())


def test_at_a_threshold_the_crowds_answer_follows_it(replay):
    options = "--policy everyone --gold gold.csv --json"
    gold = "1,yes\n2,yes\n3,no\n"
    assert json.loads(replay(ANSWERS, options, gold).stdout)["accuracy"] == pytest.approx(1 / 3)
    report = json.loads(replay(ANSWERS, f"{options} --decide-at Yes=0.25", gold).stdout)
    assert (report["accuracy"], report["agreement"], report["crowd"]["tied_items"]) == (1, 1, 0)
    assert report["threshold"] == {"label": "yes", "share": 0.25}


@pytest.mark.parametrize(
    ("votes", "options", "message"),
    [
        (WEIGHTS, "--policy adaptive", "adaptive is not for those"),
        (WEIGHTS, "--epsilon 0.2", "set --kind label"),
        (WEIGHTS, "--tolerance -1", "--tolerance: "),
        (WEIGHTS, "--tolerance inf", "--tolerance: "),
        (WEIGHTS, "--tolerance nan", "--tolerance: "),
        (RATINGS, "--policy median --kind label", "set --kind number"),
        (RATINGS, "--tolerance 1 --kind label", "It is for numbers"),
        (RATINGS, "--decide-at 1=0.3", "needs two labels"),
        ("item,a,b,c\n1,3,3,3\n", "--kind number", "Every vote is 3"),
        ("item,a,b,c\n1,3,3,1e20\n", "--kind number", "another unit"),
        (ANSWERS, "--policy median", "hold numbers"),
        (ANSWERS, "--decide-at yes", "LABEL=SHARE"),
        (ANSWERS, "--decide-at maybe=0.3", "'maybe' is not one of"),
        (ANSWERS, "--decide-at yes=30", "--decide-at: "),
    ],
)
def test_options_that_do_not_fit_are_explained(replay, votes, options, message):
    done = replay(votes, options)
    assert done.exit_code in (1, 2)
    assert message in done.stderr


def test_the_page_replays_a_number_project_at_its_tolerance(scene, visitor):
    scale, policy = {"min": 0, "max": 9, "tolerance": 1.5}, {"name": "random", "n": 99}
    project, person = scene(labels=[], kind="number", scale=scale, policy=policy), visitor()
    answer = send(person, project.id, RATINGS, target="90")
    assert "within 1.5 of the full crowd's median. “Tolerance”" in words(answer)
    assert "Mean error" in words(answer)
    setting = html.unescape(re.search(r'name="setting" value="([^"]*)"', answer.text)[1])
    person.send_form(f"/projects/{project.id}/replay", "apply", setting=setting)
    changed = project.admin.project(project.id)
    assert (changed.policy.model_dump(), changed.scale.max) == (json.loads(setting)["policy"], 9)


def test_the_page_offers_no_setting_of_another_kind(scene, visitor):
    shown = words(send(visitor(), scene().id, WEIGHTS))
    assert "set “Kind of votes” to label" in shown
    assert "does not ask for numbers" in shown
    assert "Use this setting" not in shown
