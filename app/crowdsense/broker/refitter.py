"""Fitting models and choosing pairs when they are due, in a thread beside the requests."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

from crowdsense.broker import refits
from crowdsense.broker.pairs import rounds
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import NotFound
from crowdsense.store.database import Database

Submit = Callable[[str, Callable[[Workspace], None]], Awaitable[None]]

RETRY_SECONDS = 10

_log = logging.getLogger(__name__)


class Refitter:
    def __init__(self, database: Database, submit: Submit) -> None:
        self._database, self._submit = database, submit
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
        self._thread.shutdown(cancel_futures=True)

    async def _run(self, project: str) -> None:
        loop = asyncio.get_running_loop()
        while project in self._due:
            self._due.remove(project)
            try:
                await self._apply(project, rounds.choose, rounds.post)
                # Only a fit is followed by a rest. Labelers wait for a round.
                began = loop.time()
                await self._apply(project, refits.fit, refits.store)
            except NotFound:
                # The project has been deleted.
                continue
            except Exception:
                _log.exception("A fit for project %r failed.", project)
                self._due.add(project)
                await asyncio.sleep(RETRY_SECONDS)
            else:
                # So that a busy project's fits take at most half of the time.
                await asyncio.sleep(loop.time() - began)
        del self._tasks[project]

    async def _apply[T](
        self,
        project: str,
        work_out: Callable[[Database, str], T | None],
        store: Callable[[Workspace, T], None],
    ) -> None:
        loop = asyncio.get_running_loop()
        if found := await loop.run_in_executor(self._thread, work_out, self._database, project):
            await self._submit(project, lambda space: store(space, found))
