"""JSON objects with their line numbers, from an array or from one object after another."""

import json
import re
from collections.abc import Generator, Iterator
from typing import Any

from crowdsense.errors import BadFile
from crowdsense.files.faults import Faults

Record = tuple[int, dict[str, Any]]

# A comment or a code fence on top is not JSON, but is better refused as such than read as a table.
START = re.compile(rb'\s*+(?:(?://|```)[^\n]*+\s*+)*+(?:\[\s*+[\[{\]"]|\{\s*+["}])')
_DECODE = json.JSONDecoder().raw_decode
_SPACE = re.compile(r"\s*+")
_COMMA = re.compile(r"\s*+(,\s*+)?")
# Under these, a file that is one object keeps its list.
_WRAPPERS = ("items", "tasks", "data")


def read_records(text: str, faults: Faults) -> Iterator[Record]:
    line, counted = 1, 0
    try:
        for start, value in _values(text):
            line, counted = line + text.count("\n", counted, start), start
            if isinstance(value, dict):
                yield line, value
            else:
                faults.add(line, "This is not a JSON object.")
    except json.JSONDecodeError as error:
        faults.add(error.lineno, f"Not valid JSON at column {error.colno}: {error.msg}.")
        faults.refuse_if_any()
    except RecursionError, ValueError:
        detail = f"The JSON from line {line} on is nested too deeply, or holds too long a number."
        raise BadFile(detail) from None


def _values(text: str) -> Iterator[tuple[int, Any]]:
    """Parsed one at a time, so that a list or a row of objects is never in memory as a whole."""
    at = _past(_SPACE, text, 0)
    if text.startswith("[", at):
        at = yield from _elements(text, at)
        if at < len(text):
            raise json.JSONDecodeError("There is more after the list", text, at)
    first = at
    while at < len(text):
        value, end = _DECODE(text, at)
        end = _past(_COMMA, text, end)
        alone = at == first and end == len(text) and isinstance(value, dict)
        if alone and (inner := _wrapped_list(text, value)) is not None:
            yield from _elements(text, inner)
        else:
            yield at, value
        at = end


def _elements(text: str, at: int) -> Generator[tuple[int, Any], None, int]:
    """Those of the list that opens at `at`. Returns where the text goes on after it."""
    at = _past(_SPACE, text, at + 1)
    while not text.startswith("]", at):
        value, end = _DECODE(text, at)
        yield at, value
        at = _past(_COMMA, text, end)
        if "," not in text[end:at] and not text.startswith("]", at):
            raise json.JSONDecodeError("Expected ',' or ']'", text, at)
    return _past(_SPACE, text, at + 1)


def _wrapped_list(text: str, whole: dict[str, Any]) -> int | None:
    """Where the list opens that the file's only object is a wrapper for, if it is one."""
    keys = [key for key in _WRAPPERS if isinstance(whole.get(key), list) and "id" not in whole]
    for found in re.finditer(rf'"{keys[0]}"\s*:\s*(?=\[)', text) if keys else ():
        if _DECODE(text, found.end())[0] == whole[keys[0]]:
            return found.end()
    nested = all(isinstance(value, dict | list) for value in whole.values())
    if nested and whole.keys().isdisjoint(("data", "payload")):
        raise BadFile(
            "This JSON is one object, not an object for each row. From pandas, write it with "
            "orient='records'."
        )
    return None


def _past(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def as_cell(value: object) -> str:
    """A JSON value as a table would show it."""
    if value is None or isinstance(value, str):
        return value or ""
    return json.dumps(value, ensure_ascii=False)
