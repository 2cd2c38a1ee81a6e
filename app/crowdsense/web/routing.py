"""What happens to every request for a page of the dashboard.

A page has one view and any number of actions. Its forms post to its own address, and name their
action in the field `do`. So the session, the role and the form's proof are checked in this one
place, and a form that is refused comes back on its page, as it was filled in.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from crowdsense.api.problems import refusal_for
from crowdsense.broker import spool
from crowdsense.errors import Invalid, Refusal, Unauthorized
from crowdsense.schemas.tokens import Role
from crowdsense.store.database import OUTAGES
from crowdsense.web import forms, links
from crowdsense.web.rendering import redirect, render
from crowdsense.web.visit import Visit

ADMIN: tuple[Role, ...] = ("admin",)
POSTERS: tuple[Role, ...] = ("admin", "requester")
READERS: tuple[Role, ...] = ("admin", "requester", "viewer")


@dataclass(frozen=True)
class Done:
    """An action went through. The browser is sent on to `to`, or else back to the page."""

    notice: str
    to: str | None = None


Context = Mapping[str, Any]
View = Callable[[Visit], Awaitable[Context | Response]]
# A context is added to the view's, for a result that is shown once, such as a token.
Action = Callable[[Visit], Awaitable[Done | Context]]


@dataclass(frozen=True)
class Page:
    path: str
    template: str
    view: View
    actions: Mapping[str, tuple[Action, tuple[Role, ...]]] = field(default_factory=dict)
    roles: tuple[Role, ...] = READERS
    form_bytes: int = forms.TEXT_BYTES
    # Whether it shows the images and the sound that payloads name.
    media: bool = False

    def route(self) -> Route:
        return route(self.path, self._answer, ["GET", "POST"] if self.actions else ["GET"])

    async def _answer(self, visit: Visit) -> Response:
        await require_session(visit)
        visit.decode_path()
        visit.authorize(self.roles)
        await visit.learn_kind()
        outcome = await self._act(visit) if visit.method == "POST" else {}
        if isinstance(outcome, Done):
            response = redirect(outcome.to or visit.here())
            visit.keep_notice(response, outcome.notice)
            return response
        shown = await self.view(visit)
        if isinstance(shown, Response):
            return shown
        status = visit.refusal.status if visit.refusal else HTTPStatus.OK
        response = render(self.template, {"visit": visit, **shown, **outcome}, status, self.media)
        if visit.notice:
            visit.keep_notice(response, "")
        return response

    async def _act(self, visit: Visit) -> Done | Context:
        # Before the body is read, which may be a large file.
        visit.authorize(tuple({role: 0 for _, roles in self.actions.values() for role in roles}))
        async with sent_form(visit, self.form_bytes):
            if visit.sent.text("do") not in self.actions:
                raise Invalid("do", "This page has no such form.")
            action, roles = self.actions[visit.sent.text("do")]
            # A slow sender's token may have been revoked in the meantime.
            await require_session(visit)
            visit.authorize(roles)
            try:
                return await action(visit)
            except (Refusal, *OUTAGES) as error:
                visit.refusal = refusal_for(visit, error)
        return {}


async def require_session(visit: Visit) -> None:
    if (caller := await visit.access.signed_in(visit.secret)) is None:
        raise Unauthorized("signed_out", "Sign in first.")
    visit.caller = caller


@asynccontextmanager
async def sent_form(visit: Visit, limit: int) -> AsyncIterator[None]:
    with spool.share() if limit > forms.TEXT_BYTES else nullcontext() as share:
        visit.sent = await forms.read(visit, limit, share)
        try:
            visit.require_proof()
            yield
        finally:
            await visit.sent.data.close()


def route(path: str, answer: Callable[[Visit], Awaitable[Response]], methods: list[str]) -> Route:
    """A refusal becomes a page too."""

    async def endpoint(request: Request) -> Response:
        visit = Visit(request.scope, request.receive)
        try:
            return await answer(visit)
        except Unauthorized:
            return redirect(
                links.with_query("/sign-in", next=None if path == "/" else visit.here())
            )
        except (Refusal, *OUTAGES) as error:
            refusal = refusal_for(visit, error)
            return render("refused.html", {"refusal": refusal}, refusal.status)

    return Route(path, endpoint, methods=methods, include_in_schema=False)
