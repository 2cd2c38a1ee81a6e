"""The ASGI application."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline
from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from crowdsense.api import (
    corrections,
    events,
    files,
    gold,
    invitations,
    items,
    labelers,
    openapi,
    projects,
    ranking,
    tokens,
    votes,
    webhooks,
)
from crowdsense.api.problems import answer_with_problems
from crowdsense.broker.access import Access
from crowdsense.broker.dispatch import Dispatcher
from crowdsense.broker.imports import Importer
from crowdsense.broker.watcher import Watcher
from crowdsense.broker.webhooks.courier import delivering
from crowdsense.settings import Settings

_DESCRIPTION = """\
Post items, ask the labelers that the service names, post their votes, and read the decision.

Send `Authorization: Bearer TOKEN`. Ids are your own text, percent-encoded in paths. Errors are
`application/problem+json`.
"""


class RouteOnRawPath:
    """Route before decoding, so that an encoded slash stays within its id."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            scope["path"] = scope["raw_path"].decode("ascii")
        await self._app(scope, receive, send)


def create_app(dispatcher: Dispatcher, settings: Settings, pages: Sequence[BaseRoute]) -> FastAPI:
    root_token = settings.root_token()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Any]]:
        watcher = Watcher(dispatcher)
        async with delivering(dispatcher, settings):
            yield {
                "dispatcher": dispatcher,
                "access": Access(dispatcher, root_token),
                "importer": Importer(dispatcher),
                "settings": settings,
            }
        watcher.close()
        dispatcher.close()

    # Routes are tried in order, so the busiest come first.
    modules = (
        *(votes, items, labelers, projects, events, corrections),
        *(gold, ranking, invitations, files, webhooks),
    )
    routers = [*(module.router for module in modules), tokens.router, invitations.links]
    tags = (
        *("projects", "labelers", "invitations", "items", "voting", "corrections"),
        *("gold", "ranking", "files", "events", "webhooks", "tokens"),
    )
    app = FastAPIOffline(
        title="CrowdSense",
        version=version("crowdsense"),
        description=_DESCRIPTION,
        routes=[*(route for router in routers for route in router.routes), *pages],
        openapi_tags=[{"name": tag} for tag in tags],
        lifespan=lifespan,
        redirect_slashes=False,
        redoc_url=None,
        # By default Swagger UI sends the document's address to an outside validator.
        swagger_ui_parameters={"validatorUrl": None},
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )

    @app.get("/healthz", tags=["service"], operation_id="health")
    async def health() -> dict[str, str]:
        """Answers while the process serves. Needs no token."""
        return {"status": "ok"}

    answer_with_problems(app)
    app.add_middleware(RouteOnRawPath)
    if settings.cors_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.cors_origins,
            allow_methods=["GET", "POST", "PATCH", "DELETE"],
            allow_headers=["Authorization"],
            expose_headers=["Retry-After"],
        )
    openapi.complete(app.openapi())
    return app
