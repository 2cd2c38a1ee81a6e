"""Imports and exports for gold, numbers and pairs."""

import json
from functools import partial

import pytest

from crowdsense.engine.kinds.labels import Labels
from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.errors import BadFile
from crowdsense.files.answers import Answers, read_answers
from crowdsense.files.candidates import read_candidates
from crowdsense.files.items import read_items
from crowdsense.files.source import Reading
from crowdsense.schemas import limits
from crowdsense.schemas.files import CandidateOptions, GoldOptions, ItemOptions
from tests.scene import refused
from tests.test_cli import run
from tests.test_import_export import export, numbered, send, table

LABELS, NUMBERS = Labels(["yes", "no"]), Numbers(-10, 2000, 1, step=1)
GOLDEN = "id,text,gold\n1,a,yes\n2,b,\n"


@pytest.fixture
def numbers(scene):
    return partial(scene, labels=(), kind="number", scale={"min": -10, "max": 2000})


@pytest.fixture
def pairs(scene):
    return partial(scene, labels=(), kind="pair")


def jsonl(*records):
    return "\n".join(map(json.dumps, records))


def items(text, kind=LABELS, **given):
    """Each item's payload and gold answer."""
    options = ItemOptions(**given)
    answers = Answers(kind, options.missing or ())
    found = [new for _, new in read_items(text.encode(), options, answers, Reading())]
    gold = {name: known.answer for name, known in answers.known.items()}
    return {new.name: (json.loads(new.payload), gold.get(new.name)) for new in found}


def rows(project, what):
    return [*map(json.loads, export(project, what, "jsonl").splitlines())]


def golds(project):
    return {item.id: item.gold for item in project.admin.items(project.id)}


A, B = {"text": "a"}, {"text": "b"}
SHAPES = {
    "table": "id,text, GOLD \n1,a, Yes. \n2,b, \n",
    "repeated": GOLDEN + "1,a,YES\n1,a,\n",
    "flat": jsonl({"id": 1, **A, "Gold": "yes"}, {"id": 2, **B, "gold": None}),
    "beside payload": jsonl({"id": 1, "payload": A, "gold": "yes"}, {"id": 2, "payload": B}),
    "in payload": jsonl({"id": 1, "payload": A | {"gold": "yes"}}, {"id": 2, "payload": B}),
    "in a cell": 'id,payload\n1,"{""text"":""a"",""gold"":""yes""}"\n2,"{""text"":""b""}"\n',
    "beside data": jsonl({"id": 1, "data": A, "gold": "yes"}, {"id": 2, "data": B, "gold": ""}),
    "in data": jsonl({"id": 1, "data": A | {"gold": "yes"}}, {"id": 2, "data": B | {"gold": ""}}),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_gold_leaves_the_payload_in_every_shape(shape):
    assert items(SHAPES[shape]) == {"1": (A, "yes"), "2": (B, None)}


def test_gold_is_found_in_a_late_object_and_has_no_part_in_a_made_id():
    late = jsonl(*({"id": n} for n in range(1500)), {"id": "z", "data": A | {"gold": "no"}})
    assert items(late)["z"] == (A, "no")
    assert items("text,gold\na,yes\n").keys() == items("text\na\n").keys()


@pytest.mark.parametrize(
    "name", ["gold_label", "ground_truth", "groundTruth", "GOLDEN:spam", "spam_gold"]
)
def test_answers_under_another_name_never_leak_unasked(name):
    row = A | {name: "yes"}
    for text in (f"id,text,{name}\n1,a,yes\n", jsonl({"id": 1, "data": row})):
        with pytest.raises(BadFile, match="labelers would see"):
            items(text)
        assert items(text, gold_column=name) == {"1": (A, "yes")}
        assert items(text, skip_column=[name]) == {"1": (A, None)}
        assert items(text, gold_column="", exact=True) == {"1": (row, None)}


def test_gold_numbers_as_people_and_programs_write_them():
    def read(text, **options):
        return [gold for _, gold in items(text, NUMBERS, **options).values()]

    typed = "id;text;gold\n1;a;0\n2;b;-2,5\n3;c;1.250\n4;d;NA\n"
    assert read(typed, missing=["NA"]) == ["0", "-2.5", "1250", None]
    written = jsonl({"id": 1, "gold": 1.125}, {"id": 2, "gold": 950}, {"id": 3, "gold": 0})
    assert read(written) == ["1.125", "950", "0"]


@pytest.mark.parametrize(
    ("text", "kind", "message"),
    [
        (GOLDEN + "3,c,maybe\n", LABELS, "Line 4: The gold answer 'maybe' is not one of 'yes'"),
        (GOLDEN + "3,,yes\n", LABELS, "Line 4: The row holds nothing but '3'"),
        (GOLDEN + "3,c,NA\n", LABELS, "set --missing"),
        (GOLDEN + "1,a,no\n", LABELS, "Line 4: The id '1' has another gold answer on line 2"),
        (jsonl({"id": 1, "gold": "no", "data": {"gold": "yes"}}), LABELS, "another gold answer"),
        ("id,gold,spam_gold_reason\n1,yes,why\n", LABELS, "would see 'spam_gold_reason'"),
        ("id,text,gold\n1,a,2001\n", NUMBERS, "Line 2: 2001 is outside the project's range"),
        ("id,text,gold\n1,a,1.125\n2,b,950\n", NUMBERS, "Line 2: '1.125' could be 1125"),
        (jsonl({"id": 1, "gold": True}), NUMBERS, "Line 1: 'true' is not a number"),
    ],
)
def test_bad_gold_names_its_line(text, kind, message):
    with pytest.raises(BadFile) as caught:
        items(text, kind)
    assert message in caught.value.detail


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("Item,Label\n1,Yes\n2,\n", {"1": (2, "yes")}),
        ("id,label,ground_truth\n1,no,yes\n", {"1": (2, "yes")}),
        ("task,spam\n1,no\n", {"1": (2, "no")}),
        (jsonl({"id": 1, "gold": "no"}), {"1": (1, "no")}),
        ("1,yes\n2,no\n", "Which column names the item?"),
        ("id,a,b\n1,yes,no\n", "Which column holds the answer?"),
        ("id,gold\n,yes\n", "Line 2: The row has no id."),
        (jsonl({"id": "\0", "gold": "no"}), "Line 1: id: "),
        ("id,label,gold\n1,yes,\n", "There is no answer in 'gold'"),
    ],
)
def test_a_file_of_answers(text, outcome):
    read = partial(read_answers, text.encode(), GoldOptions(), LABELS, Reading())
    if isinstance(outcome, str):
        with pytest.raises(BadFile) as caught:
            read()
        assert outcome in caught.value.detail
    else:
        assert read() == outcome


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("Name\ntea\ntea\ncoffee, black\n", {"tea": {}, "coffee, black": {}}),
        ("title\ntea\n", {"tea": {}}),
        ("name,text\ntea,a\n", {"tea": A}),
        (jsonl({"id": "tea", "payload": A}), {"tea": A}),
        ("tea\ncoffee\n", "Is 'tea' a heading or the first candidate?"),
        ("title,url\na,b\n", "No column is named `id` or `name`"),
        ("name,gold\ntea,1\n", "labelers would see 'gold'"),
        (f"name\ntea\n{'x' * 251}\n", "Line 3: id: "),
        (numbered(range(limits.CANDIDATES + 5)), f"Line {limits.CANDIDATES + 2}: a project can"),
    ],
    ids=lambda value: f"{value!s:.20}",
)
def test_a_file_of_candidates(text, outcome):
    read = partial(read_candidates, text.encode(), CandidateOptions(), Reading())
    if isinstance(outcome, str):
        with pytest.raises(BadFile) as caught:
            read()
        assert outcome in caught.value.detail
    else:
        assert {new.name: json.loads(new.payload) for _, new in read()} == outcome


def test_an_items_file_makes_gold_and_cannot_change_it(scene):
    project = scene()
    assert "Gold items: 1 of 2." in send(project, GOLDEN).notes[-1]
    assert (project.item("1").payload, project.item("1").decision.reason) == (A, "gold")
    for late in ("1,a,no\n", "2,b,yes\n"):
        with refused(422, "bad_file", f"Line 3: The item '{late[0]}' is there without this gold"):
            send(project, f"id,text,gold\n3,c,\n{late}")
    project.admin.set_gold(project.id, "1", "no")
    assert send(project, GOLDEN).existing == 2
    assert golds(project) == {"1": "no", "2": None}
    assert "Every item is gold" in send(project, "id,text,gold\n4,d,no\n").notes[-1]
    send(project, "id,gold\n5,no\n", gold_column="")
    assert (project.item("5").payload, project.item("5").gold) == ({"gold": "no"}, None)


def test_too_much_gold_stores_nothing(scene):
    def golden(first):
        return "id,text,gold\n" + "".join(f"{n},x,no\n" for n in range(first, most + 3))

    project, most = scene(), limits.GOLD_ITEMS
    send(project, GOLDEN)
    for first in (3, 2):
        with refused(409, "too_much_gold", "Nothing was stored."):
            send(project, golden(first))
    assert golds(project) == {"1": "yes", "2": None}


def test_a_file_of_answers_makes_gold_and_corrects_it(scene):
    project = scene(max_open_items=1)
    send(project, numbered(range(250)))
    project.vote("0", a="yes", b="no")
    text = "id,gold\n" + "".join(f"{n},no\n" for n in range(249))
    with refused(422, "bad_file", "Line 251: There is no item 'x'. Nothing was stored."):
        send(project, text + "x,no\n", "gold")
    assert {*golds(project).values()} == {None}
    assert send(project, text, "gold").created == 249
    assert project.ids("open") == ["249"]
    again = send(project, text.replace("no", "YES", 1), "gold")
    assert (again.created, again.corrected, again.existing) == (0, 1, 248)
    scores = [(row["gold_votes"], row["gold_right"]) for row in rows(project, "labelers")]
    assert scores == [(1, 1), (1, 0), (0, 0)]
    project.vote("249", **{project.item("249").asks[0]: "no"})
    assert [vote["gold"] for vote in rows(project, "votes")] == ["yes", "yes", None]


@pytest.mark.parametrize("form", ["csv", "jsonl"])
def test_decisions_import_again_with_their_gold(scene, numbers, form):
    spelt = partial(scene, labels=["=a", "=A", "b "])
    for make, answers in [(spelt, ["=A", "b "]), (numbers, [0, 1.125, 950, -3])]:
        project, copy, corrected = make(), make(), make()
        posted = [{"id": f"={n}", "payload": A, "gold": gold} for n, gold in enumerate(answers)]
        posted.append({"id": "shown", "payload": {"gold": "bar", "truth": 1}})
        for each in (project, corrected):
            each.admin.post_items(each.id, posted)
        corrected.admin.set_gold(corrected.id, "=0", answers[1])
        file = export(project, "decisions", form)
        assert send(project, file).created == 0
        assert send(copy, file).created == len(posted)
        assert send(corrected, file, "gold").corrected == 1
        assert golds(copy) == golds(project) == golds(corrected)
        assert copy.item("shown").payload == posted[-1]["payload"]


def test_a_number_projects_exports(numbers, tmp_path):
    project = numbers(policy={"name": "everyone"}, stop_when_settled=False, gold_rate=0)
    project.post_many(["zero", "low", "g1", "g2", "g3", "open"])
    project.vote("zero", a=0, b=0, c=0)
    project.vote("low", a=-4, b=-2.5, c=1)
    for number in (1, 2, 3):
        project.vote(f"g{number}", a=10 * number + 5, b=10 * number + 6, c=11 * number + 4)
    send(project, "id,gold\ng1,10\ng2,20\ng3,30\n", "gold")
    zero, low, gold, *_, unvoted = rows(project, "decisions")
    spread = ("label", "median", "lower_quartile", "upper_quartile", "probable_error")
    assert [zero[name] for name in spread] == [0] * 5
    assert [low[name] for name in spread] == [-2.5, -2.5, -3.25, -0.75, 1.25]
    assert low["calibrated"] == project.admin.calibrated(project.id, "low").calibrated < 0
    assert (gold["gold"], gold["median"], unvoted["calibrated"]) == (10, None, None)
    assert b'"zero","decided",0,' in export(project, "decisions")
    assert b'"low","b",-2.5,' in export(project, "votes")

    for what in ("votes", "decisions"):
        (tmp_path / what).write_bytes(export(project, what))
    done = run("calibrate", tmp_path / "votes", "--gold", tmp_path / "decisions", "--json")
    errors = project.admin.calibrate_numbers(project.id).rmse
    assert json.loads(done.stdout)["rmse"]["median"] == pytest.approx(errors["median"])


def test_past_votes_are_read_as_the_projects_kind(numbers, pairs):
    project = numbers(scale={"min": 0, "max": 10, "tolerance": 1})
    with refused(422, "bad_file", "Line 2: 11 is outside"):
        send(project, "item,a,b,c\n1,2,3,11\n", "votes")
    send(project, "item;a;b;c\n1;2;2,5;9\n", "votes")
    assert project.counts() == {"a": (1, 1), "b": (1, 1), "c": (0, 1)}
    project = pairs()
    with refused(422, "bad_file", "Line 2: 'up' is not one of the labels"):
        send(project, "item,labeler,label\n1,a,up\n", "votes")
    send(project, "item,a,b,c\n1,Left,left,TIE\n", "votes")
    assert project.counts() == {"a": (1, 1), "b": (1, 1), "c": (0, 1)}


def test_pairs_go_in_checked_and_come_out_fit_to_rank(pairs, scene, tmp_path):
    project, text = pairs(), "id,left,right\n1,=tea,mud\n2,mud,milk\n3,milk,=tea\n"
    with refused(422, "bad_file", "Line 5: An item of a pair project needs `right`"):
        send(project, text + "4,tea,\n")
    assert send(project, text).created == 3
    for name, side in zip("123", ("left", "right", "right"), strict=True):
        project.finish(name, side)
    ranking = rows(project, "ranking")
    assert ranking == [each.model_dump() for each in project.admin.ranking(project.id).data]
    assert [row["candidate"] for row in table(export(project, "ranking"))] == [
        "'=tea",
        "milk",
        "mud",
    ]
    (tmp_path / "votes").write_bytes(export(project, "votes"))
    assert run("rank", tmp_path / "votes", "-o", tmp_path / "ranked").returncode == 0
    scores = [float(row["score"]) for row in table((tmp_path / "ranked").read_bytes())]
    assert scores == pytest.approx([row["score"] for row in ranking])
    with refused(409, "wrong_kind"):
        export(scene(), "ranking")


def test_candidates_are_listed_once_and_all_or_not_at_all(pairs, scene):
    project = pairs()
    first = send(project, "name\ntea\ncoffee\ntea\n", "candidates", comparisons=2)
    assert (first.created, first.existing, first.comparisons) == (2, 1, 2)
    with refused(422, "bad_file", "Line 3: The id 'tea' is already a candidate"):
        send(project, "name,text\nmilk,a\ntea,b\n", "candidates", comparisons=9)
    second = send(project, "name\ntea\nmilk\n", "candidates")
    assert (second.created, second.existing, second.candidates, second.comparisons) == (1, 1, 3, 2)
    with refused(409, "wrong_kind"):
        send(scene(), "name\ntea\n", "candidates")


def test_the_commands(pairs, service, tmp_path):
    project, file = pairs(), tmp_path / "file.csv"

    def command(text, *flags):
        file.write_text(text)
        return run("import", project.id, file, *flags, url=service.url, token=service.token)

    command("id,left,right,gold\n1,a,b,shown\n", "--gold-column", "")
    assert project.item("1").payload["gold"] == "shown"
    assert "New gold items: 1. Corrected: 0." in command("id,gold\n1,tie\n", "--gold").stdout
    assert "in all: 4." in command("name\na\nb\n", "--candidates", "--comparisons=4").stdout
    assert "It needs --candidates." in command("", "--comparisons=0").stderr
    assert "cannot go with --votes" in command("", "--gold", "--votes").stderr
