"""Finding items.

An index of every word would slow each import for the sake of a rare search. So a search goes
through the items in spans, for a fixed time, and says how far it got. The next call goes on there.
"""

from dataclasses import dataclass
from time import monotonic

from pydantic_core import from_json
from sqlalchemy import Connection

from crowdsense.broker.roster import Roster
from crowdsense.broker.rules import rules_of
from crowdsense.engine.kinds.kind import Kind
from crowdsense.schemas.items import AuditState, Status
from crowdsense.schemas.search import ItemFilter
from crowdsense.store import load, sieves
from crowdsense.store.records import Decision, Item, Project

SECONDS = 0.06
_SPAN_SECONDS = 0.015
_FIRST_SPAN, _WIDEST_SPAN = 10, 20_000
_EXCERPT = 160


@dataclass(frozen=True)
class Row:
    id: str
    excerpt: str
    status: Status
    decision: Decision | None
    votes: int
    audit: AuditState | None
    is_gold: bool


@dataclass(frozen=True)
class Found:
    rows: list[Row]
    # The number of the last item looked at, if there are more.
    next: int | None
    # The share of the project's items that lie behind it.
    searched: float


def find(
    connection: Connection, project: Project, wanted: ItemFilter, after: int, limit: int
) -> Found:
    """`after` is the `next` of the call before, or else 0."""
    everything = range(1, project.last_item + 1)
    left = everything[after:]
    if wanted.order == "newest":
        left = everything[: after - 1 if after else None][::-1]
    chosen, numbers = _sieves(connection, project, wanted), list[int]()
    if left and (wanted.audit or wanted.status):
        start = sieves.first_to_pass(connection, chosen[0], project.id, left)
        left = left[left.index(start) :] if start else left[:0]
    width, deadline = _FIRST_SPAN, monotonic() + SECONDS
    while left:
        began, span = monotonic(), left[:width]
        numbers += _sift(connection, project.id, chosen, span)
        if len(numbers) > limit:
            del numbers[limit + 1 :]
            left = left[left.index(numbers.pop()) :]
            break
        left = left[width:]
        if (now := monotonic()) > deadline:
            break
        width = min(1 + int(width * min(_SPAN_SECONDS / (now - began + 1e-6), 4)), _WIDEST_SPAN)
    return Found(
        rows=_rows(connection, project.id, numbers, rules_of(project).kind),
        next=left.start - left.step if left else None,
        searched=1 - len(left) / max(project.last_item, 1),
    )


def _sieves(connection: Connection, project: Project, wanted: ItemFilter) -> list[sieves.Sieve]:
    """The cheapest first, which are those with an index of their own."""
    chosen = [sieves.audited(wanted.audit)] if wanted.audit else []
    if wanted.status:
        chosen.append(sieves.in_status(wanted.status))
    if wanted.gold:
        chosen.append(sieves.gold(wanted.gold == "only"))
    if wanted.labeler:
        roster = Roster(load.labeler_page(connection, project.id))
        chosen.append(sieves.voted_on_by(roster.require(wanted.labeler, "labeler").id))
    if wanted.label:
        chosen += [sieves.last_decided_for(wanted.label), sieves.in_status("decided")]
    if wanted.search:
        chosen.append(sieves.containing(wanted.search))
    return chosen


def _sift(
    connection: Connection, project: int, chosen: list[sieves.Sieve], span: range
) -> list[int]:
    if not chosen:
        return [*span]
    kept = sieves.sift(connection, chosen[0], project, *sorted((span[0], span[-1])))
    for sieve in chosen[1:]:
        if kept:
            kept &= sieves.sift(connection, sieve, project, min(kept), max(kept))
    return sorted(kept, reverse=span.step < 0)


def _rows(connection: Connection, project: int, numbers: list[int], kind: Kind) -> list[Row]:
    items = {item.id: item for item in load.items_numbered(connection, project, numbers)}
    large = [item.id for item in items.values() if item.payload is None]
    raw = sieves.beginnings(connection, project, large, _EXCERPT) if large else {}
    return [_row(items[number], raw.get(number), kind) for number in numbers]


def _excerpt(payload: str, kind: Kind) -> str:
    fields = from_json(payload)
    if kind.compares:
        return " vs ".join(name[: _EXCERPT // 2] for name in kind.candidates(fields))
    texts = [value for value in fields.values() if isinstance(value, str) and value.strip()]
    return " \N{MIDDLE DOT} ".join(texts) if texts or not fields else payload


def _row(item: Item, raw: str | None, kind: Kind) -> Row:
    return Row(
        id=item.name,
        excerpt=_excerpt(item.payload, kind) if item.payload else raw or "",
        status=item.status,
        decision=item.decision(),
        votes=len(item.answers()),
        audit=item.audits[-1].state if item.audits else None,
        is_gold=item.gold is not None,
    )
