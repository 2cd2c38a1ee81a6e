"""Mixing gold into a labeler's work.

A gold ask is made by the vote before it, under either routing. So a labeler gets gold in step with
what they really do, and fetching asks need not lock the project for it.
"""

from crowdsense.broker import asks, reach
from crowdsense.broker.gold.bank import Bank
from crowdsense.broker.workspace import Workspace
from crowdsense.engine import gold
from crowdsense.engine.lots import lot
from crowdsense.store.records import Item, Labeler


def after_vote(space: Workspace, labeler: Labeler) -> None:
    """Call it before other items are offered to them, or those would fill a capped hand."""
    if not space.project.totals["gold"]:
        return
    resume(space, labeler)
    if labeler.votes <= labeler.gold_drawn:
        return
    settings, labeler.gold_drawn = space.rules.settings, labeler.votes
    for _ in range(gold.due(settings.seed, labeler.id, settings.gold_rate, labeler.votes)):
        if reach.can_ask(space, labeler.id) and (item := _next(space, labeler)):
            asks.make(space, item, labeler.id, "gold")


def set_aside(space: Workspace, labeler: Labeler) -> None:
    """Before they release their asks. Work comes back, so gold must, or it could be dodged."""
    held = [item.name for item in space.awaiting[labeler.id].values() if item.gold is not None]
    labeler.gold_released = [*(labeler.gold_released or ()), *held] or None


def resume(space: Workspace, labeler: Labeler) -> None:
    while labeler.gold_released and reach.can_ask(space, labeler.id):
        space.need_lock()
        name, *rest = labeler.gold_released
        labeler.gold_released = rest or None
        space.put_presence(labeler)
        item = space.find(name) if space.rules.settings.gold_rate else None
        if item and item.gold is not None and item.asks_of(labeler.id)[-1].state == "expired":
            asks.make(space, item, labeler.id, "gold")
        else:
            space.record("labeler.changed", labeler=labeler.id)


def _next(space: Workspace, labeler: Labeler) -> Item | None:
    if space.bank is None:
        space.flush()
        space.bank = Bank(space.connection, space.project)
    found = filter(None, map(space.find, space.bank.ahead_of(space.connection, labeler)))
    return next((item for item in found if not item.has_reached(labeler.id)), None)


def scatter(space: Workspace, labeler: Labeler, batch: list[Item]) -> list[Item]:
    """Gold is served first, so that no backlog starves it. Within a batch that must not show."""
    mixed = [item for item in batch if item.gold is None]
    for item in batch:
        if item.gold is not None:
            key = f"{space.rules.settings.seed}:batch:{labeler.id}:{item.name}"
            mixed.insert(lot(key) % (len(mixed) + 1), item)
    return mixed
