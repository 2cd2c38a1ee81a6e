import json

import pytest

from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.errors import BadFile
from crowdsense.files.past_crowd import File, ReplayOptions, read_past_crowd
from crowdsense.files.votes import read_votes
from crowdsense.schemas.files import VoteOptions

SHEET = """Word,Mean,ana,bo,cy
cat,7.3,7.11,7.52,7.23
dog,2.1,2.14,1.95,2.26
eel,5.5,5.47,5.68,
fox,9.0,9.19,8.81,9.02
gnu,4.2,4.33,4.04,4.25
"""


def long(*cells):
    return "item;labeler;label\n" + "".join(f"1;w{n};{cell}\n" for n, cell in enumerate(cells))


def read(text, kind=None, **options):
    return read_votes(text.encode(), VoteOptions(**options), kind=kind)


def with_column(heading, cells):
    rows = zip(SHEET.splitlines(), [heading, *cells], strict=True)
    return "".join(f"{row},{cell}\n" for row, cell in rows)


@pytest.mark.parametrize(
    ("cells", "meant"),
    [
        (["1e2", "+5", "\N{MINUS SIGN}3", "007", "-0", "2.50", ".5"], "100 5 -3 7 0 2.5 0.5"),
        (["2,5", "1,250", "1.000", "1.234,5"], "2.5 1.25 1000 1234.5"),
        (["2.5", "1,250", "1.000", "1,234,567"], "2.5 1250 1 1234567"),
        (["1 000", "12\N{NO-BREAK SPACE}000,5", "1'500"], "1000 12000.5 1500"),
        (["1.250", "3.125", "4"], "1.25 3.125 4"),
        (["$5", "-$2.50", "7"], "5 -2.5 7"),
        (["50%", "12.5 %"], "50 12.5"),
    ],
)
def test_numbers_are_read_as_people_write_them(cells, meant):
    assert [*read(long(*cells), "number").by_item["1"].values()] == meant.split()


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        (["5", "1,000"], "Line 3: '1,000' could be 1000 or 1.0000"),
        (["950", "1.250"], "Line 3: '1.250' could be 1250 or 1.2500"),
        (["2,5", "2.5", "1,500"], "Line 4: '1,500' could be"),
        (["5", "five"], "Line 3: 'five' is not a number"),
        (["5", "inf"], "Line 3: 'inf' is not a number"),
        (["5", "10²"], "Line 3: '10²' is not a number"),
        (["5", "1_000"], "Line 3: '1_000' is not a number"),
        (["5", "1e999"], "Line 3: '1e999' is too large"),
        (["50%", "60%", "0.5"], "Line 4: '0.5' is not in the same unit"),
        (["$5", "$6", "€7"], "Line 4: '€7' is not in the same unit"),
        (["5", "NA"], "Set --missing"),
    ],
)
def test_what_is_not_clearly_a_number_is_named(cells, message):
    with pytest.raises(BadFile) as refused:
        read(long(*cells), "number")
    assert message in refused.value.detail


@pytest.mark.parametrize(
    ("cells", "numeric", "note"),
    [
        (range(13), True, "set --kind label"),
        ([1, 2, 2.5], True, "set --kind label"),
        (range(1, 6), False, "set --kind number"),
        ([0, 1, "1.0"], False, None),
        (["a", "b", 2.5], False, None),
    ],
)
def test_the_file_shows_its_kind_and_a_note_says_how_to_overrule_it(cells, numeric, note):
    votes = read(long(*cells))
    assert votes.numeric is numeric
    assert [note in each for each in votes.notes if "--kind" in each] == [True] * bool(note)
    assert not read(long(*cells), "label").numeric


def test_one_stray_word_does_not_turn_numbers_into_labels():
    with pytest.raises(BadFile, match=r"Line 32: 'skip' is not a number.*--kind label"):
        read(long(*range(30), "skip"))
    assert read(long(*range(30), "skip"), missing=["skip"]).numeric


def test_numbers_are_not_limited_as_labels_are():
    assert len(read(long(*range(1_500))).labels) == 1_500


def test_a_projects_scale_binds_its_votes():
    scale = Numbers(1, 5, 0.4, 1)
    assert read(long("1.0", "5"), scale).by_item == {"1": {"w0": "1", "w1": "5"}}
    for cell, message in (("6", "Line 3: 6 is outside"), ("2.5", "Line 3: 2.5 is not on the")):
        with pytest.raises(BadFile, match=message):
            read(long("1", cell), scale)


@pytest.mark.parametrize("kind", [None, "number"])
@pytest.mark.parametrize("text", [SHEET, with_column("no", range(1, 6))], ids=["plain", "counted"])
def test_a_sheet_needs_no_two_votes_alike(text, kind):
    votes = read(text, kind)
    assert [*votes.labelers] == ["ana", "bo", "cy"]
    assert votes.by_item["eel"] == {"ana": "5.47", "bo": "5.68"}


def test_a_column_on_another_scale_is_not_taken_for_a_labeler():
    text = with_column("length", [310, 280, 455, 120, 199])
    with pytest.raises(BadFile, match="'length' holds 120 to 455"):
        read(text)
    assert len(read(text, skip_column=["length"]).labelers) == 3


def test_label_studios_number_control():
    def annotation(who, number):
        result = {"type": "number", "from_name": "weight", "value": {"number": number}}
        return {"completed_by": who, "result": [result]}

    tasks = [{"id": 1, "data": {}, "annotations": [annotation(1, 0), annotation(2, 2.5)]}]
    assert read(json.dumps(tasks)).by_item == {"1": {"1": "0", "2": "2.5"}}


def test_gold_may_be_on_another_scale():
    def gold(text):
        files = File("votes", SHEET.encode()), File("gold", f"Word;gold\n{text}".encode())
        return read_past_crowd(*files, None, ReplayOptions())[1]

    assert gold("cat;73,50\ncat;73,5\ndog;-2\neel;\n") == {"cat": "73.5", "dog": "-2"}
    with pytest.raises(BadFile, match="Line 3: 'high' is not a number"):
        gold("cat;7\ndog;high\n")
    with pytest.raises(BadFile, match=r"already has the answer '7'"):
        gold("cat;7\ncat;7.5\n")


def with_gold(votes, gold):
    files = File("votes", votes.encode()), File("gold", gold.encode())
    return read_past_crowd(*files, None, ReplayOptions())[1]


def test_a_point_is_in_doubt_wherever_thousands_are_to_be_expected():
    for refused in (
        lambda: read(long("1.200", "1150"), "number"),
        lambda: read(long("1.500", "12.000"), Numbers(0, 100_000, 10, None)),
        lambda: with_gold(long(1400, 1500.5), "item,gold\n1,1.500\n"),
    ):
        with pytest.raises(BadFile, match=r"could be 1[25]00 or"):
            refused()


def test_a_programs_three_decimals_are_not_thousands():
    rows = [{"item": 1, "labeler": who, "label": x} for who, x in (("a", 1.125), ("b", 250))]
    export = "task,worker,label,voted_at\n1,a,1.125,\n1,b,250,\n"
    for text in (json.dumps(rows), export):
        assert read(text, "number").by_item == {"1": {"a": "1.125", "b": "250"}}
    with pytest.raises(BadFile, match="could be"):
        read(json.dumps(rows).replace("1.125", '"1.500"'), "number")


def test_gold_follows_its_text_where_two_rows_are_alike():
    votes = SHEET.replace("fox", "cat")
    expected = {"row 1": "7", "row 4": "9", "row 5": "4"}
    assert with_gold(votes, "Word,gold\ngnu,4\ncat,7\ncat,9\n") == expected
    with pytest.raises(BadFile, match="not clear which item 'cat' is"):
        with_gold(votes, "Word,gold\ngnu,4\ncat,7\n")


@pytest.mark.parametrize(
    "gold",
    ["cat,7\ndog,2\n", "Word,answer,gold_answer,is_gold\ncat,1,7,yes\ndog,1,2,yes\neel,1,,no\n"],
)
def test_golds_column_is_found(gold):
    assert with_gold(SHEET, gold) == {"cat": "7", "dog": "2"}


def test_a_mark_on_gold_rows_is_no_answer():
    with pytest.raises(BadFile, match="'is_gold' seems to mark"):
        with_gold(SHEET, "Word,is_gold,label\ncat,1,7\ndog,0,2\n")


@pytest.mark.parametrize("gap", ["NA", "-", "?"])
def test_a_labeler_who_mostly_gave_no_number_is_kept(gap):
    text = with_column("di", [gap, gap, gap, gap, 4.4])
    with pytest.raises(BadFile, match="--missing"):
        read(text)
    assert read(text, missing=[gap]).by_item["gnu"]["di"] == "4.4"


def test_what_is_no_vote_in_a_sheet():
    for heading, cells in (("nr", [1, 2, 3, 5, 6]), ("known answer", [7, 2, 5, 9, 4])):
        assert [*read(with_column(heading, cells)).labelers] == ["ana", "bo", "cy"]
    with pytest.raises(BadFile, match="row of totals"):
        read(f"{SHEET}Median,5.5,5.4,5.6,5.7\n")
