"""What a process remembers of a project's gold: its order, and how far each labeler has got."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import Connection

from crowdsense.engine.gold import place
from crowdsense.store import gold
from crowdsense.store.records import Labeler, Project


class Entry(NamedTuple):
    id: int
    name: str
    crowd: list[str] | None
    answer: str


def in_order(connection: Connection, project: Project) -> list[Entry]:
    entries = map(Entry._make, gold.every_item(connection, project.id))
    return sorted(entries, key=lambda entry: place(project.settings["seed"], entry.name))


class Bank:
    """It is thrown away when the gold changes."""

    def __init__(self, connection: Connection, project: Project) -> None:
        self._project, self._entries = project.id, in_order(connection, project)
        self._ahead: dict[int, Iterator[str]] = {}

    def ahead_of(self, connection: Connection, labeler: Labeler) -> Iterator[str]:
        """The names that they have not been offered. Another process may have asked about some."""
        if labeler.id not in self._ahead:
            asked, name = gold.asked(connection, self._project, labeler.id), labeler.name
            self._ahead[labeler.id] = (
                entry.name
                for entry in self._entries
                if entry.id not in asked and (entry.crowd is None or name in entry.crowd)
            )
        return self._ahead[labeler.id]
