"""Fitting models and choosing pairs when they are due, in a process beside the requests."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from crowdsense import metrics
from crowdsense.broker import refits
from crowdsense.broker.complaints import complain
from crowdsense.broker.pairs import rounds
from crowdsense.broker.sideline import Sideline
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import NotFound
from crowdsense.store.database import Database

Submit = Callable[[str, Callable[[Workspace], None]], Awaitable[None]]

RETRY_SECONDS = 10
# The process gives its memory back after so long without work.
IDLE_SECONDS = 300

_log = logging.getLogger(__name__)


class Refitter:
    def __init__(self, database: Database, submit: Submit) -> None:
        self._sideline, self._submit = Sideline(database), submit
        self._retirement: asyncio.TimerHandle | None = None
        self._thread = ThreadPoolExecutor(1, "refit")
        self._due: set[str] = set()
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def notice(self, project: str) -> None:
        """Take note that either is due."""
        self._due.add(project)
        if project not in self._tasks:
            self._tasks[project] = asyncio.create_task(self._run(project))

    def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        if self._retirement:
            self._retirement.cancel()
        self._thread.shutdown(wait=False, cancel_futures=True)
        self._sideline.kill()
        self._thread.shutdown()
        self._sideline.stop()

    async def _run(self, project: str) -> None:
        loop = asyncio.get_running_loop()
        while project in self._due:
            self._due.remove(project)
            try:
                began = loop.time()
                await self._apply(project, rounds.choose, rounds.post)
                # Only a fit is followed by a rest. Labelers wait for a round.
                chosen = loop.time()
                await self._apply(project, refits.fit, refits.store)
            except NotFound:
                # The project has been deleted.
                continue
            except Exception as error:
                metrics.FITS.labels("failed").observe(loop.time() - began)
                complain(_log, f"A fit for project {project!r} failed", error)
                self._due.add(project)
                await asyncio.sleep(RETRY_SECONDS)
            else:
                metrics.FITS.labels("done").observe(loop.time() - began)
                # So that a busy project's fits take at most half of the time.
                await asyncio.sleep(loop.time() - chosen)
        del self._tasks[project]
        if self._retirement:
            self._retirement.cancel()
        self._retirement = loop.call_later(IDLE_SECONDS, self._thread.submit, self._sideline.stop)

    async def _apply[T](
        self,
        project: str,
        work_out: Callable[[Database, str], T | None],
        store: Callable[[Workspace, T], None],
    ) -> None:
        loop = asyncio.get_running_loop()
        if found := await loop.run_in_executor(
            self._thread, self._sideline.call, work_out, project
        ):
            await self._submit(project, lambda space: store(space, found))
