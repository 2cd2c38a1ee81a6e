"""From the event loop to the database.

Each busy project has a lane: a queue of commands and one task that hands them to a thread, a
group at a time. Whatever arrives while a group is committing forms the next, so groups grow with
the load and a lone command waits for nobody.

A lane also wakes the labelers who are waiting for an ask. While there are any, it looks at the
project a few times a second, which is how it hears of asks made by another process.
"""

import asyncio
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine

from crowdsense.broker.group_commit import Command, any_writes, commit_group
from crowdsense.broker.refitter import Refitter
from crowdsense.broker.rules import refit_due
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Unavailable
from crowdsense.store.database import CONNECTIONS, Database

T = TypeVar("T")

GROUP_COMMANDS = 256
QUEUED_COMMANDS = 10_000
GATHER_CALLERS = 32
GATHER_SECONDS = 0.002
WATCH_SECONDS = 0.2
LINGER_SECONDS = 60


@dataclass(eq=False)
class _Lane:
    queue: deque[tuple[Command[Any], asyncio.Future[Any]]] = field(default_factory=deque)
    # `arrival` is set once the queue holds `wanted` commands.
    wanted: int = 1
    arrival: asyncio.Event = field(default_factory=asyncio.Event)
    # Each waiting request's bell, and the labeler that it waits for.
    waiters: dict[asyncio.Event, str] = field(default_factory=dict)
    space: Workspace | None = None


class Dispatcher:
    def __init__(self, database: Database) -> None:
        self.closing = False
        self._database = database
        self._lanes: dict[str, _Lane] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        # Separate pools, so that writers who wait for a lock leave threads for the readers.
        self._writers = ThreadPoolExecutor(CONNECTIONS, "write")
        self._readers = ThreadPoolExecutor(CONNECTIONS, "read")
        self.refitter = Refitter(database, self.submit)

    async def read(self, query: Callable[[Connection], T]) -> T:
        """Run `query` on a snapshot, without any lock."""
        return await _transaction(self._readers, self._database.reader, query)

    async def write(self, change: Callable[[Connection], T]) -> T:
        """Commit a change that lies outside any existing project's lock."""
        return await _transaction(self._writers, self._database.writer, change)

    async def submit(
        self, project: str, run: Callable[[Workspace], T], item: str | None = None
    ) -> T:
        """Run a command with its project locked, and return once it is committed."""
        return await self._queue(project, Command(run, item))

    async def look(self, project: str, run: Callable[[Workspace], T], item: str | None = None) -> T:
        """Run a command that changes nothing. What it reads is mostly in memory already."""
        return await self._queue(project, Command(run, item, writes=False))

    async def _queue(self, project: str, command: Command[T]) -> T:
        lane = self._lane(project)
        if len(lane.queue) >= QUEUED_COMMANDS:
            raise Unavailable("overloaded", "Too many requests are waiting for this project.")
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        lane.queue.append((command, done))
        if len(lane.queue) >= lane.wanted:
            lane.arrival.set()
        return await done

    @contextmanager
    def bell(self, project: str, labeler: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever the labeler may have a new ask."""
        lane, bell = self._lane(project), asyncio.Event()
        lane.waiters[bell] = labeler
        try:
            yield bell
        finally:
            del lane.waiters[bell]

    def stop_waiting(self) -> None:
        """End the long polls, which would otherwise hold up a shutdown."""
        self.closing = True
        for lane in self._lanes.values():
            for bell in lane.waiters:
                bell.set()

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.refitter.close()
        self._writers.shutdown()
        self._readers.shutdown()
        self._database.close()

    def _lane(self, project: str) -> _Lane:
        if project not in self._lanes:
            self._lanes[project] = _Lane()
            task = asyncio.create_task(self._drive(project, self._lanes[project]))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return self._lanes[project]

    async def _drive(self, project: str, lane: _Lane) -> None:
        while lane.queue or lane.waiters:
            answered = await self._commit_next(project, lane)
            _ring(lane)
            await _gather(lane, answered + len(lane.queue))
            await _rest(lane)
        del self._lanes[project]

    async def _commit_next(self, project: str, lane: _Lane) -> int:
        group = [lane.queue.popleft() for _ in range(min(len(lane.queue), GROUP_COMMANDS))]
        commands = [command for command, _ in group]
        threads = self._writers if any_writes(commands) else self._readers
        outcome = await asyncio.get_running_loop().run_in_executor(
            threads, commit_group, self._database, project, lane.space, commands
        )
        lane.space = outcome.space
        if lane.space and refit_due(lane.space.project, lane.space.rules):
            self.refitter.notice(project)
        for (_, done), result in zip(group, outcome.results, strict=True):
            if done.cancelled():
                continue
            if isinstance(result, Exception):
                done.set_exception(result)
            else:
                done.set_result(result)
        return len(group)


def _ring(lane: _Lane) -> None:
    if lane.waiters and lane.space and lane.space.asked:
        asked = {lane.space.roster.by_id[number].name for number in lane.space.asked}
        for bell, labeler in lane.waiters.items():
            if labeler in asked:
                bell.set()


async def _gather(lane: _Lane, callers: int) -> None:
    """Give the callers just answered a moment to join the next group.

    Otherwise a few steady callers split into two groups that take turns, and pay for twice the
    commits. A lone caller is not held up, and with many the groups are large anyway.
    """
    if 1 < callers <= GATHER_CALLERS:
        await _arrivals(lane, callers, GATHER_SECONDS)


async def _arrivals(lane: _Lane, wanted: int, seconds: float) -> None:
    lane.wanted = wanted
    lane.arrival.clear()
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await lane.arrival.wait()


async def _rest(lane: _Lane) -> None:
    """Wait for a command. An idle lane stays for a while, to keep its workspace."""
    if not lane.queue and (lane.waiters or lane.space):
        await _arrivals(lane, 1, WATCH_SECONDS if lane.waiters else LINGER_SECONDS)


async def _transaction(
    threads: ThreadPoolExecutor, engine: Engine, work: Callable[[Connection], T]
) -> T:
    def run() -> T:
        with engine.begin() as connection:
            return work(connection)

    return await asyncio.get_running_loop().run_in_executor(threads, run)
