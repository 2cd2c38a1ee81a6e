"""Queries on the places that hold a labeler's name as text, where others hold their number."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from crowdsense.store import bulk, load, records
from crowdsense.store.driver import take_time
from crowdsense.store.load import PROJECT
from crowdsense.store.tables import (
    asks,
    decisions,
    events,
    invitations,
    items,
    labelers,
    past_votes,
    tokens,
    webhooks,
)

Rewrite = Callable[[str], str]


def _listing(connection: sa.Connection, name: str) -> sa.ColumnElement[bool]:
    listed = sa.exists().where(bulk.elements(connection, items.c.crowd).c.value == name)
    return (items.c.project_id == PROJECT) & items.c.crowd.is_not(None) & listed


def in_any_crowd(connection: sa.Connection, project: int, name: str) -> bool:
    """It may read all the items, so it is for a reader without the lock."""
    take_time(connection)
    query = sa.select(sa.exists().where(_listing(connection, name)))
    return bool(connection.scalar(query, {"project": project}))


def crowds(
    connection: sa.Connection, project: int, name: str, after: int, until: int, limit: int
) -> Sequence[sa.Row[*tuple[Any, ...]]]:
    """The first items in a span that have the name in their own crowd."""
    columns = items.c["id", "crowd", "waits_for", "payload_bytes"]
    query = sa.select(*columns, load.PAYLOAD_IF_SMALL).where(
        _listing(connection, name), items.c.id > after, items.c.id <= until
    )
    return connection.execute(query.order_by(items.c.id).limit(limit), {"project": project}).all()


def write_crowds(connection: sa.Connection, project: int, rows: Sequence[dict[str, Any]]) -> None:
    """Each row has an item's `id`, and its new `crowd`, `fingerprint` and `waits_for`."""
    _update(connection, items, project, rows)


def past(connection: sa.Connection, project: int, name: str, limit: int) -> list[records.PastVote]:
    query = load.columns_of(past_votes, records.PastVote).where(
        past_votes.c.project_id == PROJECT, past_votes.c.labeler == name
    )
    rows = connection.execute(query.limit(limit), {"project": project})
    return [records.PastVote(*row) for row in rows]


def gold_among(connection: sa.Connection, project: int, ids: Sequence[int]) -> set[int]:
    query = sa.select(items.c.id).where(
        items.c.project_id == PROJECT, items.c.id.in_(ids), items.c.gold.is_not(None)
    )
    return {*connection.scalars(query, {"project": project})}


def write_labeler(connection: sa.Connection, project: int, labeler: records.Labeler) -> None:
    """The two columns that the usual write leaves alone, to keep it light."""
    row = {"id": labeler.id, "name": labeler.name, "erasure": labeler.erasure}
    _update(connection, labelers, project, [row])


def retire_tokens(connection: sa.Connection, project: int, labeler: int, now: datetime) -> None:
    """The note on a labeler's own token is about them, whatever it calls them."""
    theirs = tokens.update().where(tokens.c.project_id == project, tokens.c.labeler_id == labeler)
    connection.execute(theirs.where(tokens.c.revoked_at.is_(None)).values(revoked_at=now))
    connection.execute(theirs.values(note=None))


def rewrite_admin_notes(connection: sa.Connection, project: int, rewrite: Rewrite) -> None:
    for table in (tokens, invitations, webhooks):
        _rewrite(connection, project, rewrite, table.c.note, None)


def rewrite_events(
    connection: sa.Connection, project: int, rewrite: Rewrite, after: int, until: int
) -> None:
    which = events.c.id > after, events.c.id <= until, events.c.kind == "ask.skipped"
    _rewrite(connection, project, rewrite, events.c.data, "reason", *which)


def rewrite_item_notes(
    connection: sa.Connection, project: int, rewrite: Rewrite, after: int, until: int
) -> set[int]:
    """The reasons for skips, and the notes on decisions. Returns the items that have changed."""
    noted = decisions.c.basis["note"].as_string().is_not(None)
    skips, overrides = ((t.c.item_id > after, t.c.item_id <= until) for t in (asks, decisions))
    changed = _rewrite(connection, project, rewrite, asks.c.note, None, *skips)
    changed += _rewrite(connection, project, rewrite, decisions.c.basis, "note", *overrides, noted)
    return {row["item_id"] for row in changed}


def _rewrite(
    connection: sa.Connection,
    project: int,
    rewrite: Rewrite,
    column: sa.Column[Any],
    field: str | None,
    *which: sa.ColumnElement[bool],
) -> list[dict[str, Any]]:
    """The text is the column itself, or this field of it. Returns the rows that have changed."""
    table, changed = column.table, []
    key = [each for each in table.primary_key if each.name != "project_id"]
    query = sa.select(*key, column).where(
        table.c.project_id == PROJECT, column.is_not(None), *which
    )
    for row in connection.execute(query, {"project": project}).all():
        value = row[-1]
        text = value[field] if field else value
        if text and (new := rewrite(text)) != text:
            changed.append(row._asdict() | {column.name: value | {field: new} if field else new})
    _update(connection, table, project, changed)
    return changed


def _update(
    connection: sa.Connection, table: sa.Table, project: int, rows: Sequence[dict[str, Any]]
) -> None:
    """Each row has its key, less the project, and the columns to set."""
    if rows:
        key = {each.name: f"key_{each.name}" for each in table.primary_key}
        key.pop("project_id", None)
        same = (table.c[name] == sa.bindparam(bound) for name, bound in key.items())
        values = [
            {key.get(name, name): value for name, value in row.items()} | {"project": project}
            for row in rows
        ]
        connection.execute(table.update().where(table.c.project_id == PROJECT, *same), values)
