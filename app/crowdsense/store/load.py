"""Queries that read projects, labelers and items."""

from collections.abc import Collection, Sequence
from dataclasses import fields
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from crowdsense.errors import NotFound
from crowdsense.store import bulk, records, tables
from crowdsense.store.tables import audits, events, items, labelers, projects, votes

# A payload up to this size travels with its item. A larger one is fetched only to be shown.
SMALL_PAYLOAD = 4_096
PAYLOAD_IF_SMALL = sa.case((items.c.payload_bytes <= SMALL_PAYLOAD, items.c.payload)).label(
    "payload"
)

# As a subquery, the number is hidden from Postgres's planner. It would take a project that is
# newer than its statistics for empty, and then scan all of that project to find one item.
PROJECT = sa.select(sa.bindparam("project", type_=sa.Integer)).scalar_subquery()
_AFTER = sa.bindparam("after", type_=sa.Integer)
_IDS = sa.bindparam("ids", expanding=True, type_=sa.Integer)
_LIMIT = sa.bindparam("limit", type_=sa.Integer)


def columns_of(table: sa.Table, record: type[Any]) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(*(table.c[field.name] for field in fields(record) if field.name in table.c))


NOT_DELETED = projects.c.deleted_at.is_(None)
_PROJECTS = columns_of(projects, records.Project).where(NOT_DELETED)
_PROJECT_BY_NAME = _PROJECTS.where(projects.c.name == sa.bindparam("name"))
_LAST_CHANGE = _PROJECT_BY_NAME.with_only_columns(projects.c.last_event, projects.c.changed_at)
# SQLite leaves the clause out; its writer has already locked the whole file.
_LOCK_PROJECT = _LAST_CHANGE.with_for_update(key_share=True)
_LABELERS = (
    columns_of(labelers, records.Labeler)
    .where(labelers.c.project_id == PROJECT, labelers.c.id > _AFTER)
    .order_by(labelers.c.id)
)
ITEMS = sa.select(
    *(
        PAYLOAD_IF_SMALL if column is items.c.payload else column
        for column in columns_of(items, records.Item).selected_columns
    )
).where(items.c.project_id == PROJECT)
_ITEMS_NAMED = ITEMS.where(items.c.name.in_(sa.bindparam("names", expanding=True)))
_STATUS_OPEN = ITEMS.where(items.c.status == "open")
_PENDING = sa.select(audits.c.item_id).where(
    audits.c.project_id == PROJECT, audits.c.state == "pending"
)
# As one condition with OR, either would be tested on every item of the project.
_OPEN = sa.union_all(_STATUS_OPEN, ITEMS.where(items.c.id.in_(_PENDING)))
_UNFINISHED_AMONG = sa.union_all(
    # Put this way, the condition cannot tempt a planner to go through the whole queue.
    ITEMS.where(
        items.c.id.in_(_IDS),
        items.c.status.not_in(["decided", "undecided", "cancelled"]) | items.c.in_use,
    ),
    ITEMS.where(items.c.id.in_(_PENDING.where(audits.c.item_id.in_(_IDS)))),
)
_ITEMS_AFTER = ITEMS.where(items.c.id > _AFTER).order_by(items.c.id).limit(_LIMIT)
_ITEMS_IN_STATUS = _ITEMS_AFTER.where(items.c.status == sa.bindparam("status"))
_VOTED_ON = (
    sa.select(
        votes.c.item_id.label("id"),
        sa.select(items.c.name)
        .where(items.c.project_id == PROJECT, items.c.id == votes.c.item_id)
        .scalar_subquery(),
    )
    .where(votes.c.project_id == PROJECT, votes.c.labeler_id == sa.bindparam("labeler"))
    .where(votes.c.item_id > _AFTER, votes.c.retracted.is_(None))
    .order_by(votes.c.item_id)
    .limit(_LIMIT)
)
_PAYLOADS = sa.select(items.c.id, items.c.payload).where(
    items.c.project_id == PROJECT, items.c.id.in_(_IDS)
)
_HISTORY = [
    (
        table.name,
        record,
        columns_of(table, record)
        .add_columns(table.c.item_id)
        .where(table.c.project_id == PROJECT)
        .where(table.c.item_id.in_(_IDS))
        .order_by(table.c.item_id, table.c.id),
    )
    for table, record in (
        (tables.asks, records.Ask),
        (tables.votes, records.Vote),
        (tables.decisions, records.Decision),
        (audits, records.Audit),
    )
]
_AUDIT_COUNTS = sa.select(*list(tables.audit_counts.c)[1:]).where(
    tables.audit_counts.c.project_id == PROJECT, tables.audit_counts.c.audits > 0
)
_EVENTS = (
    sa.select(events.c.created_at, events.c.kind, events.c.item_id)
    .where(events.c.project_id == PROJECT, events.c.id >= sa.bindparam("first"))
    .order_by(events.c.id)
)


def project(connection: sa.Connection, name: str) -> records.Project:
    row = connection.execute(_PROJECT_BY_NAME, {"name": name}).first()
    if row is None:
        raise NotFound("project", name)
    return records.Project(*row)


def project_again(connection: sa.Connection, earlier: records.Project) -> records.Project:
    """Never another project that has taken its name since."""
    if (found := project(connection, earlier.name)).id != earlier.id:
        raise NotFound("project", earlier.name)
    return found


def last_change(connection: sa.Connection, name: str, *, lock: bool) -> tuple[int, datetime]:
    """The number and time of the project's latest event. A lock lasts for the transaction."""
    row = connection.execute(_LOCK_PROJECT if lock else _LAST_CHANGE, {"name": name}).first()
    if row is None:
        raise NotFound("project", name)
    return row.last_event, row.changed_at


def project_page(
    connection: sa.Connection, only: str | None, after: int, limit: int | None
) -> list[records.Project]:
    query = _PROJECTS.where(projects.c.id > after)
    if only is not None:
        query = query.where(projects.c.name == only)
    rows = connection.execute(query.order_by(projects.c.id).limit(limit))
    return [records.Project(*row) for row in rows]


def labeler_page(
    connection: sa.Connection, project: int, after: int = 0, limit: int | None = None
) -> list[records.Labeler]:
    query = _LABELERS if limit is None else _LABELERS.limit(limit)
    rows = connection.execute(query, {"project": project, "after": after})
    return [records.Labeler(*row) for row in rows]


def labeler_named(connection: sa.Connection, project: int, name: str) -> records.Labeler:
    query = _LABELERS.where(labelers.c.name == name)
    if (row := connection.execute(query, {"project": project, "after": 0}).first()) is None:
        raise NotFound("labeler", name)
    return records.Labeler(*row)


def items_named(connection: sa.Connection, project: int, names: list[str]) -> list[records.Item]:
    return whole_items(connection, _ITEMS_NAMED, project, names=names)


def items_numbered(connection: sa.Connection, project: int, ids: list[int]) -> list[records.Item]:
    return whole_items(connection, ITEMS.where(items.c.id.in_(_IDS)), project, ids=ids)


def fingerprints(connection: sa.Connection, project: int, names: Collection[str]) -> dict[str, int]:
    wanted = bulk.texts(connection, names)
    fingerprint = sa.select(items.c.fingerprint).where(
        items.c.project_id == PROJECT, items.c.name == wanted.c.value
    )
    # As a subquery it is one look into the index for each name, whatever the planner believes.
    rows = connection.execute(
        sa.select(wanted.c.value, fingerprint.scalar_subquery()), {"project": project}
    ).all()
    return {name: found for name, found in rows if found is not None}


def open_items(connection: sa.Connection, project: int) -> list[records.Item]:
    """Those that collect votes: open, or under audit."""
    return whole_items(connection, _OPEN, project)


def unfinished_among(connection: sa.Connection, project: int, ids: list[int]) -> list[records.Item]:
    """Those that are queued, open, under audit, or gold that someone holds."""
    return whole_items(connection, _UNFINISHED_AMONG, project, ids=ids)


def item_name(connection: sa.Connection, project: int, number: int) -> str:
    query = sa.select(items.c.name).where(items.c.project_id == PROJECT, items.c.id == number)
    name: str = connection.execute(query, {"project": project}).scalar_one()
    return name


def voted_on(
    connection: sa.Connection, project: int, labeler: int, after: int, limit: int
) -> Sequence[sa.Row[int, str]]:
    """The number and name of the items, past number `after`, on which their vote stands."""
    keys = {"project": project, "labeler": labeler, "after": after, "limit": limit}
    return connection.execute(_VOTED_ON, keys).all()


def item_page(
    connection: sa.Connection, project: int, status: str | None, after: int, limit: int
) -> list[records.Item]:
    query = _ITEMS_AFTER if status is None else _ITEMS_IN_STATUS
    return whole_items(connection, query, project, status=status, after=after, limit=limit)


def payloads(connection: sa.Connection, project: int, ids: Collection[int]) -> dict[int, str]:
    rows = connection.execute(_PAYLOADS, {"project": project, "ids": list(ids)})
    return {row.id: row.payload for row in rows}


def events_from(
    connection: sa.Connection, project: int, first: int
) -> Sequence[sa.Row[datetime, str, int | None]]:
    """The time, the kind and the item of each event from number `first` on."""
    return connection.execute(_EVENTS, {"project": project, "first": first}).all()


def next_number(connection: sa.Connection, table: sa.Table, project: int) -> int:
    """For a new row of a table that is numbered within its project, whose lock the caller holds."""
    latest = sa.select(sa.func.max(table.c.id)).where(table.c.project_id == project)
    return (connection.scalar(latest) or 0) + 1


def evenly_spaced(
    connection: sa.Connection,
    project: int,
    column: sa.Column[int],
    among: sa.ColumnElement[bool],
    count: int,
) -> list[int]:
    """Up to `count` of a column's values, from its least to its greatest. Each is one look into an
    index, which must have the column next after those of `among`."""
    keys, one = {"project": project}, sa.select(column).where(among).limit(1)
    greatest = one.order_by(column.desc())
    first = connection.scalar(one.order_by(column), keys)
    if first is None:
        return []
    span = connection.execute(greatest, keys).scalar_one() - first
    steps = bulk.texts(connection, [str(first + span * n // (count - 1)) for n in range(count)])
    nearest = greatest.where(column <= sa.cast(steps.c.value, sa.BigInteger)).correlate(steps)
    query = sa.select(nearest.scalar_subquery()).select_from(steps)
    return sorted({*connection.scalars(query, keys)})


def count_events(connection: sa.Connection, project: int) -> int:
    query = sa.select(sa.func.count()).where(events.c.project_id == project)
    return connection.execute(query).scalar_one()


def audit_counts(connection: sa.Connection, project: int) -> Sequence[sa.Row[str, str, float, int]]:
    """State, answer and rate, and how many audits have them."""
    return connection.execute(_AUDIT_COUNTS, {"project": project}).all()


def whole_items(
    connection: sa.Connection, query: sa.Executable, project: int, **values: object
) -> list[records.Item]:
    rows = connection.execute(query, {"project": project, **values})
    found = {row[0]: records.Item(*row) for row in rows}
    if found:
        keys = {"project": project, "ids": list(found)}
        for part, record, history in _HISTORY:
            if part == "audits" and not any(item.decisions for item in found.values()):
                continue
            for *columns, item_id in connection.execute(history, keys):
                getattr(found[item_id], part).append(record(*columns))
    return list(found.values())
