"""`crowdsense backup` and `crowdsense restore`."""

import signal
import sqlite3
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
from sqlalchemy.exc import DBAPIError

from crowdsense.errors import CannotStart
from crowdsense.settings import Settings
from crowdsense.store import backups
from crowdsense.store.database import open_database


def run_backup(path: Path) -> None:
    settings = Settings()
    with (
        closing(open_database(settings.database(), create=False)) as database,
        _failing_with(f"No backup of {database.location()} was written"),
    ):
        counts = backups.write(database, path)
    print(f"Backed up {database.location()} to {path}. {_contents(counts)}")
    if not settings.admin_token and settings.token_file().exists():
        print(f"The admin token is not in it. It is in {settings.token_file()}.")


def run_restore(path: Path) -> None:
    settings = Settings()
    with _failing_with(f"Nothing of {path} was restored"):
        # Before an empty database is made for nothing.
        backups.check(path)
        with closing(open_database(settings.database())) as database:
            counts = backups.restore(path, database)
    print(f"Restored {path} to {database.location()}. {_contents(counts)}")
    if not settings.admin_token:
        print("Issued tokens work as before. `crowdsense admin-token` prints the admin's.")


def _contents(counts: Mapping[str, int]) -> str:
    return " ".join(
        f"{name.capitalize()}: {counts[name]:,}." for name in ("projects", "items", "votes")
    )


@contextmanager
def _failing_with(outcome: str) -> Iterator[None]:
    # A scheduler's SIGTERM then cleans up as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    except (DBAPIError, sqlite3.Error, psycopg.Error) as error:
        # Postgres goes on to quote the row.
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise CannotStart(f"{outcome}: {cause}") from None
