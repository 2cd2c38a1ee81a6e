"""Audits, and the running sums behind a project's statistics."""

from collections import Counter
from decimal import Decimal, localcontext
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

# How many votes there are at each price.
Prices = Counter[str | None]

_PROJECTS = sa.table(
    "projects", sa.column("id"), sa.column("settings", sa.JSON), sa.column("spending", sa.JSON)
)
_ENDED = "items.status IN ('decided', 'undecided')"
_VOTES = sa.text(
    f"SELECT {_ENDED}, asks.labeler_id, asks.price, count(*) FROM asks JOIN items"
    " ON items.project_id = asks.project_id AND items.id = asks.item_id"
    " WHERE asks.project_id = :project AND asks.state = 'answered' GROUP BY 1, 2, 3"
)
_CROWDS = sa.text(f"SELECT crowd FROM items WHERE project_id = :project AND {_ENDED}").columns(
    crowd=sa.JSON
)
_LABELERS = sa.text("SELECT id, name, price FROM labelers WHERE project_id = :project AND active")


def upgrade() -> None:
    op.create_table(
        "audits",
        sa.Column("project_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("item_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("answer", sa.Text()),
        sa.Column("rate", sa.Double(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("panel", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["project_id", "item_id"], ["items.project_id", "items.id"], name="audits_items_link"
        ),
        sa.PrimaryKeyConstraint("project_id", "item_id", "id", name="audits_key"),
    )
    op.create_index("audits_by_state", "audits", ["project_id", "state", "item_id"])
    op.create_table(
        "audit_counts",
        sa.Column("project_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=False),
        sa.Column("rate", sa.Double(), nullable=False),
        sa.Column("audits", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "state", "answer", "rate", name="audit_counts_key"),
    )
    op.add_column("projects", sa.Column("spending", sa.JSON(), nullable=False, server_default="{}"))

    connection = op.get_bind()
    for project, settings, _ in connection.execute(sa.select(_PROJECTS)).all():
        update = _PROJECTS.update().where(_PROJECTS.c.id == project)
        settings |= {"audit_rate": 0.0, "audit_panel": 200}
        connection.execute(update.values(settings=settings, spending=_sums(connection, project)))


def _sums(connection: sa.Connection, project: int) -> dict[str, Any]:
    """Past crowds were not recorded, so those not asked are today's labelers at today's prices."""
    key = {"project": project}
    cast, work, voted = Prices(), Prices(), Counter[int]()
    for ended, labeler, price, count in connection.execute(_VOTES, key):
        cast[price] += count
        if ended:
            work[price] += count
            voted[labeler] += count
    listed = Counter[str | None]()
    for crowd in connection.scalars(_CROWDS, key):
        listed.update(crowd or [None])
    everyone = work.copy()
    for labeler, name, price in connection.execute(_LABELERS, key):
        everyone[price] += listed[None] + listed[name] - voted[labeler]
    return {"cast": _cost(cast), "work": _cost(work), "everyone": _cost(everyone)}


def _cost(prices: Prices) -> dict[str, Any]:
    with localcontext(prec=80):
        money = sum(Decimal(price or 0) * count for price, count in prices.items())
    return {"votes": prices.total(), "money": str(money), "unpriced": prices[None]}
