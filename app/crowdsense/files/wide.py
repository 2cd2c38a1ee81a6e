"""A sheet with a row for each item and a column for each labeler.

Such a sheet often also holds the item's text, a mean or a gold answer. A heading gives some of
those away. For the rest: labels are the project's, and the values on which two cells of one row
agree, and a labeler's column is mostly made of labels. Numbers seldom agree exactly, so
there a labeler's column is one of numbers, on the scale of the others.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import pairwise
from statistics import median

from crowdsense.errors import BadFile
from crowdsense.files import columns, numerals
from crowdsense.files.ballots import GAPS, Ballot, Ballots, Captions, by_place, item_in
from crowdsense.files.cells import fold, tidy
from crowdsense.files.faults import Faults, listed, option, shown
from crowdsense.files.source import Reading
from crowdsense.files.table import Table, refuse_totals
from crowdsense.schemas.files import VoteOptions

# In a sheet, people have to put something where a labeler gave no vote.
_GAPS = GAPS | {"n/a", "N/A", "na", "None", "-", "."}
# Fewer numbers than this say little of what a column is.
_TELLING = 5

# For each column, how often it holds each value.
Values = Mapping[int, Counter[str]]


def read(
    table: Table,
    among: Collection[int],
    labels: Sequence[str],
    kind: numerals.Wanted,
    options: VoteOptions,
    reading: Reading,
) -> Ballots:
    if table.keys[0] == "timestamp" and not options.labeler_column:
        raise BadFile(
            "This looks like a form's responses, with a row for each labeler. Transpose it, so "
            f"that each has a column. If each has one, name those with {option('labeler_column')}."
        )
    labelers = [table.column(name, "labeler_column") for name in options.labeler_column]
    items = columns.item_columns(
        table, options.item_column, [n for n in among if n not in labelers]
    )
    rest = [n for n in among if n not in items and not columns.is_aside(table, n)]
    gaps = {"", *map(fold, options.missing or ())}
    labelers = labelers or _labeler_columns(table, rest, {*map(fold, labels)}, gaps, kind)
    names = [table.header[n] for n in labelers]
    if twice := [name for name, count in Counter(names).items() if count > 1]:
        raise BadFile(f"Two columns are headed {shown(twice[0])}. Is the header missing?")
    captions = None
    if not items and (leading := [n for n in rest if n < min(labelers)]):
        # These columns name the item, if no two rows are alike in them.
        ids = [tidy(item_in(leading)(cells)) for _, cells in table.rows(Faults())]
        if all(ids) and len(set(ids)) == len(ids):
            items = leading
        else:
            by_item = {by_place(number): text for number, text in enumerate(ids, 1)}
            captions = Captions([table.header[n] for n in leading], by_item)
    item_names = listed([table.header[n] for n in items])
    where = f"The item is in {item_names}" if items else "Each row is an item"
    reading.notes.append(f"{where}. The labelers are {listed(names)}.")
    if others := [name for n, name in enumerate(table.header) if n not in {*items, *labelers}]:
        reading.notes.append(f"Columns left out: {listed(others)}.")

    def rows() -> Iterator[Ballot]:
        item, row = item_in(items), None
        ids = Counter[str]()
        for number, row in enumerate(table.rows(reading.faults), 1):
            line, cells = row
            ids[name := item(cells) if items else by_place(number)] += 1
            for column, labeler in zip(labelers, names, strict=True):
                if cells[column].strip():
                    yield line, name, labeler, cells[column], None
        refuse_totals(row, reading.faults)
        if not options.labeler_column and ids.total() >= 2 * len(ids) > 0:
            raise _no_labelers(table)

    return Ballots(rows(), [table.header[n] for n in items], _GAPS, captions=captions)


def _labeler_columns(
    table: Table, candidates: Sequence[int], known: set[str], gaps: set[str], kind: numerals.Wanted
) -> list[int]:
    values = {column: Counter[str]() for column in candidates}
    labels, folded = {*known}, cache(fold)
    for _, cells in table.rows(Faults()):
        seen: set[str] = set()
        for column in candidates:
            if (value := folded(cells[column])) not in gaps:
                values[column][value] += 1
                (labels if value in seen else seen).add(value)
    if candidates and not any(values.values()):
        raise BadFile("The file holds no votes.")
    if kind not in (None, "label"):
        if len(numbers := _numbers_in(values)) < 2 <= len(values):
            raise BadFile(f"No two of the columns {listed(table.header)} hold numbers.")
        return _of_numbers(table, numbers)
    try:
        found = _of_labels(table, values, known, labels)
    except BadFile:
        if kind or not _are_measures(values, _numbers_in(values)):
            raise
    else:
        if kind or not _are_measures(values, found):
            return found
    return _of_numbers(table, _numbers_in(values))


def _of_labels(table: Table, values: Values, known: set[str], labels: set[str]) -> list[int]:
    found = {
        column: counts.keys() & labels
        for column, counts in values.items()
        if 2 * sum(counts[value] for value in counts.keys() & labels) >= counts.total() > 0
    }
    # Two groups of columns with no value in common answer two questions.
    reached = known or max(found.values(), key=len, default=set())
    if len(found) < 2 or not all(reached & used for used in found.values()):
        raise _no_labelers(table)
    for column, counts in values.items():
        # Few values make a column look like a labeler's, if they recur or it stands among theirs.
        among_theirs = column > min(found) and counts
        recurring = 2 <= len(counts) <= counts.total() / 2
        if column not in found and len(counts) <= len(labels) + 1 and (among_theirs or recurring):
            raise _odd(table, column, listed(counts), listed(sorted(labels)))
    return [*found]


def _are_measures(values: Values, among: Collection[int]) -> bool:
    pooled = Counter[str]()
    for column in among:
        pooled.update(values[column])
    return len(among) > 1 and numerals.are_measures(pooled)


def _numbers_in(values: Values) -> dict[int, list[float]]:
    """The columns that are mostly numbers, but for any that counts the rows."""
    found, rough = {}, cache(numerals.rough)
    for column, counts in values.items():
        numbers = [number for number in map(rough, counts.elements()) if number is not None]
        steps = [later - earlier for earlier, later in pairwise(numbers)]
        # Some rows may have been deleted.
        counting = len(numbers) >= _TELLING and min(steps) == median(steps) == 1
        if 2 * len(numbers) >= numerals.without_gaps(counts).total() > 0 and not counting:
            found[column] = numbers
    return found


def _of_numbers(table: Table, numbers: Mapping[int, list[float]]) -> list[int]:
    if len(numbers) < 2:
        raise _no_labelers(table)
    lows = sorted((min(cast), column) for column, cast in numbers.items())[:2]
    highs = sorted((max(cast), column) for column, cast in numbers.items())[:-3:-1]
    for column, cast in numbers.items():
        low, high = (next(end for end, n in ends if n != column) for ends in (lows, highs))
        if len(cast) >= _TELLING and not low <= median(cast) <= high:
            raise _odd(table, column, f"{min(cast):g} to {max(cast):g}", f"{low:g} to {high:g}")
    return [*numbers]


def _odd(table: Table, column: int, its: str, theirs: str) -> BadFile:
    return BadFile(
        f"The column {shown(table.header[column])} holds {its}, where others hold {theirs}. If it "
        f"is a labeler's, name each labeler's column with {option('labeler_column')}. If not, "
        f"set {option('skip_column')}."
    )


def _no_labelers(table: Table) -> BadFile:
    return BadFile(
        f"It is not clear who voted. The columns are {listed(table.header)}. Set "
        f"{option('labeler_column')} to the one that names the labeler or, if each labeler has a "
        "column of their own, once for each of those."
    )
