"""The one family of errors that a caller is meant to see."""

from collections.abc import Sequence
from http import HTTPStatus
from typing import ClassVar


class Refusal(Exception):
    """A request that was not carried out. `code` is for programs, `detail` for people."""

    status: ClassVar[HTTPStatus]

    def __init__(self, code: str, detail: str, field: str | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = detail
        # The places at fault, each with its cause.
        self.causes: Sequence[tuple[str, str]] = [(field, detail)] if field else []

    def __reduce__(self) -> tuple[object, ...]:
        """To cross from the process that reads a file, whatever the subclass's arguments."""
        return Exception.__new__, (type(self), self.detail), vars(self)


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


class WrongMediaType(Refusal):
    status = HTTPStatus.UNSUPPORTED_MEDIA_TYPE


class Invalid(Refusal):
    status = HTTPStatus.UNPROCESSABLE_ENTITY

    def __init__(self, field: str, detail: str) -> None:
        super().__init__("invalid", detail, field)


class BadFile(Refusal):
    status = HTTPStatus.UNPROCESSABLE_ENTITY

    def __init__(self, detail: str, causes: Sequence[tuple[str, str]] = ()) -> None:
        super().__init__("bad_file", detail)
        self.causes = causes


class TooMany(Refusal):
    status = HTTPStatus.TOO_MANY_REQUESTS


class Unavailable(Refusal):
    status = HTTPStatus.SERVICE_UNAVAILABLE


class CannotStart(Exception):
    """The settings or the database rule out serving. The message names the fix."""
