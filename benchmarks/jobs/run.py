"""One run of a job: its clock, its items, and the labelers' way to the service."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from math import log
from random import Random
from time import perf_counter
from typing import Any

from benchmarks.harness import PAYLOAD, Connection, Refused, in_background
from crowdsense.cli.child import Service
from crowdsense.client import Client
from crowdsense.replay.crowds import Crowd

MINUTE, HOUR = 60, 3_600
PROJECT = "job"
PATH = f"/v1/projects/{PROJECT}"
SCENARIOS = ("all", "vanish", "absent")
# What an honest labeler can be told, when they are slow or the item has ended without them.
_TOO_LATE = ("ask_expired", "ask_withdrawn")
_LONGEST_POLL_SECONDS = 30
_CHECK_SECONDS = 0.1

# All that one labeler does during a run.
Life = Coroutine[Any, Any, None]


@dataclass(frozen=True)
class Job:
    """Times are in simulated seconds."""

    labelers: int
    items: int
    # Simulated seconds to a real one.
    factor: int
    routing: str
    policy: str
    ask_timeout: float
    wait_timeout: float
    # A run fails if an item has not ended this long after the last was posted.
    limit: float
    # From the number of items, the time at which each is posted, in rising order.
    arrivals: Callable[[int, Random], list[float]]
    # Sets up the project's crowd, and returns each labeler's life.
    staff: Callable[[Run, Client], dict[str, Callable[[], Life]]]


def in_batches(items: int, batches: int, every: float) -> list[float]:
    return [number * batches // items * every for number in range(items)]


def around(median: float, rng: Random) -> float:
    """How long a piece of work takes: one in twenty takes more than 2.3 times the median."""
    return rng.lognormvariate(log(median), 0.5)


class Run:
    def __init__(self, job: Job, scenario: str, crowd: Crowd, seed: int, service: Service) -> None:
        self.job, self.scenario, self.crowd, self.seed = job, scenario, crowd, seed
        self.service = service
        # By true agreement with the full crowd, best first.
        self.ranking = sorted(crowd.labelers, key=self._agreements, reverse=True)
        self.best = self.ranking[:2]
        # The order of registration, by which a policy breaks ties before it has learned anything.
        self.labelers = self.best + [name for name in crowd.labelers if name not in self.best]
        self.vanished: set[str] = set()
        self.late_votes = 0
        self.requests_per_second = 0.0
        self._connections: list[Connection] = []
        self._ended = 0
        self._started = perf_counter()

    def _agreements(self, labeler: str) -> int:
        majorities = self.crowd.majorities.items()
        return sum(self.crowd.votes[item][labeler] == label for item, label in majorities)

    def rng(self, *subject: str) -> Random:
        """One stream for each subject, so that the order of the tasks does not shift the draws."""
        return Random(":".join((str(self.seed), *subject)))

    def now(self) -> float:
        return (perf_counter() - self._started) * self.job.factor

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(max(0, seconds) / self.job.factor)

    def poll_seconds(self, seconds: float) -> float:
        """The real `wait` of a long poll that should last this long."""
        return min(max(0, seconds) / self.job.factor, _LONGEST_POLL_SECONDS)

    @asynccontextmanager
    async def connect(self) -> AsyncIterator[Connection]:
        with closing(await Connection.open(self.service.url)) as connection:
            self._connections.append(connection)
            yield connection

    def vanishes(self, labeler: str) -> bool:
        """Call it with an ask in hand, so that whoever vanishes takes one with them."""
        halfway = 2 * self._ended >= len(self.crowd.votes)
        if self.scenario == "vanish" and halfway and labeler in self.best:
            self.vanished.add(labeler)
        return labeler in self.vanished

    def ballot(self, labeler: str, item: str) -> dict[str, str]:
        return {"item": item, "label": self.crowd.votes[item][labeler]}

    async def vote(self, connection: Connection, token: str, vote: dict) -> dict | None:
        """The receipt, or None if the vote came too late."""
        try:
            return await connection.post(f"{PATH}/votes", token, vote)
        except Refused as refusal:
            self.note_refusal(refusal.code)
            return None

    def note_refusal(self, code: str) -> None:
        if code not in _TOO_LATE:
            raise RuntimeError(f"An honest vote was refused with {code}.")
        self.late_votes += 1

    async def play(self, lives: dict[str, Callable[[], Life]]) -> None:
        """Until every item has ended, or the job's limit is reached."""
        absent = self.best if self.scenario == "absent" else []
        present = [life() for name, life in lives.items() if name not in absent]
        times = self.job.arrivals(len(self.crowd.votes), self.rng("arrivals"))
        self._started = perf_counter()
        async with in_background([*present, self._post(times)]):
            await self._watch(until=times[-1] + self.job.limit)
        requests = sum(len(connection.seconds) for connection in self._connections)
        self.requests_per_second = requests / (perf_counter() - self._started)

    async def _post(self, times: Sequence[float]) -> None:
        batches: dict[float, list[dict]] = {}
        for at, item in zip(times, self.crowd.votes, strict=True):
            batches.setdefault(at, []).append({"id": item, "payload": PAYLOAD})
        async with self.connect() as connection:
            for at, items in batches.items():
                await self.sleep(at - self.now())
                await connection.post(f"{PATH}/items/batch", self.service.token, {"items": items})

    async def _watch(self, until: float) -> None:
        async with self.connect() as connection:
            while self._ended < len(self.crowd.votes) and self.now() < until:
                await asyncio.sleep(_CHECK_SECONDS)
                totals = (await connection.get(PATH, self.service.token))["totals"]
                self._ended = totals["decided"] + totals["undecided"]
