"""Taking turns at something that needs much memory."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from crowdsense.broker.threads import overloaded
from crowdsense.schemas import limits


class Line:
    """Refuses whoever finds it full, or has waited in it too long."""

    def __init__(self, at_once: int, length: int) -> None:
        self._places, self._room = asyncio.Semaphore(at_once), length

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        if not self._room:
            raise overloaded()
        self._room -= 1
        try:
            await asyncio.wait_for(self._places.acquire(), limits.QUEUE_SECONDS)
        except TimeoutError:
            raise overloaded() from None
        finally:
            self._room += 1
        try:
            yield
        finally:
            self._places.release()
