"""Issuing, listing and revoking tokens."""

import secrets
from dataclasses import asdict
from datetime import UTC, datetime
from hashlib import sha256

from sqlalchemy import Connection

from crowdsense.broker import views
from crowdsense.broker.roster import Roster
from crowdsense.errors import Invalid, NotFound
from crowdsense.schemas.pages import Page
from crowdsense.schemas.tokens import IssuedToken, NewToken, Role, Token
from crowdsense.store import load, records, tokens

# For each role, the fields that a new token must have, and those that it may have.
_SCOPES: dict[Role, tuple[set[str], set[str]]] = {
    "admin": (set(), set()),
    "viewer": (set(), {"project"}),
    "requester": ({"project"}, {"project"}),
    "labeler": ({"project", "labeler"}, {"project", "labeler"}),
}


def digest(token: str) -> bytes:
    """A fast hash is enough: an issued token is 256 random bits, not a password."""
    return sha256(token.encode()).digest()


def mint(
    connection: Connection, role: Role, project: int | None, labeler: int | None, note: str | None
) -> tuple[int, str]:
    """A new token's number and secret."""
    secret = f"cs_{secrets.token_urlsafe(32)}"
    number = tokens.insert(
        connection,
        digest=digest(secret),
        role=role,
        project_id=project,
        labeler_id=labeler,
        note=note,
        created_at=datetime.now(UTC),
    )
    return number, secret


def issue(connection: Connection, new: NewToken) -> IssuedToken:
    needed, allowed = _SCOPES[new.role]
    for field, value in (("project", new.project), ("labeler", new.labeler)):
        if value is None and field in needed:
            raise Invalid(field, f"A token for the role {new.role} needs a {field}.")
        if value is not None and field not in allowed:
            raise Invalid(field, f"A token for the role {new.role} cannot be tied to a {field}.")
    project = labeler = None
    if new.project is not None:
        try:
            project = load.project(connection, new.project).id
        except NotFound:
            raise NotFound("project", new.project, "project") from None
        if new.labeler is not None:
            roster = Roster(load.labeler_page(connection, project))
            labeler = roster.require(new.labeler, "labeler").id
    number, secret = mint(connection, new.role, project, labeler, new.note)
    return IssuedToken(**asdict(_require(connection, number)), token=secret)


def page(
    connection: Connection, project: str | None, labeler: str | None, after: int, limit: int
) -> Page[Token]:
    return views.page(tokens.page(connection, project, labeler, after, limit + 1), limit, _view)


def newest(
    connection: Connection,
    project: str | None,
    labeler: str | None,
    below: int,
    limit: int,
    *,
    of_labelers: bool,
) -> Page[Token]:
    rows = tokens.newest(connection, project, labeler, below, limit + 1, of_labelers=of_labelers)
    return views.page(rows, limit, _view)


def revoke(connection: Connection, number: int) -> Token:
    tokens.revoke(connection, number, datetime.now(UTC))
    return _view(_require(connection, number))


def _require(connection: Connection, number: int) -> records.Token:
    token = tokens.numbered(connection, number)
    if token is None:
        raise NotFound("token", str(number))
    return token


def _view(token: records.Token) -> Token:
    return Token(**asdict(token))
