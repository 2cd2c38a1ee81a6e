"""A file of votes, in any layout, as one label for each item and labeler."""

from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from itertools import chain

from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.errors import BadFile
from crowdsense.files import columns, exports, label_studio, long, numerals, spelling, wide
from crowdsense.files.ballots import Ballots, Votes, refuse_doubtful
from crowdsense.files.cells import fold, heading
from crowdsense.files.faults import Faults, option, shown
from crowdsense.files.source import Json, Reading
from crowdsense.files.table import Table
from crowdsense.files.text import UNICODE, UNICODE_OR_WESTERN
from crowdsense.schemas import limits
from crowdsense.schemas.files import VoteOptions


def read_votes(
    data: bytes,
    options: VoteOptions,
    labels: Sequence[str] | None = None,
    labelers: Sequence[str] = (),
    kind: numerals.Wanted = None,
) -> Votes:
    """With a project's `labels`, or its scale as `kind`, the votes are bound for it.

    They are then spelt as it spells them.
    """
    bound = bool(labels) or isinstance(kind, Numbers)
    kind = "label" if labels else kind
    reading = Reading()
    given = {*map(heading, [*options.item_column, *options.labeler_column])}
    source = reading.open(
        data,
        options,
        lambda cell: columns.is_known(cell) or heading(cell) in given,
        UNICODE if bound else UNICODE_OR_WESTERN,
    )
    fields = source.fields() if isinstance(source, Json) else source.header
    if isinstance(source, Json) and label_studio.has_votes(fields):
        ballots = label_studio.read(source, options.label_column, reading)
    else:
        table = source.as_table(fields, reading.faults) if isinstance(source, Json) else source
        ballots = _in_table(table, labels or (), kind, options, reading)
    if bound and not ballots.item_columns:
        raise BadFile(
            "No column names the items, so a second import could not be told from this one. Add "
            f"a column `item`, or set {option('item_column')}."
        )
    clean = exports.cleaner(fields, options, isinstance(source, Json))
    votes = _count(ballots, cache(clean), options.missing or (), reading)
    exact = options.exact or exports.is_ours(fields)
    if not exact:
        ballots.check(votes)
        if options.missing is None:
            meant = spelling.match_spellings(ballots.doubtful, labels or ())
            refuse_doubtful(votes.labels, {*ballots.doubtful} - meant.keys())
        spelling.refuse_lookalikes(votes)
        spelling.respell_labelers(votes, labelers)
    numerals.as_numbers(votes, kind, reading)
    if votes.numeric:
        return votes
    if labels or not exact:
        spelling.respell_labels(votes, labels, reading.faults)
    if len(votes.labels) > limits.LABELS:
        raise BadFile(
            f"There are {len(votes.labels):,} labels, over the {limits.LABELS:,} allowed. "
            f"If that column holds free text, set {option('label_column')} to another."
        )
    return votes


def _in_table(
    table: Table,
    labels: Sequence[str],
    kind: numerals.Wanted,
    options: VoteOptions,
    reading: Reading,
) -> Ballots:
    skipped = {table.column(name, "skip_column") for name in options.skip_column}
    among = [n for n in table.columns if n not in skipped]
    given = [table.column(name, "labeler_column") for name in options.labeler_column]
    found = given or columns.named(table, columns.LABELER, among)
    if len(given) > 1 or not (found or options.label_column):
        return wide.read(table, among, labels, kind, options, reading)
    labeler = columns.the_one(table, found, "Which column names the labeler?", "labeler_column")
    return long.read(table, labeler, among, options, reading)


def _count(
    ballots: Ballots, clean: Callable[[str], str], missing: Sequence[str], reading: Reading
) -> Votes:
    """Of a labeler's votes on one item, the first stands, as it does in the service."""
    votes = Votes(item_columns=ballots.item_columns, left_out=reading.left_out, notes=reading.notes)
    votes.captions = ballots.captions
    gaps, changed = {"", *missing}, 0
    for line, item, labeler, label, cause in ballots.rows:
        item, labeler, label = clean(item), clean(labeler), clean(label)
        if cause or label in gaps:
            votes.left_out[cause or "blank"] += 1
            continue
        if not (item and labeler):
            reading.faults.add(line, f"The vote has no {'labeler' if item else 'item'}.")
            continue
        if (cast := votes.by_item.get(item)) is None:
            cast = votes.by_item[item] = {}
            votes.items[item] = line
        if labeler in cast:
            votes.left_out["repeated"] += 1
            changed += fold(cast[labeler]) != fold(label)
        else:
            cast[labeler] = label
            votes.labelers.setdefault(labeler, line)
            votes.labels.setdefault(label, line)
    _check_text(votes, reading.faults)
    reading.faults.refuse_if_any()
    counts = ", ".join(f"{count:,} {cause}" for cause, count in sorted(votes.left_out.items()))
    if not votes.by_item:
        raise BadFile(f"The file holds no votes{f' that count ({counts})' if counts else ''}.")
    if counts:
        votes.notes.append(f"Votes left out: {counts}.")
    if votes.left_out["repeated"]:
        votes.notes.append(f"A labeler's first vote on an item stands; {changed:,} repeats differ.")
    return votes


def _check_text(votes: Votes, faults: Faults) -> None:
    for text, line in chain(votes.items.items(), votes.labelers.items(), votes.labels.items()):
        if "\x00" in text or not (text.isascii() or text.encode(errors="ignore").decode() == text):
            faults.add(line, f"{shown(text)} holds a NUL, or half of a surrogate pair.")
    for labeler, line in votes.labelers.items():
        if len(labeler.encode(errors="ignore")) > limits.ID_BYTES:
            faults.add(line, f"The labeler's id is over {limits.ID_BYTES:,} bytes long.")


def storable(item: str) -> str:
    """Where an item is known by its text, that can be longer than an id may be."""
    whole = item.encode()
    return item if len(whole) <= limits.ID_BYTES else sha256(whole).hexdigest()
