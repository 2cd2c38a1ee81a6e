"""Votes that are numbers, as people and spreadsheets write them."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from itertools import chain
from typing import Literal, NamedTuple
from unicodedata import category, normalize

from crowdsense.engine.kinds.kind import Unfit
from crowdsense.engine.kinds.numbers import Numbers, as_text
from crowdsense.files.ballots import Votes
from crowdsense.files.faults import Faults, option, shown

# What the votes are to be read as. None leaves it to the file, and `Numbers` is a project's scale.
Wanted = Literal["label", "number"] | Numbers | None

# Up to this many whole numbers are more often classes than measures.
_FEW = 12
# Sums of squares of larger ones would overflow.
_LARGEST = 1e100
_DASHES = str.maketrans("\u2212\u2013\u2019", "--'")
_PLAIN = re.compile(r"[+-]?(?:[0-9]+([.,])?[0-9]*|([.,])[0-9]+)(?:e[+-]?[0-9]+)?")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}([., '])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)([.,])[0-9]+)?")
_HUNDREDS = re.compile(r"[+-]?[1-9][0-9]{2}")
_OTHER = {".": ",", ",": "."}


class _Numeral(NamedTuple):
    digits: str
    # The decimal marks under which it can be read. In 1,500 the comma is one, or ends thousands.
    marks: frozenset[str]
    unit: str

    def value(self, mark: str) -> float:
        return float(re.sub(f"[ '{_OTHER[mark]}]", "", self.digits).replace(",", "."))


def _parse(text: str) -> _Numeral | None:
    if len(text) > 400 or any(category(sign) == "No" for sign in text):
        return None  # NFKC would turn 10² into 102.
    plain = normalize("NFKC", text).translate(_DASHES).lower()
    unit = "".join(sign for sign in plain if sign == "%" or category(sign) == "Sc")
    digits = plain.strip()
    if unit:
        digits = re.sub(rf"^([+-]?){re.escape(unit)} *| *{re.escape(unit)}$", r"\1", digits)
    marks: set[str] = set()
    if found := _PLAIN.fullmatch(digits):
        marks.update(found[1] or found[2] or _OTHER)
    if found := _GROUPED.fullmatch(digits):
        marks.update(found[2] or _OTHER.get(found[1]) or _OTHER)
    return _Numeral(digits, frozenset(marks), unit) if marks and len(unit) < 2 else None


def rough(text: str) -> float | None:
    """The cell's number if it holds one, for telling what a column is. It may be off by 1,000."""
    numeral = _parse(text)
    return numeral.value(max(numeral.marks)) if numeral else None


def are_measures(used: Counter[str]) -> bool:
    """Nearly all are numbers, and those are many or have fractions."""
    values = {text: value for text in used if (value := rough(text)) is not None}
    if sum(used[text] for text in values) < 0.9 * used.total():
        return False
    return len({*values.values()}) > _FEW or any(value % 1 > 0 for value in values.values())


def read_numerals(
    lines: Mapping[str, int], faults: Faults, advice: str = "", scale: Numbers | None = None
) -> dict[str, str]:
    """The canonical text of each cell. `lines` has the first line on which each stands."""
    parsed = {text: numeral for text in lines if (numeral := _parse(text))}
    mark = _decimal_mark(parsed.values())
    units = Counter(numeral.unit for numeral in parsed.values())
    # A spreadsheet may leave a currency's sign off, but 5% beside 5 could be a hundredth of it.
    usual = next((unit for unit, _ in units.most_common() if unit or "%" in units), "")
    meant = {}
    for text, line in lines.items():
        try:
            if text not in parsed:
                gap = f"If it stands for none, set {option('missing')} to it."
                raise Unfit(f"{shown(text)} is not a number. {gap}{advice}")
            if (unit := parsed[text].unit) != usual and (unit or usual == "%"):
                raise Unfit(f"{shown(text)} is not in the same unit as the other numbers.")
            number = as_text(_value(text, parsed[text], mark))
            meant[text] = scale.read(number) if scale else number
        except Unfit as unfit:
            faults.add(line, str(unfit))
    faults.refuse_if_any()
    return meant


def _decimal_mark(numerals: Collection[_Numeral]) -> str | None:
    """The one that the file uses, if that is clear."""
    if shown_marks := {min(each.marks) for each in numerals if len(each.marks) == 1}:
        return min(shown_marks) if len(shown_marks) == 1 else None
    # Beside 950, the point in 1.250 may well end the thousands.
    doubt = any("," in each.digits or _HUNDREDS.fullmatch(each.digits) for each in numerals)
    return None if doubt else "."


def _value(text: str, numeral: _Numeral, mark: str | None) -> float:
    marks = {mark or ""} & numeral.marks or numeral.marks
    value, *others = sorted({*map(numeral.value, marks)}, key=abs)
    if others:
        raise Unfit(
            f"{shown(text)} could be {as_text(others[0])} or {value:.4f}. Write one of those."
        )
    if abs(value) > _LARGEST:
        raise Unfit(f"{shown(text)} is too large.")
    return value


def as_numbers(votes: Votes, wanted: Wanted, faults: Faults) -> None:
    """Rewrites the votes as numbers, if they are wanted as such or plainly are."""
    if wanted == "label":
        return
    advice = ""
    if wanted is None:
        used = Counter(chain.from_iterable(cast.values() for cast in votes.by_item.values()))
        if not are_measures(used):
            if len(values := {*map(rough, used)}) > 2 and None not in values:
                votes.notes.append(
                    "Each number counts as a label, however near another. If they are ratings, "
                    "set --kind number."
                )
            return
        advice = " If the votes are labels, set --kind label."
        votes.notes.append(f"The votes are read as numbers.{advice}")
    scale = wanted if isinstance(wanted, Numbers) else None
    meant = read_numerals(votes.labels, faults, advice, scale)
    for cast in votes.by_item.values():
        cast.update({labeler: meant[text] for labeler, text in cast.items()})
    lines: dict[str, int] = {}
    for text, line in votes.labels.items():
        lines.setdefault(meant[text], line)
    votes.labels, votes.numeric = lines, True
