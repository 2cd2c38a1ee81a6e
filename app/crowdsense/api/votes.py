import asyncio
from contextlib import suppress
from typing import Annotated

from fastapi import Query

from crowdsense.api.openapi import errors
from crowdsense.api.route import Call, PathId, allow, guarded_router
from crowdsense.broker import votes
from crowdsense.errors import Forbidden, Invalid
from crowdsense.schemas.items import Item
from crowdsense.schemas.limits import WAIT_SECONDS
from crowdsense.schemas.votes import NewVote, NextAsk, Receipt

router = guarded_router("/v1/projects/{project}", "voting")

Wait = Annotated[
    float, Query(ge=0, le=WAIT_SECONDS, description="Seconds to wait for an ask, if there is none.")
]


@router.post("/votes", responses=errors(409), openapi_extra=allow("admin", "requester", "labeler"))
async def vote(call: Call, project: PathId, new: NewVote) -> Item | Receipt:
    """Answers once the vote is committed, and is safe to repeat.

    A labeler gets a receipt. An admin or a requester gets the item after this vote.
    """
    own = call.caller.labeler
    labeler = new.labeler or own
    if labeler is None:
        raise Invalid("labeler", "Name the labeler whose vote this is.")
    if own not in (None, labeler):
        raise Forbidden("wrong_labeler", f"This token votes as {own!r} only.", "labeler")
    cast = votes.vote_for if own is None else votes.vote_as
    return await call.dispatcher.submit(
        project, lambda space: cast(space, new.item, labeler, new.label), new.item
    )


@router.post("/asks/next", openapi_extra=allow("labeler"))
async def next_ask(call: Call, project: PathId, wait: Wait = 0) -> NextAsk:
    """The caller's first unanswered ask, with items already under way first. Safe to repeat."""
    dispatcher, labeler = call.dispatcher, str(call.caller.labeler)

    async def look() -> NextAsk:
        return await dispatcher.look(project, lambda space: votes.next_ask(space, labeler))

    if not wait:
        return await look()
    clock = asyncio.get_running_loop().time
    deadline = clock() + wait
    # The bell is hung before the first look, so no ask can slip in between the two.
    with dispatcher.bell(project, labeler) as bell:
        while not (found := await look()).ask and clock() < deadline and not dispatcher.closing:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await bell.wait()
            bell.clear()
            # The token may have been revoked in the meantime.
            await call.authenticate()
    return found
