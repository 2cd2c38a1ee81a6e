"""Bring a database up to this release's schema."""

from pathlib import Path

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from crowdsense.errors import CannotStart
from crowdsense.store.database import Database
from crowdsense.store.driver import take_time

# Named apart from Alembic's default, so that another application's row is never taken for ours.
VERSION_TABLE = "crowdsense_version"
_MIGRATION_LOCK = int.from_bytes(b"crowdsns")


def migrate(database: Database, revision: str = "head") -> None:
    """Upgrade in one transaction. A process that starts alongside waits, then finds it done."""
    with database.writer.begin() as connection:
        lock_schema(connection)
        known_revision(connection, database.location())
        upgrade(connection, revision)


def lock_schema(connection: sa.Connection) -> None:
    """For the rest of a writer's transaction."""
    if connection.dialect.name == "postgresql":
        _require_utf8(connection)
        take_time(connection)
        connection.execute(sa.text("SET LOCAL lock_timeout = 0"))
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))


def known_revision(connection: sa.Connection, location: str) -> str | None:
    """None if CrowdSense has never been there. One of a newer release is refused."""
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    stored = _stored_revisions(connection)
    if newer := stored - known:
        raise CannotStart(
            f"The database at {location} was written by a newer CrowdSense "
            f"(schema {min(newer)}). Upgrade CrowdSense to open it. Nothing was changed."
        )
    return min(stored, default=None)


def upgrade(connection: sa.Connection, revision: str = "head") -> None:
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def require_current(database: Database) -> None:
    """For a command that must not change the schema under a running service."""
    with database.reader.begin() as connection:
        if _stored_revisions(connection) != {*ScriptDirectory.from_config(_config()).get_heads()}:
            raise CannotStart(
                f"The database at {database.location()} does not have this version's schema. "
                "Use the version that serves it, or run `crowdsense serve` to migrate it."
            )


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(_scripts()).replace("%", "%%"))
    return config


def _stored_revisions(connection: sa.Connection) -> set[str]:
    context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
    return set(context.get_current_heads())


def _require_utf8(connection: sa.Connection) -> None:
    encoding = connection.scalar(sa.text("SHOW server_encoding"))
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise CannotStart(
            f"The database's encoding is {encoding}, which cannot hold every id and payload. "
            "Use one made with `createdb --encoding UTF8 --template template0`."
        )


def _scripts() -> Path:
    """A wheel carries the migrations inside the package; a checkout has them at its top."""
    package = Path(__file__).resolve().parents[1]
    packaged = package / "migrations"
    return packaged if packaged.is_dir() else package.parents[1] / "migrations"
