"""One project in memory: its settings, labelers and open items, and the changes not yet written.

A workspace is only changed while its project is locked, and every change writes an event. It
outlives the transaction; see `catching_up`. After any failure it is thrown away.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from datetime import UTC, datetime
from random import Random
from typing import Any

from sqlalchemy import Connection

from crowdsense.broker.gold.bank import Bank
from crowdsense.broker.lookahead import Lookahead
from crowdsense.broker.roster import Roster
from crowdsense.broker.rules import rules_of, stored_model
from crowdsense.engine.learning import Snapshot
from crowdsense.engine.policy import Context, Counts, Situation, draws
from crowdsense.schemas.items import Status
from crowdsense.store import changes, gold, load
from crowdsense.store.records import Ask, Event, Item, Labeler, Project

# So many gold items stay in memory while nobody holds them, since the next labeler soon will.
_IDLE_TESTS = 50


class NeedsLock(Exception):
    """A command that was taken to be read-only has something to change."""


class Workspace:
    lookahead: Lookahead

    def __init__(self, connection: Connection, project: Project, locked: bool) -> None:
        # The gold items that labelers hold, and a few that they lately held, the latest last.
        self.tests: dict[str, Item] = {}
        self.bank: Bank | None = None
        self.begin(connection, locked)
        self.model: Snapshot | None = None
        self.rules = rules_of(project)
        self.adopt(project)
        self.changes = changes.Changes()
        self.marked_at: datetime | None = None
        # Other items that this transaction has named. None marks a name that does not exist.
        self._seen: dict[str, Item | None] = {}
        # The items that collect votes: those whose status is open, and those under audit.
        self.open: dict[str, Item] = {}
        # For each labeler, the items that await their vote, by number.
        self.awaiting: defaultdict[int, dict[int, Item]] = defaultdict(dict)
        # The open items that are owed votes, by number.
        self.wanting: dict[int, Item] = {}
        self.hold(load.open_items(connection, project.id))
        self.hold(gold.in_use(connection, project.id) if project.totals["gold"] else ())
        self.rewind()

    def begin(self, connection: Connection, locked: bool) -> None:
        self.connection, self._locked = connection, locked
        self.now = datetime.now(UTC)
        # The labelers who may have a new ask since the last transaction.
        self.asked: set[int] = set()
        # Those who may have come within reach since items were last offered around.
        self.freed: set[int] = set()
        # The kind of each event of this transaction, and the items that they name.
        self.recorded: list[str] = []
        self._named: set[int] = set()
        if len(self.tests) > _IDLE_TESTS:
            for name in [n for n, item in self.tests.items() if not item.in_use][:-_IDLE_TESTS]:
                del self.tests[name]

    def need_lock(self) -> None:
        """For a command that mostly just reads, before its first change."""
        if not self._locked:
            raise NeedsLock

    def adopt(self, project: Project) -> None:
        self.project = project
        self.roster = Roster(load.labeler_page(self.connection, project.id))
        self.read_settings()

    def hold(self, items: Iterable[Item]) -> None:
        for item in items:
            (self.open if item.gold is None else self.tests)[item.name] = item
            self._file(item)
            for ask in item.open_asks():
                self._await(item, ask.labeler_id)

    def let_go(self, numbers: Set[int]) -> None:
        for item in [item for item in self.held() if item.id in numbers]:
            del (self.open if item.gold is None else self.tests)[item.name]
            self._file(item)
            for ask in item.open_asks():
                del self.awaiting[ask.labeler_id][item.id]

    def held(self) -> list[Item]:
        """All that can have an open ask."""
        return [*self.open.values(), *self.tests.values()]

    def _await(self, item: Item, labeler: int) -> None:
        self.awaiting[labeler][item.id] = item
        self.asked.add(labeler)

    def read_settings(self) -> None:
        was_paused, self.rules = self.rules.settings.paused, rules_of(self.project)
        if was_paused and not self.rules.settings.paused:
            self.asked.update(self.awaiting)
        self.model = self.model or stored_model(self.connection, self.project, self.rules)
        self.brief_policy()

    def brief_policy(self) -> None:
        """Tell the policy everything afresh, after a change to more than the counts."""
        rows = self.roster.by_id
        prices = {
            number: float(row.price)
            for number, row in rows.items()
            if row.active and row.price is not None
        }
        context = Context(self.rules.kind, prices, self.model)
        self.learned = self.rules.policy.start(self.counts(rows), context)

    def put_model(self, model: Snapshot) -> None:
        self.model = model
        self.brief_policy()
        self.record("model.fitted")

    def outdate_model(self) -> None:
        """After the event of a change that a model cannot just add to what it knows."""
        self.project.model_outdated = self.project.last_event

    def rewind(self) -> None:
        """Forget the front of the queue, after a change to which items can open."""
        self.lookahead = Lookahead(complete=not self.project.totals["queued"])

    def situation(self, item: Item) -> Situation:
        return Situation(item.answers(), item.awaited(), self.roster.crowd(item), self.rules.kind)

    def draws(self, item: Item) -> Random:
        return draws(self.rules.settings.seed, item.name, len(item.asks))

    def expect(self, moment: datetime | None) -> None:
        """See that the project is swept for timeouts by then."""
        if moment and (self.project.due_at is None or moment < self.project.due_at):
            self.project.due_at, self.changes.project = moment, True

    def counts(self, labelers: Iterable[int]) -> Mapping[int, Counts]:
        rows = self.roster.by_id
        return {number: Counts(rows[number].a, rows[number].c) for number in labelers}

    def prefetch(self, names: Iterable[str]) -> None:
        """Load these items together, which saves `find` a query for each."""
        wanted = self._not_held(names)
        self._seen.update(dict.fromkeys(wanted))
        if wanted:
            for item in load.items_named(self.connection, self.project.id, wanted):
                self._seen[item.name] = item

    def find(self, name: str) -> Item | None:
        if item := self.open.get(name) or self.lookahead.items.get(name) or self.tests.get(name):
            return item
        if name not in self._seen:
            self.prefetch([name])
        return self._seen[name]

    def fingerprints(self, names: Sequence[str]) -> dict[str, int]:
        """Those of the items that exist. It is all that a repeated item is compared by."""
        elsewhere = self._not_held(names)
        found = load.fingerprints(self.connection, self.project.id, elsewhere) if elsewhere else {}
        held = filter(None, map(self.find, {*names}.difference(elsewhere)))
        return found | {item.name: item.fingerprint for item in held}

    def _not_held(self, names: Iterable[str]) -> list[str]:
        opened, ahead, tests, seen = self.open, self.lookahead.items, self.tests, self._seen
        return [n for n in names if not (n in opened or n in ahead or n in tests or n in seen)]

    def payload(self, item: Item) -> str:
        return item.payload or load.payloads(self.connection, self.project.id, [item.id])[item.id]

    def record(
        self, kind: str, item: Item | None = None, labeler: int | None = None, **data: object
    ) -> None:
        """Write an event. Every change needs one, or other processes would not learn of it."""
        self.project.last_event += 1
        self.project.changed_at = self.now
        number = item.id if item else None
        event = Event(self.project.last_event, kind, number, labeler, self.now, data or None)
        self.changes.events.append(event)
        self.recorded.append(kind)
        if item:
            self._named.add(item.id)

    def put_labelers(self, *labelers: Labeler) -> None:
        for labeler in labelers:
            self.put_presence(labeler)
        counts = self.counts(labeler.id for labeler in labelers)
        self.learned = self.rules.policy.learn(self.learned, counts)

    def put_presence(self, labeler: Labeler) -> None:
        """Note a change to a labeler that leaves their counts as they are."""
        self.roster.put(labeler)
        self.changes.labelers[labeler.id] = labeler

    def add_item(self, item: Item) -> None:
        self.changes.new_items[item.id] = self._seen[item.name] = item
        self.project.totals[item.status] += 1

    def put_ask(self, item: Item, ask: Ask) -> None:
        """Note an ask that has just been opened or closed."""
        self.changes.asks[item.id, ask.id] = ask
        if ask.state == "open":
            self._await(item, ask.labeler_id)
        else:
            del self.awaiting[ask.labeler_id][item.id]
        if item.gold is not None:
            item.in_use = bool(item.open_asks())
            self.tests.pop(item.name, None)
            self.changes.items[item.id] = self.tests[item.name] = item

    def move(self, item: Item, status: Status, **data: object) -> None:
        self.project.totals[item.status] -= 1
        self.project.totals[status] += 1
        item.status, item.waits_for = status, None
        self.changes.items[item.id] = item
        self._requeue(item)
        self._changed(item, f"item.{status}", **data)

    def reschedule(self, item: Item) -> None:
        """Note a new priority or deadline."""
        self.changes.items[item.id] = item
        self._requeue(item)
        self._changed(item, "item.changed")
        self.expect(item.deadline)

    def _requeue(self, item: Item) -> None:
        self.lookahead.items.pop(item.name, None)
        if item.status == "queued":
            self.lookahead.admit(item.place, item.barred())

    def owe(self, item: Item, votes: int) -> None:
        if item.owed != votes:
            self.project.owed += votes - item.owed
            item.owed, self.changes.project = votes, True
            self._put_item(item)

    def stall(self, item: Item, since: datetime | None) -> None:
        """Start or stop the clock of an item that has nobody to ask."""
        self.expect(since and since + self.rules.wait_timeout)
        if item.stalled_at != since:
            item.stalled_at = since
            self._put_item(item)

    def _put_item(self, item: Item) -> None:
        self.changes.items[item.id] = item
        self._file(item)
        if item.id not in self._named:
            self.record("item.changed", item)

    def _file(self, item: Item) -> None:
        if item.owed and item.name in self.open:
            self.wanting[item.id] = item
        else:
            self.wanting.pop(item.id, None)

    def put_audit(self, item: Item, event: str) -> None:
        """Note that the item's latest audit has just started, changed or ended."""
        self.changes.audits[item.id, item.audits[-1].id] = item.audits[-1]
        self._changed(item, event)

    def _changed(self, item: Item, event: str, **data: Any) -> None:
        self._seen[item.name] = item
        if item.status == "open" or item.under_audit():
            self.open[item.name] = item
        else:
            self.open.pop(item.name, None)
        self._file(item)
        self.record(event, item, **data)

    def flush(self) -> None:
        """Write the changes so far, so that queries see them. This does not commit."""
        changes.write(self.connection, self.project, self.changes)
        for item in self.changes.new_items.values():
            if item.payload_bytes > load.SMALL_PAYLOAD:
                item.payload = None
        self.changes = changes.Changes()
        self._seen = {}
