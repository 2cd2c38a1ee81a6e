"""What the OpenAPI document says beyond what FastAPI works out."""

from http import HTTPStatus
from typing import Any

from crowdsense.api.problems import MEDIA_TYPE
from crowdsense.schemas.problems import Problem
from crowdsense.schemas.projects import CLEARABLE

# For each status: its meaning here, and the code and detail of an example.
_ERRORS = {
    400: ("The body is not JSON.", "malformed_json", "The body is not valid JSON."),
    401: ("No valid token.", "invalid_token", "The bearer token is unknown or revoked."),
    403: ("The token may not do this.", "wrong_role", "This needs the role admin."),
    404: ("Something named does not exist.", "project_not_found", "There is no project 'spam'."),
    409: ("At odds with what is stored.", "not_asked", "'judge-1' was not asked about the item."),
    413: ("The body is too large.", "body_too_large", "The body is larger than the limit."),
    415: ("The body is of the wrong type.", "not_json", "Send a JSON body."),
    422: ("A field is wrong; `errors` names it.", "invalid", "id: Field required."),
    429: ("Too many requests at once.", "too_many_requests", "Too many requests are waiting."),
    503: ("Try again after `Retry-After`.", "database_unavailable", "The database did not answer."),
}

# The fields of a change that null clears. It is refused in the others.
_CHANGES = {"ProjectChange": CLEARABLE, "LabelerChange": {"price", "max_open_asks"}}
_RETRY = {"Retry-After": {"required": True, "schema": {"type": "integer", "minimum": 1}}}
_HEADERS = {
    401: {"WWW-Authenticate": {"required": True, "schema": {"type": "string", "const": "Bearer"}}},
    **dict.fromkeys((429, 503), _RETRY),
}


def errors(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """Entries for a route's `responses`."""
    return {status: _error(status) for status in statuses}


def _error(status: int) -> dict[str, Any]:
    meaning, code, detail = _ERRORS[status]
    example = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail, code=code)
    content = {"schema": {"$ref": "#/components/schemas/Problem"}, "example": example.model_dump()}
    headers = {"headers": _HEADERS[status]} if status in _HEADERS else {}
    return {"description": meaning, **headers, "content": {MEDIA_TYPE: content}}


def complete(document: dict[str, Any]) -> None:
    """Add the token scheme, and to each guarded route its roles and the errors it shares."""
    components = document["components"]
    components["securitySchemes"] = {"bearer": {"type": "http", "scheme": "bearer"}}
    problem = Problem.model_json_schema(
        ref_template="#/components/schemas/{model}", mode="serialization"
    )
    schemas = components["schemas"]
    schemas.update(problem.pop("$defs"), Problem=problem)
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    _whole_bounds(schemas)
    for name, clearable in _CHANGES.items():
        for field, schema in schemas[name]["properties"].items():
            if field not in clearable:
                _never_null(schema)
    for path, methods in document["paths"].items():
        for operation in methods.values():
            # A URL has no way to say null.
            for parameter in operation.get("parameters", ()):
                _never_null(parameter["schema"])
            if "x-roles" not in operation:
                continue
            shared = [401, 403, 422, 429, 503]
            shared += [404] if "{" in path else []
            shared += [400, 413, 415] if "requestBody" in operation else []
            responses = operation["responses"] | {str(status): _error(status) for status in shared}
            operation["responses"] = dict(sorted(responses.items()))
            roles = f"Roles: {', '.join(operation['x-roles'])}."
            operation["description"] = f"{operation.get('description', '')}\n\n{roles}".strip()


def _never_null(schema: dict[str, Any]) -> None:
    """For what is None in Python only when it is left out."""
    match schema.get("anyOf"):
        case [given, {"type": "null"}]:
            del schema["anyOf"]
            schema.update(given)


def _whole_bounds(part: object) -> None:
    """FastAPI makes floats of them, and a float prints as another number beyond 2^53."""
    if isinstance(part, dict):
        if part.get("type") == "integer":
            part.update({key: int(value) for key, value in part.items() if type(value) is float})
        part = [*part.values()]
    if isinstance(part, list):
        for inner in part:
            _whole_bounds(inner)
