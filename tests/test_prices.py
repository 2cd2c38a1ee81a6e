"""Prices in a replay: reading them, and what they change."""

import json
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

import pytest
from openpyxl import Workbook

from crowdsense.errors import BadFile
from crowdsense.files.prices import read_prices
from crowdsense.files.votes import read_votes
from crowdsense.replay.advice import advise
from crowdsense.replay.trials import Result, Setting
from crowdsense.schemas.files import VoteOptions
from tests.test_cli import run
from tests.test_replay import GUARDS, SMALL, scored

VOTES = read_votes(b"item,labeler,label\n1,ana,x\n1,bo,y\n", VoteOptions())


def read(data):
    return read_prices(data if isinstance(data, bytes) else data.encode(), VoteOptions(), VOTES)


def workbook(*rows):
    book, saved = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(saved)
    return saved.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        "labeler,price\nana,0.002\nbo,1.5\n",
        "ana,0.002\nbo,1.500\nana,2e-3",
        "ana;0,002\nbo;1,5\n",
        "\ufeffWer;Preis\r\nAna ;0,002 €\r\nBO;1,50 €\r\n",
        'Cost per vote,Who\n$0.002,ana\n"$1,5",bo\n',
        "model\tnote\tprice\nana\t\t.002\nbo\tdear\t1.5\n".encode("utf-16"),
        ",labeler,price\n0,ana,0.002\n1,bo,1.5\n",
        '[{"labeler": "ana", "price": 0.002}, {"labeler": "bo", "price": 1.5}]',
        '"labeler","a","c","quality","active","price"\nana,1,1,0.5,true,0.002\nbo,0,1,0.5,true,1.5',
        pytest.param(workbook(["Judge", "Price"], ["ana", 0.002], ["bo", 1.5]), id="workbook"),
    ],
)
def test_prices_are_read_as_people_save_them(data):
    assert read(data) == {"ana": 0.002, "bo": 1.5}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("ana,1\nbo,2\ncy,3", "Line 4: 'cy' has no vote. The labelers are 'ana', 'bo'"),
        ("ana,1", "no price for 'bo'"),
        ("ana,1\nbo,", "Line 3: The price '' is not a number"),
        ("ana,1\nbo,nan", "'nan' is not a number"),
        ("ana,-1\nbo,1", "Line 2: The price '-1' is negative"),
        ("ana,1e999\nbo,1", "is over 1,000,000,000"),
        ('ana,"1,500"\nbo,1', "'1,500' could be 1500 or 1.5000"),
        ('ana,1.500\nbo,"0,5"', "'1.500' could be 1500 or 1.5000"),
        ("ana,0,5\nbo,1", "Line 2: The row has more cells"),
        ("ana,$1\nbo,€1", "mixes the currencies"),
        ("ana,1\nbo,1\nana,2", "Line 4: 'ana' already has the price 1"),
        ("ana,0\nbo,0", "Every price is 0"),
    ],
)
def test_a_bad_price_is_named(rows, message):
    with pytest.raises(BadFile, match=message):
        read(f"labeler,price\n{rows}\n")


@pytest.mark.parametrize("data", ["labeler\nana\nbo\n", "ana,0,5\nbo,1,5\n"])
def test_a_table_without_a_price_column_is_refused(data):
    with pytest.raises(BadFile, match="one column `labeler` and one `price`"):
        read(data)


def test_policies_and_yardsticks_pay_for_whom_they_ask():
    crowd = replace(SMALL, prices={"a": 1000, "b": 100, "c": 10, "d": 1})
    assert scored(crowd, "everyone").money_per_item == crowd.money_per_item == 3332 / 4
    assert scored(crowd, "best").money_per_item == 3010 / 4
    assert scored(crowd, "mean").money_per_item == pytest.approx((3321 / 3 + 11 / 2) / 4)
    assert scored(crowd, "commonest").money_per_item == 0
    assert scored(SMALL, "everyone").money_per_item is None


def test_the_advice_goes_by_money():
    crowd = replace(SMALL, prices=dict.fromkeys("abcd", 4))
    score = scored(crowd, "everyone")
    few, cheap = (
        Result(Setting({"name": "lead", "d": d}, GUARDS), [replace(score, **costs)])
        for d, costs in enumerate([{"votes_per_item": 1}, {"money_per_item": 2.2}])
    )
    advice = advise(crowd, [few, cheap], 0.98)
    assert advice.choice is cheap
    assert "pays 2.20 where everyone would cost 11.0, saves 80%" in advice.text


def test_the_command_reports_and_draws_money(tmp_path):
    votes, prices, plot = (tmp_path / name for name in ("votes.csv", "prices.csv", "costs.svg"))
    votes.write_text("item,a,b,c\n1,x,x,y\n2,y,y,y\n3,x,y,x\n")
    prices.write_text("labeler,price\na,0\nb,0.002\nc,0.03\n")
    options = ["replay", votes, "--prices", prices, "--runs", "1", "--policy", "everyone,best"]
    printed = json.loads(run(*options, "--json").stdout)
    assert [result["money_per_item"] for result in printed["results"]] == pytest.approx([0.032, 0])
    assert printed["crowd"]["money_per_item"] == pytest.approx(0.032)
    done = run(*options, "--plot", plot)
    assert (done.returncode, done.stderr) == (0, "")
    assert all(text in done.stdout for text in ("Money", "0.0320", "money per item"))
    assert "Money per item" in ElementTree.fromstring(plot.read_bytes()).itertext()
