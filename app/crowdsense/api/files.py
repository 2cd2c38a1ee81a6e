from functools import partial
from typing import Annotated, Any

from fastapi import Query
from fastapi.responses import StreamingResponse

from crowdsense.api.openapi import errors
from crowdsense.api.route import Call, PathId, allow, guarded_router
from crowdsense.broker import exports
from crowdsense.errors import Invalid
from crowdsense.files.exports import MEDIA_TYPES
from crowdsense.schemas.files import (
    CandidateOptions,
    CandidatesImported,
    Export,
    Format,
    GoldImported,
    GoldOptions,
    ItemOptions,
    ItemsImported,
    VoteOptions,
    VotesImported,
)
from crowdsense.schemas.items import Status
from crowdsense.schemas.limits import FILE_BYTES
from crowdsense.schemas.tokens import Role
from crowdsense.store import load

router = guarded_router("/v1/projects/{project}", "files")


def _upload(*roles: Role) -> dict[str, Any]:
    content = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
    body = {"description": "The file itself.", "required": True, "content": content}
    return allow(*roles, body_bytes=FILE_BYTES) | {"requestBody": body}


@router.post("/import/items", responses=errors(409), openapi_extra=_upload("admin", "requester"))
async def import_items(
    call: Call, project: PathId, options: Annotated[ItemOptions, Query()]
) -> ItemsImported:
    """CSV, TSV, XLSX, JSON, JSON Lines or Label Studio tasks. Safe to repeat.

    If any row is bad, nothing is stored, and `errors` names the lines. A column `gold` holds
    known answers, and stays out of the payload.
    """
    return await call.importer.items(project, call.upload(), options)


@router.post("/import/votes", openapi_extra=_upload("admin"))
async def import_votes(
    call: Call, project: PathId, options: Annotated[VoteOptions, Query()]
) -> VotesImported:
    """Past votes, which add to the labelers' `a` and `c` and create no items. Safe to repeat."""
    return await call.importer.votes(project, call.upload(), options)


@router.post("/import/gold", responses=errors(409), openapi_extra=_upload("admin"))
async def import_gold(
    call: Call, project: PathId, options: Annotated[GoldOptions, Query()]
) -> GoldImported:
    """A table of item and answer, to make existing items gold or correct them. Safe to repeat."""
    return await call.importer.gold(project, call.upload(), options)


@router.post(
    "/import/candidates", responses=errors(409), openapi_extra=_upload("admin", "requester")
)
async def import_candidates(
    call: Call, project: PathId, options: Annotated[CandidateOptions, Query()]
) -> CandidatesImported:
    """For a pair project: a column of names, or a file like one of items. Safe to repeat."""
    return await call.importer.candidates(project, call.upload(), options)


@router.get(
    "/export/{what}",
    response_class=StreamingResponse,
    responses={
        200: {"content": {media_type: {} for media_type in MEDIA_TYPES.values()}},
        **errors(409),
    },
    openapi_extra=allow("admin", "requester", "viewer"),
)
async def export(
    call: Call, project: PathId, what: Export, format: Format = "csv", status: Status | None = None
) -> StreamingResponse:
    """`decisions` has a row for every item, or for those with the given `status`.

    Only a pair project has a `ranking`.
    """
    return await download(call, project, what, format, status)


async def download(
    call: Call, project: str, what: Export, format: Format, status: Status | None
) -> StreamingResponse:
    """Also for the dashboard."""
    if status and what != "decisions":
        raise Invalid("status", "Only decisions can be chosen by status.")
    record = await call.dispatcher.read(partial(load.project, name=project))
    return StreamingResponse(
        await exports.pieces(call.dispatcher, record, what, format, status),
        media_type=MEDIA_TYPES[format],
        headers={
            "Content-Disposition": f'attachment; filename="{what}.{format}"',
            "X-Content-Type-Options": "nosniff",
        },
    )
