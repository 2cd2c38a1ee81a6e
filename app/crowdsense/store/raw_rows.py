"""Whole tables as streams of rows, and the counters that number new rows.

Rows travel as SQLite stores them: JSON as its own text, so that keys and floats stay as they are,
and times as text in UTC. They go past SQLAlchemy, whose work for each row would take the longest.
"""

from collections.abc import Generator, Iterator, Mapping, Sequence
from itertools import chain
from operator import length_hint
from typing import Any

import sqlalchemy as sa

Row = Sequence[Any]

# The driver holds whatever Postgres has yet to take in, so each COPY ends after so many characters.
_COPY_CHARACTERS = 8_000_000
_COUNTERS = sa.table("sqlite_sequence", sa.column("name"), sa.column("seq"))


def read(connection: sa.Connection, table: sa.Table) -> Generator[Row]:
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":
        yield from driver.execute(str(table.select().compile(connection)))
        return
    select = sa.select(*map(_as_in_sqlite, table.c))
    query = select.compile(connection, compile_kwargs={"literal_binds": True})
    types = [column.type_code for column in driver.execute(f"{query} LIMIT 0").description]
    with driver.cursor().copy(f"COPY ({query}) TO STDOUT (FORMAT BINARY)") as copy:
        copy.set_types(types)
        yield from copy.rows()


def write(connection: sa.Connection, table: sa.Table, rows: Iterator[Row]) -> int:
    """Returns how many they were."""
    driver: Any = connection.connection.driver_connection
    if connection.dialect.name == "sqlite":
        return int(driver.executemany(str(table.insert().compile(connection)), rows).rowcount)
    connection.execute(sa.text("SET LOCAL TIME ZONE 'UTC'"))
    names = ", ".join(map(connection.dialect.identifier_preparer.format_column, table.c))
    count = 0
    for first in rows:
        size = 0
        with driver.cursor() as cursor:
            with cursor.copy(f"COPY {table.name} ({names}) FROM STDIN") as copy:
                for row in chain([first], rows):
                    copy.write_row(row)
                    if (size := size + sum(map(length_hint, row))) > _COPY_CHARACTERS:
                        break
            count += cursor.rowcount
    return count


def counters(connection: sa.Connection, tables: Sequence[sa.Table]) -> dict[str, int]:
    """By table, the last number given out. Its row may be gone, and it must not be given again."""
    if connection.dialect.name == "sqlite":
        names = [table.name for table in tables]
        query = sa.select(_COUNTERS).where(_COUNTERS.c.name.in_(names))
        return {row.name: row.seq for row in connection.execute(query)}
    found = {
        table.name: connection.scalar(
            sa.select(sa.func.pg_sequence_last_value(_sequence(table.name)))
        )
        for table in tables
        if "id" in table.c
    }
    return {name: last for name, last in found.items() if last}


def set_counters(connection: sa.Connection, lasts: Mapping[str, int]) -> None:
    for name, last in lasts.items():
        if connection.dialect.name == "sqlite":
            connection.execute(_COUNTERS.delete().where(_COUNTERS.c.name == name))
            connection.execute(_COUNTERS.insert().values(name=name, seq=last))
        elif last:
            connection.execute(sa.select(sa.func.setval(_sequence(name), last)))


def _sequence(table: str) -> sa.ColumnElement[Any]:
    return sa.func.pg_get_serial_sequence(table, "id")


def _as_in_sqlite(column: sa.Column[Any]) -> sa.ColumnElement[Any]:
    if isinstance(column.type, sa.DateTime):
        return sa.func.to_char(sa.func.timezone("UTC", column), "YYYY-MM-DD HH24:MI:SS.US")
    return sa.cast(column, sa.Text) if isinstance(column.type, sa.JSON) else column
