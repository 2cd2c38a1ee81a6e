from pydantic import Field

from crowdsense.schemas.fields import Output


class FieldError(Output):
    field: str = Field(examples=["items[3].id"])
    message: str = Field(examples=["Field required"])


class Problem(Output):
    """An error, as RFC 9457 lays it out."""

    type: str = "about:blank"
    title: str
    status: int
    detail: str
    """What went wrong, for a person to read."""
    code: str
    """What went wrong, for a program to test."""
    errors: list[FieldError] = Field(default_factory=list)
    """The fields at fault, when the cause lies in the request."""
