"""Copying all of one database into an empty one, whatever their engines.

The copy gets the source's revision of the schema, and the tables are those that the migrations
have made by then. So none can be forgotten, and an older release's data is copied as it stands.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager

import sqlalchemy as sa
from sqlalchemy.schema import AddConstraint, DropConstraint

from crowdsense.errors import CannotStart
from crowdsense.store import migrate, raw_rows, tables

# As autovacuum has it. Plans that are made for a tiny table are slow once it has grown.
_WORTH_ANALYSING = 50


def revision_of(source: sa.Connection, location: str) -> str:
    if (revision := migrate.known_revision(source, location)) is None:
        raise CannotStart(f"{location} is not a CrowdSense database.")
    return revision


def clear(target: sa.Connection, location: str) -> None:
    """Drop the tables that a first start has left. Any data but a sign-in is refused."""
    migrate.lock_schema(target)
    if migrate.known_revision(target, location) is None:
        return
    found = sa.MetaData()
    found.reflect(target, only=lambda name, _: name in tables.metadata.tables)
    if target.dialect.name == "postgresql":
        # Or a running service could store something between the look and the drop.
        target.execute(sa.text(f"LOCK TABLE {tables.projects.name}, {tables.tokens.name}"))
    for table in found.sorted_tables:
        if table.name != tables.sessions.name and target.scalar(table.select().exists().select()):
            raise CannotStart(
                f"The database at {location} already holds data, so nothing was changed. "
                "Set CROWDSENSE_DATABASE_URL to an empty one."
            )
    found.drop_all(target)
    sa.Table(migrate.VERSION_TABLE, found).drop(target)


def copy(source: sa.Connection, revision: str, target: sa.Connection) -> dict[str, int]:
    """Within a transaction of each. It ends the source's. Returns the number of rows by table."""
    others = {*sa.inspect(target).get_table_names(), migrate.VERSION_TABLE}
    migrate.upgrade(target, revision)
    made = sa.MetaData()
    made.reflect(target, only=lambda name, _: name not in others)
    counts = {}
    with _checking_links_last(target, made.sorted_tables):
        for table in made.sorted_tables:
            with closing(raw_rows.read(source, table)) as rows:
                counts[table.name] = raw_rows.write(target, table, rows)
        raw_rows.set_counters(target, raw_rows.counters(source, made.sorted_tables))
        source.rollback()
        # SQLite is left without statistics, as it is when the service fills it.
        if target.dialect.name == "postgresql":
            for name in (name for name, count in counts.items() if count > _WORTH_ANALYSING):
                target.execute(sa.text(f"ANALYZE {name}"))
    return counts


@contextmanager
def _checking_links_last(target: sa.Connection, made: Sequence[sa.Table]) -> Iterator[None]:
    """Postgres checks a whole table in a fraction of the time that it takes row by row."""
    on_postgres = target.dialect.name == "postgresql"
    links = [link for table in made for link in table.foreign_key_constraints if on_postgres]
    for link in links:
        target.execute(DropConstraint(link))
    yield
    for link in links:
        target.execute(AddConstraint(link))
