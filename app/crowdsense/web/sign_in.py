"""Trading a token for a session, and giving the session up."""

import re
from http import HTTPStatus

from starlette.responses import Response

from crowdsense.errors import Forbidden, Refusal, Unauthorized
from crowdsense.schemas import limits
from crowdsense.web.rendering import redirect, render
from crowdsense.web.routing import route, sent_form
from crowdsense.web.visit import Visit

# Anything else could send a browser that has just signed in to another site.
_OWN_PAGE = re.compile(r"/(projects|tokens)\b[!-~]*")


async def _sign_in(visit: Visit) -> Response:
    if visit.method == "POST":
        try:
            async with sent_form(visit, limits.OPEN_BODY_BYTES):
                secret = await visit.access.sign_in(visit.sent.text("token").strip())
        except (Unauthorized, Forbidden) as refusal:
            return _ask_for_token(visit, refusal)
        wanted = visit.query_params.get("next", "")
        response = redirect(wanted if _OWN_PAGE.fullmatch(wanted) else "/")
        visit.keep_secret(response, secret)
        return response
    return _ask_for_token(visit, None)


def _ask_for_token(visit: Visit, refusal: Refusal | None) -> Response:
    status = HTTPStatus.FORBIDDEN if refusal else HTTPStatus.OK
    response = render("sign_in.html", {"visit": visit, "refusal": refusal}, status)
    visit.keep_secret(response, visit.secret)
    return response


async def _sign_out(visit: Visit) -> Response:
    async with sent_form(visit, limits.OPEN_BODY_BYTES):
        await visit.access.sign_out(visit.secret)
    response = redirect("/sign-in")
    visit.keep_secret(response, "")
    return response


ROUTES = [route("/sign-in", _sign_in, ["GET", "POST"]), route("/sign-out", _sign_out, ["POST"])]
