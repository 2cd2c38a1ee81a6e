"""Getting a project's workspace for a new transaction.

The one from the transaction before spares loading the project again, but it is never trusted on
its own. Every change writes a numbered event, so the project's row, which each transaction reads
first, tells whether another process has been there since, and the events tell which items it
touched.
"""

from collections.abc import Sequence, Set

from sqlalchemy import Connection

from crowdsense.broker.workspace import Workspace
from crowdsense.store import load, queue
from crowdsense.store.records import Item, Project

# Past this many events by others, loading the open items afresh is less work than catching up.
_MOST_EVENTS = 2_000
# The events that alter which items can open.
_REWINDING = {
    *("project.changed", "labeler.added", "labeler.changed"),
    *("labeler.banned", "labeler.paused", "labeler.resumed"),
}


def enter(connection: Connection, name: str, earlier: Workspace | None, *, lock: bool) -> Workspace:
    """The project's present state, reusing `earlier` where that is safe."""
    latest = load.last_change(connection, name, lock=lock)
    if earlier:
        earlier.begin(connection, lock)
        # The time guards against a restored backup, where the same number is another event.
        if latest == (earlier.project.last_event, earlier.project.changed_at):
            return earlier
    project = load.project(connection, name)
    if earlier and _catch_up(earlier, project):
        return earlier
    return Workspace(connection, project, lock)


def _catch_up(space: Workspace, project: Project) -> bool:
    known = space.project
    if not 0 < project.last_event - known.last_event <= _MOST_EVENTS:
        return False
    (known_at, *_), *missed = load.events_from(space.connection, project.id, known.last_event)
    if known_at != known.changed_at:
        return False
    if project.model_read != known.model_read:
        space.model = None
    if any(kind == "gold.changed" for _, kind, _ in missed):
        space.bank = None
    space.adopt(project)
    touched = {item for *_, item in missed if item is not None}
    fresh = load.unfinished_among(space.connection, project.id, list(touched))
    space.let_go(touched)
    space.hold(item for item in fresh if item.status != "queued")
    if not project.totals["queued"] or any(kind in _REWINDING for _, kind, _ in missed):
        space.rewind()
    else:
        _mend_lookahead(space, touched, fresh, known.last_item)
    return True


def _mend_lookahead(
    space: Workspace, touched: Set[int], fresh: Sequence[Item], last_item: int
) -> None:
    ahead, project = space.lookahead, space.project
    ahead.items = {name: item for name, item in ahead.items.items() if item.id not in touched}
    for item in fresh:
        if item.status == "queued":
            ahead.admit(item.place, item.barred())
    if project.last_item > last_item:
        ahead.admit((queue.best_rank(space.connection, project.id, last_item), last_item + 1))
