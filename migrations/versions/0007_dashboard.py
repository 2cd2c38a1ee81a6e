"""What the dashboard and the labeling page show, and the dashboard's sessions."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_MOMENT = sa.DateTime(timezone=True)
_PROJECTS = sa.table("projects", sa.column("id"), sa.column("settings", sa.JSON))
_SETTINGS: dict[str, Any] = {"instructions": None, "hidden_fields": []}
_COUNT_VOTES = """
UPDATE labelers SET votes = (
    SELECT count(*) FROM votes
    WHERE votes.labeler_id = labelers.id AND votes.project_id = labelers.project_id
      AND (retracted IS NULL OR retracted <> 'undone')
)
"""


def upgrade() -> None:
    added: dict[str, list[sa.Column[Any]]] = {
        "labelers": [
            sa.Column("votes", sa.BigInteger(), nullable=False, server_default="0"),
            sa.Column("voted_at", _MOMENT),
            sa.Column("pace", sa.Double()),
        ],
        "asks": [sa.Column("why", sa.Text())],
        "votes": [
            sa.Column("weight", sa.Double()),
            sa.Column("leader", sa.Text()),
            sa.Column("margin", sa.Double()),
            sa.Column("confidence", sa.Double()),
        ],
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)
    op.create_index("votes_by_labeler", "votes", ["labeler_id", "project_id", "item_id"])
    voided = sa.text("retracted = 'voided'")
    op.create_index(
        "votes_voided",
        "votes",
        ["project_id", "item_id"],
        postgresql_where=voided,
        sqlite_where=voided,
    )
    op.create_table(
        "marks",
        sa.Column("project_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("ended", sa.Integer(), nullable=False),
        sa.Column("spending", sa.JSON(), nullable=False),
        sa.Column("audits", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "id", name="marks_key"),
    )
    op.create_table(
        "sessions",
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("token_id", sa.Integer()),
        sa.Column("expires_at", _MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("digest", name="sessions_key"),
        sa.ForeignKeyConstraint(["token_id"], ["tokens.id"], name="sessions_tokens_link"),
    )
    op.create_index("sessions_by_expiry", "sessions", ["expires_at"])

    op.execute(_COUNT_VOTES)
    connection = op.get_bind()
    for project, settings in connection.execute(sa.select(_PROJECTS)).all():
        update = _PROJECTS.update().where(_PROJECTS.c.id == project)
        connection.execute(update.values(settings=settings | _SETTINGS))
