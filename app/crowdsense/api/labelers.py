from crowdsense.api.openapi import errors
from crowdsense.api.paging import DEFAULT_LIMIT, Cursor, Limit, after
from crowdsense.api.route import Call, PathId, allow, guarded_router
from crowdsense.broker import erasure, labelers
from crowdsense.schemas.labelers import AddedLabeler, Labeler, LabelerChange, NewLabeler
from crowdsense.schemas.pages import Page

router = guarded_router("/v1/projects/{project}/labelers", "labelers")


@router.post("", status_code=201, responses=errors(409), openapi_extra=allow("admin"))
async def add_labeler(call: Call, project: PathId, new: NewLabeler) -> AddedLabeler:
    """The answer holds the labeler's token, this once."""
    return await call.dispatcher.submit(project, lambda space: labelers.add(space, new))


@router.get("", openapi_extra=allow("admin", "requester", "viewer"))
async def list_labelers(
    call: Call, project: PathId, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None
) -> Page[Labeler]:
    """The labelers with their counts and weights, in the order of registration."""
    return await call.dispatcher.read(
        lambda connection: labelers.page(connection, project, after(cursor), limit)
    )


@router.get("/{labeler}", openapi_extra=allow("admin", "requester", "viewer"))
async def read_labeler(call: Call, project: PathId, labeler: PathId) -> Labeler:
    return await call.dispatcher.look(project, lambda space: labelers.read(space, labeler))


@router.patch("/{labeler}", responses=errors(409), openapi_extra=allow("admin"))
async def change_labeler(
    call: Call, project: PathId, labeler: PathId, change: LabelerChange
) -> Labeler:
    """Deactivate or reactivate a labeler, or set their price or their cap on open asks."""
    return await call.dispatcher.submit(
        project, lambda space: labelers.change(space, labeler, change)
    )


@router.post("/{labeler}/erase", openapi_extra=allow("admin"))
async def erase_labeler(call: Call, project: PathId, labeler: PathId) -> Labeler:
    """Replace the id with a random pseudonym, deactivate the labeler, and revoke their tokens.

    Votes, counts and decisions stay. It also takes a name that only past votes or items' own lists
    have. The answer comes once that is done, and has the pseudonym as `id`.
    """
    return await erasure.erase(call.dispatcher, project, labeler)
