import re
from functools import partial
from http import HTTPStatus
from typing import Annotated
from urllib.parse import quote

from fastapi import APIRouter, Path, Response
from fastapi.responses import RedirectResponse

from crowdsense.api.openapi import errors
from crowdsense.api.paging import DEFAULT_LIMIT, LARGEST_NUMBER, Cursor, Limit, after
from crowdsense.api.route import Call, OpenRoute, PathId, allow, guarded_router
from crowdsense.broker import invitations
from crowdsense.schemas.invitations import (
    Invitation,
    IssuedInvitation,
    Joined,
    Newcomer,
    NewInvitation,
    Welcome,
)
from crowdsense.schemas.pages import Page

router = guarded_router("/v1/projects/{project}/invitations", "invitations")
links = APIRouter(prefix="/v1/join", tags=["invitations"], route_class=OpenRoute)

_NEGOTIATED = {"Vary": "Accept", "Cache-Control": "no-store", "Referrer-Policy": "no-referrer"}


def link_start(call: Call) -> str:
    return f"{call.origin}{links.prefix}/"


@router.post("", status_code=201, openapi_extra=allow("admin"))
async def invite(call: Call, project: PathId, new: NewInvitation) -> IssuedInvitation:
    """The answer holds the link, this once."""
    start = link_start(call)
    return await call.dispatcher.submit(project, lambda space: invitations.issue(space, new, start))


@router.get("", openapi_extra=allow("admin"))
async def list_invitations(
    call: Call, project: PathId, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None
) -> Page[Invitation]:
    return await call.dispatcher.read(
        lambda connection: invitations.page(connection, project, after(cursor), limit)
    )


@router.delete("/{id}", openapi_extra=allow("admin"))
async def revoke_invitation(
    call: Call, project: PathId, id: Annotated[int, Path(ge=1, le=LARGEST_NUMBER)]
) -> Invitation:
    """The link stops working. Those who have joined with it stay."""
    return await call.dispatcher.submit(project, lambda space: invitations.revoke(space, id))


@links.get(
    "/{code}",
    operation_id="read_invitation",
    response_model=Welcome,
    responses={303: {"description": "To the labeling page"}, **errors(403, 422, 503)},
)
async def read_invitation(call: Call, code: str, response: Response) -> Welcome | Response:
    """What an invitation link is for. Needs no token, and uses nothing up.

    A request that accepts `text/html` is sent on to the labeling page.
    """
    if _accepts_html(call):
        page = f"/label#join={quote(code, safe='')}"
        return RedirectResponse(page, HTTPStatus.SEE_OTHER, _NEGOTIATED)
    response.headers.update(_NEGOTIATED)
    project, number = await call.dispatcher.look_up(partial(invitations.locate, code=code))
    return await call.dispatcher.look(project, lambda space: invitations.welcome(space, number))


@links.post(
    "/{code}", status_code=201, operation_id="join", responses=errors(400, 403, 413, 415, 422, 503)
)
async def join(call: Call, code: str, newcomer: Newcomer) -> Joined:
    """Enrol as a new labeler. Needs no token, and answers with one, this once."""
    project, number = await call.dispatcher.look_up(partial(invitations.locate, code=code))
    return await call.dispatcher.submit(
        project, lambda space: invitations.join(space, number, newcomer.name)
    )


def _accepts_html(call: Call) -> bool:
    """By name, since programs send `*/*`. A quality of 0 refuses a type."""
    for offer in call.headers.get("accept", "").lower().split(","):
        kind, *parameters = (part.strip() for part in offer.split(";"))
        if kind == "text/html":
            return not any(re.fullmatch(r"q=0(\.0*)?", each) for each in parameters)
    return False
