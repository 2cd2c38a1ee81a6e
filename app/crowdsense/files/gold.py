"""Known answers for some of the items in a file of votes."""

from crowdsense.errors import BadFile
from crowdsense.files import columns, exports, numerals, spelling
from crowdsense.files.ballots import GAPS, Votes, by_place, item_in, refuse_doubtful
from crowdsense.files.cells import fold, heading
from crowdsense.files.faults import listed, shown
from crowdsense.files.source import Json, Reading
from crowdsense.files.table import Table
from crowdsense.files.text import UNICODE_OR_WESTERN
from crowdsense.schemas.files import VoteOptions


def read_gold(data: bytes, options: VoteOptions, votes: Votes) -> tuple[dict[str, str], list[str]]:
    """The answers, spelt as the votes are, and notes on the reading."""
    reading = Reading()
    source = reading.open(data, options, columns.is_known, UNICODE_OR_WESTERN, "gold_sheet")
    table = source.as_table(source.fields(), reading.faults) if isinstance(source, Json) else source
    items = _item_columns(table, votes)
    rest = [n for n in table.columns if n not in items]
    if options.label_column:
        found = [table.column(options.label_column, "gold_column")]
    else:
        golden = columns.prefixed(table, columns.GOLDEN, rest)
        found = golden or columns.named(table, columns.GOLD, rest) or rest
    answer = columns.the_one(table, found, "Which column holds the answer?", "gold_column")

    clean = exports.cleaner(table.header, options, isinstance(source, Json))
    item_of, gaps = item_in(items), {"", *(options.missing or ())}
    given: list[tuple[int, str, str]] = []
    lines: dict[str, int] = {}
    item = ""
    for number, (line, cells) in enumerate(table.rows(reading.faults), 1):
        item = clean(item_of(cells)) if items else by_place(number)
        if (label := clean(cells[answer])) not in gaps:
            lines.setdefault(label, line)
            given.append((line, item, label))
    numbers = numerals.read_numerals(lines, reading.faults) if votes.numeric else {}
    gold: dict[str, str] = {}
    for line, name, text in given:
        label = numbers.get(text, text)
        if fold(gold.setdefault(name, label)) != fold(label):
            reading.faults.add(line, f"{shown(name)} already has the answer {shown(gold[name])}.")
    reading.faults.refuse_if_any()
    if not items and item != [*votes.items][-1]:
        raise BadFile("No column names the items, and the rows do not match those of the votes.")
    if options.missing is None:
        refuse_doubtful(lines, GAPS - votes.labels.keys())

    known = {item: label for item, label in gold.items() if item in votes.by_item}
    if not known:
        raise BadFile(f"It answers none of the voted items, such as {listed(votes.items, 3)}.")
    answers = sorted(set(known.values()))
    # A number need not be one that anybody voted for, nor even on the votes' scale.
    meant = spelling.match_spellings(answers, answers if votes.numeric else [*votes.labels])
    if not meant:
        raise BadFile(f"It answers {listed(answers)}, but the votes are {listed(votes.labels)}.")
    matched = listed([table.header[n] for n in items]) or "row"
    notes = [f"Gold: {len(known):,} answers from {shown(table.header[answer])}, by {matched}."]
    if len(gold) > len(known):
        notes.append(
            f"Gold answers left out, for items without a vote: {len(gold) - len(known):,}."
        )
    if unseen := [label for label in answers if label not in meant]:
        notes.append(f"Gold answers that nobody voted for: {listed(unseen)}.")
    return {item: meant.get(label, label) for item, label in known.items()}, notes


def _item_columns(table: Table, votes: Votes) -> list[int]:
    """Those that name the item in the votes, if they are here too. Empty means by row."""
    wanted = [*map(heading, votes.item_columns)]
    if all(key in table.keys for key in wanted):
        return [*map(table.keys.index, wanted)]
    if found := columns.item_columns(table, (), table.columns):
        return found
    if len(table.header) != 2:
        raise BadFile(f"No column names the item. Head that column {listed(votes.item_columns)}.")
    return [0]
