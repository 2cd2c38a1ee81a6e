from functools import partial

from crowdsense.api.openapi import errors
from crowdsense.api.route import Call, PathId, allow, guarded_router
from crowdsense.broker.pairs import candidates, ranking
from crowdsense.schemas.limits import ITEMS_BODY_BYTES
from crowdsense.schemas.ranking import Contest, NewCandidates, Ranking

router = guarded_router("/v1/projects/{project}", "ranking")


@router.post(
    "/candidates",
    responses=errors(409),
    openapi_extra=allow("admin", "requester", body_bytes=ITEMS_BODY_BYTES),
)
async def add_candidates(call: Call, project: PathId, new: NewCandidates) -> Contest:
    """The service then posts the pairs that tell most, up to `comparisons`. Safe to repeat."""
    return await call.dispatcher.submit(
        project, lambda space: candidates.add(space, new.candidates, new.comparisons)
    )


@router.get("/ranking", responses=errors(409), openapi_extra=allow("admin", "requester", "viewer"))
async def read_ranking(call: Call, project: PathId) -> Ranking:
    """Bradley-Terry scores from the decisions in force. Gold items are left out."""
    found = await call.dispatcher.read(partial(ranking.read, name=project))
    # After a restart nothing else may start the round that this caller is waiting for.
    if found.chosen < found.comparisons:
        call.dispatcher.refitter.notice(project)
    return found
