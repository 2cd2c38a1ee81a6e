"""The schema.

`id` is always a number, counted within its parent, and `name` is the id that the user chose.
`project_id` leads every key of a project's data, so the tables can be sharded by project. Votes,
decisions and events go only with their project; counts and statuses can be rebuilt from them.
"""

from typing import Any

import sqlalchemy as sa

from crowdsense.store.types import Moment, Money, Sums

metadata = sa.MetaData(
    naming_convention={
        "pk": "%(table_name)s_key",
        "uq": "%(table_name)s_%(column_0_N_name)s_unique",
        "fk": "%(table_name)s_%(referred_table_name)s_link",
    }
)


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _zero(name: str, kind: Any) -> sa.Column[int]:
    return sa.Column(name, kind, nullable=False, server_default="0")


def _no(name: str) -> sa.Column[bool]:
    return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())


def _key(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, primary_key=True, autoincrement=False) for name in names]


def _link(column: str, table: str) -> sa.ForeignKeyConstraint:
    """Of `table`'s whole indexes, only the key may start with the project.

    Until the table is analysed Postgres can take another for as good, and would then read through
    the project to check each link.
    """
    return sa.ForeignKeyConstraint(["project_id", column], [f"{table}.project_id", f"{table}.id"])


def _link_project() -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint(["project_id"], ["projects.id"])


projects = sa.Table(
    "projects",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _required("name", sa.Text),
    _required("settings", sa.JSON),
    _required("totals", sa.JSON),
    _required("last_item", sa.Integer),
    _required("last_event", sa.BigInteger),
    _required("created_at", Moment),
    _required("changed_at", Moment),
    sa.Column("spending", Sums, nullable=False, server_default="{}"),
    *(_zero(name, sa.BigInteger) for name in ("model_read", "model_outdated", "refit_at")),
    sa.Column("due_at", Moment),
    sa.Column("resumed_at", Moment),
    _zero("owed", sa.BigInteger),
    _zero("gold_version", sa.BigInteger),
    *(_zero(name, sa.Integer) for name in ("comparisons", "chosen", "round_at")),
    # Once it is set, the project is hidden and its rows are being removed.
    sa.Column("deleted_at", Moment),
    sa.UniqueConstraint("name"),
    sqlite_autoincrement=True,
)

# The numbers of the deleted projects. Their count tells a process to forget the tokens it knows.
deletions = sa.Table("deletions", metadata, *_key("id"))

# The latest only. It is derived from the votes, and a project without one fits it again.
models = sa.Table(
    "models", metadata, *_key("project_id"), _required("data", sa.LargeBinary), _link_project()
)

labelers = sa.Table(
    "labelers",
    metadata,
    *_key("project_id", "id"),
    _required("name", sa.Text),
    _required("a", sa.Integer),
    _required("c", sa.Integer),
    _required("active", sa.Boolean),
    sa.Column("price", Money),
    sa.Column("max_open_asks", sa.Integer),
    _no("away"),
    sa.Column("worked_at", Moment),
    sa.Column("last_voted", sa.Integer),
    sa.Column("ban", sa.JSON(none_as_null=True)),
    sa.Column("silent_since", Moment),
    _zero("silent_seconds", sa.Double),
    _zero("votes", sa.BigInteger),
    sa.Column("voted_at", Moment),
    sa.Column("pace", sa.Double),
    *(_zero(name, sa.Integer) for name in ("gold_votes", "gold_right", "gold_forgiven")),
    _no("paused"),
    _zero("gold_drawn", sa.BigInteger),
    sa.Column("gold_released", sa.JSON(none_as_null=True)),
    sa.Column("erasure", sa.JSON(none_as_null=True)),
    sa.UniqueConstraint("name", "project_id"),
    _link_project(),
)

IN_LINE = sa.text("status = 'queued' AND waits_for IS NULL")
IN_LINE_WITH_CROWD = sa.text("status = 'queued' AND waits_for IS NULL AND crowd IS NOT NULL")
STALLED_IN_LINE = sa.text("stalled_at IS NOT NULL AND status = 'queued'")
UNDER_DEADLINE = sa.text("deadline IS NOT NULL AND status IN ('queued', 'open')")
GOLD = sa.text("gold IS NOT NULL")
FOR_GOLD = sa.text("purpose = 'gold'")
VOIDED = sa.text("retracted = 'voided'")


def _partial(name: str, where: sa.TextClause, *columns: str) -> sa.Index:
    return sa.Index(name, "project_id", *columns, postgresql_where=where, sqlite_where=where)


# Items, past votes and events have no foreign key to their project. Whoever writes them holds its
# row locked, and checking it again for each row is a fifth of the time of an import.
items = sa.Table(
    "items",
    metadata,
    *_key("project_id", "id"),
    _required("name", sa.Text),
    _required("status", sa.Text),
    sa.Column("waits_for", sa.Text),
    _required("created_at", Moment),
    _required("fingerprint", sa.BigInteger),
    _required("payload_bytes", sa.Integer),
    sa.Column("crowd", sa.JSON(none_as_null=True)),
    _required("payload", sa.Text),
    _zero("priority", sa.Integer),
    sa.Column("deadline", Moment),
    _zero("rank", sa.BigInteger),
    _zero("owed", sa.Integer),
    sa.Column("stalled_at", Moment),
    sa.Column("gold", sa.Text),
    _no("in_use"),
    sa.UniqueConstraint("name", "project_id"),
    sa.Index("items_by_status", "status", "project_id", "id"),
    _partial("items_in_line", IN_LINE, "rank", "id"),
    _partial("items_in_line_with_crowd", IN_LINE_WITH_CROWD, "rank", "id"),
    _partial("items_by_missing_labeler", sa.text("waits_for IS NOT NULL"), "waits_for"),
    _partial("items_by_stall", STALLED_IN_LINE, "stalled_at"),
    _partial("items_by_deadline", UNDER_DEADLINE, "deadline"),
    _partial("items_with_gold", GOLD, "gold", "id"),
)

# Asks have no foreign key to their labeler. To delete one, Postgres would read all the project's
# asks, dead or not, and an index for that would slow every vote.
asks = sa.Table(
    "asks",
    metadata,
    *_key("project_id", "item_id", "id"),
    _required("labeler_id", sa.Integer),
    _required("state", sa.Text),
    _required("purpose", sa.Text),
    sa.Column("price", Money),
    _required("created_at", Moment),
    sa.Column("note", sa.Text),
    sa.Column("why", sa.Text),
    _partial("asks_for_gold", FOR_GOLD, "labeler_id", "item_id"),
    _link("item_id", "items"),
)

votes = sa.Table(
    "votes",
    metadata,
    *_key("project_id", "item_id", "id"),
    _required("labeler_id", sa.Integer),
    _required("answer", sa.Text),
    _required("created_at", Moment),
    sa.Column("retracted", sa.Text),
    sa.Column("retracted_at", Moment),
    sa.Column("weight", sa.Double),
    sa.Column("leader", sa.Text),
    sa.Column("margin", sa.Double),
    sa.Column("confidence", sa.Double),
    # With the project first, Postgres could take this index to find an item's votes.
    sa.Index("votes_by_labeler", "labeler_id", "project_id", "item_id"),
    _partial("votes_voided", VOIDED, "item_id"),
    _link("item_id", "items"),
    _link("labeler_id", "labelers"),
)

decisions = sa.Table(
    "decisions",
    metadata,
    *_key("project_id", "item_id", "id"),
    sa.Column("answer", sa.Text),
    _required("reason", sa.Text),
    _required("basis", sa.JSON),
    _required("created_at", Moment),
    sa.Column("confidence", sa.Double),
    _link("item_id", "items"),
)

audits = sa.Table(
    "audits",
    metadata,
    *_key("project_id", "item_id", "id"),
    _required("state", sa.Text),
    sa.Column("answer", sa.Text),
    _required("rate", sa.Double),
    _required("size", sa.Integer),
    _required("panel", sa.JSON),
    sa.Index("audits_by_state", "project_id", "state", "item_id"),
    _link("item_id", "items"),
)

# `audits`, counted. It is apart from the project's row, which every vote writes, since it grows
# with the labels. `answer` is "" where that of `audits` is null.
audit_counts = sa.Table(
    "audit_counts",
    metadata,
    *_key("project_id"),
    sa.Column("state", sa.Text, primary_key=True),
    sa.Column("answer", sa.Text, primary_key=True),
    sa.Column("rate", sa.Double, primary_key=True),
    _required("audits", sa.Integer),
)

# The votes that stand on gold items, counted by labeler and by the kind's group of the gold answer.
gold_counts = sa.Table(
    "gold_counts",
    metadata,
    *_key("project_id", "labeler_id"),
    sa.Column("answer", sa.Text, primary_key=True),
    _required("votes", sa.Integer),
    _required("hits", sa.Integer),
)

# Those among which a pair project chooses what to compare.
candidates = sa.Table(
    "candidates",
    metadata,
    *_key("project_id", "id"),
    _required("name", sa.Text),
    _required("fingerprint", sa.BigInteger),
    _required("payload", sa.Text),
    _link_project(),
)

# A pair project's decisions in force, counted by the names on the left and on the right.
pair_counts = sa.Table(
    "pair_counts",
    metadata,
    *_key("project_id"),
    *(sa.Column(name, sa.Text, primary_key=True) for name in ("first", "second", "answer")),
    _required("decisions", sa.Integer),
)

# A project's sums from time to time, for the charts.
marks = sa.Table(
    "marks",
    metadata,
    *_key("project_id"),
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    _required("ended", sa.Integer),
    _required("spending", Sums),
    _required("audits", sa.JSON),
)

# Votes from before the project. They name their item and labeler, neither of which need be here.
past_votes = sa.Table(
    "past_votes",
    metadata,
    *_key("project_id"),
    sa.Column("item", sa.Text, primary_key=True),
    *_key("id"),
    _required("labeler", sa.Text),
    _required("answer", sa.Text),
    # Whether it matched its item's majority, and so what it adds to `a`. Null adds nothing to `c`.
    sa.Column("agreed", sa.Boolean),
    sa.Index("past_votes_by_labeler", "project_id", "labeler"),
)

events = sa.Table(
    "events",
    metadata,
    *_key("project_id"),
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    _required("kind", sa.Text),
    sa.Column("item_id", sa.Integer),
    sa.Column("labeler_id", sa.Integer),
    _required("created_at", Moment),
    sa.Column("data", sa.JSON(none_as_null=True)),
)

invitations = sa.Table(
    "invitations",
    metadata,
    *_key("project_id", "id"),
    _required("digest", sa.LargeBinary),
    sa.Column("note", sa.Text),
    sa.Column("price", Money),
    _required("max_uses", sa.Integer),
    _required("uses", sa.Integer),
    _required("created_at", Moment),
    _required("expires_at", Moment),
    sa.Column("revoked_at", Moment),
    sa.Index("invitations_by_digest", "digest"),
    _link_project(),
)

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _required("digest", sa.LargeBinary),
    _required("role", sa.Text),
    sa.Column("project_id", sa.Integer),
    sa.Column("labeler_id", sa.Integer),
    sa.Column("note", sa.Text),
    _required("created_at", Moment),
    sa.Column("revoked_at", Moment),
    sa.UniqueConstraint("digest"),
    sa.Index("tokens_by_revocation", "revoked_at"),
    sa.Index("tokens_by_labeler", "labeler_id", "project_id"),
    _link_project(),
    _link("labeler_id", "labelers"),
    sqlite_autoincrement=True,
)

# A browser that is signed in to the dashboard. Without `token_id` it used the admin's own token.
sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("digest", sa.LargeBinary, primary_key=True),
    sa.Column("token_id", sa.Integer, sa.ForeignKey("tokens.id")),
    _required("expires_at", Moment),
    sa.Index("sessions_by_expiry", "expires_at"),
    sa.Index("sessions_by_token", "token_id"),
)

# A deleted webhook keeps its row, without its secrets, so that its id is never given out again.
webhooks = sa.Table(
    "webhooks",
    metadata,
    *_key("project_id", "id"),
    _required("url", sa.Text),
    _required("types", sa.JSON),
    sa.Column("note", sa.Text),
    _required("state", sa.Text),
    _required("secret", sa.Text),
    sa.Column("old_secret", sa.Text),
    sa.Column("old_secret_until", Moment),
    _required("last_event", sa.BigInteger),
    _required("failures", sa.Integer),
    sa.Column("resting_until", Moment),
    sa.Column("due_at", Moment),
    _required("leased_until", Moment),
    _required("created_at", Moment),
    _link_project(),
)

# `id` is the number of the event. Whoever writes these rows holds their webhook's row locked.
deliveries = sa.Table(
    "deliveries",
    metadata,
    *_key("project_id", "webhook_id"),
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    _required("message_id", sa.Text),
    _required("state", sa.Text),
    sa.Column("due_at", Moment),
    _required("failures", sa.Integer),
    sa.Column("failing_since", Moment),
    _required("attempts", sa.JSON),
    # With the webhook ahead of the state, Postgres would scan this index to find rows by key.
    sa.Index("deliveries_by_state", "project_id", "state", "webhook_id", "id"),
    _partial("deliveries_by_time", sa.text("due_at IS NOT NULL"), "webhook_id", "due_at", "id"),
    _link("webhook_id", "webhooks"),
)
