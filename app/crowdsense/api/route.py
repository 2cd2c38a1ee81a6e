"""What happens to every /v1 request before its endpoint runs.

The token and the size are checked first, so a stranger cannot make the service hold or parse
anything.
"""

from collections.abc import AsyncIterator, Callable, Coroutine
from typing import Annotated, Any
from urllib.parse import unquote

from fastapi import APIRouter, Path, Request, Response
from fastapi.routing import APIRoute

from crowdsense.api import binding, body
from crowdsense.broker.access import Access, Caller
from crowdsense.broker.dispatch import Dispatcher
from crowdsense.broker.fairness import Turn
from crowdsense.broker.imports import Importer
from crowdsense.errors import Forbidden, Invalid, Unauthorized
from crowdsense.schemas import limits
from crowdsense.schemas.fields import Id
from crowdsense.schemas.tokens import Role
from crowdsense.settings import Settings

PathId = Annotated[Id, Path(description="The id, percent-encoded.")]


class Call(Request):
    """A request from a known caller."""

    caller: Caller
    turn: Turn

    @property
    def dispatcher(self) -> Dispatcher:
        dispatcher: Dispatcher = self.scope["state"]["dispatcher"]
        return dispatcher

    @property
    def access(self) -> Access:
        access: Access = self.scope["state"]["access"]
        return access

    @property
    def importer(self) -> Importer:
        importer: Importer = self.scope["state"]["importer"]
        return importer

    @property
    def settings(self) -> Settings:
        settings: Settings = self.scope["state"]["settings"]
        return settings

    async def authenticate(self) -> None:
        scheme, _, token = self.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or not token.strip():
            raise Unauthorized("missing_token", "Send the header `Authorization: Bearer TOKEN`.")
        self.caller = await self.access.identify(token.strip())

    def decode_path(self) -> None:
        """Routing saw the path still encoded; see `Shortcut`.

        Bytes that are not UTF-8 become surrogates here, which validation then refuses by name.
        """
        self.scope["path_params"] = {
            name: unquote(value, errors="surrogateescape")
            for name, value in self.path_params.items()
        }

    def authorize(self, roles: tuple[Role, ...]) -> None:
        role, own = self.caller.role, self.caller.project
        if role not in roles:
            detail = f"This needs the role {' or '.join(roles)}. The token's role is {role}."
            raise Forbidden("wrong_role", detail)
        if own is not None and self.path_params.get("project", own) != own:
            raise Forbidden("wrong_project", f"This token is for the project {own!r} only.")

    @property
    def origin(self) -> str:
        """Where others reach the service, for the links that it hands out."""
        return str(self.settings.public_url or self.base_url).rstrip("/")

    def acting_as(self, named: str | None) -> str:
        """The labeler that this request speaks for: the token's own, or else the one it names."""
        own = self.caller.labeler
        labeler = named or own
        if labeler is None:
            raise Invalid("labeler", "Name the labeler that you are acting for.")
        if own not in (None, labeler):
            raise Forbidden("wrong_labeler", f"This token acts as {own!r} only.", "labeler")
        return labeler

    async def upload(self) -> AsyncIterator[bytes]:
        """A file that is the request's whole body."""
        async for chunk in body.upload(self, limits.FILE_BYTES):
            yield chunk
        await self.authenticate()


class OpenRoute(APIRoute):
    """A route for a caller who has no token yet. It reads only a small body."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        binding.require_plain(self)

        async def handle(request: Request) -> Response:
            return await self.answer(Call(request.scope, request.receive))

        return handle

    async def answer(self, call: Call) -> Response:
        if not self.body_field:
            return await binding.call(self, call, None)
        async with body.parsed(call, limits.OPEN_BODY_BYTES) as parsed:
            return await binding.call(self, call, parsed)


class GuardedRoute(OpenRoute):
    """A route that cannot be declared without `allow`."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        rules = self.openapi_extra or {}
        self._roles, self._body_bytes = rules["x-roles"], rules["x-max-body-bytes"]
        return super().get_route_handler()

    async def answer(self, call: Call) -> Response:
        await call.authenticate()
        call.decode_path()
        call.authorize(self._roles)
        if not self.body_field:
            return await self._in_turn(call, None)
        async with body.parsed(call, self._body_bytes) as parsed:
            return await self._in_turn(call, parsed)

    async def _in_turn(self, call: Call, parsed: Any) -> Response:
        call.turn = await call.dispatcher.fairness.turn(call.path_params.get("project"))
        try:
            # The token may have been revoked while the request waited, or its body arrived.
            await call.authenticate()
            return await binding.call(self, call, parsed)
        finally:
            call.turn.end()


def allow(*roles: Role, body_bytes: int = limits.BODY_BYTES) -> dict[str, Any]:
    """A route's `openapi_extra`. The same values are enforced and published."""
    return {"x-roles": roles, "x-max-body-bytes": body_bytes, "security": [{"bearer": []}]}


def guarded_router(prefix: str, tag: str) -> APIRouter:
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=GuardedRoute,
        generate_unique_id_function=lambda route: route.name,
    )
