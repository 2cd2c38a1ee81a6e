from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from crowdsense.schemas.fields import Output, complaint
from crowdsense.schemas.pages import Page

EventType = Literal[
    "project.created",
    "project.changed",
    "labeler.added",
    "labeler.changed",
    "labeler.away",
    "labeler.back",
    "labeler.banned",
    "labeler.erased",
    "labeler.paused",
    "labeler.resumed",
    "invitation.created",
    "invitation.revoked",
    "items.posted",
    "item.open",
    "item.queued",
    "item.changed",
    "item.reopened",
    "item.decided",
    "item.undecided",
    "item.cancelled",
    "ask.made",
    "ask.withdrawn",
    "ask.expired",
    "ask.skipped",
    "ask.renewed",
    "vote.cast",
    "vote.undone",
    "vote.voided",
    "vote.discarded",
    "votes.voided",
    "votes.imported",
    "audit.started",
    "audit.changed",
    "audit.agreed",
    "audit.disagreed",
    "audit.tied",
    "audit.dropped",
    "gold.changed",
    "candidates.changed",
    "model.fitted",
]

LARGEST_EVENT = 2**63 - 1
NOW = "now"


def _a_place(cursor: str) -> str:
    is_number = cursor.isdecimal() and len(cursor) <= 19 and int(cursor) <= LARGEST_EVENT
    if not (is_number or cursor in ("", NOW)):
        raise complaint("The cursor must come from an earlier page, or be an event's id, 0 or now")
    return cursor


EventCursor = Annotated[str, AfterValidator(_a_place)]


class Event(Output):
    id: int
    """Counts from 1 within the project, without gaps, in the order of the commits."""
    type: str
    """A later server may add types, so pass over those that you do not know."""
    project: str
    item: str | None
    labeler: str | None
    data: dict[str, Any]
    """What else is known, which depends on the type."""
    created_at: datetime


class EventPage(Page[Event]):
    """Part of the feed. With a filter, a page can be empty and yet not the last."""

    cursor: str
    """Where to resume, now or later. Unlike `next`, it is never null."""
