"""Seeded walks through everything that can happen to a project, checked after every step."""

import os
from collections import Counter
from contextlib import suppress
from datetime import timedelta
from decimal import Decimal
from random import Random

import pytest

from crowdsense.broker import (
    backlog,
    bans,
    corrections,
    items,
    labelers,
    presence,
    progress,
    workspace,
)
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Conflict
from crowdsense.schemas.corrections import Override
from crowdsense.schemas.items import ItemChange
from crowdsense.schemas.labelers import NewLabeler
from crowdsense.schemas.policies import POLICY_NAMES
from tests.bench import Bench

POLICIES = ["crowdsense", "adaptive", "lead", "random", "iethresh", "everyone"]
PRICES = {"a": Decimal("0.1"), "b": Decimal("0.25"), "c": Decimal("1e-20"), "e": Decimal(1)}
TIMEOUTS = {"ask_timeout_seconds": 10, "wait_timeout_seconds": 30}
STEPS = 120
# For each kind of question: its settings, the likely answer and another, and settings to try.
SCALE = {"min": 0, "max": 9}
KINDS = [
    ({}, ("yes", "no"), {"threshold": [None, {"label": "no", "share": 0.3}]}),
    (
        {"kind": "number", "scale": SCALE, "policy": {"name": "median"}},
        (0, 2.5),
        {
            "scale": [{"tolerance": tolerance} for tolerance in (0, 1.5, 3)],
            "policy": [{"name": name} for name in POLICY_NAMES["number"]],
        },
    ),
    ({"kind": "pair"}, ("left", "tie"), {}),
]


@pytest.fixture(autouse=True)
def tiny_limits(monkeypatch):
    """So that a few dozen items reach every page boundary and overflow."""
    monkeypatch.setattr(backlog, "_PAGE", 2)
    monkeypatch.setattr(progress, "_PULL_AHEAD", 2)
    monkeypatch.setattr(progress, "_PULL_HELD", 3)
    monkeypatch.setattr(bans, "_ITEMS_AT_ONCE", 2)
    monkeypatch.setattr(workspace, "_IDLE_TESTS", 1)


# WALKS=1000 searches further.
@pytest.mark.parametrize("seed", range(int(os.environ.get("WALKS", 6))))
def test_nothing_is_stuck_overspent_or_doubled(database, monkeypatch, seed):
    # The two databases take different walks, and between them each policy has both routings.
    seed = 2 * seed + (database.writer.name == "sqlite")
    rng = Random(seed)
    settings = {
        "policy": {"name": POLICIES[seed // 2 % len(POLICIES)]},
        "routing": ("roster", "pull")[(seed + seed // 2) % 2],
        "max_open_items": rng.randint(1, 5),
        "audit_rate": rng.choice([0, 0.4]),
        "budget": rng.choice([None, 3, 8]),
        "gold_rate": 0.3,
        "gold_min_votes": 2,
    }
    question, answers, changes = KINDS[(0, 0, 1, 0, 2)[seed % 5]]
    bench = Bench(database, monkeypatch, "abcde", PRICES, **TIMEOUTS, **settings | question)
    walk = Walk(bench, rng, answers, changes)
    for _ in range(STEPS):
        walk.step()
        walk.check()
    walk.desert()
    walk.check()
    walk.finish()
    walk.check()


class Walk:
    def __init__(self, bench, rng, answers, changes):
        self.bench, self.rng, self.answers, self.changes = bench, rng, answers, changes
        self.names, self.items = [*"abcde"], []
        # What the service has acknowledged, kept apart from it.
        self.votes, self.skipped, self.banned = {}, set(), set()
        # Every ask ever seen, so that some are answered late, twice or after a withdrawal.
        self.asked = []
        # The open asks after the last step, and since when each labeler has held some.
        self.held, self.holding_since = set(), {}
        self.post()
        self.check()

    def step(self):
        moves = {
            **{self.work: 40, self.post: 8, self.fetch: 8, self.stale_vote: 6, self.skip: 5},
            **{self.undo: 6, self.wait: 7, self.cancel: 2, self.reopen: 5, self.override: 2},
            **{self.ban: 1, self.restart: 3, self.settings: 5, self.crowd: 4, self.schedule: 2},
            **{self.come_or_go: 3, self.set_gold: 3},
        }
        self.bench.replica = self.rng.randrange(2)
        with suppress(Conflict):
            self.rng.choices([*moves], moves.values())[0]()

    def someone(self):
        return self.rng.choice(self.names)

    def some_item(self):
        return self.rng.choice(self.items).id

    def some_schedule(self):
        deadline = self.bench.now + timedelta(seconds=self.rng.uniform(-5, 200))
        return self.rng.choice(
            [{}, {}, {"priority": self.rng.randint(-1, 1)}, {"deadline": deadline}]
        )

    def post(self):
        names = [str(len(self.items) + n) for n in range(self.rng.randint(1, 4))]
        crowd = self.rng.sample("abcdef", self.rng.randint(1, 4))
        own = {"labelers": crowd} if self.rng.random() < 0.2 else {}
        gold = self.rng.choice(self.answers) if self.rng.random() < 0.25 else None
        sides = {side: self.rng.choice("xyz") for side in ("left", "right")}
        schedule = self.some_schedule() if gold is None else {}
        self.bench.post(*names, payload=sides, gold=gold, **own, **schedule)

    def fetch(self, labeler=None):
        labeler = labeler or self.someone()
        found = self.bench.fetch(labeler, self.rng.choice([1, 1, 3]))
        self.asked += [(ask.item, labeler) for ask in found.asks]
        assert not {(ask.item, labeler) for ask in found.asks} & {*self.skipped, *self.votes}
        if not found.asks:
            self.check_idleness(labeler, found.reason)
        return found.asks

    def work(self, labeler=None):
        labeler = labeler or self.someone()
        for ask in (asks := self.fetch(labeler))[:1]:
            self.vote(ask.item, labeler)
        return asks

    def vote(self, item, labeler):
        label = self.answers[self.rng.random() < 1 / 3]
        self.bench.vote(item, **{labeler: label})
        # Repeating a vote that a ban has yet to reach is no new vote.
        if labeler not in self.banned:
            assert self.votes.setdefault((item, labeler), label) == label

    def stale_vote(self):
        if self.asked:
            self.vote(*self.rng.choice(self.asked[-8:]))

    def skip(self):
        self.fetch()
        if self.asked:
            self.bench.skip(*(pair := self.rng.choice(self.asked[-3:])))
            self.skipped.add(pair)

    def undo(self):
        undone = self.bench.undo(self.someone())
        self.votes.pop((undone.item, undone.labeler), None)

    def wait(self):
        self.bench.wait(self.rng.choice([0, 3, 6, 11, 31]))
        self.check_timeouts()

    def cancel(self):
        self.bench.run(corrections.cancel, self.some_item())

    def reopen(self):
        item, discard = self.some_item(), self.rng.random() < 0.4
        self.bench.reopen(item, more_votes=self.rng.randint(1, 2), discard_votes=discard)
        if discard:
            self.votes = {pair: label for pair, label in self.votes.items() if pair[0] != item}

    def override(self):
        self.bench.run(corrections.override, self.some_item(), Override(label=self.answers[1]))

    def set_gold(self):
        self.bench.set_gold(self.some_item(), self.rng.choice(self.answers))

    def ban(self):
        labeler = self.someone()
        self.bench.ban(labeler, self.rng.choice(["changed", "all", "none"]))
        self.banned.add(labeler)
        self.votes = {pair: label for pair, label in self.votes.items() if pair[1] != labeler}

    def restart(self):
        self.bench.restart()

    def settings(self):
        choices = {
            "paused": [True, False, False],
            "budget": [None, self.bench.project().spent + self.rng.randint(0, 3)],
            "max_open_asks": [None, 1, 2],
            "max_open_items": [1, 3, 6],
            "max_votes": [2, 4, 100],
            "routing": ["roster", "pull"],
            "policy": [{"name": name} for name in POLICIES],
            "audit_rate": [0, 0.5],
            "gold_rate": [0, 0.3, 1],
            "gold_bar": [None, 0.5],
        } | self.changes
        # A pause stops the clocks, so they start from its end.
        if self.bench.project().paused:
            self.holding_since = {}
        field = "paused" if self.bench.project().paused else self.rng.choice([*choices])
        self.bench.change(**{field: self.rng.choice(choices[field])})

    def crowd(self):
        if "f" not in self.names and self.rng.random() < 0.3:
            self.bench.run(labelers.add, NewLabeler(id="f"))
            self.names.append("f")
        elif self.rng.random() < 0.3:
            self.bench.change_labeler(self.someone(), price=Decimal(self.rng.randint(0, 9)) / 10)
        elif self.bench.change_labeler(
            name := self.someone(), active=self.rng.random() < 0.7
        ).active:
            self.banned.discard(name)

    def schedule(self):
        self.bench.run(items.change, self.some_item(), ItemChange(**self.some_schedule()))

    def come_or_go(self):
        self.bench.run(self.rng.choice([presence.renew, presence.release]), self.someone())

    def desert(self):
        """When nobody comes any more, no ask is held, and whatever has three votes ends."""
        self.bench.change(paused=False)
        for _ in range(12):
            self.bench.wait(31)
        for item in self.bench.items():
            assert item.asks == []
            if len(item.votes) >= 3 and not item.decision:
                assert item.status == "queued", item

    def finish(self):
        """With everyone back at work and money to spend, every item must end."""
        bench = self.bench
        bench.wait(0)
        bench.change(paused=False, budget=None, gold_bar=None)
        if "f" not in self.names:
            bench.run(labelers.add, NewLabeler(id="f"))
        self.names, self.banned = [*"abcdef"], set()
        for name in self.names:
            bench.change_labeler(name, active=True)
        while any(self.work(name) for name in self.names):
            bench.replica = self.rng.randrange(2)
        assert [item for item in bench.items() if not item.decision] == []
        assert bench.fetch("a").reason == "finished"
        assert bench.project().reserved == 0

    def check(self):
        bench = self.bench
        self.items, project = bench.items(), bench.project()
        assert bench.differences() == []
        assert project.budget is None or project.spent + project.reserved <= project.budget
        cast = [((item.id, v.labeler), v.label) for item in self.items for v in item.votes]
        assert sorted(v for v in cast if v[0][1] not in self.banned) == sorted(self.votes.items())
        assert not {(item.id, name) for item in self.items for name in item.asks} & self.skipped
        assert all(item.asks or item.waiting for item in self.items if not item.decision)
        if project.routing == "roster" and not project.paused:
            self.check_roster(project)
        self.check_memory()
        self.held = {(item.id, name) for item in self.items for name in item.asks}
        earlier = {} if project.paused else self.holding_since
        self.holding_since = {name: earlier.get(name, bench.now) for _, name in self.held}

    def check_roster(self, project):
        """An item waits for a cap only if all whom it could ask are at theirs."""
        held = Counter(name for item in self.items for name in item.asks)
        reasons = {item.id: item.waiting.reason for item in self.items if item.waiting}
        if "max_open_asks" in reasons.values():
            assert max(held.values()) >= project.max_open_asks
        if "max_open_items" in reasons.values() and "budget" not in reasons.values():
            auditing = sum(bool(i.audit and i.audit.state == "pending") for i in self.items)
            assert project.totals.open + auditing >= project.max_open_items

    def check_idleness(self, name, reason):
        project, me = self.bench.project(), self.bench.labeler(name)
        unfinished = [item for item in self.bench.items() if not item.decision]
        assert reason != "finished" or not unfinished
        left = None if project.budget is None else project.budget - project.spent - project.reserved
        if project.paused or not me.active or (left is not None and left < (me.price or 0)):
            return
        # Items open in order, so one that the budget holds back keeps those behind it waiting.
        if any(item.status == "queued" and item.waiting.reason == "budget" for item in unfinished):
            unfinished = [item for item in unfinished if item.status != "queued"]
        for item in unfinished:
            touched = {each.labeler for each in (*item.votes, *item.skips)}
            touched |= {vote.labeler for vote in item.retracted if vote.cause == "voided"}
            if item.waiting and name in (item.labelers or name) and name not in touched:
                held_back = {"min_labelers", "unknown_labelers", "max_open_items", "budget"}
                assert item.waiting.reason in held_back, item

    def check_timeouts(self):
        bench = self.bench
        assert not any(
            i.deadline and i.deadline <= bench.now for i in bench.items() if not i.decision
        )
        assert all(bench.labeler(name).ban.done for name in self.banned)

        still_held = {(item.id, name) for item in bench.items() for name in item.asks} & self.held
        for _, name in still_held:
            since = self.holding_since[name]
            silent = bench.now - max(since, bench.labeler(name).worked_at or since)
            assert (
                silent.total_seconds() < TIMEOUTS["ask_timeout_seconds"] or bench.project().paused
            )

    def check_memory(self):
        """What a replica remembers, once it has caught up, is what the database holds."""

        def state(space):
            awaiting = {labeler: held for labeler, held in space.awaiting.items() if held}
            tests = {name: item for name, item in space.tests.items() if item.in_use}
            return (
                space.open,
                space.wanting,
                awaiting,
                tests,
                space.roster.by_id,
                space.project.spending,
            )

        def compare(space):
            assert state(space) == state(Workspace(space.connection, space.project, False))

        self.bench.run(compare, writes=False)
