"""Working out a project's counts and money from its record, to compare them with the stored ones.

It reads one snapshot, a page of items at a time, so it can run beside the service.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection

from crowdsense.broker import audits, items
from crowdsense.broker.pairs import tally
from crowdsense.broker.rules import rules_of
from crowdsense.engine.kinds.kind import Kind
from crowdsense.store import gold, load, pairs, past_votes
from crowdsense.store.costs import Cost, Spending
from crowdsense.store.records import Item, Labeler, Project

_PAGE = 1_000


@dataclass
class _Books:
    kind: Kind
    totals: Counter[str] = field(default_factory=Counter)
    a: Counter[int] = field(default_factory=Counter)
    c: Counter[int] = field(default_factory=Counter)
    votes: Counter[int] = field(default_factory=Counter)
    audits: Counter[tuple[str, str, float]] = field(default_factory=Counter)
    # By labeler, by group, and by whether the vote is right.
    gold: Counter[tuple[int, str, bool]] = field(default_factory=Counter)
    pairs: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    spending: Spending = field(default_factory=Spending)
    owed: int = 0

    def enter(self, item: Item) -> None:
        self.totals.update({item.status: 1, "votes": len(item.answers())})
        self.a.update(item.credited())
        self.c.update(item.credited().keys())
        self.votes.update(vote.labeler_id for vote in item.votes if vote.retracted != "undone")
        self.audits.update(audits.counted_under(self.kind, each) for each in item.audits)
        self.owed += item.owed
        work, audit, sums = item.paid("work"), item.paid("audit"), self.spending
        sums.cast += work + audit
        sums.audits += audit
        sums.reserved += Cost.of(ask.price for ask in item.open_asks())
        if item.status in ("decided", "undecided"):
            sums.work += work
        if (known := item.gold) is not None:
            self.totals["gold"] += 1
            sums.gold += item.paid("gold")
            sums.cast += item.paid("gold")
            for labeler, vote in item.answers().items():
                self.gold[labeler, self.kind.group(known), self.kind.agrees(vote, known)] += 1


def differences(connection: Connection, project: Project) -> Iterator[str]:
    """A sentence for each. A sound project has none."""
    books, after = _Books(rules_of(project).kind), 0
    labelers = {each.id: each for each in load.labeler_page(connection, project.id)}
    while page := load.item_page(connection, project.id, None, after, _PAGE):
        for item in page:
            books.enter(item)
            yield from (f"Item {item.name!r} {fault}." for fault in _faults(item, labelers))
        if books.kind.compares:
            books.pairs.update(_compared(connection, project, books.kind, page))
        after = page[-1].id

    yield from _compare("The total {!r}", project.totals, books.totals)
    for labeler in labelers.values():
        a, c = past_votes.counts(connection, project.id, *labeler.names)
        found = a + books.a[labeler.id], c + books.c[labeler.id]
        stored = {labeler.name: (labeler.a, labeler.c)}
        yield from _compare("(a, c) of {!r}", stored, {labeler.name: found})
        cast = {labeler.name: books.votes[labeler.id]}
        yield from _compare("The count of votes by {!r}", {labeler.name: labeler.votes}, cast)
    counted = {
        (state, to, rate): n for state, to, rate, n in load.audit_counts(connection, project.id)
    }
    yield from _compare("The count of audits {}", counted, books.audits)
    yield from _gold_differences(connection, project, labelers, books)
    decided = pairs.tally(connection, project.id)
    yield from _compare("The count of decisions {}", decided, books.pairs)
    yield from _compare("The sum {!r}", _sums(project.spending), _sums(books.spending))
    numbers = {"events": project.last_event, "items": project.last_item, "owed votes": project.owed}
    events = load.count_events(connection, project.id)
    recounted = {"events": events, "items": after, "owed votes": books.owed}
    yield from _compare("The number of {}", numbers, recounted)
    budget, used = rules_of(project).settings.budget, books.spending.committed.money
    if budget is not None and used > budget:
        yield f"{used:f} is spent or reserved, which is over the budget of {budget:f}."


def _compared(
    connection: Connection, project: Project, kind: Kind, page: list[Item]
) -> Iterator[tuple[str, str, str]]:
    decided = [item for item in page if item.status == "decided" and item.gold is None]
    for item, payload in items.with_payloads(connection, project.id, decided):
        if key := tally.counted_under(kind, item, payload):
            yield key


def _gold_differences(
    connection: Connection, project: Project, labelers: Mapping[int, Labeler], books: _Books
) -> Iterator[str]:
    stored, votes, right = dict[tuple[int, str, bool], int](), Counter[int](), Counter[int]()
    for number, group, cast, hits in gold.counts(connection, project.id):
        stored |= {(number, group, True): hits, (number, group, False): cast - hits}
    yield from _compare("The count of gold votes {}", stored, books.gold)
    for (number, _, is_right), count in books.gold.items():
        votes[number] += count
        right[number] += count * is_right
    yield from _compare(
        "The gold score of {!r}",
        {each.name: (each.gold_right, each.gold_votes) for each in labelers.values()},
        {each.name: (right[each.id], votes[each.id]) for each in labelers.values()},
    )


def _sums(spending: Spending) -> dict[str, Any]:
    """`everyone` is left out. It was never spent, and rests on prices that are not on record."""
    costs = {
        name: getattr(spending, name) for name in ("cast", "reserved", "work", "audits", "gold")
    }
    return {
        f"{name}.{part}": getattr(cost, part)
        for name, cost in costs.items()
        for part in Cost.__match_args__
    }


def _compare(what: str, stored: Mapping[Any, Any], found: Mapping[Any, Any]) -> Iterator[str]:
    for key in {**stored, **found}:
        if (kept := stored.get(key, 0)) != (due := found.get(key, 0)):
            yield f"{what.format(key)} is stored as {kept}, and the record gives {due}."


def _faults(item: Item, labelers: Mapping[int, Labeler]) -> Iterator[str]:
    voters = sorted(vote.labeler_id for vote in item.votes if not vote.retracted)
    awaited = [ask.labeler_id for ask in item.open_asks()]
    if len({*voters, *awaited}) < len(voters) + len(awaited):
        yield "has two votes or asks for one labeler"
    if voters != sorted(ask.labeler_id for ask in item.asks if ask.state == "answered"):
        yield "has votes that do not match its answered asks"
    if item.status == "open" or item.under_audit():
        if not (awaited or item.owed):
            yield "is stuck: it awaits nobody, and is owed no vote"
    elif awaited and item.gold is None:
        yield f"is {item.status}, and still awaits a vote"
    if item.in_use != bool(awaited and item.gold):
        yield "is marked wrongly as to whether someone holds it as gold"
    if any(labelers[each].away or not labelers[each].active for each in awaited):
        yield "awaits a labeler who is away or deactivated"
    if item.status not in ("queued", "open") and not (
        item.decisions and (item.decisions[-1].answer is not None) == (item.status == "decided")
    ):
        yield f"is {item.status}, and its decisions do not say so"
