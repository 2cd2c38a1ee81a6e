"""Connections. Nearly all that differs between Postgres and SQLite is settled here.

A `writer` transaction commits durably, and on SQLite holds the file's write lock from its start.
A `reader` transaction sees one snapshot, so an item never shows half of a change. A
`glance` is a single query that is repeated all day, and so saves the round trips of a transaction.
"""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

import psycopg
import sqlalchemy as sa
from pydantic_core import from_json, to_json
from sqlalchemy.exc import ArgumentError, OperationalError
from tenacity import retry, retry_if_exception, stop_after_delay, wait_random

from crowdsense.errors import CannotStart

CONNECTIONS = 8
LOCK_SECONDS = 10

# What is raised when the database is down, full, locked for too long or out of reach. A COPY goes
# past SQLAlchemy, and so raises the driver's own error.
OUTAGES = (OperationalError, sa.exc.TimeoutError, psycopg.OperationalError)


@dataclass(frozen=True)
class Database:
    writer: sa.Engine
    reader: sa.Engine
    glance: sa.Engine

    def location(self) -> str:
        """Where the data lies, without any password."""
        url = self.writer.url
        if url.get_backend_name() == "sqlite":
            return str(url.database)
        return url.set(drivername="postgresql", query={}).render_as_string(hide_password=True)

    def close(self) -> None:
        for engine in (self.writer, self.reader, self.glance):
            engine.dispose()


def open_database(address: str | sa.URL, *, create: bool = True) -> Database:
    expected = (
        "CROWDSENSE_DATABASE_URL must be postgresql://USER:PASSWORD@HOST/NAME or sqlite:///FILE"
    )
    try:
        url = sa.make_url(address)
    except ArgumentError, ValueError:
        raise CannotStart(f"{expected}.") from None
    if "@" in (url.host or ""):
        raise CannotStart(f"{expected}, with any @ in the password written as %40.")
    if url.get_backend_name() in ("postgresql", "postgres"):
        return _postgres(url)
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        path = Path(str(url.database)).expanduser().absolute()
        if not (create or path.exists()):
            raise CannotStart(f"There is no database at {path}. Set CROWDSENSE_DATABASE_URL.")
        return _sqlite(path)
    raise CannotStart(f"{expected}.")


def _engine(url: sa.URL, connections: int, **options: object) -> sa.Engine:
    return sa.create_engine(
        url,
        pool_size=connections,
        max_overflow=0,
        pool_timeout=LOCK_SECONDS,
        pool_use_lifo=True,
        # Without this, an error in the log would quote payloads and token digests.
        hide_parameters=True,
        json_serializer=lambda value: to_json(value).decode(),
        json_deserializer=from_json,
        **options,
    )


def _postgres(url: sa.URL) -> Database:
    defaults = {"connect_timeout": "10", "target_session_attrs": "read-write"}
    query = {**defaults, **url.query, "client_encoding": "utf8"}
    url = url.set(drivername="postgresql+psycopg", query=query)

    def engine(isolation: str) -> sa.Engine:
        # A prepared statement keeps the plan that suited a table while it was still tiny.
        driver = {"prepare_threshold": None}
        # Firewalls drop idle connections without a word, so old ones are replaced before use.
        made = _engine(
            url, CONNECTIONS, connect_args=driver, pool_recycle=240, isolation_level=isolation
        )
        sa.event.listen(made, "connect", _set_timeouts)
        return made

    return Database(engine("READ COMMITTED"), engine("REPEATABLE READ"), engine("AUTOCOMMIT"))


def _set_timeouts(connection: psycopg.Connection, _record: object) -> None:
    """A replica that froze holding a lock makes the others answer 503, until it loses the lock."""
    connection.execute(f"SET lock_timeout = {1000 * LOCK_SECONDS}")
    connection.execute("SET idle_in_transaction_session_timeout = '60s'")
    connection.commit()


def _sqlite(path: Path) -> Database:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    url = sa.URL.create("sqlite", database=str(path))

    def engine(connections: int, begin: str) -> sa.Engine:
        # The driver's own BEGIN comes too late, at the first write, so it is turned off.
        driver = {"timeout": LOCK_SECONDS, "isolation_level": None}
        made = _engine(url, connections, connect_args=driver)
        sa.event.listen(made, "connect", _set_pragmas)
        sa.event.listen(made, "begin", lambda connection: connection.exec_driver_sql(begin))
        return made

    # SQLite has one writer at a time. Queueing for one connection is fairer than its busy loop.
    writer, reader = engine(1, "BEGIN IMMEDIATE"), engine(CONNECTIONS, "BEGIN")
    return Database(writer, reader, reader)


# Two processes that switch a new file to WAL at once get "busy" without the usual wait.
@retry(
    retry=retry_if_exception(lambda error: "database is locked" in str(error)),
    stop=stop_after_delay(LOCK_SECONDS),
    wait=wait_random(0, 0.1),
    reraise=True,
)
def _set_pragmas(connection: sqlite3.Connection, _record: object) -> None:
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")
