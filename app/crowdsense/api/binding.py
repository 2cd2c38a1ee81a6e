"""From a request to an endpoint's arguments, and from its result to a response.

The checks are FastAPI's own fields, so they are what the OpenAPI document says. Its general handler
also looks for dependencies, cookies, forms and streams, which no route here has, and that would be
a fifth of the time of a vote.
"""

from typing import Any

from fastapi import Request, Response
from fastapi.dependencies.utils import request_params_to_args
from fastapi.exceptions import RequestValidationError, ResponseValidationError
from fastapi.routing import APIRoute


def require_plain(route: APIRoute) -> None:
    needs = route.dependant
    if needs.dependencies or needs.header_params or needs.cookie_params or needs.body_params[1:]:
        raise TypeError(f"{route.name} takes more than a path, a query and one body.")


async def call(route: APIRoute, request: Request, body: object) -> Response:
    needs = route.dependant
    values: dict[str, Any] = {}
    errors: list[Any] = []
    if needs.query_params:
        values, errors = request_params_to_args(needs.query_params, request.query_params)
    for field in needs.path_params:
        text = request.path_params[field.name]
        values[field.name], found = field.validate(text, loc=("path", field.name))
        errors += found
    for field in needs.body_params:
        values[field.name], found = field.validate(body, loc=("body",))
        errors += found
    if errors:
        raise RequestValidationError(errors)

    response = Response(b"", route.status_code or 200, media_type="application/json")
    if needs.request_param_name:
        values[needs.request_param_name] = request
    if needs.response_param_name:
        values[needs.response_param_name] = response
    result = await route.endpoint(**values)
    if isinstance(result, Response):
        return result
    if route.response_field is None:
        raise TypeError(f"{route.name} does not say what it returns.")
    result, errors = route.response_field.validate(result, loc=("response",))
    if errors:
        raise ResponseValidationError(errors)
    response.body = route.response_field.serialize_json(result)
    response.headers["content-length"] = str(len(response.body))
    return response
