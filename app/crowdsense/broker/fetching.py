"""A labeler comes for work. Under `roster` this changes nothing, unless they were away."""

from heapq import nsmallest
from itertools import chain, islice
from typing import Any

from pydantic_core import from_json

from crowdsense.broker import leases, placing, presence, progress, reach, votes
from crowdsense.broker.gold import mixing
from crowdsense.broker.workspace import Workspace
from crowdsense.schemas import limits
from crowdsense.schemas.questions import Range
from crowdsense.schemas.votes import Ask, Fetch, NextAsk, NextAsks
from crowdsense.store.records import Item, Labeler

_ONE = Fetch(limit=1)
_RETRY_SECONDS = {"waiting_on_others": 1, "paused": 30, "budget_spent": 30, "deactivated": 30}


def next_ask(space: Workspace, labeler_name: str, arriving: bool = True) -> NextAsk:
    found = next_asks(space, labeler_name, _ONE, arriving)
    first = found.asks[0] if found.asks else None
    return NextAsk(ask=first, reason=found.reason, retry_after=found.retry_after)


def next_asks(
    space: Workspace, labeler_name: str, wanted: Fetch, arriving: bool = True
) -> NextAsks:
    """A poll that was already waiting when its labeler left does not bring them back."""
    labeler, settings = space.roster.require(labeler_name), space.rules.settings
    if labeler.away and arriving:
        space.need_lock()
        presence.hear(space, labeler)
        mixing.resume(space, labeler)
        progress.move_on(space)
    # They may have come back by another way, or at a time when they could not be asked.
    mixing.resume(space, labeler)
    items = [] if settings.paused else _held(space, labeler, wanted)
    if not items:
        reason = _why_idle(space, labeler)
        return NextAsks(asks=[], reason=reason, retry_after=_RETRY_SECONDS.get(reason, 5))
    scale = settings.scale and Range.model_validate(settings.scale, from_attributes=True)
    asks = [
        Ask(
            item=item.name,
            payload=_shown(space, item, labeler),
            kind=settings.kind,
            question=settings.question,
            instructions=settings.instructions,
            labels=[*space.rules.kind.labels],
            scale=scale,
            round=item.round_of(labeler.id),
            timeout_seconds=settings.ask_timeout_seconds,
        )
        for item in items
    ]
    return NextAsks(asks=asks)


def _shown(space: Workspace, item: Item, labeler: Labeler) -> dict[str, Any]:
    payload = space.rules.settings.shown(from_json(space.payload(item)))
    return votes.view_for(space, item, labeler).payload(payload)


def _held(space: Workspace, labeler: Labeler, wanted: Fetch) -> list[Item]:
    busy_with = {*wanted.holding}
    waiting = (item for item in space.awaiting[labeler.id].values() if item.name not in busy_with)

    def order(item: Item) -> tuple[bool, bool, tuple[int, ...]]:
        """An item that a worker keeps crashing on must not keep it from the others."""
        return item.gold is None, labeler.id in item.lapsed(), placing.urgency(item)

    items = nsmallest(wanted.limit, waiting, key=order)
    more = leases.take(space, labeler, wanted.limit - len(items)) if space.rules.pull else ()
    settings, shown, size = space.rules.settings, [], 0
    # Every ask repeats the question, the instructions and the labels.
    each = sum(
        len(text or "") for text in (settings.question, settings.instructions, *settings.labels)
    )
    for item in islice(chain(items, more), wanted.limit):
        shown.append(item)
        if (size := size + item.payload_bytes + each) >= limits.PAGE_PAYLOAD_BYTES:
            break
    return mixing.scatter(space, labeler, shown)


def _why_idle(space: Workspace, labeler: Labeler) -> str:
    if not labeler.active:
        return "deactivated"
    if space.rules.settings.paused:
        return "paused"
    if space.open:
        return "budget_spent" if _out_of_money(space, labeler) else "waiting_on_others"
    if space.project.totals["queued"]:
        return "waiting_for_labelers"
    if space.project.round_due or any(each.being_voided for each in space.roster.by_id.values()):
        return "waiting_on_others"
    return "finished" if space.project.last_item else "no_items"


def _out_of_money(space: Workspace, labeler: Labeler) -> bool:
    """For the labeler's own vote, or for any that could move an item on."""
    roster, spending = space.roster, space.project.spending
    if space.rules.settings.budget is None:
        return False
    if not reach.affords(space.rules, spending.cast, labeler.price):
        return True
    if spending.reserved.votes:
        return False
    payable = reach.payable(roster, space.rules, spending.cast, roster.active)
    return not any(reach.candidates(roster, item, payable) for item in space.wanting.values())
