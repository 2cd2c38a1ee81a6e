"""The one family of errors that a caller is meant to see."""

from http import HTTPStatus
from typing import ClassVar


class Refusal(Exception):
    """A request that was not carried out. `code` is for programs, `detail` for people."""

    status: ClassVar[HTTPStatus]

    def __init__(self, code: str, detail: str, field: str | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        self.field = field


class Malformed(Refusal):
    status = HTTPStatus.BAD_REQUEST


class Unauthorized(Refusal):
    status = HTTPStatus.UNAUTHORIZED


class Forbidden(Refusal):
    status = HTTPStatus.FORBIDDEN


class NotFound(Refusal):
    status = HTTPStatus.NOT_FOUND

    def __init__(self, noun: str, name: str, field: str | None = None) -> None:
        super().__init__(f"{noun}_not_found", f"There is no {noun} {name!r}.", field)


class Conflict(Refusal):
    status = HTTPStatus.CONFLICT


class TooLarge(Refusal):
    status = HTTPStatus.REQUEST_ENTITY_TOO_LARGE


class NotJson(Refusal):
    status = HTTPStatus.UNSUPPORTED_MEDIA_TYPE


class Invalid(Refusal):
    status = HTTPStatus.UNPROCESSABLE_ENTITY

    def __init__(self, field: str, detail: str) -> None:
        super().__init__("invalid", detail, field)


class Unavailable(Refusal):
    status = HTTPStatus.SERVICE_UNAVAILABLE


class CannotStart(Exception):
    """The settings or the database rule out serving. The message names the fix."""
