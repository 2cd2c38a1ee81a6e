"""Queries for an export. Items are numbered without gaps, so each reads a span of numbers."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from crowdsense.store.load import PAYLOAD_IF_SMALL, PROJECT
from crowdsense.store.tables import asks, decisions, items, votes


def within(number: sa.Column[int], *columns: sa.ColumnElement[Any]) -> sa.Select[*tuple[Any, ...]]:
    return sa.select(number, *columns).where(
        number.table.c.project_id == PROJECT,
        number.between(sa.bindparam("first"), sa.bindparam("last")),
    )


_NAMES = within(items.c.id, items.c.name, items.c.gold)
_ITEMS = _NAMES.add_columns(
    items.c.status, items.c.crowd, items.c.payload_bytes, PAYLOAD_IF_SMALL
).order_by(items.c.id)
_DECISIONS = within(
    decisions.c.item_id,
    decisions.c.answer,
    decisions.c.reason,
    decisions.c.confidence,
    decisions.c.created_at,
).order_by(decisions.c.item_id, decisions.c.id)
_BASES = within(decisions.c.item_id, decisions.c.basis).order_by(
    decisions.c.item_id, decisions.c.id
)
_TALLIES = (
    within(asks.c.item_id, sa.func.count())
    .where(asks.c.state == "answered", asks.c.purpose == "work")
    .group_by(asks.c.item_id)
)
_VOTES = (
    within(votes.c.item_id, votes.c.labeler_id, votes.c.answer, votes.c.created_at)
    .where(votes.c.retracted.is_(None))
    .order_by(votes.c.item_id, votes.c.id)
)


class Span:
    def __init__(self, connection: sa.Connection, project: int, first: int, last: int) -> None:
        self._connection = connection
        self._bounds = {"project": project, "first": first, "last": last}

    def items(self) -> Sequence[Any]:
        """Number, name, gold, status, crowd, the payload's size, and the payload if it is small."""
        return self._rows(_ITEMS)

    def names(self) -> dict[int, tuple[str, str | None]]:
        """Each with the item's gold answer."""
        return {item: (name, gold) for item, name, gold in self._rows(_NAMES)}

    def latest_decisions(self) -> dict[int, tuple[str | None, str, float | None, datetime]]:
        return {
            item: (label, why, sure, at) for item, label, why, sure, at in self._rows(_DECISIONS)
        }

    def deciding_votes(self) -> dict[int, list[str]]:
        """Those that each item's latest decision rests on."""
        return {item: [v["label"] for v in basis["votes"]] for item, basis in self._rows(_BASES)}

    def vote_counts(self) -> dict[int, int]:
        """Without the votes of audits, which had no part in a decision."""
        return dict(self._rows(_TALLIES))

    def votes(self) -> Sequence[tuple[int, int, str, datetime]]:
        return self._rows(_VOTES)

    def _rows(self, query: sa.Select[*tuple[Any, ...]]) -> Sequence[Any]:
        return self._connection.execute(query, self._bounds).all()
