"""The votes that a project has imported."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from math import ceil
from random import Random

import sqlalchemy as sa

from crowdsense.store import bulk, records
from crowdsense.store.load import PROJECT
from crowdsense.store.tables import past_votes

_TARGET = bulk.Target(past_votes, ("labeler", "agreed"))
_COUNTS = sa.select(
    sa.func.count().filter(past_votes.c.agreed), sa.func.count(past_votes.c.agreed)
).where(past_votes.c.project_id == PROJECT, past_votes.c.labeler.in_(sa.bindparam("names")))


def on_items(
    connection: sa.Connection, project: int, items: Collection[str]
) -> list[records.PastVote]:
    query = sa.select(*list(past_votes.c)[1:]).where(
        past_votes.c.project_id == PROJECT, past_votes.c.item.in_(items)
    )
    return [records.PastVote(*row) for row in connection.execute(query, {"project": project})]


def sample(
    connection: sa.Connection, project: int, most_items: int, most_votes: int
) -> Iterable[dict[str, str]]:
    """Each item's votes by labeler. Of too many items, every nth, since names often go by label."""
    here, keys = past_votes.c.project_id == PROJECT, {"project": project}
    first = past_votes.c.id == 1
    sizes = sa.select(sa.func.count().filter(first), sa.func.count()).where(here)
    items, votes = connection.execute(sizes, keys).one()
    stride = max(ceil(items / most_items), ceil(votes / most_votes), 1)
    place = sa.func.row_number().over(order_by=past_votes.c.item).label("place")
    names = sa.select(past_votes.c.item, place).where(here, first).subquery()
    chosen = connection.scalars(sa.select(names.c.item).where(names.c.place % stride == 0), keys)
    cast = defaultdict[str, dict[str, str]](dict)
    for vote in on_items(connection, project, chosen.all()):
        cast[vote.item][vote.labeler] = vote.answer
    # Shuffled, since a model takes the last that it is given for the latest.
    return Random(0).sample([cast[item] for item in sorted(cast)], len(cast))


def counts(connection: sa.Connection, project: int, *names: str) -> tuple[int, int]:
    """What the labeler's past votes add to `a` and `c`."""
    a, c = connection.execute(_COUNTS, {"project": project, "names": names}).one()
    return a, c


def add(connection: sa.Connection, project: int, votes: Iterable[records.PastVote]) -> None:
    bulk.append(connection, past_votes, project, votes)


def rescore(connection: sa.Connection, project: int, votes: Iterable[records.PastVote]) -> None:
    bulk.write(connection, {_TARGET: [{"project_id": project, **vars(vote)} for vote in votes]})
