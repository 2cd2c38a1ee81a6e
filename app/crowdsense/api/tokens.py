from typing import Annotated

from fastapi import Path

from crowdsense.api.openapi import errors
from crowdsense.api.paging import DEFAULT_LIMIT, LARGEST_NUMBER, Cursor, Limit, after
from crowdsense.api.route import Call, allow, guarded_router
from crowdsense.broker import tokens
from crowdsense.schemas.fields import Id
from crowdsense.schemas.pages import Page
from crowdsense.schemas.tokens import Identity, IssuedToken, NewToken, Token

router = guarded_router("/v1/tokens", "tokens")


@router.get("/self", openapi_extra=allow("admin", "requester", "viewer", "labeler"))
async def identify(call: Call) -> Identity:
    """The role of the token that is sent, and the project and labeler that it is tied to."""
    return Identity.model_validate(call.caller, from_attributes=True)


@router.post("", status_code=201, responses=errors(404), openapi_extra=allow("admin"))
async def issue_token(call: Call, new: NewToken) -> IssuedToken:
    """The answer holds the token, this once."""
    return await call.dispatcher.write(lambda connection: tokens.issue(connection, new))


@router.get("", openapi_extra=allow("admin"))
async def list_tokens(
    call: Call,
    project: Id | None = None,
    labeler: Id | None = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[Token]:
    """Every issued token, without its secret."""
    return await call.dispatcher.read(
        lambda connection: tokens.page(connection, project, labeler, after(cursor), limit)
    )


@router.delete("/{id}", openapi_extra=allow("admin"))
async def revoke_token(call: Call, id: Annotated[int, Path(ge=1, le=LARGEST_NUMBER)]) -> Token:
    """Takes half a second. Once it answers, no replica accepts the token."""
    return await call.access.revoke(id)
