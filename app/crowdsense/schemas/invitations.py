from datetime import datetime
from typing import Annotated

from pydantic import ConfigDict, Field

from crowdsense.schemas import limits
from crowdsense.schemas.fields import NO_NUL, WHOLE, Input, Note, Output, Price, Seconds


class NewInvitation(Input):
    model_config = ConfigDict(json_schema_extra={"examples": [{"max_uses": 20, "price": 0.05}]})

    max_uses: Annotated[int, Field(ge=1, le=limits.INVITATION_USES), WHOLE] = 100
    """How many labelers can enrol with it."""
    valid_seconds: Seconds = 7 * 24 * 3600
    price: Price | None = None
    """The price of a vote by each who enrols."""
    note: Note | None = None


class Invitation(Output):
    id: int
    note: str | None
    price: Price | None
    max_uses: int
    uses: int
    created_at: datetime
    expires_at: datetime
    revoked_at: datetime | None


class IssuedInvitation(Invitation):
    link: str
    """Whoever has it can enrol. It is not stored, so it cannot be shown again."""


class Welcome(Output):
    """What an invitation is for."""

    project: str
    question: str | None
    labels: list[str]


class Newcomer(Input):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "night-shift"}]})

    name: Annotated[str, Field(min_length=1, max_length=100), NO_NUL] = "worker"
    """The start of the labeler's id. The service adds a random ending."""


class Joined(Output):
    project: str
    labeler: str
    token: str
    """The labeler's bearer token. It is not stored, so it cannot be shown again."""
