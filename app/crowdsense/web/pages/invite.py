"""Bringing labelers into a project: many by one link, or one by name."""

from datetime import UTC, datetime
from ipaddress import ip_address
from urllib.parse import urlsplit

from crowdsense.api.invitations import link_start
from crowdsense.api.paging import after
from crowdsense.broker import invitations, labelers
from crowdsense.errors import Conflict
from crowdsense.schemas.invitations import NewInvitation
from crowdsense.schemas.labelers import NewLabeler
from crowdsense.web import forms, quantities
from crowdsense.web.routing import ADMIN, Context, Done, Page
from crowdsense.web.visit import Visit

_ROWS = 25
_LABELS = {
    "max_uses": "How many can join",
    "valid_seconds": "Valid for",
    "price": "Price per vote",
    "note": "Note",
    "id": "Name",
}


def is_local(origin: str) -> bool:
    """Whether a link to there leads nowhere on any other machine."""
    host = urlsplit(origin).hostname or ""
    try:
        address = ip_address(host)
    except ValueError:
        return f".{host}".rstrip(".").endswith(".localhost")
    return address.is_loopback or address.is_unspecified


async def _show(visit: Visit) -> Context:
    below = after(visit.query_params.get("cursor"))
    active, needed = await visit.read(lambda at: invitations.headcount(at, visit.project))
    return {
        "page": await visit.read(lambda at: invitations.newest(at, visit.project, below, _ROWS)),
        "active": active,
        "needed": needed,
        "local": is_local(visit.origin),
        "usual": NewInvitation(),
        "now": datetime.now(UTC),
        "named": _LABELS,
        "quantities": quantities,
    }


async def _invite(visit: Visit) -> Context:
    form, start = visit.sent, link_start(visit)
    with forms.labeled(_LABELS):
        given = {}
        if form.text("valid_seconds").strip():
            given["valid_seconds"] = quantities.seconds(form, "valid_seconds")
        new = form.parse(NewInvitation, **given)
    return {"invited": await visit.submit(lambda space: invitations.issue(space, new, start))}


async def _revoke(visit: Visit) -> Done:
    number = forms.row_number("invitation", visit.sent.text("invitation"))
    await visit.submit(lambda space: invitations.revoke(space, number))
    return Done("The link is revoked. Those who have joined with it stay.")


async def _add(visit: Visit) -> Context:
    with forms.labeled(_LABELS):
        new = visit.sent.parse(NewLabeler)
        try:
            return {"added": await visit.submit(lambda space: labelers.add(space, new))}
        except Conflict as taken:
            taken.detail = "A labeler has this name already. For a new link, go to Tokens."
            raise


PAGES = [
    Page(
        "/projects/{project}/invite",
        "invite.html",
        _show,
        {"invite": (_invite, ADMIN), "revoke": (_revoke, ADMIN), "add": (_add, ADMIN)},
        roles=ADMIN,
    )
]
