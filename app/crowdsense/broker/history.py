"""A project's sums over time.

They are marked down as items end: for each of the first hundred, then at every count with two
significant digits, and otherwise once a minute. So a job of a minute has a curve, as has one of a
year, and few votes pay for it.
"""

from collections import Counter
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection

from crowdsense.broker.workspace import Workspace
from crowdsense.engine.agreement import Estimate, Sample, estimate
from crowdsense.store import load, marks
from crowdsense.store.costs import Cost, Spending
from crowdsense.store.records import Mark, Project

_INTERVAL = timedelta(minutes=1)
_POINTS = 80


@dataclass(frozen=True)
class Point:
    at: datetime
    ended: int
    spending: Spending
    agreement: Estimate | None

    @property
    def paid(self) -> Cost:
        """For the items that had ended."""
        return self.spending.accounted


def mark_if_due(space: Workspace) -> None:
    ended = space.project.ended
    is_round = len(str(ended).rstrip("0")) <= 2
    if ended and (is_round or not space.marked_at or space.now >= space.marked_at + _INTERVAL):
        stored = load.audit_counts(space.connection, space.project.id)
        unwritten = ((*kind, audits) for kind, audits in space.changes.audit_counts.items())
        space.changes.mark = _mark(space.project, space.now, [*stored, *unwritten])
        space.marked_at = space.now


def read(connection: Connection, project: Project) -> list[Point]:
    """Spread evenly over the time since the first item ended. The last is the present state."""
    if not project.ended:
        return []
    present = _mark(project, project.changed_at, load.audit_counts(connection, project.id))
    earlier = [
        mark for mark in marks.spread(connection, project.id, _POINTS) if mark.id < present.id
    ]
    return [_point(mark) for mark in (*earlier, present) if mark.ended]


def _mark(project: Project, at: datetime, counts: Iterable[tuple[str, str, float, int]]) -> Mark:
    done = Counter[tuple[float, bool]]()
    for state, label, rate, audits in counts:
        if label:
            done[rate, state == "agreed"] += audits
    samples = [(rate, agreed, audits) for (rate, agreed), audits in done.items() if audits]
    return Mark(round(at.timestamp() * 1000), project.ended, copy(project.spending), samples)


def _point(mark: Mark) -> Point:
    agreement = estimate([Sample(*each) for each in mark.audits]) if mark.audits else None
    return Point(datetime.fromtimestamp(mark.id / 1000, UTC), mark.ended, mark.spending, agreement)
