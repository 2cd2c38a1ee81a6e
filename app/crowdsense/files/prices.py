"""What a vote costs from each labeler in a file of votes."""

import re
from collections.abc import Iterable
from dataclasses import replace
from unicodedata import category, normalize

from crowdsense.errors import BadFile
from crowdsense.files import columns, spelling
from crowdsense.files.ballots import Votes
from crowdsense.files.cells import fold, heading
from crowdsense.files.faults import listed, shown
from crowdsense.files.source import Reading
from crowdsense.files.table import Table
from crowdsense.files.text import UNICODE_OR_WESTERN
from crowdsense.schemas import limits
from crowdsense.schemas.files import FileOptions

_LABELER = (*columns.LABELER, {"name", "model", "id"})
_PRICE = re.compile("price|cost")
_NUMBER = re.compile(r"[+-]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)(e[+-]?[0-9]+)?", re.IGNORECASE)
# In 1,500 and in 1.500, the mark could end the thousands or the units.
_EITHER = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


def read_prices(data: bytes, options: FileOptions, votes: Votes) -> dict[str, float]:
    """A price for every labeler, spelt as in the votes."""
    reading, names = Reading(), {*map(fold, votes.labelers)}

    def knows(cell: str) -> bool:
        return columns.is_known(cell) or bool(_PRICE.match(heading(cell))) or fold(cell) in names

    table, clean = reading.open_table(data, options, knows, UNICODE_OR_WESTERN, "prices_sheet")
    faults = reading.faults
    if len(table.cells) == 2 and fold(table.cells[0]) in names and _is_number(table.cells[1]):
        table = replace(table, line=table.line - 1, cells=["labeler", "price"])
    who, price = _columns(table)
    rows = [(line, clean(cells[who]), cells[price].strip()) for line, cells in table.rows(faults)]
    _refuse_mixed_currencies(text for *_, text in rows)
    commas = any("," in text for *_, text in rows)
    meant = spelling.match_spellings([name for _, name, _ in rows], [*votes.labelers])
    prices: dict[str, float] = {}
    for line, name, text in rows:
        if name not in meant:
            known = listed(votes.labelers, 5)
            faults.add(line, f"{shown(name)} has no vote. The labelers are {known}.")
        elif flaw := _flaw(text, commas):
            faults.add(line, f"The price {shown(text)} {flaw}.")
        elif prices.setdefault(meant[name], _amount(text)) != _amount(text):
            faults.add(line, f"{shown(name)} already has the price {prices[meant[name]]:g}.")
    faults.refuse_if_any()
    if missing := [name for name in votes.labelers if name not in prices]:
        raise BadFile(f"It has no price for {listed(missing, 10)}. For a free labeler, give 0.")
    if not any(prices.values()):
        raise BadFile("Every price is 0, so there is no money to save.")
    return prices


def _columns(table: Table) -> tuple[int, int]:
    """Of the labeler and of the price. Two columns need no known headings."""
    prices = [n for n in table.columns if _PRICE.match(table.keys[n])]
    labelers = columns.named(table, _LABELER, table.columns)
    if len(table.columns) == 2:
        labelers = labelers or [n for n in table.columns if n not in prices][:1]
        prices = prices or [n for n in table.columns if n not in labelers]
    if len(labelers) != 1 or len(prices) != 1:
        found = listed(table.header)
        raise BadFile(f"It needs one column `labeler` and one `price`, and has {found}.")
    return labelers[0], prices[0]


def _refuse_mixed_currencies(cells: Iterable[str]) -> None:
    signs = {sign for text in cells for sign in text if category(sign) == "Sc"}
    if len(signs) > 1:
        raise BadFile(f"It mixes the currencies {listed(sorted(signs))}. Give all prices in one.")


def _flaw(text: str, commas: bool) -> str | None:
    """What keeps the cell from being a price. `commas` is whether any price of the file has one."""
    if not _is_number(text):
        return "is not a number, such as 0.002"
    amount = _amount(text)
    if commas and _EITHER.fullmatch(_bare(text)):
        return f"could be {1000 * amount:.0f} or {amount:.4f}. Write one of those"
    if amount < 0:
        return "is negative"
    return f"is over {limits.PRICE:,}" if amount > limits.PRICE else None


def _amount(text: str) -> float:
    return float(_bare(text).replace(",", "."))


def _is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(_bare(text)))


def _bare(text: str) -> str:
    """Without the currency's sign, which a spreadsheet saves with the number."""
    return "".join(c for c in normalize("NFKC", text) if category(c) != "Sc").strip()
