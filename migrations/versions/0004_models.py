"""Each project's fitted model, and a decision's confidence. A first fit reads the votes there."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "models",
        sa.Column("project_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["project_id"], ["projects.id"], name="models_projects_link"),
        sa.PrimaryKeyConstraint("project_id", name="models_key"),
    )
    op.add_column("decisions", sa.Column("confidence", sa.Double()))
    for name in ("model_read", "model_outdated", "refit_at"):
        op.add_column(
            "projects", sa.Column(name, sa.BigInteger(), nullable=False, server_default="0")
        )
