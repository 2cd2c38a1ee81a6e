from datetime import datetime
from typing import Literal

from pydantic import ConfigDict

from crowdsense.schemas.fields import Id, Input, Note, Output

Role = Literal["admin", "requester", "viewer", "labeler"]


class NewToken(Input):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"role": "requester", "project": "spam", "note": "inbox"}]}
    )

    role: Role
    project: Id | None = None
    """Needed for a requester or a labeler. A viewer without one reads every project."""
    labeler: Id | None = None
    """Needed for a labeler."""
    note: Note | None = None
    """Who or what holds the token, to tell it apart later."""


class Token(Output):
    id: int
    role: Role
    project: str | None
    labeler: str | None
    note: str | None
    created_at: datetime
    revoked_at: datetime | None


class IssuedToken(Token):
    token: str
    """The bearer token. It is not stored, so it cannot be shown again."""


class Identity(Output):
    """What a token is for."""

    role: Role
    project: str | None
    labeler: str | None
