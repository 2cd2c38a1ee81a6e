"""Deleting projects and erasing labelers."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("projects", sa.Column("deleted_at", sa.DateTime(timezone=True)))
    op.add_column("labelers", sa.Column("erasure", sa.JSON(none_as_null=True)))
    op.create_table(
        "deletions",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.PrimaryKeyConstraint("id", name="deletions_key"),
    )
    op.create_index("tokens_by_labeler", "tokens", ["labeler_id", "project_id"])
    op.create_index("sessions_by_token", "sessions", ["token_id"])
    with op.batch_alter_table("asks") as asks:
        asks.drop_constraint("asks_labelers_link", type_="foreignkey")
