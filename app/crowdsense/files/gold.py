"""Known answers for some of the items in a file of votes."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from crowdsense.errors import BadFile
from crowdsense.files import columns, numerals, spelling
from crowdsense.files.ballots import GAPS, Captions, Votes, by_place, item_in, refuse_doubtful
from crowdsense.files.cells import fold, heading
from crowdsense.files.faults import listed, shown
from crowdsense.files.source import Reading
from crowdsense.files.table import Table
from crowdsense.files.text import UNICODE_OR_WESTERN
from crowdsense.schemas.files import VoteOptions


def read_gold(data: bytes, options: VoteOptions, votes: Votes) -> tuple[dict[str, str], list[str]]:
    """The answers, spelt as the votes are, and notes on the reading."""
    reading = Reading()
    table, clean = reading.open_table(
        data, options, columns.is_known, UNICODE_OR_WESTERN, "gold_sheet"
    )
    if len(table.cells) == 2 and not table.merit.known and table.header[0] in votes.by_item:
        table = replace(table, line=table.line - 1, cells=["item", "gold"])
    keys = _item_columns(table, votes)
    rest = [n for n in table.columns if n not in keys]
    answer = columns.answer_column(table, options.label_column, rest)

    key_of, gaps = item_in(keys), {"", *(options.missing or ())}
    rows = [
        (line, clean(key_of(cells)), clean(cells[answer]))
        for line, cells in table.rows(reading.faults)
    ]
    reading.faults.refuse_if_any()
    items = [key for _, key, _ in rows]
    if not keys:
        items = [by_place(number) for number in range(1, len(rows) + 1)]
        if items[-1:] != [*votes.items][-1:]:
            raise BadFile("No column names the items, and the rows do not match the votes' rows.")
    elif votes.captions:
        items = [*_captioned(items, votes.captions)]
    given = [
        (line, item, text)
        for item, (line, _, text) in zip(items, rows, strict=True)
        if text not in gaps
    ]
    if not given:
        raise BadFile(f"There is no answer in {shown(table.header[answer])}.")
    lines: dict[str, int] = {}
    for line, _, text in given:
        lines.setdefault(text, line)
    numbers = numerals.read_numerals(lines, reading, beside=votes.labels) if votes.numeric else {}
    gold: dict[str, str] = {}
    for line, name, text in given:
        label = numbers.get(text, text)
        if fold(gold.setdefault(name, label)) != fold(label):
            reading.faults.add(line, f"{shown(name)} already has the answer {shown(gold[name])}.")
    reading.faults.refuse_if_any()
    if options.missing is None:
        refuse_doubtful(lines, GAPS - votes.labels.keys())

    known, notes = _of_voted_items(gold, votes)
    matched = listed([table.header[n] for n in keys]) or "row"
    source = f"Gold answers from {shown(table.header[answer])}, by {matched}: {len(known):,}."
    return known, [source, *notes]


def _of_voted_items(gold: dict[str, str], votes: Votes) -> tuple[dict[str, str], list[str]]:
    known = {item: label for item, label in gold.items() if item in votes.by_item}
    others = [item for item in gold if item not in known]
    if not known:
        raise BadFile(
            f"It answers none of the voted items, such as {listed(votes.items, 3)}. "
            f"Its own are {listed(others, 3)}."
        )
    answers = sorted(set(known.values()))
    # A number need not be one that anybody voted for, nor even on the votes' scale.
    meant = spelling.match_spellings(answers, answers if votes.numeric else [*votes.labels])
    unseen = [label for label in answers if label not in meant]
    numeric = all(numerals.rough(text) is not None for text in (*answers, *votes.labels))
    advice = " If they are numbers, set --kind number." * numeric
    if not meant or (numeric and len(unseen) > len(votes.labels)):
        raise BadFile(
            f"It answers {listed(answers)}, but the votes are {listed(votes.labels)}.{advice}"
        )
    notes = []
    if others:
        notes.append(f"Gold answers left out, for items without a vote: {listed(others, 3)}.")
    if unseen:
        notes.append(f"Gold answers that nobody voted for: {listed(unseen)}.{advice}")
    return {item: meant.get(label, label) for item, label in known.items()}, notes


def _item_columns(table: Table, votes: Votes) -> list[int]:
    """Those that name the item in the votes, if they are here too. Empty means by row."""
    wanted = [*map(heading, votes.captions.columns if votes.captions else votes.item_columns)]
    if all(key in table.keys for key in wanted):
        return [*map(table.keys.index, wanted)]
    if not votes.item_columns:
        return []
    if found := columns.item_columns(table, (), table.columns):
        return found
    if len(table.header) != 2:
        raise BadFile(f"No column names the item. Head that column {listed(votes.item_columns)}.")
    return [0]


def _captioned(texts: Sequence[str], captions: Captions) -> Iterator[str]:
    """The items that these stand for. Rows that are alike go together in their order."""
    items, given = defaultdict[str, list[str]](list), defaultdict[str, int](int)
    for item, text in captions.by_item.items():
        items[text].append(item)
    for text in texts:
        yield items[text][given[text]] if given[text] < len(items[text]) else text
        given[text] += 1
    for text, times in given.items():
        if items[text] and times != len(items[text]):
            raise BadFile(
                f"It is not clear which item {shown(text)} is. Rows with it in the votes: "
                f"{len(items[text]):,}. Here: {times:,}. Give both files a column `item`."
            )
