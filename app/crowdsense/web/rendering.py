"""From a template to a response, with the headers that every page has."""

from collections.abc import Mapping
from functools import cache
from http import HTTPStatus
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from starlette.responses import HTMLResponse, RedirectResponse, Response

from crowdsense.schemas.projects import among
from crowdsense.web import formats, links, quantities

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'; img-src 'self'"
)
_ANYWHERE = "https: http: data:"


def render(
    template: str, context: Mapping[str, Any], status: int = HTTPStatus.OK, media: bool = False
) -> Response:
    """With `media`, images and sound can come from any host. Nothing else ever can."""
    text = _environment().get_template(template).render(context)
    return HTMLResponse(text, status, _headers(media))


def redirect(address: str) -> Response:
    return RedirectResponse(address, HTTPStatus.SEE_OTHER, _headers(media=False))


def compile_templates() -> None:
    for name in _environment().list_templates():
        _environment().get_template(name)


def _headers(media: bool) -> dict[str, str]:
    return {
        "Content-Security-Policy": _POLICY + media * f" {_ANYWHERE}; media-src {_ANYWHERE}",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Cache-Control": "no-store",
    }


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("crowdsense.web"),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(formats.FILTERS)
    environment.filters["among"] = among
    environment.globals.update(links=links, quantities=quantities)
    return environment
