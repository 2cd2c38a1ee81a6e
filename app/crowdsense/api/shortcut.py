"""A short way to the guarded routes.

They answer their own refusals, so they need none of the layers that FastAPI puts around a route.
Any other request goes through FastAPI, and so does one whose path or method is wrong.
"""

from collections import defaultdict
from collections.abc import Iterable

from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from crowdsense.api import problems
from crowdsense.api.route import Call, GuardedRoute


class Shortcut:
    def __init__(self, app: ASGIApp, routes: Iterable[BaseRoute]) -> None:
        self._app = app
        # By method, and by the number of slashes in the path.
        self._routes = defaultdict[tuple[str, int], list[GuardedRoute]](list)
        for route in routes:
            if isinstance(route, GuardedRoute):
                for method in route.methods or ():
                    self._routes[method, route.path.count("/")].append(route)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not (route := self._match(scope)):
            await self._app(scope, receive, send)
            return
        call = Call(scope, receive)
        try:
            response = await route.answer(call)
        except Exception as error:
            await problems.answer(call, error)(scope, receive, send)
            if not isinstance(error, problems.EXPECTED):
                raise
        else:
            await response(scope, receive, send)

    def _match(self, scope: Scope) -> GuardedRoute | None:
        # All routing is on the path before decoding, so that an encoded slash stays within its id.
        path = scope["path"] = scope["raw_path"].decode("ascii")
        for route in self._routes.get((scope["method"], path.count("/")), ()):
            if found := route.path_regex.match(path):
                scope["route"], scope["path_params"] = route, found.groupdict()
                return route
        return None
