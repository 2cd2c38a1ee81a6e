"""The ASGI application."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi_offline import FastAPIOffline
from starlette.routing import BaseRoute
from starlette.types import ASGIApp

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
    service,
    tokens,
    votes,
    webhooks,
)
from crowdsense.api.observing import Observed
from crowdsense.api.problems import answer_with_problems
from crowdsense.api.shortcut import Shortcut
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


def create_app(dispatcher: Dispatcher, settings: Settings, pages: Sequence[BaseRoute]) -> ASGIApp:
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
        *(gold, ranking, invitations, files, webhooks, tokens, service),
    )
    routers = [*(module.router for module in modules), invitations.links, service.probes]
    tags = (
        *("projects", "labelers", "invitations", "items", "voting", "corrections"),
        *("gold", "ranking", "files", "events", "webhooks", "tokens", "service"),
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

    answer_with_problems(app)
    openapi.complete(app.openapi())
    served: ASGIApp = Shortcut(app, app.routes)
    if settings.cors_origins:
        served = CORSMiddleware(
            served,
            allow_origins=settings.cors_origins,
            allow_methods=["GET", "POST", "PATCH", "DELETE"],
            allow_headers=["Authorization", "X-Request-Id"],
            expose_headers=["Retry-After", "X-Request-Id"],
        )
    return Observed(served)
