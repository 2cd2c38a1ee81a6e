"""Every route that is for a browser."""

from importlib import import_module

from starlette.responses import Response
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from crowdsense.errors import NotFound
from crowdsense.web import labeling, sign_in
from crowdsense.web.pages import (
    files,
    gold,
    invite,
    item,
    items,
    labeler,
    labelers,
    overview,
    projects,
    ranking,
    replay,
    settings,
    tokens,
    webhooks,
)
from crowdsense.web.rendering import compile_templates
from crowdsense.web.routing import route
from crowdsense.web.visit import Visit

_MODULES = (
    projects,
    overview,
    items,
    item,
    labelers,
    labeler,
    invite,
    gold,
    ranking,
    files,
    replay,
    webhooks,
    settings,
    tokens,
)
PAGES = [page for module in _MODULES for page in module.PAGES]


class _Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        """Checked on each use, or a browser would run old scripts after an upgrade."""
        response = await super().get_response(path, scope)
        response.headers.update({"Cache-Control": "no-cache", "X-Content-Type-Options": "nosniff"})
        return response


async def _no_page(visit: Visit) -> Response:
    raise NotFound("page", visit.scope["path"][:200])


def warm_up() -> None:
    """Or the first to open a page would wait for this, and the votes with them."""
    compile_templates()
    import_module("scipy.special")


def routes() -> list[BaseRoute]:
    assets = Mount("/static", _Assets(packages=[("crowdsense.web", "static")]))
    others = route("/projects{rest:path}", _no_page, ["GET"])
    return [*labeling.ROUTES, *sign_in.ROUTES, *(page.route() for page in PAGES), others, assets]
