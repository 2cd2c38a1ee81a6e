import csv
import json
import re
import shlex
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook
from typer.testing import CliRunner

from crowdsense.cli.main import app

PLAIN = "left,right,label\nx,y,left\ny,x,right\ny,z,tie\nz,x,left\n"
RECORDS = {"x": (2, 1, 0), "y": (0, 2, 1), "z": (1, 0, 1)}
VOTES = """item,labeler,left,right,label
1,ana,x,y,left
1,bo,y,x,right
1,cy,y,x,left
2,ana,x,y,left
2,ana,y,x,left
3,ana,y,z,tie
3,ana,y,z,left
3,bo,z,y,
3,bo,x,z,right
4,bo,x,x,left
"""


def run(data, *flags):
    return CliRunner().invoke(app, ["rank", "-", *flags], input=data)


def report(data, *flags):
    result = run(data, "--json", *flags)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def records(data, *flags):
    standings = report(data, *flags)["standings"]
    return {s["candidate"]: (s["wins"], s["losses"], s["ties"]) for s in standings}


def workbook(text):
    book, data = Workbook(), BytesIO()
    for row in csv.reader(text.splitlines()):
        book.active.append(row)
    book.save(data)
    return data.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        PLAIN,
        f"Results\n\n{PLAIN}".replace(",", ";").encode("utf-16"),
        workbook(PLAIN),
        "\n".join(map(json.dumps, csv.DictReader(PLAIN.splitlines()))),
        "model_a,model_b,winner\nx,y,model_a\ny,x,model_b\ny,z,tie (bothbad)\nz,x,model_a\n",
        "Winner,B,A\nA,y,x\nb,x,y\nDraw,z,y\na,x,z\n",
        "player 1,player 2,result\nx,y,1\ny,x,2.0\ny,z,tie\nz,x,1\n",
        "left,right,winner\nx,y,x\ny, x ,X\ny,z,tie\nz,x,z\n",
    ],
    ids=["plain", "utf-16", "workbook", "jsonl", "arena", "letters", "numbers", "names"],
)
def test_every_layout_gives_the_same_records(data):
    assert records(data) == RECORDS


def test_columns_can_be_named():
    flags = ["--left-column", "p", "--right-column", "q", "--label-column", "best"]
    assert records("p,q,best\nx,y,p\ny,x,q\ny,z,tie\nz,x,left\n", *flags) == RECORDS
    flags = ["--left-column", "model_b", "--right-column", "model_a"]
    assert records("model_a,model_b,winner\nx,y,A\n", *flags) == {"x": (1, 0, 0), "y": (0, 1, 0)}


def test_a_table_of_winners_and_losers():
    assert records("loser,winner\nleft,tie\n") == {"tie": (1, 0, 0), "left": (0, 1, 0)}


def test_an_items_plurality_is_one_comparison_whichever_way_round_its_rows_are():
    assert records(VOTES) == {"x": (1, 1, 0), "y": (0, 1, 1), "z": (1, 0, 1)}
    left_out = {"split items": 1, "repeated votes": 1, "blank votes": 1, "self-comparisons": 1}
    assert report(VOTES)["left_out"] == left_out
    assert "split items (1)" in " ".join(run(VOTES).stdout.split())
    assert records(VOTES, "--each-vote") == {"x": (3, 3, 0), "y": (3, 3, 1), "z": (1, 1, 1)}


def test_a_winner_that_could_be_a_side_or_a_name_is_not_guessed():
    data = "left,right,winner\nB,A,A\n"
    assert "--winner-is" in run(data).stderr
    assert records(data, "--winner-is", "name")["A"] == (1, 0, 0)
    assert records(data, "--winner-is", "side")["A"] == (0, 1, 0)
    assert records(data + "B,C,C\n")["A"] == (1, 0, 0)
    assert records(data + "C,D,A\n")["A"] == (0, 1, 0)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "The file is empty"),
        ("left,right,label\n", "holds no comparisons"),
        ("item,labeler,label\n1,ana,yes\n", "--left-column"),
        ("left,right,points\nx,y,3\n", "--label-column"),
        (PLAIN + "x,y,z\n", "Line 6: The winner 'z' is not one of"),
        (PLAIN + "x,y,1\n", "Line 6: The winner '1' is not one of"),
        ("model1,model2,label\nx,y,1\nx,y,-1\n", "Line 3: The winner '-1'"),
        (PLAIN + "x,,left\n", "Line 6: The row needs two candidates"),
        (PLAIN + "x,y,NA\n", "--missing"),
        (PLAIN + "X,y,left\n", "'x' (line 2) and 'X' (line 6)"),
        (VOTES + "q1,ana,x,y,left\nQ1,bo,x,y,left\n", "items 'q1' (line 12) and 'Q1' (line 13)"),
        (VOTES + "5,Ana,x,y,left\n", "labelers 'ana' (line 2) and 'Ana' (line 12)"),
        (VOTES + ",bo,x,y,left\n", "Line 12: The vote has no item"),
        ('{"left": "\\ud800", "right": "y", "label": "tie"}', "surrogate"),
        pytest.param(
            PLAIN + "".join(f"x,c{n},left\n" for n in range(2000)), "2,003 candidates", id="many"
        ),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    result = run(data)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_the_options_that_the_errors_name_mend_them():
    assert records(PLAIN + "x,y,NA\n", "--missing", "NA") == RECORDS
    assert records(PLAIN + "X,y,left\n", "--exact")["X"] == (1, 0, 0)


def test_ids_that_are_spelt_almost_alike_are_two_if_they_meet_or_are_exact():
    header = "item,labeler,left,right,label\n"
    assert records(header + "q1,ana,x,y,left\nQ1,ana,x,y,left\n")["x"] == (2, 0, 0)
    assert records(header + "q1,ana,x,y,left\nq1,Ana,x,y,left\n")["x"] == (1, 0, 0)
    assert records(header + "q1,ana,x,y,left\nQ1,bo,x,y,left\n", "--exact")["x"] == (2, 0, 0)


def test_names_stay_text_in_the_terminal_and_in_a_spreadsheet(tmp_path):
    data = PLAIN + "[red]\x1b[2J,=1+1,right\n"
    printed = run(data).stdout
    assert "[red]\\x1b[2J" in printed
    assert "2 groups" in printed
    assert run(data, "--output", str(tmp_path / "out.csv")).stdout == ""
    rows = [*csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())]
    assert "'=1+1" in [row["candidate"] for row in rows]
    assert [float(row["score"]) for row in rows] == [s["score"] for s in report(data)["standings"]]


def test_the_output_never_replaces_the_input(tmp_path):
    path = tmp_path / "votes.csv"
    path.write_text(PLAIN)
    assert CliRunner().invoke(app, ["rank", str(path), "-o", str(path)]).exit_code == 2
    assert path.read_text() == PLAIN


def test_the_manuals_example_prints_what_it_shows(tmp_path, monkeypatch):
    page = (Path(__file__).parents[1] / "docs/ranking.md").read_text(encoding="utf-8")
    data, commands, shown = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)[:3]
    monkeypatch.chdir(tmp_path)
    Path("votes.csv").write_text(data)
    results = [CliRunner().invoke(app, shlex.split(line)[1:]) for line in commands.splitlines()]
    assert {result.exit_code for result in results} == {0}
    assert " ".join(shown.split()) in " ".join(results[0].stdout.split())


@pytest.mark.parametrize("text", ["winner,loser,tie\nx,y,1\n", "left,right,label,count\nx,y,x,9\n"])
def test_a_column_that_changes_what_rows_mean_is_not_passed_over(text):
    assert "would not be read" in run(text).stderr
    assert records(text, "--skip-column", text.split()[0].split(",")[-1])["x"] == (1, 0, 0)


def test_our_export_needs_no_options():
    rows = "1,a,left,,right,left\n2,a,left,,Hello,left\n3,a,left,,hello,left\n"
    found = records(f"task,worker,label,voted_at,left,right\n{rows}")
    assert (found["left"], len(found)) == ((0, 3, 0), 4)


def test_a_redirected_input_is_not_replaced(tmp_path):
    (path := tmp_path / "votes.csv").write_text(PLAIN)
    with path.open("rb") as file:
        command = [sys.executable, "-m", "crowdsense", "rank", "-", "-o", path]
        assert subprocess.run(command, stdin=file, capture_output=True).returncode == 2
    assert path.read_text() == PLAIN
