"""The background task that delivers. Every replica runs one, and leases keep them apart.

It looks for webhooks with work twice a second, so a busy project's events go out in batches, and
gives each a turn in a task of its own, so a slow receiver holds up no other.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from time import monotonic

from crowdsense import metrics
from crowdsense.broker.complaints import complain
from crowdsense.broker.dispatch import Dispatcher
from crowdsense.broker.webhooks import signing, turns
from crowdsense.broker.webhooks.retries import Sent
from crowdsense.broker.webhooks.sender import Sender, open_sender
from crowdsense.settings import Settings
from crowdsense.store import webhooks

LOOK_SECONDS = 0.5
WEBHOOK_REQUESTS = 16
PROCESS_REQUESTS = 512
# A turn starts requests for this long. Its lease adds their timeout, and time for the database.
START_SECONDS = 1
SPARE_SECONDS = 4
STOP_SECONDS = 2
COMPLAINT_SECONDS = 60

_log = logging.getLogger(__name__)


@asynccontextmanager
async def delivering(dispatcher: Dispatcher, settings: Settings) -> AsyncIterator[None]:
    async with open_sender(settings) as sender:
        courier = Courier(dispatcher, sender, settings)
        try:
            yield
        finally:
            await courier.stop()


class Courier:
    def __init__(self, dispatcher: Dispatcher, sender: Sender, settings: Settings) -> None:
        self._dispatcher, self._sender = dispatcher, sender
        longest_turn = START_SECONDS + settings.webhook_timeout_seconds
        self._lease = timedelta(seconds=longest_turn + SPARE_SECONDS)
        self._patience = timedelta(seconds=settings.webhook_retry_seconds)
        self._turns: dict[webhooks.Ready, asyncio.Task[None]] = {}
        self._more = asyncio.Event()
        # Turns take one writer at a time, which leaves the rest, or SQLite's only one, to votes.
        self._writing = asyncio.Lock()
        self._stopping = False
        self._quiet_until = 0.0
        self._watcher = asyncio.create_task(self._watch())

    async def stop(self) -> None:
        """Turns get a moment to record what they have sent, so that a restart repeats little."""
        self._stopping = True
        self._watcher.cancel()
        tasks = [self._watcher, *self._turns.values()]
        _, late = await asyncio.wait(tasks, timeout=STOP_SECONDS)
        for task in late:
            task.cancel()
        await asyncio.wait(tasks)

    async def _watch(self) -> None:
        while True:
            self._more.clear()
            with self._surviving():
                self._start(
                    await self._dispatcher.read(
                        lambda connection: webhooks.ready(connection, datetime.now(UTC))
                    )
                )
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOK_SECONDS):
                    await self._more.wait()

    def _start(self, found: list[webhooks.Ready]) -> None:
        busy = {(each.project_id, each.id) for each in self._turns}
        room = PROCESS_REQUESTS - sum(map(_requests, self._turns))
        for ready in found:
            if _requests(ready) > room:
                break
            if (ready.project_id, ready.id) not in busy:
                room -= _requests(ready)
                self._turns[ready] = asyncio.create_task(self._take_turn(ready))

    async def _take_turn(self, ready: webhooks.Ready) -> None:
        with self._surviving():
            if await self._deliver(ready):
                self._more.set()
        del self._turns[ready]

    async def _deliver(self, ready: webhooks.Ready) -> bool:
        """True if the webhook has more work at once."""
        async with self._writing:
            turn = await self._dispatcher.write(
                lambda connection: turns.begin(connection, ready, self._lease)
            )
        if turn is None or not turn.messages:
            return turn is not None and turn.behind
        sent = await self._send(turn)
        async with self._writing:
            more = await self._dispatcher.write(
                lambda connection: turns.finish(connection, turn, sent, self._patience)
            )
        return more or turn.behind

    async def _send(self, turn: turns.Turn) -> dict[int, Sent]:
        """What is left unsent stays due, for the next turn."""
        waiting = iter(turn.messages.items())
        sent: dict[int, Sent] = {}
        last_start = monotonic() + START_SECONDS
        failed_in_a_row, halted = 0, False

        async def work() -> None:
            nonlocal failed_in_a_row, halted
            for message_id, event in waiting:
                if halted or self._stopping or monotonic() > last_start:
                    return
                now, content = datetime.now(UTC), signing.body(event)
                headers = signing.headers(turn.webhook, message_id, content, now)
                answer = await self._sender.post(turn.webhook.url, content, headers)
                sent[event.id] = Sent(now, answer)
                metrics.WEBHOOK_ATTEMPTS.labels("accepted" if answer.accepted else "failed").inc()
                failed_in_a_row = 0 if answer.accepted else failed_in_a_row + 1
                halted |= answer.gone or answer.asks_for_rest or failed_in_a_row >= WEBHOOK_REQUESTS

        await asyncio.gather(*(work() for _ in range(min(WEBHOOK_REQUESTS, len(turn.messages)))))
        return sent

    @contextmanager
    def _surviving(self) -> Iterator[None]:
        """All that matters is in the database, so after any failure a later look picks it up."""
        try:
            yield
        except Exception as error:
            if monotonic() < self._quiet_until:
                return
            self._quiet_until = monotonic() + COMPLAINT_SECONDS
            complain(_log, "Webhooks could not be delivered", error)


def _requests(ready: webhooks.Ready) -> int:
    """The most that its turn has under way. A failing receiver gets one, so many can be down."""
    return 1 if ready.failures else WEBHOOK_REQUESTS
