"""Gold items, and the kinds of question. Every earlier project asks for a label."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"

_PROJECTS = sa.table(
    "projects", sa.column("id"), sa.column("settings", sa.JSON), sa.column("totals", sa.JSON)
)
_SETTINGS: dict[str, Any] = {
    "kind": "label",
    "scale": None,
    "threshold": None,
    "gold_rate": 0.1,
    "gold_bar": None,
    "gold_min_votes": 10,
}


def _zeros(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False, server_default="0") for name in names]


def _no(name: str) -> sa.Column[Any]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, autoincrement=False, nullable=False) for name in names]


def upgrade() -> None:
    added: dict[str, list[sa.Column[Any]]] = {
        "projects": [
            *_zeros(sa.BigInteger(), "gold_version"),
            *_zeros(sa.Integer(), "comparisons", "chosen", "round_at"),
        ],
        "labelers": [
            *_zeros(sa.Integer(), "gold_votes", "gold_right", "gold_forgiven"),
            _no("paused"),
            *_zeros(sa.BigInteger(), "gold_drawn"),
            sa.Column("gold_released", sa.JSON(none_as_null=True)),
        ],
        "items": [sa.Column("gold", sa.Text()), _no("in_use")],
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)
    for index, table, keys, where in (
        ("items_with_gold", "items", ["gold", "id"], sa.text("gold IS NOT NULL")),
        ("asks_for_gold", "asks", ["labeler_id", "item_id"], sa.text("purpose = 'gold'")),
    ):
        op.create_index(
            index, table, ["project_id", *keys], postgresql_where=where, sqlite_where=where
        )
    op.create_table(
        "gold_counts",
        *_required(sa.Integer(), "project_id", "labeler_id"),
        *_required(sa.Text(), "answer"),
        *_required(sa.Integer(), "votes", "hits"),
        sa.PrimaryKeyConstraint("project_id", "labeler_id", "answer", name="gold_counts_key"),
    )
    op.create_table(
        "candidates",
        *_required(sa.Integer(), "project_id", "id"),
        *_required(sa.Text(), "name"),
        *_required(sa.BigInteger(), "fingerprint"),
        *_required(sa.Text(), "payload"),
        sa.PrimaryKeyConstraint("project_id", "id", name="candidates_key"),
        sa.ForeignKeyConstraint(["project_id"], ["projects.id"], name="candidates_projects_link"),
    )
    op.create_table(
        "pair_counts",
        *_required(sa.Integer(), "project_id"),
        *_required(sa.Text(), "first", "second", "answer"),
        *_required(sa.Integer(), "decisions"),
        sa.PrimaryKeyConstraint("project_id", "first", "second", "answer", name="pair_counts_key"),
    )

    connection = op.get_bind()
    for project, settings, totals in connection.execute(sa.select(_PROJECTS)).all():
        update = _PROJECTS.update().where(_PROJECTS.c.id == project)
        connection.execute(
            update.values(settings=settings | _SETTINGS, totals=totals | {"gold": 0})
        )
