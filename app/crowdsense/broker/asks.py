"""Making an ask, and closing it. The events are the same for work, an audit and gold.

An open ask reserves its price, so the budget holds however many votes are on their way.
"""

from typing import Literal

from crowdsense.broker import silence
from crowdsense.broker.workspace import Workspace
from crowdsense.store.costs import Cost
from crowdsense.store.records import Ask, AskState, Item


def make(space: Workspace, item: Item, labeler: int, why: str) -> Ask:
    price = space.roster.by_id[labeler].price
    purpose, earlier = item.purpose(), item.asks_of(labeler)
    if len(earlier) > 1 and earlier[-1].state == earlier[-2].state == "expired":
        # Or a labeler who keeps coming and going would lengthen the item without end.
        ask = earlier[-1]
        ask.purpose, ask.price, ask.created_at, ask.why = purpose, price, space.now, why
    else:
        ask = Ask(len(item.asks) + 1, labeler, "open", purpose, price, space.now, None, why)
        item.asks.append(ask)
    hold(space, item, ask)
    space.record("ask.made", item, labeler)
    return ask


def hold(space: Workspace, item: Item, ask: Ask) -> None:
    """Await a vote for this ask, new or not."""
    ask.state = "open"
    space.project.spending.reserved += Cost.of([ask.price])
    space.put_ask(item, ask)
    space.expect(silence.longest_from_now(space, space.roster.by_id[ask.labeler_id]))


def close(space: Workspace, item: Item, ask: Ask, state: AskState) -> None:
    ask.state = state
    space.project.spending.reserved -= Cost.of([ask.price])
    space.put_ask(item, ask)
    space.freed.add(ask.labeler_id)
    if state != "answered" and ask.price and space.rules.settings.budget is not None:
        space.freed |= space.roster.present


def take_back(
    space: Workspace, item: Item, ask: Ask, state: Literal["skipped", "expired", "withdrawn"]
) -> None:
    """Close an ask without a vote. The item is owed one in its place, unless it is gold."""
    if state == "withdrawn":
        silence.carry_over(space, space.roster.by_id[ask.labeler_id])
    close(space, item, ask, state)
    said = {"reason": ask.note} if state == "skipped" else {}
    space.record(f"ask.{state}", item, ask.labeler_id, **said)
    space.owe(item, item.owed + (item.gold is None))


def withdraw(space: Workspace, item: Item, *, everyone: bool) -> None:
    """Take back the item's open asks: all of them, or those of deactivated labelers."""
    for ask in item.open_asks():
        if everyone or ask.labeler_id not in space.roster.active:
            take_back(space, item, ask, "withdrawn")
