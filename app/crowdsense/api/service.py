"""Routes for whatever supervises the process."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from crowdsense.api.openapi import errors
from crowdsense.api.route import Call, OpenRoute, allow, guarded_router
from crowdsense.errors import Forbidden, Unavailable

probes = APIRouter(tags=["service"], route_class=OpenRoute)
router = guarded_router("", "service")


@probes.get("/healthz", operation_id="health")
async def health() -> dict[str, str]:
    """Liveness: answers while the process serves, whatever the database does. Needs no token."""
    return {"status": "ok"}


@probes.get("/readyz", operation_id="readiness", responses=errors(503))
async def readiness(call: Call) -> dict[str, str]:
    """Readiness: the database answers, and the process is not stopping. Needs no token."""
    if call.dispatcher.closing:
        raise Unavailable("stopping", "This process is stopping.")
    if not call.dispatcher.database_up():
        raise Unavailable("database_unavailable", "The database has not answered lately.")
    return {"status": "ready"}


@router.get(
    "/metrics",
    response_class=Response,
    responses={200: {"content": {"text/plain": {}}}},
    openapi_extra=allow("admin", "viewer"),
)
async def read_metrics(call: Call) -> Response:
    """This process's metrics, for Prometheus. A viewer's token must be for all projects."""
    if call.caller.project is not None:
        raise Forbidden("wrong_project", "The metrics need a token that is for all projects.")
    return Response(generate_latest(), media_type=CONTENT_TYPE_PLAIN_0_0_4)
