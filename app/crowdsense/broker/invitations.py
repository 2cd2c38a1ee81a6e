"""Links with which workers enrol themselves.

The service adds a random ending to the name that a newcomer gives. With a free choice they could
take a name that items or past votes are waiting for, or find out who is in the project.
"""

import secrets
from dataclasses import asdict
from datetime import timedelta

from sqlalchemy import Connection

from crowdsense.broker import labelers, tokens, views
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Forbidden, NotFound
from crowdsense.schemas.invitations import (
    Invitation,
    IssuedInvitation,
    Joined,
    NewInvitation,
    Welcome,
)
from crowdsense.schemas.labelers import NewLabeler
from crowdsense.schemas.pages import Page
from crowdsense.store import invitations, load, records


def issue(space: Workspace, new: NewInvitation, link_start: str) -> IssuedInvitation:
    code = secrets.token_urlsafe(24)
    number = invitations.insert(
        space.connection,
        space.project.id,
        digest=tokens.digest(code),
        note=new.note,
        price=new.price,
        max_uses=new.max_uses,
        uses=0,
        created_at=space.now,
        expires_at=space.now + timedelta(seconds=new.valid_seconds),
    )
    space.record("invitation.created", invitation=number)
    return IssuedInvitation(**asdict(_require(space, number)), link=link_start + code)


def page(connection: Connection, project_name: str, after: int, limit: int) -> Page[Invitation]:
    project = load.project(connection, project_name)
    return views.page(invitations.page(connection, project.id, after, limit + 1), limit, _view)


def newest(connection: Connection, project_name: str, below: int, limit: int) -> Page[Invitation]:
    """With `below` at 0, from the very newest."""
    project = load.project(connection, project_name)
    return views.page(invitations.newest(connection, project.id, below, limit + 1), limit, _view)


def headcount(connection: Connection, project_name: str) -> tuple[int, int]:
    """How many labelers are active, and how many it takes for work to start."""
    project = load.project(connection, project_name)
    active = sum(labeler.active for labeler in load.labeler_page(connection, project.id))
    return active, project.settings["min_labelers"]


def revoke(space: Workspace, number: int) -> Invitation:
    """Those who have joined stay."""
    if _require(space, number).revoked_at is None:
        invitations.change(space.connection, space.project.id, number, revoked_at=space.now)
        space.record("invitation.revoked", invitation=number)
    return _view(_require(space, number))


def locate(connection: Connection, code: str) -> tuple[str, int]:
    """The project's name, and the invitation's number."""
    if (found := invitations.locate(connection, tokens.digest(code))) is None:
        raise Forbidden("invalid_invitation", "This invitation link is unknown. Is it complete?")
    return found


def welcome(space: Workspace, number: int) -> Welcome:
    _usable(space, number)
    settings = space.rules.settings
    return Welcome(
        project=space.project.name, question=settings.question, labels=[*space.rules.kind.labels]
    )


def join(space: Workspace, number: int, name: str) -> Joined:
    invitation = _usable(space, number)
    new = NewLabeler(id=f"{name}-{secrets.token_hex(4)}", price=invitation.price)
    added = labelers.add(space, new)
    invitations.change(space.connection, space.project.id, number, uses=invitation.uses + 1)
    return Joined(project=space.project.name, labeler=added.id, token=added.token)


def _usable(space: Workspace, number: int) -> records.Invitation:
    invitation = _require(space, number)
    for closed, cause in (
        (invitation.revoked_at is not None, "has been revoked"),
        (invitation.expires_at <= space.now, "has expired"),
        (invitation.uses >= invitation.max_uses, "has been used up"),
    ):
        if closed:
            raise Forbidden("invalid_invitation", f"This invitation {cause}. Ask for a new one.")
    return invitation


def _require(space: Workspace, number: int) -> records.Invitation:
    found = invitations.page(space.connection, space.project.id, number - 1, 1)
    if not found:
        raise NotFound("invitation", str(number))
    return found[0]


def _view(invitation: records.Invitation) -> Invitation:
    return Invitation(**asdict(invitation))
