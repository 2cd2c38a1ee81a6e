"""Making an ask, and taking it back. The events are the same for work and for an audit."""

from crowdsense.broker.workspace import Workspace
from crowdsense.store.records import Ask, Item, Purpose


def make(space: Workspace, item: Item, labeler: int, purpose: Purpose) -> None:
    price = space.roster.by_id[labeler].price
    ask = Ask(len(item.asks) + 1, labeler, "open", purpose, price, space.now, None)
    item.asks.append(ask)
    space.put_ask(item, ask)
    space.record("ask.made", item, labeler)


def withdraw(space: Workspace, item: Item, *, everyone: bool) -> None:
    """Take back the item's open asks: all of them, or those of deactivated labelers."""
    for ask in item.open_asks():
        if everyone or ask.labeler_id not in space.roster.active:
            ask.state = "withdrawn"
            space.put_ask(item, ask)
            space.record("ask.withdrawn", item, ask.labeler_id)
