"""Holding a request until there is something to answer. It holds no database connection."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated

from fastapi import Query

from crowdsense.api.route import Call
from crowdsense.schemas.limits import WAIT_SECONDS

Wait = Annotated[
    float, Query(ge=0, le=WAIT_SECONDS, description="Seconds to wait, if there is nothing yet.")
]


async def until[T](
    call: Call,
    project: str,
    wait: float,
    look: Callable[[bool], Awaitable[T]],
    suffices: Callable[[T], object],
) -> T:
    """`look` is told whether it is the first.

    A labeler is woken for their asks, and any other caller for every event.
    """
    if not wait:
        return await look(True)
    dispatcher, clock = call.dispatcher, asyncio.get_running_loop().time
    # A poll that comes during a drain waits a little, or its caller would ask again without pause.
    late = dispatcher.closing
    deadline = clock() + (min(wait, 1) if late else wait)
    # The bell is hung before the first look, so nothing can slip in between the two.
    with dispatcher.bell(project, call.caller.labeler) as bell:
        known = dispatcher.latest(project)
        found = await look(True)
        call.turn.end()
        while not suffices(found) and clock() < deadline and (late or not dispatcher.closing):
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await bell.wait()
            # Most polls run out with nothing having happened, so their first answer still holds.
            if not bell.is_set() and known is not None and known == dispatcher.latest(project):
                break
            # A lease for a caller who has hung up would hold its item for a whole timeout.
            if await call.is_disconnected():
                break
            # The token may have been revoked in the meantime.
            await call.authenticate()
            bell.clear()
            found = await look(False)
    return found
