"""From the event loop to the database.

Each busy project has a lane: a queue of commands and one task that hands them to a thread, a
group at a time. Whatever arrives while a group is committing forms the next, so groups grow with
the load and a lone command waits for nobody.

Many callers are split into two groups that take turns. The answers to one are held until the other
is being written, so that the event loop has its work while the database has its own.

After each group, a lane wakes the requests that wait for what the group has brought. The watcher
nudges it when another process has been at the project.
"""

import asyncio
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from time import monotonic
from typing import Any

from sqlalchemy import Connection, Engine

from crowdsense import metrics
from crowdsense.broker.bells import Bells
from crowdsense.broker.fairness import Fairness
from crowdsense.broker.group_commit import Command, Outcome, any_writes, commit_group
from crowdsense.broker.refitter import Refitter
from crowdsense.broker.rules import refit_due
from crowdsense.broker.threads import Threads, overloaded
from crowdsense.broker.workspace import NeedsLock, Workspace
from crowdsense.errors import Unavailable
from crowdsense.schemas import limits
from crowdsense.store.database import CONNECTIONS, LOOK_UPS, Database

GROUP_COMMANDS = 256
GATHER_CALLERS = 32
GATHER_SECONDS = 0.002
HOLD_SECONDS = 0.01
LINGER_SECONDS = 60
# The database counts as down once the watcher has not heard from it for so long.
SILENT_SECONDS = 3


@dataclass(eq=False)
class _Lane:
    # Each with its answer, and when it came.
    queue: deque[tuple[Command[Any], asyncio.Future[Any], float]] = field(default_factory=deque)
    # `arrival` is set once the queue holds `wanted` commands.
    wanted: int = 1
    arrival: asyncio.Event = field(default_factory=asyncio.Event)
    bells: Bells = field(default_factory=Bells)
    space: Workspace | None = None
    # The results of a group that has ended, for its callers.
    answers: list[tuple[asyncio.Future[Any], Any]] = field(default_factory=list)

    def answer(self) -> None:
        answers, self.answers = self.answers, []
        for done, result in answers:
            if not done.cancelled():
                (done.set_exception if isinstance(result, Exception) else done.set_result)(result)


class Dispatcher:
    def __init__(self, database: Database) -> None:
        self.closing = False
        self.waiter_came = threading.Event()
        self.database = database
        self._lanes: dict[str, _Lane] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        # Separate pools, so that writers who wait for a lock leave threads for the readers.
        self._writers = Threads(CONNECTIONS, "write")
        self._readers = Threads(CONNECTIONS, "read")
        self._look_ups = Threads(LOOK_UPS, "look-up")
        self._checks = Threads(1, "check")
        self.refitter = Refitter(database, self.submit)
        self.fairness = Fairness()
        self.heard_at = monotonic()
        self._long_polls = 0
        metrics.LONG_POLLS.set_function(lambda: self._long_polls)
        metrics.QUEUED.set_function(lambda: sum(len(lane.queue) for lane in self._lanes.values()))
        metrics.DATABASE_UP.set_function(self.database_up)

    def database_up(self) -> bool:
        return monotonic() < self.heard_at + SILENT_SECONDS

    async def read[T](self, query: Callable[[Connection], T]) -> T:
        """Run `query` on a snapshot, without any lock."""
        return await _transaction(self._readers, self.database.reader, query)

    async def look_up[T](self, query: Callable[[Connection], T]) -> T:
        """Read on behalf of a caller not yet known. A flood of those holds up no other reads."""
        return await _transaction(self._look_ups, self.database.reader, query)

    async def check[T](self, query: Callable[[Connection], T]) -> T:
        """The one read that every request waits for, and that therefore waits for no other."""
        return await _transaction(self._checks, self.database.reader, query)

    async def write[T](self, change: Callable[[Connection], T]) -> T:
        """Commit a change that lies outside any existing project's lock."""
        return await _transaction(self._writers, self.database.writer, change)

    async def submit[T](
        self, project: str, run: Callable[[Workspace], T], item: str | None = None
    ) -> T:
        """Run a command with its project locked, and return once it is committed."""
        return await self._queue(project, Command(run, item))

    async def look[T](
        self, project: str, run: Callable[[Workspace], T], item: str | None = None
    ) -> T:
        """Run a command that changes nothing, or calls `need_lock` first."""
        try:
            return await self._queue(project, Command(run, item, writes=False))
        except NeedsLock:
            return await self.submit(project, run, item)

    async def _queue[T](self, project: str, command: Command[T]) -> T:
        lane = self._lane(project)
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        lane.queue.append((command, done, monotonic()))
        if len(lane.queue) >= lane.wanted:
            lane.arrival.set()
        return await done

    @contextmanager
    def bell(self, project: str, labeler: str | None) -> Iterator[asyncio.Event]:
        """Is set whenever there may be an ask for the labeler, or without one, any new event."""
        if self._long_polls >= limits.LONG_POLLS:
            raise overloaded()
        self._long_polls += 1
        lane, bell = self._lane(project), asyncio.Event()
        lane.bells.hung[bell] = labeler
        self.waiter_came.set()
        try:
            yield bell
        finally:
            self._long_polls -= 1
            del lane.bells.hung[bell]
            # Work that this request was woken for, and has not come for, can go to another.
            if bell.is_set() and lane.bells.hung:
                lane.bells.told = None

    def watched(self) -> dict[str, int | None]:
        """The projects that requests are waiting on, and the latest event that those know of."""
        # A copy, since the watcher's thread calls this.
        return {
            name: lane.bells.told for name, lane in self._lanes.copy().items() if lane.bells.hung
        }

    def latest(self, project: str) -> int | None:
        """While a bell is hung: the latest event that this process has noticed, if it is sure."""
        return self._lanes[project].bells.told

    def nudge(self, project: str) -> None:
        """Have the project's lane catch up, unless it is at work anyway."""
        if lane := self._lanes.get(project):
            lane.arrival.set()

    def wake(self, project: str) -> None:
        """Have every request that waits on the project look again."""
        if lane := self._lanes.get(project):
            lane.bells.ring_all()

    def stop_waiting(self) -> None:
        """End the long polls, which would otherwise hold up a shutdown."""
        self.closing = True
        for lane in self._lanes.values():
            lane.bells.ring_all()

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self.refitter.close()
        for threads in (self._writers, self._readers, self._look_ups, self._checks):
            threads.close()
        self.database.close()

    def _lane(self, project: str) -> _Lane:
        if project not in self._lanes:
            self._lanes[project] = _Lane()
            task = asyncio.create_task(self._drive(project, self._lanes[project]))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        return self._lanes[project]

    async def _drive(self, project: str, lane: _Lane) -> None:
        while lane.queue or lane.bells.hung:
            answered = await self._commit_next(project, lane)
            lane.bells.ring(lane.space)
            await _gather(lane, answered + len(lane.queue))
            await _rest(lane)
        del self._lanes[project]

    async def _commit_next(self, project: str, lane: _Lane) -> int:
        loop, size = asyncio.get_running_loop(), len(lane.queue)
        if size > GATHER_CALLERS and not lane.answers:
            size //= 2
        group = [lane.queue.popleft() for _ in range(min(size, GROUP_COMMANDS))]
        commands = [command for command, *_ in group]
        threads = self._writers if any_writes(commands) else self._readers
        writing = partial(loop.call_soon_threadsafe, lane.answer) if lane.answers else None
        commit = partial(commit_group, self.database, project, lane.space, commands, writing)
        latest = loop.call_later(HOLD_SECONDS, lane.answer)
        try:
            outcome = await threads.run(commit, since=group[0][2] if group else None)
        except Unavailable:
            outcome = Outcome([overloaded() for _ in group], lane.space)
        latest.cancel()
        lane.answer()
        lane.space = outcome.space
        if outcome.voted:
            self.fairness.note_votes(project)
        if (now := lane.space) and (now.project.round_due or refit_due(now.project, now.rules)):
            self.refitter.notice(project)
        lane.answers = [*zip((done for _, done, _ in group), outcome.results, strict=True)]
        if not lane.queue or len(group) + len(lane.queue) <= GATHER_CALLERS:
            lane.answer()
        return len(group)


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
    if not lane.queue and (lane.bells.hung or lane.space):
        await _arrivals(lane, 1, LINGER_SECONDS)


async def _transaction[T](threads: Threads, engine: Engine, work: Callable[[Connection], T]) -> T:
    def run() -> T:
        with engine.begin() as connection:
            return work(connection)

    return await threads.run(run)
