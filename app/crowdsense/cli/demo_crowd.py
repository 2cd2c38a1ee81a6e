"""The demo's crowd once it is live: labelers who come for work, at a pace that one can watch."""

import heapq
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from itertools import islice
from random import Random
from typing import Self

import httpx

from crowdsense.cli import demo_task
from crowdsense.cli.demo_task import PROJECT
from crowdsense.client import ApiError, Client
from crowdsense.replay.simulation import Case
from crowdsense.schemas import limits
from crowdsense.schemas.votes import Ask

# Each labeler's usual time for a vote lies between these.
_SECONDS = (2, 9)
# A larger crowd takes turns, so that it is no busier than one of this size.
_AT_WORK = 15
# Items are posted so many at a time, whenever fewer than that are untouched.
_BATCH = 25
_MOST_BACKLOG = 1_000
# Beyond this backlog the crowd hurries, to keep up with a quick visitor.
_CALM_BACKLOG, _MOST_HURRY = 100, 5
_SUPPLY_SECONDS = 0.5
# How long a visitor who has left can hold up an item.
_TIMEOUT_SECONDS = 60
_VISITOR_PRICE = Decimal("0.05")


def price(name: str, skill: float) -> Decimal:
    """The skilled cost more, on the whole."""
    return Decimal(max(1, round(6 * skill + Random(name).uniform(-2, 2)))) / 100


@dataclass
class _Member:
    client: Client
    seconds: float
    ask: Ask | None = None


class LiveCrowd:
    """Under `pull` a visitor gets work whenever they come, and holds up only the item they see."""

    def __init__(
        self, admin: Client, url: str, tokens: Mapping[str, str], cases: Iterator[Case], seed: int
    ) -> None:
        self._admin, self._cases, self._rng = admin, cases, Random(seed)
        # One connection serves them all.
        self._transport = httpx.HTTPTransport()
        self._members = {
            name: _Member(
                Client(url, token, retries=2, transport=self._transport, trust_env=False),
                self._rng.uniform(*_SECONDS),
            )
            for name, token in tokens.items()
        }
        # What each labeler would say on the latest items, oldest first.
        self._votes: dict[str, Mapping[str, str]] = {}
        self._hurry = 1.0

    def __enter__(self) -> Self:
        self._admin.change_project(
            PROJECT,
            routing="pull",
            max_open_items=_BATCH,
            ask_timeout_seconds=_TIMEOUT_SECONDS,
            wait_timeout_seconds=_TIMEOUT_SECONDS,
        )
        self._post(2 * _BATCH)
        return self

    def __exit__(self, *_: object) -> None:
        self._transport.close()

    def invitation(self) -> str:
        return self._admin.invite(
            PROJECT, max_uses=limits.INVITATION_USES, price=_VISITOR_PRICE, note="The demo's link"
        ).link

    def work(self) -> None:
        """Until the process is told to stop."""
        now = time.monotonic()
        # Who is next, and when. No labeler has the empty name, which stands for the supply.
        turns = [(now + self._rng.random() * (1 + self._rest(n)), n) for n in self._members]
        turns = sorted([(now, ""), *turns])
        while True:
            due, name = turns[0]
            time.sleep(max(0, due - time.monotonic()))
            pause = max(_SECONDS) if name else _SUPPLY_SECONDS
            # The visitor is the admin, and may ban a labeler or cancel the item that they hold.
            with suppress(ApiError):
                pause = self._take_turn(name) if name else self._supply()
            heapq.heapreplace(turns, (time.monotonic() + pause, name))

    def _take_turn(self, name: str) -> float:
        member = self._members[name]
        ask, member.ask = member.ask, None
        if ask:
            # On an item that the visitor has posted, the simulation can only guess.
            label = self._votes.get(ask.item, {}).get(name) or self._rng.choice(ask.labels)
            member.client.vote(PROJECT, ask.item, label)
            return self._rest(name)
        member.ask = member.client.next_ask(PROJECT).ask
        return member.seconds * self._rng.uniform(0.6, 1.4) / (self._hurry if member.ask else 1)

    def _rest(self, name: str) -> float:
        idle = max(0, len(self._members) / _AT_WORK - 1)
        return idle * self._members[name].seconds / self._hurry

    def _supply(self) -> float:
        totals = self._admin.project(PROJECT).totals
        backlog = totals.queued + totals.open
        self._hurry = min(max(1, backlog / _CALM_BACKLOG), _MOST_HURRY)
        # The backlog's size would not do: a quick visitor may have voted on all of it.
        item = self._admin.item(PROJECT, [*self._votes][-_BATCH])
        touched = item.votes or item.asks or item.skips or item.status not in ("queued", "open")
        if (touched or backlog < _BATCH) and backlog + _BATCH <= _MOST_BACKLOG:
            self._post(_BATCH)
        return _SUPPLY_SECONDS

    def _post(self, count: int) -> None:
        cases = [*islice(self._cases, count)]
        self._admin.post_items(PROJECT, map(demo_task.item, cases))
        self._votes.update((case.item, case.votes) for case in cases)
        for old in [*self._votes][: -2 * _MOST_BACKLOG]:
            del self._votes[old]
