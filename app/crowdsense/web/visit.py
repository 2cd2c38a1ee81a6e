"""A request from a browser: who is signed in, and the form that they sent."""

import hmac
import secrets
from collections.abc import Callable
from functools import cached_property
from urllib.parse import quote, unquote

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection
from starlette.responses import Response

from crowdsense.api.route import Call
from crowdsense.broker.rules import rules_of
from crowdsense.broker.sessions import LIFETIME
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Forbidden, NotFound, Refusal
from crowdsense.schemas.fields import Id
from crowdsense.schemas.policies import KindName
from crowdsense.schemas.questions import Scale
from crowdsense.store import load
from crowdsense.web import links
from crowdsense.web.forms import Form

_ID = TypeAdapter[str](Id)
_NOTICE_SECONDS = 30


class Visit(Call):
    sent = Form()
    # Why the form was refused. The page then shows it again, as it was filled in.
    refusal: Refusal | None = None
    # The project's kind of question and its scale, on a page within one.
    kind: KindName
    scale: Scale | None = None

    @property
    def project(self) -> str:
        name: str = self.path_params["project"]
        return name

    @property
    def is_admin(self) -> bool:
        return self.caller.role == "admin"

    @property
    def is_update(self) -> bool:
        """Whether live.js is asking, which keeps only the parts that have `data-live`."""
        return "live-update" in self.headers

    async def learn_kind(self) -> None:
        if "project" in self.path_params:
            project = await self.read(lambda connection: load.project(connection, self.project))
            settings = rules_of(project).settings
            self.kind, self.scale = settings.kind, settings.scale

    async def read[T](self, query: Callable[[Connection], T]) -> T:
        return await self.dispatcher.read(query)

    async def submit[T](self, command: Callable[[Workspace], T]) -> T:
        return await self.dispatcher.submit(self.project, command)

    def decode_path(self) -> None:
        super().decode_path()
        for noun, step in self.path_params.items():
            try:
                self.path_params[noun] = _ID.validate_python(links.unpadded(step))
            except ValidationError:
                raise NotFound(noun, step[:100]) from None

    def link(self, *steps: object, **query: object) -> str:
        """To a page of this project."""
        return links.project(self.project, *steps, **query)

    def here(self, /, **changed: object) -> str:
        """This page's address, with these parts of its query changed. None takes one out."""
        return links.with_query(self.scope["path"], **dict(self.query_params) | changed)

    def refused(self, action: str) -> bool:
        return self.refusal is not None and self.sent.text("do") == action

    def fault_of(self, action: str, field: str) -> str | None:
        causes = self.refusal.causes if self.refusal and self.refused(action) else ()
        return next((why for at, why in causes if f"{at}.".startswith(f"{field}.")), None)

    @cached_property
    def secret(self) -> str:
        """The session's. Before signing in it names no session, and only keys the form's proof."""
        return self.cookies.get(self._cookie("session")) or secrets.token_urlsafe(32)

    @property
    def proof(self) -> str:
        """Goes with every form. Another site can have the cookie sent, but cannot work this out."""
        return hmac.new(self.secret.encode(), b"form", "sha256").hexdigest()

    def require_proof(self) -> None:
        # A site on another port of this host can plant a cookie, and so knows its proof.
        foreign = self.headers.get("sec-fetch-site", "same-origin") not in ("same-origin", "none")
        if foreign or not hmac.compare_digest(self.sent.text("csrf").encode(), self.proof.encode()):
            detail = "This form is out of date, or came from another site. Nothing was changed."
            raise Forbidden("stale_form", f"{detail} Load the page again.")

    def keep_secret(self, response: Response, secret: str) -> None:
        self._set(response, "session", secret, round(LIFETIME.total_seconds()) if secret else 0)

    @property
    def notice(self) -> str:
        """What the form before this page has done."""
        return unquote(self.cookies.get(self._cookie("notice"), ""))

    def keep_notice(self, response: Response, notice: str) -> None:
        self._set(response, "notice", quote(notice[:300]), _NOTICE_SECONDS if notice else 0)

    def _cookie(self, kind: str) -> str:
        """Two services on one host would otherwise sign each other out."""
        return f"crowdsense-{kind}-{self.url.port or 0}"

    def _set(self, response: Response, kind: str, value: str, seconds: int) -> None:
        secure = (
            self.origin.startswith("https:") or self.headers.get("x-forwarded-proto") == "https"
        )
        response.set_cookie(
            self._cookie(kind), value, seconds, secure=secure, httponly=True, samesite="lax"
        )
