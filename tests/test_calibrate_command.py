import csv
import json
from random import Random
from xml.etree import ElementTree

import pytest
from typer.testing import CliRunner

from crowdsense.cli.main import app


@pytest.fixture
def calibrate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(votes, gold, *arguments, status=0):
        rows = [(item, *vote) for item, cast in votes.items() for vote in cast.items()]
        for name, table in [
            ("votes.csv", [("item", "labeler", "label"), *rows]),
            ("gold.csv", [("item", "label"), *gold.items()]),
        ]:
            with (tmp_path / name).open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows(table)
        command = ["calibrate", "votes.csv", "--gold", "gold.csv", *arguments]
        result = CliRunner().invoke(app, command, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout) if "--json" in arguments else result.output

    return run


def written(path):
    return {row["item"]: row for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())}


def ratings():
    """Whole ratings from 1 to 7, all about 2 too high. Gold has fractions, and covers half."""
    rng = Random(0)
    truth = {f"i{number}": round(rng.uniform(0, 4), 2) + 0.001 for number in range(80)}
    votes = {
        item: {who: round(true + 2 + rng.uniform(-1, 1)) for who in ("a", "b", "[red]\x1b[2J")}
        for item, true in truth.items()
    }
    return votes, dict([*truth.items()][:40]), truth


def shy(yes="yes", no="no"):
    rng = Random(0)
    gold = {f"i{number}": rng.choice([yes, no]) for number in range(100)}
    votes = {
        item: {who: yes if rng.random() < (0.45 if true == yes else 0.05) else no for who in WHO}
        for item, true in gold.items()
    }
    return votes, gold


WHO = [f"w{number}" for number in range(15)]


def test_ratings_are_numbers_and_items_without_gold_are_corrected(calibrate, tmp_path):
    votes, gold, truth = ratings()
    votes["=1+1"] = {"stranger": 5}
    report = calibrate(votes, gold, "--json", "--output", "out.csv")
    assert [*report["rmse"]] == ["mean", "median", "linear", "offset", "default"]
    assert report["rmse"]["default"] < 0.5 < 1.8 < report["rmse"]["mean"]
    assert report["labelers"][0]["offset"] == pytest.approx(2, abs=0.2)
    assert calibrate(votes, gold, "--json", "--seed", "-1")["rmse"] != report["rmse"]
    rows = written(tmp_path / "out.csv")
    assert max(abs(float(rows[item]["answer"]) - true) for item, true in truth.items()) < 1.2
    assert (float(rows["i0"]["gold"]), rows["i79"]["gold"]) == (gold["i0"], "")
    assert float(rows["'=1+1"]["answer"]) == pytest.approx(3, abs=0.3)


def test_the_tables_show_a_labeler_s_name_as_text(calibrate):
    printed = calibrate(*ratings()[:2])
    assert r"'[red]\x1b[2J'" in printed
    assert "The default, fitted to all the gold" in printed


@pytest.mark.parametrize(("yes", "no"), [("yes", "no"), ("1", "0")])
def test_two_labels_get_a_threshold_and_its_setting(calibrate, tmp_path, yes, no):
    votes, gold = shy(yes, no)
    report = calibrate(votes, gold, "--json", "-o", "out.csv")
    assert report["accuracy"]["threshold"] > 0.9 > 0.8 > report["accuracy"]["majority"]
    assert report["setting"] == {"threshold": {"label": yes, "share": report["threshold"]}}
    assert json.loads(calibrate(votes, gold).splitlines()[-1]) == report["setting"]
    for row in written(tmp_path / "out.csv").values():
        assert row["answer"] == (yes if float(row["share"]) >= report["threshold"] else no)
    by_label = report["labelers"][0]["by_label"]
    assert by_label[no]["accuracy"] > 0.85 > by_label[yes]["accuracy"]
    other = calibrate(votes, gold, "--json", "--positive", no.upper())
    assert other["positive"] == no
    assert other["threshold"] == pytest.approx(1 - report["threshold"], abs=0.03)


def test_without_evidence_the_majority_stays(calibrate):
    votes = {"x": {"a": "yes", "b": "yes"}, "y": {"a": "no", "b": "yes"}, "z": {"a": "no"}}
    gold = {"x": "yes", "y": "no", "z": "unsure"}
    report = calibrate(votes, gold, "--json")
    assert report["accuracy"] == {"majority": 0.75, "threshold": 0.75}
    assert (report["setting"], report["gold_items"]) == ({"threshold": None}, 2)
    printed = calibrate(votes, gold)
    assert "Keep the majority" in printed
    assert "neither of the two labels: 1" in printed


def test_more_labels_get_accuracies_alone(calibrate):
    votes = {"x": {"a": 1, "b": 1, "c": 2}, "y": {"a": 3, "b": 2}, "z": {"a": 1, "b": 1}}
    gold = {"x": 1, "y": 3, "z": 2}
    report = calibrate(votes, gold, "--kind", "label", "--json")
    assert report["accuracy"] == {"majority": 0.5}
    assert [(each["id"], each["accuracy"]) for each in report["labelers"]][:1] == [("a", 2 / 3)]
    assert "Accuracy of the majority: 50.0%" in calibrate(votes, gold, "--kind", "label")


def test_gold_can_be_a_column_of_a_wide_sheet(tmp_path):
    sheet = tmp_path / "sheet.csv"
    rows = [f"i{n},{n % 5 + 1},{n % 5 + 1},{n % 5 + 0.5}" for n in range(30)]
    sheet.write_text("\n".join(["item,ana,bo,measured", *rows]))
    command = ["calibrate", str(sheet), "--gold", str(sheet), "--gold-column", "measured", "--json"]
    report = json.loads(CliRunner().invoke(app, command).stdout)
    assert [each["id"] for each in report["labelers"]] == ["ana", "bo"]
    assert (report["rmse"]["mean"], report["rmse"]["offset"]) == pytest.approx((0.5, 0))


@pytest.mark.parametrize(
    ("crowd", "word"),
    [
        (ratings()[:2], "RMSE"),
        (shy("yes", "$\\no{$"), "precision"),
        (({"x": {"a": "p", "b": "q", "c": "r"}}, {"x": "p"}), "Labelers"),
    ],
)
def test_each_kind_has_a_plot(calibrate, tmp_path, crowd, word):
    positive = ["--positive", "$\\no{$"] * (word == "precision")
    calibrate(*crowd, "--plot", "plot.svg", *positive)
    assert word in "".join(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext())


@pytest.mark.parametrize(
    ("crowd", "arguments", "status", "cause"),
    [
        (shy(), ["--positive", "maybe"], 1, "the labels are 'no', 'yes'"),
        (ratings()[:2], ["--positive", "3"], 1, "these votes are numbers"),
        (shy(), ["--kind", "number"], 1, "is not a number"),
        ((ratings()[0], {"i0": "high"}), [], 1, "gold.csv: Line 2: 'high' is not a number"),
        ((shy()[0], {"other": "yes"}), [], 1, "none of the voted items"),
        (shy(), ["--output", "gold.csv"], 2, "would replace"),
        (shy(), ["--output", "nowhere/out.csv"], 1, "no folder"),
        (shy(), ["--folds", "1"], 2, "folds"),
    ],
)
def test_bad_input_is_named(calibrate, crowd, arguments, status, cause):
    assert cause in calibrate(*crowd, *arguments, status=status)


def test_a_stray_word_is_named(calibrate):
    votes, gold, _ = ratings()
    votes["i0"]["a"] = "skip"
    assert "'skip' is not a number" in calibrate(votes, gold, status=1)
    votes, gold = shy()
    votes["i0"]["w0"] = "yse"
    assert "'yse' 1." in calibrate(votes, gold, "--json")["notes"][-1]


def test_votes_of_0_and_1_with_gold_between_need_a_kind(calibrate):
    votes, _ = shy(1, 0)
    gold = {item: sum(cast.values()) / 15 for item, cast in votes.items()}
    assert "--kind number" in calibrate(votes, gold, status=1)
    assert "rmse" in calibrate(votes, gold, "--json", "--kind", "Number")
