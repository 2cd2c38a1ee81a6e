"""Connections. Nearly all that differs between Postgres and SQLite is settled here.

A `writer` transaction commits durably, and on SQLite holds the file's write lock from its start.
A `reader` transaction sees one snapshot, so an item never shows half of a change. A
`glance` is a single query that is repeated all day, and so saves the round trips of a transaction.
"""

import sqlite3
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import psycopg
import sqlalchemy as sa
from pydantic_core import from_json, to_json
from sqlalchemy.exc import ArgumentError, OperationalError
from tenacity import retry, retry_if_exception, stop_after_delay, wait_random

from crowdsense.errors import CannotStart
from crowdsense.store.driver import Driver

# So many transactions can write at once, and as many read. Look-ups of tokens come on top.
CONNECTIONS, LOOK_UPS = 8, 2
# The watcher and the check for revoked tokens have one each.
_READING = CONNECTIONS + LOOK_UPS + 2
LOCK_SECONDS = 10
# How long the service waits for the answer to one statement.
STATEMENT_SECONDS = 15

_POSTGRES_DEFAULTS = {
    "connect_timeout": "5",
    "target_session_attrs": "read-write",
    # These end a connection whose other side has vanished, also under a long statement.
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}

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


def open_database(
    address: str | sa.URL, *, create: bool = True, patience: float | None = None
) -> Database:
    """`patience` is the seconds that Postgres has to answer a statement."""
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
        return _postgres(url, patience)
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        path = Path(str(url.database)).expanduser().absolute()
        if not (create or path.exists()):
            raise CannotStart(f"There is no database at {path}. Set CROWDSENSE_DATABASE_URL.")
        return _sqlite(path, create)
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


def _postgres(url: sa.URL, patience: float | None) -> Database:
    query = {**_POSTGRES_DEFAULTS, **url.query, "client_encoding": "utf8"}
    # A prepared statement keeps the plan that suited a table while it was still tiny.
    driver = {"prepare_threshold": None}
    # All share one pool, so the first to meet a restarted server replaces every connection.
    pool = _engine(
        url.set(drivername="postgresql+psycopg", query=query),
        CONNECTIONS + _READING,
        connect_args=driver,
        isolation_level="AUTOCOMMIT",
        # Firewalls drop idle connections without a word, so old ones are replaced before use.
        pool_recycle=240,
    )

    @sa.event.listens_for(pool, "do_connect")
    def connect(_dialect: object, _record: object, args: Any, options: Any) -> Driver:
        made = Driver.connect(*args, **options)
        made.patience = patience
        return made

    @sa.event.listens_for(pool, "checkin")
    def restore_patience(made: Driver | None, _record: object) -> None:
        if made:
            made.patience = patience

    def engine(isolation: str, idle_seconds: float) -> sa.Engine:
        """A replica that falls silent holding a lock loses it, and the others answer 503 till then.

        This is set for each transaction, since a pooler hands a session's settings to others.
        """
        made = pool.execution_options()
        begin = (
            f"BEGIN ISOLATION LEVEL {isolation}; SET LOCAL lock_timeout = '{LOCK_SECONDS}s';"
            f" SET LOCAL idle_in_transaction_session_timeout = '{idle_seconds}s'"
        )
        if patience:
            # A statement that is only given up on would go on running, and keep its locks.
            begin += f"; SET LOCAL statement_timeout = {round(900 * patience)}"
        sa.event.listen(made, "begin", lambda connection: connection.exec_driver_sql(begin))
        return made

    return Database(engine("READ COMMITTED", patience or 60), engine("REPEATABLE READ", 60), pool)


def _sqlite(path: Path, create: bool) -> Database:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    url = sa.URL.create("sqlite", database=str(path))
    # The journal's mode is kept in the file, which is not to change when a backup is only read.
    pragmas = ["journal_mode = WAL"] * create + ["synchronous = FULL", "foreign_keys = ON"]

    def engine(connections: int, begin: str) -> sa.Engine:
        # The driver's own BEGIN comes too late, at the first write, so it is turned off.
        driver = {"timeout": LOCK_SECONDS, "isolation_level": None}
        made = _engine(url, connections, connect_args=driver)
        sa.event.listen(made, "connect", partial(_set_pragmas, pragmas))
        sa.event.listen(made, "begin", lambda connection: connection.exec_driver_sql(begin))
        return made

    # SQLite has one writer at a time. Queueing for one connection is fairer than its busy loop.
    writer, reader = engine(1, "BEGIN IMMEDIATE"), engine(_READING, "BEGIN")
    return Database(writer, reader, reader)


# Two processes that switch a new file to WAL at once get "busy" without the usual wait.
@retry(
    retry=retry_if_exception(lambda error: "database is locked" in str(error)),
    stop=stop_after_delay(LOCK_SECONDS),
    wait=wait_random(0, 0.1),
    reraise=True,
)
def _set_pragmas(pragmas: list[str], connection: sqlite3.Connection, _record: object) -> None:
    for pragma in pragmas:
        connection.execute(f"PRAGMA {pragma}")
