"""Known answers that are bound for a project: spelt as it spells them, and one to an item."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from crowdsense.engine.kinds.kind import Kind
from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.errors import BadFile, Conflict
from crowdsense.files import columns, numerals, spelling
from crowdsense.files.ballots import GAPS
from crowdsense.files.cells import heading
from crowdsense.files.faults import listed, option, shown
from crowdsense.files.item_rows import IDS, id_fault
from crowdsense.files.source import Reading
from crowdsense.files.table import Table
from crowdsense.files.text import UNICODE
from crowdsense.schemas import limits
from crowdsense.schemas.files import GoldOptions


class Known(NamedTuple):
    line: int
    # In its stored form.
    answer: str


@dataclass
class Answers:
    """They are gathered first, since only all of them together show what 1,500 means."""

    kind: Kind
    missing: Collection[str] = ()
    # By item, once `settle` has run.
    known: dict[str, Known] = field(default_factory=dict)
    _given: list[tuple[int, str, str]] = field(default_factory=list)

    def add(self, line: int, item: str, text: str) -> None:
        if text and text not in self.missing:
            self._given.append((line, item, text))

    def settle(self, reading: Reading) -> None:
        """Raises if there are any faults, these or earlier ones."""
        lines: dict[str, int] = {}
        for line, _, text in self._given:
            lines.setdefault(text, line)
        meant, faults = self._meant(lines, reading), reading.faults
        for line, item, text in self._given:
            if text not in meant:
                advice = f" If it stands for none, set {option('missing')} to it."
                cause = f"The gold answer {shown(text)} is not one of {listed(self.kind.labels)}."
                faults.add(line, cause + advice * (text in GAPS))
            elif (first := self.known.setdefault(item, Known(line, meant[text])))[1] != meant[text]:
                faults.add(
                    line, f"The id {shown(item)} has another gold answer on line {first.line}."
                )
        faults.refuse_if_any()
        if len(self.known) > limits.GOLD_ITEMS:
            most, found = limits.GOLD_ITEMS, len(self.known)
            detail = f"A project can have {most:,} gold items, and the file has {found:,}."
            raise Conflict("too_much_gold", detail)

    def _meant(self, lines: Mapping[str, int], reading: Reading) -> dict[str, str]:
        if isinstance(self.kind, Numbers):
            # The truth need not lie on one of the steps that votes keep to.
            return numerals.read_numerals(lines, reading, scale=replace(self.kind, step=None))
        return spelling.match_spellings(lines, self.kind.labels)


def read_answers(
    data: bytes, options: GoldOptions, kind: Kind, reading: Reading
) -> dict[str, Known]:
    """A table of item and answer."""
    given = {heading(name) for name in (options.id_column, options.gold_column) if name}
    table, clean = reading.open_table(
        data, options, lambda cell: columns.is_known(cell) or heading(cell) in given, UNICODE
    )
    item, answer = _columns(table, options)
    answers = Answers(kind, options.missing or ())
    for line, cells in table.rows(reading.faults):
        name, text = clean(cells[item]), clean(cells[answer])
        if not text or text in answers.missing:
            reading.left_out["blank"] += 1
        elif cause := id_fault(name):
            reading.faults.add(line, cause)
        else:
            answers.add(line, name, text)
    answers.settle(reading)
    heads = [shown(table.header[n]) for n in (item, answer)]
    if not answers.known:
        raise BadFile(
            f"There is no answer in {heads[1]}. Set {option('gold_column')} if they are elsewhere."
        )
    reading.notes.append(f"The id is in {heads[0]}, and the answer in {heads[1]}.")
    if blank := reading.left_out["blank"]:
        reading.notes.append(f"Rows without an answer, which change nothing: {blank:,}.")
    return answers.known


def _columns(table: Table, options: GoldOptions) -> tuple[int, int]:
    skipped = {table.column(name, "skip_column") for name in options.skip_column}
    among = [n for n in table.columns if n not in skipped]
    if options.id_column:
        found = [table.column(options.id_column, "id_column")]
    else:
        # Without a heading that we know, the first row could be an answer and no header.
        found = columns.named(table, [*({key} for key in IDS), *columns.ITEM], among)
    item = columns.the_one(table, found, "Which column names the item?", "id_column")
    rest = [n for n in among if n != item]
    return item, columns.answer_column(table, options.gold_column, rest)
