"""A table with a row for each comparison of two candidates, or for each vote on one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from crowdsense.engine.kinds.labels import majority
from crowdsense.errors import BadFile
from crowdsense.files import exports, spelling
from crowdsense.files.ballots import GAPS, Votes, item_in, refuse_doubtful
from crowdsense.files.cells import fold
from crowdsense.files.comparison_columns import (
    ComparisonOptions,
    Layout,
    Result,
    knows,
    layout_of,
    outcomes,
)
from crowdsense.files.faults import Faults, listed, shown
from crowdsense.files.source import Reading
from crowdsense.files.table import Table
from crowdsense.files.text import UNICODE_OR_WESTERN

# The fit holds several numbers for every two candidates.
MOST_CANDIDATES = 2000
_SWAPPED = {"left": "right", "right": "left", "tie": "tie"}


@dataclass(frozen=True)
class Comparisons:
    candidates: list[str]
    # The left candidate, the right one, and "left", "right" or "tie": how often.
    tally: Counter[Result]
    left_out: Counter[str]
    notes: list[str]


def read_comparisons(data: bytes, options: ComparisonOptions) -> Comparisons:
    reading = Reading()
    table, clean = reading.open_table(data, options, knows(options), UNICODE_OR_WESTERN)
    if exports.is_ours(table.header):
        options = options.model_copy(update={"exact": True, "winner_is": "side"})
    layout = layout_of(table, options)
    reading.notes.append(_describe(layout, table))
    gaps = {"", *(options.missing or ())}
    votes, lines, voters = _count(table, layout, cache(clean), gaps, reading)

    candidates: dict[str, int] = {}
    for (left, right, _), line in lines.items():
        candidates.setdefault(left, line)
        candidates.setdefault(right, line)
    _check_names(candidates, reading.faults)
    if options.missing is None:
        refuse_doubtful(
            {winner: line for (*_, winner), line in lines.items()}, GAPS - {*candidates}
        )
    headings = table.keys[layout.left], table.keys[layout.right]
    winner_is = "name" if layout.winner is None else options.winner_is
    meant = outcomes(lines, headings, winner_is, reading.faults)
    reading.faults.refuse_if_any()
    if not options.exact:
        _refuse_lookalikes(candidates, lines)
        spelling.refuse_lookalikes(voters)

    cast = ((item, (*result[:2], meant[result]), n) for (item, result), n in votes.items())
    tally = _pluralities(cast, reading.left_out) if layout.items else _every_vote(cast)
    counts = ", ".join(f"{cause} ({count:,})" for cause, count in sorted(reading.left_out.items()))
    if not tally:
        raise BadFile(
            f"The file holds no comparisons{f' that count. Left out: {counts}' if counts else ''}."
        )
    if counts:
        reading.notes.append(f"Left out: {counts}.")
    return Comparisons([*candidates], tally, reading.left_out, reading.notes)


def _describe(layout: Layout, table: Table) -> str:
    names = table.header
    note = f"The candidates are in {shown(names[layout.left])} and {shown(names[layout.right])}"
    if layout.winner is not None:
        note += f", and the winner in {shown(names[layout.winner])}"
    if not layout.items:
        return f"{note}. Each row is one comparison."
    items = listed([names[n] for n in layout.items])
    return f"{note}. Votes on one pair with the same {items} count once, as their plurality."


def _count(
    table: Table, layout: Layout, clean: Callable[[str], str], gaps: set[str], reading: Reading
) -> tuple[Counter[tuple[str, Result]], dict[Result, int], Votes]:
    """The votes by item and result, the first line of each result, and who voted on what."""
    votes, lines, voters = Counter[tuple[str, Result]](), dict[Result, int](), Votes()
    seen: set[tuple[str, ...]] = set()
    item_of = item_in(layout.items) if layout.items else None
    for line, cells in table.rows(reading.faults):
        left, right = clean(cells[layout.left]), clean(cells[layout.right])
        winner = left if layout.winner is None else clean(cells[layout.winner])
        item = clean(item_of(cells)) if item_of else ""
        labeler = "" if layout.labeler is None else clean(cells[layout.labeler])
        if winner in gaps:
            reading.left_out["blank votes"] += 1
        elif left in gaps or right in gaps:
            reading.faults.add(line, "The row needs two candidates.")
        elif item_of and not item:
            reading.faults.add(line, "The vote has no item.")
        elif left == right:
            reading.left_out["self-comparisons"] += 1
        # A judge who is shown the pair both ways round casts two votes.
        elif (item, labeler, left, right) in seen:
            reading.left_out["repeated votes"] += 1
        else:
            if item:
                voters.items.setdefault(item, line)
                voters.by_item.setdefault(item, {})
            if labeler:
                seen.add((item, labeler, left, right))
                voters.labelers.setdefault(labeler, line)
                voters.by_item[item][labeler] = winner
            votes[item, (left, right, winner)] += 1
            lines.setdefault((left, right, winner), line)
    return votes, lines, voters


def _every_vote(cast: Iterable[tuple[str, Result, int]]) -> Counter[Result]:
    tally = Counter[Result]()
    for _, result, times in cast:
        tally[result] += times
    return tally


def _pluralities(
    cast: Iterable[tuple[str, Result, int]], left_out: Counter[str]
) -> Counter[Result]:
    """The pair is part of an item's key, since one prompt's id often serves many pairs."""
    items = defaultdict[tuple[str, str, str], Counter[str]](Counter)
    for item, (left, right, outcome), times in cast:
        if left > right:
            left, right, outcome = right, left, _SWAPPED[outcome]
        items[item, left, right][outcome] += times
    tally = Counter[Result]()
    for (_, left, right), counts in items.items():
        if decision := majority(counts.elements()):
            tally[left, right, decision] += 1
        else:
            left_out["split items"] += 1
    return tally


def _check_names(candidates: Mapping[str, int], faults: Faults) -> None:
    if len(candidates) > MOST_CANDIDATES:
        raise BadFile(
            f"There are {len(candidates):,} candidates, over the {MOST_CANDIDATES:,} allowed. If "
            "those columns hold texts and not names, set --left-column and --right-column."
        )
    for name, line in candidates.items():
        if name.encode(errors="ignore").decode() != name:
            faults.add(line, f"{shown(name)} holds half of a surrogate pair.")


def _refuse_lookalikes(candidates: Mapping[str, int], results: Iterable[Result]) -> None:
    """Two that are compared with each other are plainly meant to differ."""
    met = {result[:2] for result in results}
    firsts: dict[str, str] = {}
    for name, line in candidates.items():
        first = firsts.setdefault(fold(name), name)
        if first != name and met.isdisjoint([(first, name), (name, first)]):
            raise BadFile(
                f"The candidates {shown(first)} (line {candidates[first]}) and {shown(name)} "
                f"(line {line}) are spelt almost alike. If they are one, correct the spelling. If "
                "they are two, set --exact."
            )
