"""A project of any size, in minutes.

A few thousand items are decided through the broker. Their rows are then copied, under new numbers,
until the project is large enough, and its sums are multiplied to match.
"""

from dataclasses import fields
from datetime import timedelta
from functools import partial
from random import Random

import sqlalchemy as sa

from benchmarks.harness import PAYLOAD
from crowdsense.broker import items, labelers, projects, refits, votes
from crowdsense.broker.group_commit import Command, commit_group
from crowdsense.broker.workspace import Workspace
from crowdsense.schemas.items import NewItem
from crowdsense.schemas.labelers import NewLabeler
from crowdsense.schemas.projects import NewProject
from crowdsense.store import load, tables
from crowdsense.store.costs import Cost, Spending
from crowdsense.store.database import Database

NAME = "large"
REAL_ITEMS = 2_000
LABELS = ["yes", "no"]
_BATCH = 100
_MINUTES = 30 * 24 * 60


def labeler_name(number: int) -> str:
    return f"labeler-{number}"


def vote_of(item: str, labeler: str) -> str:
    """Labelers are right on 60 to 95% of the items."""
    skill = 0.6 + 0.35 * Random(labeler).random()
    return LABELS[(int(item) + (Random(f"{item} {labeler}").random() > skill)) % 2]


def build(database: Database, ended: int, queued: int, crowd: int, policy: str) -> None:
    settings = {"seed": 1, "audit_rate": 0.02, "audit_panel": 21, "budget": 10**9}
    new = NewProject(id=NAME, labels=LABELS, policy={"name": policy}, **settings)
    with database.writer.begin() as connection:
        projects.create(connection, new)
    space = None

    def run(command):
        nonlocal space
        outcome = commit_group(database, NAME, space, [Command(command)])
        space, (result,) = outcome.space, outcome.results
        if isinstance(result, Exception):
            raise result
        return result

    added = [NewLabeler(id=labeler_name(n), price=f"0.0{1 + n % 5}") for n in range(crowd)]
    run(lambda space: [labelers.add(space, each) for each in added])
    for first in range(1, REAL_ITEMS, _BATCH):
        run(partial(_decide, numbers=range(first, first + _BATCH)))
        if fitted := refits.fit(database, NAME):
            run(partial(refits.store, fitted=fitted))
    with database.writer.begin() as connection:
        _multiply(connection, ended // REAL_ITEMS)
    space = None
    last = ended // REAL_ITEMS * REAL_ITEMS
    for first in range(last + 1, last + queued, 10_000):
        run(partial(_post, numbers=range(first, min(first + 10_000, last + queued + 1))))
    if database.writer.dialect.name == "postgresql":
        # As autovacuum would have, and so that it does not start in the middle of the timing.
        with database.glance.connect() as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")
            connection.exec_driver_sql("CHECKPOINT")


def _post(space: Workspace, numbers: range) -> None:
    items.post_batch(space, [NewItem(id=str(number), payload=PAYLOAD) for number in numbers])


def _decide(space: Workspace, numbers: range) -> None:
    _post(space, numbers)
    while item := next(iter(space.open.values()), None):
        labeler = space.roster.by_id[item.open_asks()[0].labeler_id].name
        votes.vote_as(space, item.name, labeler, vote_of(item.name, labeler))


def _multiply(connection: sa.Connection, times: int) -> None:
    if connection.dialect.name == "postgresql":
        # Checking each copied row's links would take most of the time.
        connection.exec_driver_sql("SET LOCAL session_replication_role = replica")
    for table in (tables.items, tables.asks, tables.votes, tables.decisions, tables.audits):
        number = table.c.get("item_id", table.c.id)
        for copy in range(1, times):
            moved = {number.name: number + copy * REAL_ITEMS}
            if table is tables.items:
                moved["name"] = sa.cast(moved["id"], sa.Text)
            rows = sa.select(*(moved.get(column.name, column) for column in table.c))
            rows = rows.where(table.c.project_id == 1, number <= REAL_ITEMS)
            connection.execute(table.insert().from_select(table.c.keys(), rows))
    counts = {name: tables.labelers.c[name] * times for name in ("a", "c", "votes")}
    connection.execute(tables.labelers.update().values(counts))
    connection.execute(
        tables.audit_counts.update().values(audits=tables.audit_counts.c.audits * times)
    )
    project = load.project(connection, NAME)
    connection.execute(
        tables.projects.update().values(
            totals={name: total * times for name, total in project.totals.items()},
            spending=_times(project.spending, times),
            last_item=project.last_item * times,
            refit_at=project.ended * times + 1,
        )
    )
    _spread_marks(connection, project, times)


def _spread_marks(connection: sa.Connection, project, times: int) -> None:
    """One a minute for a month, as a busy project leaves them."""
    connection.execute(tables.marks.delete())
    start, rows = project.changed_at - timedelta(minutes=_MINUTES + 1), []
    for minute in range(1, _MINUTES + 1):
        grown = 1 + (times - 1) * minute // _MINUTES
        rows.append(
            {
                "project_id": project.id,
                "id": round((start + timedelta(minutes=minute)).timestamp() * 1000),
                "ended": project.ended * grown,
                "spending": _times(project.spending, grown),
                "audits": [(0.02, True, 38 * grown), (0.02, False, grown)],
            }
        )
    connection.execute(tables.marks.insert(), rows)


def _times(spending: Spending, times: int) -> Spending:
    costs = (getattr(spending, each.name) for each in fields(spending))
    return Spending(*(Cost(c.votes * times, c.money * times, c.unpriced * times) for c in costs))
