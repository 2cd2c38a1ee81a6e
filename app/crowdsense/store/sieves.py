"""Queries that pick the numbers of items out of a span of them.

Each reads one table along an index. Joined into one, they would leave the time that a search takes
to the planner's guesses.
"""

import re
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json

from crowdsense.store.load import PROJECT
from crowdsense.store.spans import within
from crowdsense.store.tables import GOLD, audits, decisions, items, votes

Sieve = sa.Select[*tuple[Any, ...]]


def sift(connection: sa.Connection, sieve: Sieve, project: int, first: int, last: int) -> set[int]:
    return {*connection.scalars(sieve, {"project": project, "first": first, "last": last})}


def first_to_pass(connection: sa.Connection, sieve: Sieve, project: int, span: range) -> int | None:
    """For a sieve that has an index of its own. The span can have any width and direction."""
    number, (first, last) = sieve.selected_columns[0], sorted((span[0], span[-1]))
    query = sieve.order_by(number if span.step > 0 else number.desc()).limit(1)
    found: int | None = connection.scalar(query, {"project": project, "first": first, "last": last})
    return found


def in_status(status: str) -> Sieve:
    return within(items.c.id).where(items.c.status == status)


def gold(wanted: bool) -> Sieve:
    return within(items.c.id).where(GOLD if wanted else items.c.gold.is_(None))


def audited(state: str) -> Sieve:
    return within(audits.c.item_id).where(audits.c.state == state)


def voted_on_by(labeler: int) -> Sieve:
    return within(votes.c.item_id).where(votes.c.labeler_id == labeler, votes.c.retracted.is_(None))


def last_decided_for(label: str) -> Sieve:
    later = decisions.alias()
    newer = sa.select(sa.func.count()).where(
        later.c.project_id == PROJECT,
        later.c.item_id == decisions.c.item_id,
        later.c.id > decisions.c.id,
    )
    return within(decisions.c.item_id).where(
        decisions.c.answer == label, newer.scalar_subquery() == 0
    )


def containing(text: str) -> Sieve:
    as_stored = to_json(text).decode()[1:-1]
    found = items.c.name.regexp_match(_any_case(text))
    return within(items.c.id).where(found | items.c.payload.regexp_match(_any_case(as_stored)))


def _any_case(text: str) -> str:
    """A pattern for both databases. Their own ways to ignore case may stop at ASCII."""
    cases = (
        {each for each in (letter, letter.lower(), letter.upper()) if len(each) == 1}
        for letter in text
    )
    return "".join(
        f"[{''.join(sorted(each))}]" if len(each) > 1 else re.escape(*each) for each in cases
    )


def beginnings(
    connection: sa.Connection, project: int, ids: list[int], size: int
) -> dict[int, str]:
    """The first characters of these items' payloads."""
    query = sa.select(items.c.id, sa.func.substr(items.c.payload, 1, size))
    query = query.where(items.c.project_id == PROJECT, items.c.id.in_(ids))
    return dict(connection.execute(query, {"project": project}).all())
