"""Which columns hold the two candidates and the winner, and how the winner is written."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from crowdsense.errors import BadFile
from crowdsense.files import columns
from crowdsense.files.cells import fold, heading
from crowdsense.files.faults import Faults, listed, shown
from crowdsense.files.table import Table
from crowdsense.schemas.files import FileOptions

# The left candidate, the right one, and what the file says of them.
Result = tuple[str, str, str]

_STEMS = ("model", "candidate", "system", "player", "team", "option", "item", "response", "")
# Headings of the two sides, the likeliest first. A winner may be written as any of them too.
_SIDES = (
    ("left", "right"),
    *[(f"left{stem}", f"right{stem}") for stem in ("id", "model", "candidate")],
    *[(stem + a, stem + b) for stem in _STEMS for a, b in ("ab", "12") if stem or a == "a"],
    ("first", "second"),
)
_WINNER = ({"winner"}, *columns.LABEL, {"preference", "preferred", "outcome", "result"})
_TIES = ("tie", "tied", "draw", "equal", "same", "both", "neither", "tiebothbad", "bothbad")
# To pass over one of these would misread the rows.
_COUNTS = {"count", "counts", "weight", "times", "freq", "frequency"}
_DRAWS = {"tie", "ties", "draw", "draws", "istie", "isdraw", "result", "outcome"}
_KNOWN = {"loser", *[name for group in (*_SIDES, *_WINNER) for name in group]}


class ComparisonOptions(FileOptions):
    left_column: str | None = None
    right_column: str | None = None
    label_column: str | None = None
    item_column: list[str] = Field(default=[])
    labeler_column: str | None = None
    winner_is: Literal["side", "name"] | None = None
    missing: list[str] | None = None
    each_vote: bool = False


@dataclass(frozen=True)
class Layout:
    left: int
    right: int
    # None in a table of winners and losers.
    winner: int | None
    items: Sequence[int]
    labeler: int | None


def knows(options: ComparisonOptions) -> Callable[[str], bool]:
    given = (options.left_column, options.right_column, options.label_column, *options.item_column)
    names = _KNOWN | {heading(name) for name in given if name}
    return lambda cell: columns.is_known(cell) or heading(cell) in names


def layout_of(table: Table, options: ComparisonOptions) -> Layout:
    taken = {table.column(name, "skip_column") for name in options.skip_column}

    def free() -> list[int]:
        return [n for n in table.columns if n not in taken]

    def take(option: str, groups: Sequence[Collection[str]], question: str) -> int:
        given = getattr(options, option)
        found = [table.column(given, option)] if given else columns.named(table, groups, free())
        column = columns.the_one(table, found, question, option)
        if column in taken:
            raise BadFile(f"The column {shown(table.header[column])} is given two roles.")
        taken.add(column)
        return column

    keys = {table.keys[n] for n in free()}
    both = [pair for pair in (*_SIDES, ("winner", "loser")) if keys.issuperset(pair)]
    lefts, rights = ([{pair[side]} for pair in both or _SIDES] for side in (0, 1))
    left = take("left_column", lefts, "Which column names the left candidate?")
    right = take("right_column", rights, "Which column names the right candidate?")
    winner = None
    if (table.keys[left], table.keys[right]) != ("winner", "loser") or options.label_column:
        winner = take("label_column", _WINNER, "Which column holds the winner?")
    for n in free():
        if table.keys[n] in _COUNTS or (winner is None and table.keys[n] in _DRAWS):
            raise BadFile(
                f"The column {shown(table.header[n])} would not be read: each row counts once, and "
                "a tie is written in the column that holds the winner of `left` and `right`. If "
                "that column does not matter, set --skip-column."
            )
    if options.each_vote:
        return Layout(left, right, winner, (), None)
    items, labeler = columns.item_columns(table, options.item_column, free()), None
    if options.labeler_column and not items:
        raise BadFile("--labeler-column needs a column that names the item. Set --item-column.")
    if items and (options.labeler_column or columns.named(table, columns.LABELER, free())):
        labeler = take("labeler_column", columns.LABELER, "Which column names the labeler?")
    return Layout(left, right, winner, items, labeler)


def outcomes(
    lines: Mapping[Result, int], headings: tuple[str, str], winner_is: str | None, faults: Faults
) -> dict[Result, str]:
    """Each result as "left", "right" or "tie".

    A winner `A` could be a side or a candidate. The file as a whole usually shows which.
    """
    words = _side_words(*headings)
    spelt = {text for result in lines for text in result}
    folded = {text: fold(text) for text in spelt}
    meant = {text: words.get(_word(text)) for text in {winner for _, _, winner in lines}}

    def by_side(result: Result) -> str | None:
        return meant[result[2]]

    def by_name(result: Result) -> str | None:
        for left, right, winner in (result, [folded[text] for text in result]):
            if (winner == left) != (winner == right):
                return "left" if winner == left else "right"
        return "tie" if by_side(result) == "tie" else None

    ways = [
        way for name, way in (("side", by_side), ("name", by_name)) if winner_is in (name, None)
    ]
    ways = [way for way in ways if all(map(way, lines))] or ways
    read = {}
    for result, line in lines.items():
        found = [outcome for way in ways if (outcome := way(result))]
        if len({*found}) == 1:
            read[result] = found[0]
        elif found:
            raise BadFile(
                f"Line {line}: the winner {shown(result[2])} could be a side or a candidate. Set "
                "--winner-is to 'side' or 'name'."
            )
        else:
            sides = ("left", "right") if by_side in ways else ()
            allowed = listed([*sides, "tie", *(result[:2] if by_name in ways else ())])
            faults.add(line, f"The winner {shown(result[2])} is not one of {allowed}.")
    return read


def _side_words(left: str, right: str) -> dict[str, str]:
    # `model_a` still means that column if the user has named it as the right one.
    sides = ("right", "left") if (right, left) in _SIDES else ("left", "right")
    words = {word: side for pair in _SIDES for word, side in zip(pair, sides, strict=True)}
    # Elsewhere 1 could be the first of 1 and 2, or the second of 0 and 1.
    if {left[-1:], right[-1:]} == {"1", "2"}:
        words |= {left[-1]: "left", right[-1]: "right"}
    return words | {left: "left", right: "right"} | dict.fromkeys(_TIES, "tie")


def _word(text: str) -> str:
    """As a heading, but a number keeps its sign."""
    return heading(text) if any(map(str.isalpha, text)) else fold(text)
