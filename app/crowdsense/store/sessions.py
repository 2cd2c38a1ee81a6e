"""Queries on the dashboard's sessions. Only a digest of each cookie is stored."""

from datetime import datetime

import sqlalchemy as sa

from crowdsense.store.tables import sessions


def insert(connection: sa.Connection, digest: bytes, token: int | None, until: datetime) -> None:
    connection.execute(sessions.insert().values(digest=digest, token_id=token, expires_at=until))


def find(connection: sa.Connection, digest: bytes, now: datetime) -> sa.Row[int | None] | None:
    valid = (sessions.c.digest == digest, sessions.c.expires_at > now)
    return connection.execute(sa.select(sessions.c.token_id).where(*valid)).first()


def delete(connection: sa.Connection, digest: bytes) -> None:
    connection.execute(sessions.delete().where(sessions.c.digest == digest))


def delete_expired(connection: sa.Connection, now: datetime) -> None:
    connection.execute(sessions.delete().where(sessions.c.expires_at <= now))
