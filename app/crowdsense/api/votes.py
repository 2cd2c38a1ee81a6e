from functools import partial

from crowdsense.api import long_poll
from crowdsense.api.long_poll import Wait
from crowdsense.api.openapi import errors
from crowdsense.api.route import Call, PathId, allow, guarded_router
from crowdsense.broker import corrections, fetching, presence, votes
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Invalid
from crowdsense.schemas.fields import Id
from crowdsense.schemas.items import Item
from crowdsense.schemas.votes import (
    Fetch,
    Holding,
    NewSkip,
    NewVote,
    NewVotes,
    NextAsk,
    NextAsks,
    Outcomes,
    Receipt,
    ReceiptAndNext,
    Skipped,
    Undo,
)

router = guarded_router("/v1/projects/{project}", "voting")

_VOTERS = allow("admin", "requester", "labeler")


@router.post("/votes", responses=errors(409), openapi_extra=_VOTERS)
async def vote(call: Call, project: PathId, new: NewVote) -> Item | ReceiptAndNext | Receipt:
    """Answers once the vote is committed, and is safe to repeat.

    A labeler gets a receipt. An admin or a requester gets the item after this vote.
    """
    labeler, own = call.acting_as(new.labeler), _is_labeler(call, new.next)

    def cast(space: Workspace) -> Item | Receipt:
        if not own:
            return votes.vote_for(space, new.item, labeler, new.label, new.round)
        receipt = votes.vote_as(space, new.item, labeler, new.label, new.round)
        if not new.next:
            return receipt
        return ReceiptAndNext(**dict(receipt), next=fetching.next_ask(space, labeler))

    return await call.dispatcher.submit(project, cast, new.item)


@router.post("/asks/next", openapi_extra=allow("labeler"))
async def next_ask(call: Call, project: PathId, wait: Wait = 0) -> NextAsk:
    """The caller's first unanswered ask. Under `pull`, a new lease if they hold none.

    Safe to repeat.
    """
    labeler = call.acting_as(None)

    async def look(first: bool) -> NextAsk:
        return await call.dispatcher.look(
            project, lambda space: fetching.next_ask(space, labeler, first)
        )

    return await long_poll.until(call, project, wait, look, lambda found: found.ask)


@router.post("/asks/batch", openapi_extra=allow("labeler"))
async def next_asks(call: Call, project: PathId, wanted: Fetch, wait: Wait = 0) -> NextAsks:
    """As `asks/next`, for a worker that answers several at once. Safe to repeat."""
    labeler = call.acting_as(None)

    async def look(first: bool) -> NextAsks:
        return await call.dispatcher.look(
            project, lambda space: fetching.next_asks(space, labeler, wanted, first)
        )

    return await long_poll.until(call, project, wait, look, lambda found: found.asks)


@router.post("/votes/batch", openapi_extra=_VOTERS)
async def vote_batch(call: Call, project: PathId, batch: NewVotes) -> Outcomes:
    """Each vote is stored or refused on its own, so check `refused`. Safe to repeat."""
    own = _is_labeler(call, batch.next is not None)
    ballots = [(each.item, call.acting_as(each.labeler), each.label) for each in batch.votes]

    def cast(space: Workspace) -> Outcomes:
        outcomes = votes.vote_each(space, ballots, explain=not own)
        return Outcomes(
            votes=outcomes,
            refused=sum(outcome.error is not None for outcome in outcomes),
            next=batch.next and fetching.next_asks(space, call.acting_as(None), batch.next),
        )

    return await call.dispatcher.submit(project, cast)


@router.post("/skips", responses=errors(409), openapi_extra=_VOTERS)
async def skip(call: Call, project: PathId, new: NewSkip) -> Skipped:
    """Pass on an ask, without penalty. The item never returns to this labeler. Safe to repeat."""
    labeler, explain = call.acting_as(new.labeler), not _is_labeler(call)
    return await call.dispatcher.submit(
        project,
        lambda space: votes.skip(space, new.item, labeler, new.reason, explain=explain),
        new.item,
    )


@router.post("/votes/undo", responses=errors(409), openapi_extra=_VOTERS)
async def undo_vote(call: Call, project: PathId, wanted: Undo) -> Receipt:
    """Take back a vote while its item is open. The labeler holds the ask again."""
    labeler, explain = call.acting_as(wanted.labeler), not _is_labeler(call)
    return await call.dispatcher.submit(
        project,
        lambda space: corrections.undo(space, labeler, wanted.item, explain=explain),
        wanted.item,
    )


@router.post("/asks/renew", openapi_extra=_VOTERS)
async def renew_asks(call: Call, project: PathId, labeler: Id | None = None) -> Holding:
    """Start the timeout of all the labeler's asks anew. A labeler who was away is back."""
    renew = partial(presence.renew, labeler_name=call.acting_as(labeler))
    return await call.dispatcher.submit(project, renew)


@router.post("/asks/release", openapi_extra=_VOTERS)
async def release_asks(call: Call, project: PathId, labeler: Id | None = None) -> Holding:
    """Leave for now. The labeler's asks expire at once, and they are away until heard from."""
    release = partial(presence.release, labeler_name=call.acting_as(labeler))
    return await call.dispatcher.submit(project, release)


def _is_labeler(call: Call, wants_next: bool = False) -> bool:
    if call.caller.labeler is None and wants_next:
        raise Invalid("next", "Only a labeler's own token can fetch their asks.")
    return call.caller.labeler is not None
