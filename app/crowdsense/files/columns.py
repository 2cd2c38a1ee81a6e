"""Which columns of a table of votes hold the item, the labeler and the label."""

import re
from collections.abc import Collection, Sequence

from crowdsense.errors import BadFile
from crowdsense.files.ballots import item_in
from crowdsense.files.cells import heading
from crowdsense.files.faults import Faults, choice, option, shown
from crowdsense.files.gold_fields import is_telling
from crowdsense.files.table import Table

# For each role, groups of headings. A group counts only if no earlier one is present.
ITEM = (
    {"hitid", "assignmenttaskid", "unitid"},
    {"item", "itemid"},
    {"task", "taskid"},
    {"origid", "example", "exampleid", "questionid", "sampleid", "docid", "documentid"},
    {"id"},
)
LABELER = (
    {"assignmentworkerid", "amtworkerids"},
    {"labeler", "labelerid", "labeller", "labellerid"},
    {"worker", "workerid", "annotator", "annotatorid", "performer"},
    {"rater", "raterid", "judge", "judgeid", "coder", "coderid", "voter"},
)
LABEL = (
    {"label"},
    {"response", "answer", "vote", "rating", "choice", "judgment", "judgement", "verdict"},
)
GOLD = ({"gold", "goldlabel", "truth", "truelabel", "groundtruth"}, *LABEL)
_KNOWN = {name for group in (*ITEM, *LABELER, *GOLD) for name in group}

# MTurk's and Toloka's prefixes.
ANSWER = re.compile(r"answer\.|output:", re.IGNORECASE)
GOLDEN = re.compile("golden:", re.IGNORECASE)
INPUT = re.compile("input:", re.IGNORECASE)
# Beside known answers: a mark on the rows that have one, and Toloka's and Appen's explanations.
_GOLD_MARK = re.compile(r"is[\W_]?gold(en)?|_golden", re.IGNORECASE)
_GOLD_REMARK = re.compile(r"^hint:|_gold_reason$", re.IGNORECASE)
# A column that sums up the votes, or comments on them.
_ASIDE = re.compile(
    r"(?<![^\W_])(gold(en)?|truth|true|correct|expected|mean|average|avg|median|majority|consensus"
    r"|final|adjudicated|total|sum|count|agree(ment)?|notes?|comments?|remarks?|confidence"
    r"|time(stamp)?|date|gt|mv|target|mode|stdev|batch)"
    r"(?![^\W_])",
    re.IGNORECASE,
)


def is_known(cell: str) -> bool:
    return heading(cell) in _KNOWN


def is_aside(table: Table, column: int) -> bool:
    # pandas numbers columns that share a heading: label, label.1, label.2.
    if f"{table.header[column]}.1" in table.header:
        return False
    # Alone, either of these is somebody's name.
    if table.keys[column] in ("min", "max"):
        return {"min", "max"} <= {*table.keys}
    words = re.sub("(?<=[a-z])(?=[A-Z])", " ", table.header[column])
    is_gold = is_telling(table.header[column]) or any(table.keys[column] in g for g in GOLD)
    return is_gold or bool(_ASIDE.search(words))


def named(table: Table, groups: Sequence[Collection[str]], among: Collection[int]) -> list[int]:
    matches = ([n for n in among if table.keys[n] in group] for group in groups)
    return next(filter(None, matches), [])


def prefixed(table: Table, prefix: re.Pattern[str], among: Collection[int]) -> list[int]:
    return [n for n in among if prefix.match(table.header[n])]


def the_one(table: Table, candidates: Collection[int], question: str, setting: str) -> int:
    if len(candidates) != 1:
        raise choice(question, [table.header[n] for n in candidates] or table.header, setting)
    return next(iter(candidates))


def item_columns(table: Table, given: Sequence[str], among: Collection[int]) -> list[int]:
    """Empty if no heading says."""
    if given:
        return [table.column(name, "item_column") for name in given]
    if found := named(table, ITEM, among):
        return [the_one(table, found, "Which column names the item?", "item_column")]
    return prefixed(table, INPUT, among)


def answer_column(table: Table, given: str | None, among: Collection[int]) -> int:
    """In a table of known answers."""
    if given:
        return table.column(given, "gold_column")
    names = table.header
    marks = [n for n in among if _GOLD_MARK.fullmatch(names[n])]
    rest = [n for n in among if n not in marks and not _GOLD_REMARK.search(names[n])]
    found = named(table, [{"gold"}], rest) or [n for n in rest if is_telling(names[n])]
    if marks and not found:
        raise BadFile(
            f"{shown(names[marks[0]])} seems to mark the rows that are gold. Delete the other "
            f"rows, and set {option('gold_column')} to the column of answers."
        )
    found = found or named(table, LABEL, rest) or rest
    return the_one(table, found, "Which column holds the answer?", "gold_column")


def label_candidates(table: Table, items: Sequence[int], among: Collection[int]) -> list[int]:
    if "_unit_id" not in map(str.lower, table.header):
        others = [n for n in among if not is_aside(table, n)]
        return prefixed(table, ANSWER, among) or named(table, LABEL, among) or others
    # CrowdFlower marks only its own columns. Of the rest, the inputs are alike within a unit.
    own = [n for n in among if not table.header[n].startswith("_")]
    return [*varying(table, items, own)] or own


def varying(table: Table, items: Sequence[int], among: Sequence[int]) -> dict[int, int]:
    """The columns that differ between two rows of one item, each with its number of values."""
    first: dict[str, list[str]] = {}
    values: dict[int, set[str]] = {n: set() for n in among}
    differ: set[int] = set()
    item = item_in(items)
    for _, cells in table.rows(Faults()):
        earlier = first.setdefault(item(cells), cells)
        for n in among:
            values[n].add(cells[n])
            if cells[n] != earlier[n] and heading(cells[n]) != heading(earlier[n]):
                differ.add(n)
    return {n: len(values[n]) for n in among if n in differ}
