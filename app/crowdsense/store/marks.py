"""Queries on the marks that a project's sums have left."""

import sqlalchemy as sa

from crowdsense.store import load
from crowdsense.store.records import Mark
from crowdsense.store.tables import marks


def spread(connection: sa.Connection, project: int, count: int) -> list[Mark]:
    """Up to `count` of them, from the first to the last, and evenly spaced in time."""
    own = marks.c.project_id == load.PROJECT
    numbers = load.evenly_spaced(connection, project, marks.c.id, own, count)
    query = load.columns_of(marks, Mark).where(own, marks.c.id.in_(numbers)).order_by(marks.c.id)
    return [Mark(*row) for row in connection.execute(query, {"project": project})]
