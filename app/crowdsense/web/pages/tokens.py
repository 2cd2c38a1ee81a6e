"""Issuing and revoking tokens. The labelers' are listed apart, since they can be thousands."""

from sqlalchemy import Connection

from crowdsense.api.paging import after
from crowdsense.broker import tokens
from crowdsense.schemas.fields import Id, Input
from crowdsense.schemas.tokens import NewToken
from crowdsense.store import load
from crowdsense.web import forms
from crowdsense.web.pages.invite import is_local
from crowdsense.web.routing import ADMIN, Context, Done, Page
from crowdsense.web.visit import Visit

_ROWS = 50
_SUGGESTED_PROJECTS = 100
_LABELS = {"role": "Role", "project": "Project", "labeler": "Labeler", "note": "Note"}


class _Filter(Input):
    project: Id | None
    labeler: Id | None


async def _show(visit: Visit) -> Context:
    query = visit.query_params
    only = forms.validate(_Filter, {name: query.get(name) or None for name in _Filter.model_fields})
    of_labelers = only.labeler is not None or query.get("role") == "labeler"
    below = after(query.get("cursor"))

    def read(connection: Connection) -> Context:
        suggested = load.project_page(connection, None, 0, _SUGGESTED_PROJECTS)
        page = tokens.newest(
            connection, only.project, only.labeler, below, _ROWS, of_labelers=of_labelers
        )
        return {"page": page, "projects": [project.name for project in suggested]}

    return {
        **await visit.read(read),
        "only": only,
        "of_labelers": of_labelers,
        "local": is_local(visit.origin),
        "named": _LABELS,
    }


async def _issue(visit: Visit) -> Context:
    # Spaces around a name can be part of it.
    names = {name: visit.sent.text(name) or None for name in ("project", "labeler")}
    with forms.labeled(_LABELS):
        new = visit.sent.parse(NewToken, **names)
        return {"issued": await visit.dispatcher.write(lambda at: tokens.issue(at, new))}


async def _revoke(visit: Visit) -> Done:
    token = await visit.access.revoke(forms.row_number("token", visit.sent.text("token")))
    return Done(f"Token {token.id} is revoked.")


PAGES = [
    Page(
        "/tokens",
        "tokens.html",
        _show,
        {"issue": (_issue, ADMIN), "revoke": (_revoke, ADMIN)},
        roles=ADMIN,
    )
]
