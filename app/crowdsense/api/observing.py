"""The outermost layer: each request gets an id, is counted, and is logged."""

import logging
import re
from itertools import count
from secrets import token_hex
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from crowdsense import metrics

_ID = re.compile(rb"[\w.:=+/-]{1,128}")
_METHODS = {"GET", "HEAD", "POST", "PATCH", "DELETE", "OPTIONS"}

_log = logging.getLogger(__name__)


class Observed:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._prefix, self._numbers = token_hex(6).encode(), count(1)
        self._in_hand = 0
        metrics.IN_HAND.set_function(lambda: self._in_hand)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, request_id, status, fault = perf_counter(), self._id(scope), 500, None

        async def tagged(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], (b"x-request-id", request_id)]
            await send(message)

        self._in_hand += 1
        try:
            await self._app(scope, receive, tagged)
        except Exception as error:
            # The caller has had a 500, or uvicorn now cuts off an answer that had begun.
            fault = error
        finally:
            self._in_hand -= 1
        _note(scope, request_id, status, perf_counter() - began, fault)

    def _id(self, scope: Scope) -> bytes:
        """The caller's own, so that a proxy's log and this one can be laid side by side."""
        for name, given in scope["headers"]:
            if name == b"x-request-id" and _ID.fullmatch(given):
                return bytes(given)
        return b"%b-%d" % (self._prefix, next(self._numbers))


def _note(
    scope: Scope, request_id: bytes, status: int, seconds: float, fault: Exception | None
) -> None:
    """The route's pattern stands for the path, which can hold an invitation or a person's name."""
    route = getattr(scope.get("route"), "path", "other")
    method = scope["method"] if scope["method"] in _METHODS else "other"
    metrics.REQUESTS.labels(method, route, status).observe(seconds)
    troubled = status >= 500 or status == 429
    level = logging.ERROR if fault else logging.WARNING if troubled else logging.INFO
    if _log.isEnabledFor(level):
        fields = {
            "request_id": request_id.decode(),
            "method": method,
            "route": route,
            "project": scope.get("path_params", {}).get("project"),
            "status": status,
            "ms": round(1000 * seconds, 1),
            **scope.get("problem", {}),
        }
        _log.log(level, "request", exc_info=fault, extra=fields)
