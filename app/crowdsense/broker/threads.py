"""Threads for the database, with a line that is bounded in length and in time."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic

from crowdsense.errors import Unavailable
from crowdsense.schemas import limits


class Threads:
    def __init__(self, count: int, name: str) -> None:
        self._pool = ThreadPoolExecutor(count, name)
        self._jobs = 0

    async def run[T](self, job: Callable[[], T], since: float | None = None) -> T:
        """A job that has waited too long, `since` the given time or now, is refused unrun."""
        if self._jobs >= limits.PROCESS_REQUESTS + limits.LONG_POLLS:
            raise overloaded()
        latest = (since or monotonic()) + limits.QUEUE_SECONDS

        def in_time() -> T:
            if monotonic() > latest:
                raise overloaded()
            return job()

        self._jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, in_time)
        finally:
            self._jobs -= 1

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def overloaded() -> Unavailable:
    return Unavailable("overloaded", "Too many requests are waiting. Send this one again.")
