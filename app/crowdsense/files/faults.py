"""Telling the user what is wrong with a file."""

from collections.abc import Collection
from itertools import islice

from crowdsense.errors import BadFile

_LISTED = 20


class Faults:
    """Bad rows are gathered, so that a file can be mended in one go."""

    def __init__(self) -> None:
        self._listed: list[tuple[str, str]] = []
        self._count = 0

    def add(self, line: int, cause: str) -> None:
        self._count += 1
        if self._count <= _LISTED:
            self._listed.append((f"line {line}", cause))

    def refuse_if_any(self) -> None:
        if self._listed:
            line, cause = self._listed[0]
            more = f" Bad rows in all: {self._count:,}." if self._count > 1 else ""
            raise BadFile(f"{line.capitalize()}: {cause}{more}", self._listed)


def option(name: str) -> str:
    """One message serves the command line and the API."""
    in_api = "" if name.startswith(("gold_", "prices_")) else f" (in the API, ?{name}=)"
    return f"--{name.replace('_', '-')}{in_api}"


def shown(text: str) -> str:
    return repr(text if len(text) <= 60 else f"{text[:60]}...")


def listed(names: Collection[str], most: int = 40) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(shown, islice(names, most))) + more


def choice(question: str, candidates: Collection[str], name: str) -> BadFile:
    return BadFile(f"{question} Set {option(name)} to one of {listed(candidates)}.")
