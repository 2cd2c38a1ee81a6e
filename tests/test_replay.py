import json
from statistics import mean
from xml.etree import ElementTree

import pytest

from crowdsense.engine import catalog
from crowdsense.engine.guards import Guards
from crowdsense.replay.advice import advise
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.simulation import Simulation
from crowdsense.replay.stream import play, shuffle
from crowdsense.replay.trials import Result, Setting, run_once
from crowdsense.schemas.policies import POLICY_NAMES, read_policy
from tests.test_cli import run

GUARDS = Guards(stop_when_settled=True, max_votes=100)
# Item 4 is a tie. On the others a agrees three times, b twice, c once, and d never.
SMALL = Crowd(
    "xy",
    "abcd",
    {
        "1": {"a": "x", "b": "x", "c": "y"},
        "2": {"a": "x", "b": "x", "d": "y"},
        "3": {"a": "y", "b": "x", "c": "y"},
        "4": {"c": "x", "d": "y"},
    },
)


def scored(crowd, name, gold=None, run=0, **parameters):
    return run_once(crowd, gold or {}, Setting({"name": name, **parameters}, GUARDS), 0, run)


@pytest.mark.parametrize("name", POLICY_NAMES["label"])
def test_the_service_makes_the_same_asks_as_a_replay(scene, name):
    sparse = name in ("crowdsense-0q", "iethresh")
    crowd = Simulation(
        60 if name in ("crowdsense", "adaptive") else 12,
        9,
        4,
        [*"xyz"],
        votes_per_item=6 if sparse else None,
    ).crowd()
    order, policy = shuffle(crowd, seed=7, run=0), read_policy({"name": name}).model_dump()
    project = scene(order.labelers, crowd.labels, seed=order.seed, policy=policy)
    live = []
    for item_id in order.items:
        cast = crowd.votes[item_id]
        project.await_refit()
        item = project.post(item_id, cast if sparse else None)
        while item.asks:
            item = project.vote(item_id, **{item.asks[0]: cast[item.asks[0]]})
        live.append(([vote.labeler for vote in item.votes], item.decision.label))
    assert live == list(play(crowd, order, catalog.build(policy), GUARDS))


def test_a_vote_that_was_not_asked_for_changes_nothing():
    crowd = Simulation(200, 12, seed=1).crowd()
    order, policy = shuffle(crowd, 0, 0), catalog.build(read_policy({}).model_dump())
    played = list(play(crowd, order, policy, GUARDS))
    scrambled = {
        item: {name: label if name in asked else "no" for name, label in crowd.votes[item].items()}
        for item, (asked, _) in zip(order.items, played, strict=True)
    }
    assert scrambled != crowd.votes
    assert (
        list(play(Crowd(crowd.labels, crowd.labelers, scrambled), order, policy, GUARDS)) == played
    )


def test_ties_cost_votes_and_gold_is_kept_apart():
    score = scored(SMALL, "everyone", gold={"1": "x", "2": "y", "4": "x"})
    assert (score.votes_per_item, score.agreement, score.undecided) == (11 / 4, 1, 1 / 4)
    assert score.accuracy == pytest.approx(1 / 3)


def test_the_yardsticks():
    assert scored(SMALL, "best").agreement == 1
    assert scored(SMALL, "mean").agreement == pytest.approx(2 / 3)
    guess = scored(SMALL, "commonest")
    assert (guess.votes_per_item, guess.by_label) == (0, {"x": 1, "y": 0})
    assert guess.running[3] == guess.agreement == pytest.approx(2 / 3)


def test_the_advice_is_the_cheapest_that_a_project_can_run():
    crowd = Simulation(400, 15, seed=2).crowd()
    policies = [
        {"name": "best"},
        {"name": "everyone"},
        *({"name": "lead", "d": d} for d in (1, 4, 6)),
    ]
    settings = [Setting(policy, GUARDS) for policy in policies]
    results = [Result(each, [run_once(crowd, {}, each, 0, 0)]) for each in settings]
    assert advise(crowd, results, 0.5).choice.setting.policy == {"name": "lead", "d": 1}
    assert advise(crowd, results, 0.98).choice.setting.policy == {"name": "lead", "d": 4}
    assert advise(crowd, results[2:3], 0.98).text.startswith("Nothing tried reaches 98%")


def test_each_dial_of_the_simulation_does_what_it_says():
    def rows(**dials):
        return list(Simulation(500, 6, seed=1, **dials).rows())

    def right(**dials):
        return mean(vote == truth for _, truth, cast in rows(**dials) for vote in cast.values())

    assert right(skill=(1, 1), difficulty=0) == 1
    assert right(skill=(1, 1), difficulty=0.4) == pytest.approx(0.8, abs=0.03)
    assert right(skill=(0.2, 0.2), difficulty=0) == pytest.approx(0.6, abs=0.03)
    assert len({tuple(cast.values()) for *_, cast in rows(skill=(0, 0), bias=1)}) == 1
    assert len({tuple(cast.values()) for *_, cast in rows(skill=(0, 0), blocs=2)}) == 4
    assert {len(cast) for *_, cast in rows(votes_per_item=4)} == {4}


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    votes, gold = (tmp_path_factory.mktemp("crowd") / name for name in ("votes.csv", "gold.csv"))
    labels = "[bold]$a,\x1b[2Jb"
    made = run("simulate", "-o", votes, "--gold", gold, "--items", "150", "--labels", labels)
    assert (made.returncode, made.stdout, made.stderr) == (0, "", "")
    return votes, gold


def test_a_simulated_label_is_no_formula():
    printed = run("simulate", "--items", "5", "--labels", "=1+1,-1").stdout
    assert {line.split(",")[2] for line in printed.splitlines()[1:]} == {'"\'=1+1"', '"-1"'}


def test_one_setting_prints_one_object_with_the_mean_of_its_runs(files):
    options = ["--policy", "crowdsense", "--epsilon", "0.3", "--k", "10", "--runs", "3", "--json"]
    printed = json.loads(run("replay", files[0], *options, "--gold", files[1]).stdout)
    crowd = Simulation(150, 15, 1, ["[bold]$a", "\x1b[2Jb"]).crowd()
    runs = [scored(crowd, "crowdsense", run=n, epsilon=0.3, k=10) for n in range(3)]
    assert printed["votes_per_item"] == pytest.approx(mean(each.votes_per_item for each in runs))
    assert printed["agreement"] == pytest.approx(mean(each.agreement for each in runs))
    assert printed["spread"]["votes_per_item"]["sd"] > 0
    assert 0.9 < printed["accuracy"] != printed["agreement"]
    assert sum(label["items"] for label in printed["by_label"].values()) == 150
    unguarded = json.loads(run("replay", files[0], *options, "--no-stop-when-settled").stdout)
    assert unguarded["votes_per_item"] > printed["votes_per_item"]
    assert unguarded["stop_when_settled"] is False


def test_a_sweep_draws_and_recommends_what_a_project_accepts(files, tmp_path, admin):
    costs, running = tmp_path / "costs.svg", tmp_path / "running.PNG"
    done = run("replay", files[0], "--runs", "2", "--plot", costs, "--running-plot", running)
    assert (done.returncode, done.stderr) == (0, "")
    assert "'[bold]$a'" in done.stdout
    assert "\x1b" not in done.stdout
    assert (
        "C crowdsense  A adaptive  L lead  R random  I iethresh  E everyone  B best" in done.stdout
    )
    assert "iethresh" in ElementTree.fromstring(costs.read_bytes()).itertext()
    assert running.read_bytes().startswith(b"\x89PNG")
    pasted = json.loads(done.stdout.splitlines()[-1])
    assert (
        admin.create_project("advised", ["a", "b"], **pasted).policy.model_dump()
        == pasted["policy"]
    )


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--policy clever", "no policy 'clever'"),
        ("--policy lead --epsilon 0.2", "--epsilon belongs to the policy crowdsense"),
        ("--epsilon nan", "--epsilon: Input should be a finite number"),
        ("--n 2.5", "whole number"),
        ("--plot plot.gif", ".png or .svg"),
    ],
)
def test_a_wrong_option_is_named(files, options, message):
    done = run("replay", files[0], *options.split())
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert message in done.stderr
