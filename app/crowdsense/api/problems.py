"""Every failure leaves as an RFC 9457 problem document."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Match, Route

from crowdsense.errors import Refusal, Unavailable
from crowdsense.schemas.problems import FieldError, Problem
from crowdsense.store.database import OUTAGES

MEDIA_TYPE = "application/problem+json"
_MOST_ERRORS = 20
_HEADERS = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "1"},
    HTTPStatus.SERVICE_UNAVAILABLE: {"Retry-After": "1"},
}
EXPECTED = (Refusal, RequestValidationError, HTTPException, *OUTAGES)


def problem(
    status: HTTPStatus, code: str, detail: str, errors: Sequence[FieldError] = ()
) -> Response:
    body = Problem(title=status.phrase, status=status, detail=detail, code=code, errors=[*errors])
    return Response(body.model_dump_json(), status, _HEADERS.get(status), MEDIA_TYPE)


def answer_with_problems(app: FastAPI) -> None:
    async def handler(request: Request, error: Exception) -> Response:
        return answer(request, error)

    for kind in (*EXPECTED, Exception):
        app.add_exception_handler(kind, handler)


def refusal_for(request: Request, error: Exception) -> Refusal:
    """Of a refusal or an outage. The code, and an outage's cause, are kept for the log."""
    if isinstance(error, Refusal):
        request.scope["problem"] = {"code": error.code}
        return error
    cause = str(getattr(error, "orig", error))
    request.scope["problem"] = {"code": "database_unavailable", "cause": cause}
    detail = "The database did not answer. Items and votes are safe to send again."
    return Unavailable("database_unavailable", detail)


def answer(request: Request, error: Exception) -> Response:
    if isinstance(error, (Refusal, *OUTAGES)):
        error = refusal_for(request, error)
        named = [FieldError(field=field, message=message) for field, message in error.causes]
        return problem(error.status, error.code, error.detail, named)
    if isinstance(error, RequestValidationError):
        named = [_field_error(found) for found in error.errors()[:_MOST_ERRORS]]
        detail = "; ".join(f"{each.field}: {each.message}" for each in named[:3])
        return problem(HTTPStatus.UNPROCESSABLE_ENTITY, "invalid", f"{detail}.", named)
    if isinstance(error, HTTPException):
        return _no_route(request, HTTPStatus(error.status_code))
    detail = "The service failed on this request. Its log has the cause."
    return problem(HTTPStatus.INTERNAL_SERVER_ERROR, "internal_error", detail)


def _field_error(found: Mapping[str, Any]) -> FieldError:
    source, *path = found["loc"]
    steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step:.100}" for step in path)
    return FieldError(field=steps.removeprefix(".") or source, message=found["msg"])


def _no_route(request: Request, status: HTTPStatus) -> Response:
    if status != HTTPStatus.METHOD_NOT_ALLOWED:
        detail = "No route matches. /docs lists them; a / within an id is written %2F."
        return problem(status, "no_route", detail)
    # Starlette names only the methods of the first route with this path.
    methods = {
        method
        for route in request.app.routes
        if isinstance(route, Route) and route.matches(request.scope)[0] != Match.NONE
        for method in route.methods or ()
    }
    allowed = ", ".join(sorted(methods or {"GET"}))
    response = problem(status, "wrong_method", f"This path takes {allowed}.")
    response.headers["Allow"] = allowed
    return response
