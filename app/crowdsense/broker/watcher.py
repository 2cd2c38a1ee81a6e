"""Noticing what no request to this process brings: time passing, and other processes' commits.

One query covers every project. It is a poll, because LISTEN does not work behind a pooler, and it
has a thread of its own, so that a look that finds nothing does not wake the event loop. It also
tells whether the database is up.
"""

import asyncio
import logging
from datetime import UTC, datetime
from threading import Event, Thread
from time import monotonic

from crowdsense.broker import deletion, timeouts
from crowdsense.broker.complaints import complain
from crowdsense.broker.dispatch import Dispatcher
from crowdsense.errors import NotFound
from crowdsense.store import queue

# Between two looks, and what is added to that while no request is waiting.
WATCH_SECONDS = 0.05
IDLE_SECONDS = 0.2
RETRY_SECONDS = 2
COMPLAINT_SECONDS = 60

_log = logging.getLogger(__name__)


class Watcher:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher, self._loop = dispatcher, asyncio.get_running_loop()
        self._sweeps: dict[str, asyncio.Task[None]] = {}
        self._closed = Event()
        self._thread = Thread(target=self._watch, name="watch", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closed.set()
        self._thread.join()
        for task in self._sweeps.values():
            task.cancel()

    def _watch(self) -> None:
        dispatcher, quiet_until = self._dispatcher, 0.0
        while not self._closed.wait(WATCH_SECONDS):
            dispatcher.waiter_came.clear()
            watched = dispatcher.watched()
            try:
                self._look(watched)
            except Exception as error:
                if monotonic() > quiet_until:
                    quiet_until = monotonic() + COMPLAINT_SECONDS
                    complain(_log, "The database did not answer", error)
                self._closed.wait(IDLE_SECONDS)
            if not watched:
                dispatcher.waiter_came.wait(IDLE_SECONDS)

    def _look(self, watched: dict[str, int | None]) -> None:
        with self._dispatcher.database.glance.connect() as connection:
            rows = queue.stirring(connection, watched.keys(), datetime.now(UTC))
        self._dispatcher.heard_at = monotonic()
        for project in watched.keys() - {name for name, *_, there in rows if there}:
            self._loop.call_soon_threadsafe(self._dispatcher.wake, project)
        for project, last_event, due, _ in rows:
            if due:
                self._loop.call_soon_threadsafe(self._start_sweep, project)
            if watched.get(project, last_event) != last_event:
                self._loop.call_soon_threadsafe(self._dispatcher.nudge, project)

    def _start_sweep(self, project: str) -> None:
        if project not in self._sweeps and not self._closed.is_set():
            self._sweeps[project] = asyncio.create_task(self._sweep(project))

    async def _sweep(self, project: str) -> None:
        try:
            try:
                while await self._dispatcher.submit(project, timeouts.sweep):
                    pass
            except NotFound:
                await deletion.remove_rows(self._dispatcher, project)
        except Exception as error:
            complain(_log, f"What is due in project {project!r} could not be done", error)
            await asyncio.sleep(RETRY_SECONDS)
        finally:
            del self._sweeps[project]
