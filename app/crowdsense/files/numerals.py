"""Votes that are numbers, as people and spreadsheets write them."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import Literal, NamedTuple
from unicodedata import category, normalize

from crowdsense.engine.kinds.kind import Unfit
from crowdsense.engine.kinds.numbers import Numbers, as_text
from crowdsense.files.ballots import GAPS, Votes
from crowdsense.files.faults import option, shown
from crowdsense.files.source import Reading

# What the votes are to be read as. None leaves it to the file, and `Numbers` is a project's scale.
Wanted = Literal["label", "number"] | Numbers | None

# Up to this many whole numbers are more often classes than measures.
_FEW = 12
# The fits would overflow on much larger ones.
_LARGEST = 1e30
_DASHES = str.maketrans("\u2212\u2013\u2019", "--'")
_PLAIN = re.compile(r"[+-]?(?:[0-9]+([.,])?[0-9]*|([.,])[0-9]+)(?:e[+-]?[0-9]+)?")
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}([., '])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)([.,])[0-9]+)?")
_SHORTEST = re.compile(r"-?[0-9]+\.[0-9]*[1-9]")
# Beside a number of this size, the point in 1.250 may well end the thousands.
_LARGE = 100
_NO_NUMBER = {*map(str.lower, GAPS), "n/a", "none", "-", ".", "?"}
_OTHER = {".": ",", ",": "."}


class _Numeral(NamedTuple):
    digits: str
    # The decimal marks under which it can be read. In 1,500 the comma is one, or ends thousands.
    marks: frozenset[str]
    unit: str

    def value(self, mark: str) -> float:
        return float(re.sub(f"[ '{_OTHER[mark]}]", "", self.digits).replace(",", "."))


def _parse(text: str, by_program: bool = False) -> _Numeral | None:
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
    # A workbook or JSON can hold a person's text too, but a program never writes 1.500.
    if (found := _GROUPED.fullmatch(digits)) and not (by_program and _SHORTEST.fullmatch(text)):
        marks.update(found[2] or _OTHER.get(found[1]) or _OTHER)
    return _Numeral(digits, frozenset(marks), unit) if marks and len(unit) < 2 else None


def rough(text: str) -> float | None:
    """The cell's number if it holds one, for telling what a column is. It may be off by 1,000."""
    numeral = _parse(text)
    return numeral.value(max(numeral.marks)) if numeral else None


def without_gaps(used: Counter[str]) -> Counter[str]:
    """Cells such as NA say nothing of whether the others are numbers."""
    return Counter({text: n for text, n in used.items() if text.lower() not in _NO_NUMBER})


def _values(used: Counter[str]) -> set[float]:
    """None unless nearly all are numbers, so that a stray word is refused and changes no kind."""
    values = {text: value for text in used if (value := rough(text)) is not None}
    numbers = sum(used[text] for text in values)
    return {*values.values()} if numbers >= 0.9 * without_gaps(used).total() else set()


def are_measures(used: Counter[str]) -> bool:
    """They are many, or have fractions."""
    return len(values := _values(used)) > _FEW or any(value % 1 > 0 for value in values)


def are_ratings(used: Counter[str]) -> bool:
    return len(_values(used)) > 2


def read_numerals(
    lines: Mapping[str, int],
    reading: Reading,
    advice: str = "",
    scale: Numbers | None = None,
    beside: Iterable[str] = (),
) -> dict[str, str]:
    """The canonical text of each cell. `lines` has the first line on which each stands.

    `beside` are numbers of the same sort that have been read already.
    """
    faults = reading.faults
    parsed = {text: numeral for text in lines if (numeral := _parse(text, reading.by_program))}
    expected = (scale.low, scale.high) if scale else map(float, beside)
    mark = _decimal_mark(parsed.values(), max(map(abs, expected), default=0) >= 1_000)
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


def _decimal_mark(numerals: Collection[_Numeral], thousands_expected: bool) -> str | None:
    """The one that the file uses, if that is clear."""
    if shown_marks := {min(each.marks) for each in numerals if len(each.marks) == 1}:
        return min(shown_marks) if len(shown_marks) == 1 else None
    doubt = any("," in each.digits or abs(each.value(".")) >= _LARGE for each in numerals)
    return None if doubt or thousands_expected else "."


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


def as_numbers(votes: Votes, wanted: Wanted, reading: Reading) -> None:
    """Rewrites the votes as numbers, if they are wanted as such or plainly are."""
    if wanted == "label":
        return
    advice = ""
    if wanted is None:
        if not are_measures(used := votes.used()):
            if are_ratings(used):
                votes.notes.append(
                    "Each number counts as a label, however near another. If they are ratings, "
                    "set --kind number."
                )
            return
        advice = " If the votes are labels, set --kind label."
        votes.notes.append(f"The votes are read as numbers.{advice}")
    scale = wanted if isinstance(wanted, Numbers) else None
    meant = read_numerals(votes.labels, reading, advice, scale)
    for cast in votes.by_item.values():
        cast.update({labeler: meant[text] for labeler, text in cast.items()})
    lines: dict[str, int] = {}
    for text, line in votes.labels.items():
        lines.setdefault(meant[text], line)
    votes.labels, votes.numeric = lines, True
