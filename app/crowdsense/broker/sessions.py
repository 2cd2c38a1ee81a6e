"""Browsers that are signed in.

A cookie goes to every port of its host, so it holds a secret of its own and never the token. A
session ends with its token. The admin's own token has no row to revoke, so the digests of its
sessions are keyed with it, and no longer match once it is changed.
"""

import hmac
import secrets
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection

from crowdsense.errors import Forbidden, Unauthorized
from crowdsense.schemas.tokens import Role
from crowdsense.store import sessions, tokens

LIFETIME = timedelta(days=7)
_ROOT = "root."


def start(connection: Connection, token: bytes, root: bytes) -> str:
    """`token` and `root` are digests."""
    secret, number, now = secrets.token_urlsafe(32), None, datetime.now(UTC)
    if hmac.compare_digest(token, root):
        secret = _ROOT + secret
    elif (found := tokens.valid(connection, token)) is None:
        raise Unauthorized("invalid_token", "This token is unknown or revoked.")
    elif found.role == "labeler":
        raise Forbidden("wrong_role", "This is a labeler's token. Use it on the labeling page.")
    else:
        number = found.id
    sessions.delete_expired(connection, now)
    sessions.insert(connection, _digest(secret, root), number, now + LIFETIME)
    return secret


def holder(connection: Connection, secret: str, root: bytes) -> tuple[Role, str | None] | None:
    """The role, and the project that it is tied to."""
    session = sessions.find(connection, _digest(secret, root), datetime.now(UTC))
    if session is None:
        return None
    if session.token_id is None:
        return "admin", None
    token = tokens.numbered(connection, session.token_id)
    return (token.role, token.project) if token and not token.revoked_at else None


def end(connection: Connection, secret: str, root: bytes) -> None:
    sessions.delete(connection, _digest(secret, root))


def _digest(secret: str, root: bytes) -> bytes:
    return hmac.digest(root if secret.startswith(_ROOT) else b"", secret.encode(), "sha256")
