"""Keeping known answers out of payloads, where labelers would see them.

The field `gold` is taken out. One that holds answers under another name is refused and not taken,
since `ground_truth` may be filled in for every row, or be a reference that labelers need.
"""

import re
from collections.abc import Collection, Sequence
from typing import Any

from crowdsense.errors import BadFile
from crowdsense.files.cells import heading
from crowdsense.files.faults import listed, option
from crowdsense.files.records import as_cell
from crowdsense.files.table import find_column

_TELLING_KEY = re.compile(
    r"(is)?gold(en)?(label|answer|standard|value|truth)?s?|(ground)?truth(label|answer)?"
    r"|(true|correct|known)(label|answer)"
)
# Toloka's answers and its hints at them, and Appen's answers and reasons.
_TELLING_NAME = re.compile(r"^(golden|hint):|_gold(_reason)?$", re.IGNORECASE)
_WITHIN = ("data", "payload")


def is_telling(name: str) -> bool:
    return bool(_TELLING_KEY.fullmatch(heading(name)) or _TELLING_NAME.search(name))


class GoldFields:
    """Objects differ in their fields, so each name is judged when it is first met."""

    def __init__(self, column: str | None, *, wanted: bool = True) -> None:
        """`column` is the option `gold_column`. Without `wanted`, even `gold` is refused."""
        self.column = column
        self.found: list[str] = []
        self._wanted = wanted
        self._key = heading(column or "gold")
        self._met: set[str] = set()
        self._within: Sequence[str] = _WITHIN

    def start(
        self, fields: Sequence[str], skipped: Collection[str], id_field: str | None, *, ours: bool
    ) -> None:
        self._met = {*skipped, id_field or ""}
        if self.column:
            name = fields[find_column(fields, self.column, "gold_column")]
            if name in self._met:
                raise BadFile(f"{option('gold_column')} names the id, or a column to skip.")
        if ours:
            # Labelers have seen these payloads, which must come back as they were.
            self._within = () if self.column in (None, *fields) else _WITHIN
            if self._key != "gold" or not self._wanted:
                self._met.add("gold")

    def holds_answer(self, name: str) -> bool:
        return self._wanted and self.column != "" and heading(name) == self._key

    def concerns(self, name: str) -> bool:
        return self.holds_answer(name) or is_telling(name)

    def take(self, line: int, record: dict[str, Any]) -> list[str]:
        """Removes the answers from the record, and returns them as text."""
        if self.column == "":
            return []
        parts = [record]
        for name in self._within:
            if isinstance(record.get(name), dict):
                parts.append(record[name])
        for part in parts:
            if not self._met.issuperset(part):
                self._meet(line, [name for name in part if name not in self._met])
        if not self.found:
            return []
        cells = [as_cell(part.pop(name, None)) for part in parts for name in self.found]
        return [cell for cell in cells if cell.strip()]

    def _meet(self, line: int, names: Sequence[str]) -> None:
        self._met.update(names)
        self.found += filter(self.holds_answer, names)
        if telling := [name for name in names if name not in self.found and is_telling(name)]:
            raise BadFile(
                f"Line {line}: labelers would see {listed(telling)}, where known answers seem to "
                f"be. {self._advice()}"
            )

    def _advice(self) -> str:
        skip = f"Set {option('skip_column')} to leave a column out"
        if self.found or not self._wanted:
            return f"{skip}, or rename it if they should see it."
        return (
            f"{skip}. Set {option('gold_column')} to its name to make gold items, or to '' if "
            "they should see it."
        )
