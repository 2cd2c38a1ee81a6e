"""Alembic's entry point. The service passes its connection in; `alembic` reads the settings."""

from alembic import context
from sqlalchemy import Connection

from crowdsense.settings import Settings
from crowdsense.store.database import open_database
from crowdsense.store.migrate import VERSION_TABLE
from crowdsense.store.tables import metadata


def run(connection: Connection) -> None:
    context.configure(
        connection, target_metadata=metadata, version_table=VERSION_TABLE, render_as_batch=True
    )
    context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with open_database(Settings().database()).writer.begin() as opened:
        run(opened)
