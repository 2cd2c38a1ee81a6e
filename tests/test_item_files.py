import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from crowdsense.engine.kinds.labels import Labels
from crowdsense.errors import BadFile
from crowdsense.files.answers import Answers
from crowdsense.files.items import read_items
from crowdsense.files.source import Reading
from crowdsense.schemas.files import ItemOptions
from tests.test_vote_files import PIECES, workbook

ITEMS = {"00417": {"text": "Win, café"}, "NA": {"text": "two\nlines 🎉"}}
CLEAN = 'id,text\n00417,"Win, café"\nNA,"two\nlines 🎉"\n'
FLAT = [{"id": name, **payload} for name, payload in ITEMS.items()]
OURS = [{"id": name, "payload": payload} for name, payload in ITEMS.items()]


def read(text, **options):
    data = text if isinstance(text, bytes) else text.encode()
    found = read_items(data, ItemOptions(**options), Answers(Labels()), Reading())
    return {content.name: json.loads(content.payload) for _, content in found}


SAME = {
    "csv": CLEAN,
    "tsv in utf-16": 'id\ttext\r\n00417\tWin, café\r\nNA\t"two\nlines 🎉"'.encode("utf-16"),
    "typed": 'My items;\n;\n Text ; ID \n Win, café ; 00417\n\n"two\nlines 🎉";NA;\n',
    "row twice": CLEAN + '00417,"Win, café"\n',
    "workbook": workbook(items=[["id", "text"], *([*row.values()] for row in FLAT)]),
    "json": json.dumps(FLAT, indent=2),
    "json lines": "\r\n\r\n".join(map(json.dumps, FLAT)),
    "a batch's body": json.dumps({"items": OURS}),
    "a page of items": json.dumps({"data": [i | {"asks": []} for i in OURS], "next": None}),
    "a wrapped list": json.dumps({"version": {"data": [1]}, "data": FLAT, "count": 2}),
    "from pandas": ',id,text\n0,00417,"Win, café"\n1,NA,"two\nlines 🎉"\n',
    "label studio": json.dumps([{"id": i, "data": p, "predictions": []} for i, p in ITEMS.items()]),
}


@pytest.mark.parametrize("name", SAME)
def test_every_format_gives_the_same_items(name):
    assert read(SAME[name]) == ITEMS


def test_a_workbooks_cells_read_as_they_are_shown():
    rows = [["id", "n", "ok", "day", "imageURL"], [417, 0.1 + 0.2, True, date(2024, 1, 31), "x"]]
    payload = {"n": "0.3", "ok": "TRUE", "day": "2024-01-31", "imageURL": "x"}
    assert read(workbook(items=rows)) == {"417": payload}


def test_ids_made_from_content_are_the_same_in_every_format():
    made = read("text\nWin\nLunch\nWin\n")
    assert [*made.values()] == [{"text": "Win"}, {"text": "Lunch"}]
    assert read('[{"data": {"text": "Lunch"}}, {"data": {"text": "Win"}}]') == made


def test_in_a_single_column_a_comma_is_text():
    found = read('text\nHello, you\n"Lunch, then"\n')
    assert [*found.values()] == [{"text": "Hello, you"}, {"text": "Lunch, then"}]


@pytest.mark.parametrize("header", ["sku,name,kind", "id,body,kind", "Sku:,Name:,Kind:"])
def test_a_row_of_data_is_never_taken_for_the_header(header):
    assert len(read(f"{header}\n1,a,b\n\n2,question,text\n3,c,d\n", make_ids=True)) == 3


def test_options_reach_into_a_task_and_past_the_first_objects():
    tasks = [{"id": n, "data": {"ref": f"r{n}"}} for n in range(1500)]
    tasks[-1]["data"]["gold"] = "yes"
    found = read(json.dumps(tasks), id_column="ref", skip_column=["gold"])
    assert found["r1499"] == {"ref": "r1499"}


def test_a_column_named_payload_among_others_is_text():
    assert read("id,payload,protocol\n1,1.10,http\n") == {
        "1": {"payload": "1.10", "protocol": "http"}
    }


def test_each_option_settles_its_question():
    text = "doc_id,Body,answer\n7, Win ,yes\n"
    assert read(text, id_column="Doc ID", skip_column=["answer"]) == {"7": {"body": "Win"}}
    assert read(text, id_column="doc_id", exact=True)["7"]["Body"] == " Win "
    assert [payload["doc_id"] for payload in read(text, make_ids=True).values()] == ["7"]
    assert read("id,text\n1,Да\n".encode("cp1251"), encoding="cp1251") == {"1": {"text": "Да"}}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("id,text\n", "no items"),
        ("[]", "empty list"),
        ("doc_id,text\n1,a\n", "--id-column (in the API, ?id_column=) to one of 'doc_id', or"),
        ("<html>\n<body>\n", "No column is named `id`"),
        ("id,Text,text\n1,a,b\n", "two columns are headed 'text'"),
        (CLEAN + ",orphan\n", "Line 5: The item has no id"),
        (CLEAN + "NA,other\n", "Line 5: The id 'NA' is on line 3 too"),
        (CLEAN + "x,one, two\n", "Line 5: The row has more cells"),
        (CLEAN + "x\n", "Line 5: The row holds nothing but 'x'"),
        ("id,text,n\n1,a,2\nTotal,,2\n", "Line 3: This looks like a row of totals"),
        (CLEAN + "x" * 3000 + ",long\n", "Line 5: id: "),
        ("id,text\n1,a\n2,Zażółć\n".encode("cp1250"), "Line 3 is not utf-8 text"),
        (workbook(items=[[], ["id", "text"], [], [None, "x"]]), "Line 4: The item has no id"),
        ('id\ttext\n1\t"Hi\n2\tfine\n3\t6 ft 2"\n', "Line 2: a quoted cell runs over lines"),
        ("id,payload\n1,plain\n", "Line 2: Cells under 'payload' must hold JSON"),
        ('{"id": 1}\n{"id": 1.5}', "Line 2: id: Input should be a valid string"),
        ('{"id": 1}\n{"id": 2, "n": NaN}', "Line 2: payload['n'] is not a finite number"),
        ('[{"id": 1},\n"text"]', "Line 2: This is not a JSON object"),
        ('[{"id": 1},\n{"id": 2}', "Line 2: Not valid JSON"),
        ('[{"id": 1}]\n[{"id": 2}]', "There is more after the list"),
        ('// items\n[{"id": 1}]', "Line 1: Not valid JSON"),
        ('{"id": 1, "payload": {}, "text": "x"}', "'text' would be lost"),
    ],
    ids=lambda value: f"{value!s:.30}",
)
def test_a_refusal_names_the_line_and_the_cause(text, message):
    with pytest.raises(BadFile) as caught:
        read(text)
    assert message in caught.value.detail


@given(
    st.lists(st.sampled_from([*PIECES, "id", '"id"', '"payload"', '"data"']), max_size=30),
    st.sampled_from(["", CLEAN, '{"id":']),
)
def test_any_text_is_read_or_refused(pieces, start):
    try:
        outcome = read(start + "".join(pieces))
    except BadFile as refusal:
        outcome = refusal.detail
    assert outcome
