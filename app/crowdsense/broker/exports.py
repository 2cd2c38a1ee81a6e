"""A project's decisions, votes, labelers or ranking as a file, a piece at a time.

Each piece is a short transaction of its own, so a slow download holds no connection. The file has
the items that existed at its start, each as it stood when its piece was read.
"""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from functools import partial
from operator import attrgetter
from time import monotonic

from pydantic_core import from_json
from sqlalchemy import Connection

from crowdsense.broker import items, labelers
from crowdsense.broker.dispatch import Dispatcher
from crowdsense.broker.gold import calibration
from crowdsense.broker.pairs import ranking
from crowdsense.broker.rules import rules_of
from crowdsense.engine.kinds.kind import Kind, Written
from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.files import exports
from crowdsense.schemas.files import Export, Format
from crowdsense.schemas.items import Status
from crowdsense.store import load, records
from crowdsense.store.spans import Span

_SPAN = 1_000
_UNDER_WAY = ("queued", "open")

Rows = Sequence[Sequence[object]]
# From the numbers that a piece is to cover, to its rows and the number at which the next starts.
_Reader = Callable[[Connection, range], tuple[Rows, int | None]]


async def pieces(
    dispatcher: Dispatcher,
    project: records.Project,
    what: Export,
    form: Format,
    status: Status | None,
) -> AsyncIterator[bytes]:
    """A refusal comes from awaiting this, while the answer can still be an error."""
    columns = exports.columns_of(what, rules_of(project).settings.kind)
    reader = await dispatcher.read(partial(_reader, project, what, status))

    def piece(numbers: range, connection: Connection) -> tuple[bytes, int | None]:
        # The file of a project that is deleted meanwhile must break off, and not look whole.
        load.project_again(connection, project)
        rows, following = reader(connection, numbers)
        return exports.lines(columns, rows, form), following

    async def stream() -> AsyncIterator[bytes]:
        yield exports.head(columns, form)
        first: int | None = 1
        while first is not None:
            numbers = range(first, first + dispatcher.fairness.portion(_SPAN))
            began = monotonic()
            text, first = await dispatcher.read(partial(piece, numbers))
            await dispatcher.fairness.rest(began)
            yield text

    return stream()


def _reader(
    project: records.Project, what: Export, status: Status | None, connection: Connection
) -> _Reader:
    """What is fitted is fitted here, once for the whole file."""
    kind = rules_of(project).kind
    if what == "decisions":
        fitted = calibration.corrector(connection, project) if isinstance(kind, Numbers) else None
        return partial(_decisions, project, kind, fitted, status)
    if what == "ranking":
        standings = ranking.read(connection, project.name).data
        rows = [*map(attrgetter(*exports.columns_of(what, "pair")), standings)]
        return lambda *_: (rows, None)
    return partial(_votes, project, kind) if what == "votes" else partial(_labelers, project)


def _span(connection: Connection, project: records.Project, numbers: range) -> Span:
    return Span(connection, project.id, numbers[0], min(numbers[-1], project.last_item))


def _following(project: records.Project, number: int) -> int | None:
    return number if number <= project.last_item else None


def _written(kind: Kind, answer: str | None) -> Written | None:
    return None if answer is None else kind.written(answer)


def _decisions(
    project: records.Project,
    kind: Kind,
    corrector: calibration.Corrector | None,
    status: Status | None,
    connection: Connection,
    numbers: range,
) -> tuple[Rows, int | None]:
    span = _span(connection, project, numbers)
    found = [row for row in span.items() if status is None or row.status == status]
    payloads = items.payloads_of_page(connection, project.id, found)
    size = len(payloads)
    decisions, counts = span.latest_decisions(), span.vote_counts()
    figures = _figures(span, corrector) if corrector else None
    rows = []
    for number, name, gold, state, crowd, *_ in found[:size]:
        # A reopened item has a decision on record, and none in force.
        answer, reason, sure, at = (None,) * 4 if state in _UNDER_WAY else decisions[number]
        label, text = _written(kind, answer), exports.JsonText(payloads[number])
        row = name, state, label, reason, sure, counts.get(number, 0), at, crowd, text
        rows.append((*row, _written(kind, gold), *(figures(number, state) if figures else ())))
    return rows, _following(project, found[size].id if size < len(found) else numbers.stop)


def _figures(
    span: Span, corrector: calibration.Corrector
) -> Callable[[int, Status], Sequence[float | None]]:
    """From a number project's item and its status, to its spread and its calibrated estimate."""
    deciding, standing = span.deciding_votes(), defaultdict[int, dict[int, str]](dict)
    for item, labeler, answer, _ in span.votes():
        standing[item][labeler] = answer

    def figures(item: int, status: Status) -> Sequence[float | None]:
        spread = corrector.kind.spread(() if status in _UNDER_WAY else deciding[item])
        quartiles = [getattr(spread, name) if spread else None for name in exports.SPREAD]
        return *quartiles, corrector.estimate(standing[item])

    return figures


def _votes(
    project: records.Project, kind: Kind, connection: Connection, numbers: range
) -> tuple[Rows, int | None]:
    span, rows = _span(connection, project, numbers), []
    if votes := span.votes():
        names = span.names()
        voters = {each.id: each.name for each in load.labeler_page(connection, project.id)}
        sides: dict[int, Sequence[str]] = {}
        if kind.compares:
            posted = items.with_payloads(connection, project.id, span.items())
            sides = {item.id: kind.candidates(from_json(payload)) for item, payload in posted}
        for item, labeler, answer, at in votes:
            name, gold = names[item]
            vote = name, voters[labeler], kind.written(answer), at
            rows.append((*vote, _written(kind, gold), *sides.get(item, ())))
    return rows, _following(project, numbers.stop)


def _labelers(
    project: records.Project, connection: Connection, numbers: range
) -> tuple[Rows, int | None]:
    found = load.labeler_page(connection, project.id, numbers.start - 1, len(numbers))
    row = attrgetter(
        "id", "a", "c", "quality", "active", "price", "gold.votes", "gold.right", "paused"
    )
    rows = [*map(row, map(labelers.viewer(connection, project), found))]
    return rows, numbers.stop if len(found) == len(numbers) else None
