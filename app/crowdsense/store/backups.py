"""A backup is a SQLite file with the service's own schema."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

import sqlalchemy as sa

from crowdsense.errors import CannotStart
from crowdsense.store import copying, migrate
from crowdsense.store.database import LOCK_SECONDS, Database


def write(database: Database, path: Path) -> dict[str, int]:
    """The file gets its name only once all of it is on the disk. Returns the rows by table."""
    # SQLite would apply a log that is left from another file of this name.
    for ending in ("", "-wal", "-journal"):
        _require_free(Path(f"{path}{ending}"))
    if not path.parent.is_dir():
        raise CannotStart(f"There is no folder {path.parent}.")
    # A temporary file is readable by its owner only.
    with NamedTemporaryFile(
        dir=path.parent, prefix=f"{path.name}.", suffix=".partial", delete_on_close=False
    ) as draft:
        # A draft that fails is thrown away, so it needs no journal.
        fast = "journal_mode = OFF", "synchronous = OFF"
        with database.reader.connect() as source, _opened(Path(draft.name), "rw", *fast) as target:
            counts = copying.copy(source, copying.revision_of(source, database.location()), target)
            target.commit()
        os.fsync(draft.fileno())
        draft.close()
        _name(Path(draft.name), path)
    return counts


def check(path: Path) -> None:
    if not path.is_file():
        raise CannotStart(f"There is no file {path}.")
    with _opened(path, "ro") as source:
        copying.revision_of(source, str(path))


def restore(path: Path, database: Database) -> dict[str, int]:
    """In one transaction, which also brings an older schema up to date."""
    with _opened(path, "ro") as source, database.writer.begin() as target:
        revision = copying.revision_of(source, str(path))
        copying.clear(target, database.location())
        counts = copying.copy(source, revision, target)
        migrate.upgrade(target)
    return counts


@contextmanager
def _opened(path: Path, mode: str, *pragmas: str) -> Iterator[sa.Connection]:
    """In a transaction. The service's own way of opening a file would switch it to WAL."""
    address = f"{path.absolute().as_uri()}?mode={mode}"
    driver = sqlite3.connect(address, timeout=LOCK_SECONDS, isolation_level=None, uri=True)
    with closing(driver):
        for pragma in pragmas:
            driver.execute(f"PRAGMA {pragma}")
        engine = sa.create_engine("sqlite://", creator=lambda: driver, poolclass=sa.NullPool)
        with engine.connect() as connection:
            connection.exec_driver_sql("BEGIN")
            yield connection


def _require_free(path: Path) -> None:
    if path.exists(follow_symlinks=False):
        raise CannotStart(f"{path} exists, and a backup never replaces a file. Name another.")


def _name(draft: Path, path: Path) -> None:
    try:
        # Unlike a renaming, this fails if the name has been taken in the meantime.
        path.hardlink_to(draft)
    except OSError:
        # Some network and removable drives have no links.
        _require_free(path)
        draft.rename(path)
    # Not every system can open a folder.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
