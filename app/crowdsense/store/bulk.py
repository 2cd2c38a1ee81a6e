"""Sending many rows at once.

A round trip to Postgres, and the driver's work for each row, cost more than the writes
themselves. So each table's rows travel as one JSON array, and all the tables share one statement.
SQLite runs in this process and takes the same rows table by table.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json
from sqlalchemy.dialects import postgresql, sqlite


@dataclass(frozen=True)
class Target:
    """A table to insert into. Of a row that is already there, only `mutable` is written.

    With `adds`, the new values are added to the stored ones, so the writer need not read them.
    """

    table: sa.Table
    mutable: tuple[str, ...] = ()
    adds: bool = False


def write(connection: sa.Connection, batches: Mapping[Target, Sequence[dict[str, Any]]]) -> None:
    """Rows must hold every column, and tables come before those that refer to them."""
    filled = {target: rows for target, rows in batches.items() if rows}
    if connection.dialect.name == "sqlite":
        for target, rows in filled.items():
            connection.execute(_for_sqlite(target), rows)
    elif filled:
        # As bytes. Python would hold a text with one emoji in four bytes a character.
        arrays = {f"{each.table.name}_rows": to_json(rows) for each, rows in filled.items()}
        connection.execute(_for_postgres(tuple(filled)), arrays)


def append(
    connection: sa.Connection, table: sa.Table, project: int, records: Iterable[object]
) -> None:
    """Insert a project's new records. For hundreds of them, Postgres's COPY takes half the time."""
    names = table.c.keys()
    fields = attrgetter(*names[1:])
    rows = ((project, *fields(record)) for record in records)
    if connection.dialect.name == "sqlite":
        write(connection, {Target(table): [dict(zip(names, row, strict=True)) for row in rows]})
        return
    driver: Any = connection.connection.driver_connection
    statement = f"COPY {table.name} ({', '.join(names)}) FROM STDIN (FORMAT BINARY)"
    with driver.cursor() as cursor, cursor.copy(statement) as copy:
        copy.set_types([column.type.compile(connection.dialect).lower() for column in table.c])
        for row in rows:
            copy.write_row(row)


def texts(connection: sa.Connection, values: Collection[str]) -> sa.TableValuedAlias:
    """The values as a table with one column, `value`, sent as a single parameter."""
    return elements(connection, sa.literal(to_json([*values]).decode(), sa.Text))


def elements(connection: sa.Connection, array: sa.ColumnElement[Any]) -> sa.TableValuedAlias:
    """The texts in a JSON array, as a table with one column, `value`."""
    if connection.dialect.name == "sqlite":
        return sa.func.json_each(array).table_valued("value")
    return sa.func.json_array_elements_text(sa.cast(array, sa.JSON)).table_valued("value")


@cache
def _for_sqlite(target: Target) -> sa.Insert:
    return _or_update(sqlite.insert(target.table), target)


@cache
def _for_postgres(targets: tuple[Target, ...]) -> sa.Executable:
    inserts = []
    for target in targets:
        name, columns = target.table.name, target.table.c.keys()
        sent = sa.bindparam(f"{name}_rows", type_=sa.LargeBinary)
        array = sa.cast(sa.func.convert_from(sent, sa.literal_column("'UTF8'")), sa.JSON)
        rows = sa.func.json_populate_recordset(sa.literal_column(f"NULL::{name}"), array)
        insert = postgresql.insert(target.table).from_select(
            columns, sa.select(rows.table_valued(*columns))
        )
        inserts.append(_or_update(insert, target).cte(f"into_{name}"))
    return sa.select(sa.true()).add_cte(*inserts)


def _or_update(insert: postgresql.Insert | sqlite.Insert, target: Target) -> sa.Insert:
    if not target.mutable:
        return insert
    old, new = target.table.c, insert.excluded
    return insert.on_conflict_do_update(
        index_elements=list(target.table.primary_key),
        set_={name: old[name] + new[name] if target.adds else new[name] for name in target.mutable},
    )
