"""How one labeler has done, from the decisions that they had a part in.

It is read from the record, so it follows every correction. To stay quick however much they have
voted, it takes their latest items, and a thin sample of all of them for the course over time.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection

from crowdsense.engine.difficulty import Level, levels
from crowdsense.engine.kinds.kind import Kind
from crowdsense.engine.policy import Counts
from crowdsense.store import track_records

LATEST_ITEMS = 500
# Fewer items are taken where each has many votes.
_MOST_VOTES, _ITEMS_AT_ONCE = 5_000, 100
_SAMPLED_ITEMS = 60


@dataclass(frozen=True, slots=True)
class Part:
    """A labeler's part in one decision."""

    item: str
    decided_at: datetime
    decision: str
    votes: dict[int, str]
    vote: str
    weight: float
    counts: Counts


@dataclass(frozen=True)
class TrackRecord:
    # The last item first.
    latest: list[Part]
    # The earliest decision first.
    course: list[Part]
    levels: list[Level]
    # Those of `latest` in which their vote did not agree with the decision.
    dissents: list[Part]
    # Among `latest`, by their vote and the decision.
    answers: Counter[tuple[str, str]]


def read(connection: Connection, project: int, labeler: int, kind: Kind) -> TrackRecord:
    numbers = track_records.latest(connection, project, labeler, LATEST_ITEMS)
    latest: list[Part] = []
    for start in range(0, len(numbers), _ITEMS_AT_ONCE):
        if sum(len(part.votes) for part in latest) < _MOST_VOTES:
            latest += _parts(connection, project, labeler, numbers[start : start + _ITEMS_AT_ONCE])
    sampled = track_records.spread(connection, project, labeler, _SAMPLED_ITEMS)
    thinned = latest[:: 1 + len(latest) // _SAMPLED_ITEMS]
    course = {
        part.item: part for part in (*_parts(connection, project, labeler, sampled), *thinned)
    }
    return TrackRecord(
        latest=latest,
        course=sorted(course.values(), key=lambda part: (part.decided_at, part.counts.c)),
        levels=levels(labeler, ((part.votes, part.decision) for part in latest), kind.agrees),
        dissents=[part for part in latest if not kind.agrees(part.vote, part.decision)],
        answers=Counter((part.vote, part.decision) for part in latest),
    )


def _parts(
    connection: Connection, project: int, labeler: int, items: Collection[int]
) -> Iterator[Part]:
    """A vote for an audit has no part in the decision."""
    voided = track_records.voided(connection, project, items)
    for item, decision, basis, at, number in track_records.decided(connection, project, items):
        standing = (vote for vote in basis["votes"] if (number, vote["labeler"]) not in voided)
        weighed = {vote["labeler"]: vote for vote in standing}
        if own := weighed.get(labeler):
            votes = {voter: vote["label"] for voter, vote in weighed.items()}
            yield Part(
                item, at, decision, votes, own["label"], own["weight"], Counts(*own["after"])
            )
