"""Projects, labelers, items and their record, and tokens."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("project_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("item_id", sa.Integer()),
        sa.Column("labeler_id", sa.Integer()),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "id", name="events_key"),
    )
    op.create_table(
        "projects",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("settings", sa.JSON(), nullable=False),
        sa.Column("totals", sa.JSON(), nullable=False),
        sa.Column("last_item", sa.Integer(), nullable=False),
        sa.Column("last_event", sa.BigInteger(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("changed_at", sa.DateTime(timezone=True), nullable=False),
        sa.PrimaryKeyConstraint("id", name="projects_key"),
        sa.UniqueConstraint("name", name="projects_name_unique"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "items",
        sa.Column("project_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("waits_for", sa.Text()),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("fingerprint", sa.BigInteger(), nullable=False),
        sa.Column("payload_bytes", sa.Integer(), nullable=False),
        sa.Column("crowd", sa.JSON(none_as_null=True)),
        sa.Column("payload", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("project_id", "id", name="items_key"),
        sa.UniqueConstraint("name", "project_id", name="items_name_project_id_unique"),
    )
    op.create_index(
        "items_by_missing_labeler",
        "items",
        ["project_id", "status", "waits_for", "id"],
        postgresql_where=sa.text("status = 'queued' AND crowd IS NOT NULL"),
        sqlite_where=sa.text("status = 'queued' AND crowd IS NOT NULL"),
    )
    op.create_index("items_by_status", "items", ["status", "project_id", "id"])
    op.create_table(
        "labelers",
        sa.Column("project_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("a", sa.Integer(), nullable=False),
        sa.Column("c", sa.Integer(), nullable=False),
        sa.Column("active", sa.Boolean(), nullable=False),
        sa.Column("price", sa.Text()),
        sa.ForeignKeyConstraint(["project_id"], ["projects.id"], name="labelers_projects_link"),
        sa.PrimaryKeyConstraint("project_id", "id", name="labelers_key"),
        sa.UniqueConstraint("name", "project_id", name="labelers_name_project_id_unique"),
    )
    op.create_table(
        "asks",
        sa.Column("project_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("item_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("labeler_id", sa.Integer(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("purpose", sa.Text(), nullable=False),
        sa.Column("price", sa.Text()),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("expires_at", sa.DateTime(timezone=True)),
        sa.ForeignKeyConstraint(
            ["project_id", "item_id"], ["items.project_id", "items.id"], name="asks_items_link"
        ),
        sa.ForeignKeyConstraint(
            ["project_id", "labeler_id"],
            ["labelers.project_id", "labelers.id"],
            name="asks_labelers_link",
        ),
        sa.PrimaryKeyConstraint("project_id", "item_id", "id", name="asks_key"),
    )
    op.create_table(
        "decisions",
        sa.Column("project_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("item_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("answer", sa.Text()),
        sa.Column("reason", sa.Text(), nullable=False),
        sa.Column("basis", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["project_id", "item_id"], ["items.project_id", "items.id"], name="decisions_items_link"
        ),
        sa.PrimaryKeyConstraint("project_id", "item_id", "id", name="decisions_key"),
    )
    op.create_table(
        "tokens",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("digest", sa.LargeBinary(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("project_id", sa.Integer()),
        sa.Column("labeler_id", sa.Integer()),
        sa.Column("note", sa.Text()),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.Column("revoked_at", sa.DateTime(timezone=True)),
        sa.ForeignKeyConstraint(
            ["project_id", "labeler_id"],
            ["labelers.project_id", "labelers.id"],
            name="tokens_labelers_link",
        ),
        sa.ForeignKeyConstraint(["project_id"], ["projects.id"], name="tokens_projects_link"),
        sa.PrimaryKeyConstraint("id", name="tokens_key"),
        sa.UniqueConstraint("digest", name="tokens_digest_unique"),
        sqlite_autoincrement=True,
    )
    op.create_index("tokens_by_revocation", "tokens", ["revoked_at"])
    op.create_table(
        "votes",
        sa.Column("project_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("item_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("labeler_id", sa.Integer(), nullable=False),
        sa.Column("answer", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(timezone=True), nullable=False),
        sa.ForeignKeyConstraint(
            ["project_id", "item_id"], ["items.project_id", "items.id"], name="votes_items_link"
        ),
        sa.ForeignKeyConstraint(
            ["project_id", "labeler_id"],
            ["labelers.project_id", "labelers.id"],
            name="votes_labelers_link",
        ),
        sa.PrimaryKeyConstraint("project_id", "item_id", "id", name="votes_key"),
    )
