"""Giving an item its known answer, and taking it away.

A gold item is decided, for the reason `gold`, and every vote on it is scored against that decision.
It has no part in `a` and `c`, in audits or in a ranking. Corrections add to its decisions.
"""

from collections.abc import Collection

from crowdsense.broker import asks, stats
from crowdsense.broker.gold import scoring
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Conflict
from crowdsense.schemas import limits
from crowdsense.store.records import Decision, Item, Project


def require_room(project: Project, more: int) -> None:
    if more and project.totals["gold"] + more > limits.GOLD_ITEMS:
        raise Conflict(
            "too_much_gold",
            f"A project can have {limits.GOLD_ITEMS:,} gold items. It has "
            f"{project.totals['gold']:,}, and these are {more:,} more.",
        )


def enter(space: Workspace, item: Item, answer: str, note: str | None = None) -> None:
    """For an item without an ending in force. The caller sets its status and calls `announce`."""
    stats.count_as(space, item, "gold")
    item.gold = answer
    space.project.totals["gold"] += 1
    scoring.count(space, item, item.answers(), 1)
    basis = {"policy": space.project.settings["policy"], "scores": {}, "votes": []}
    basis |= {} if note is None else {"note": note}
    item.decisions.append(Decision(len(item.decisions) + 1, answer, "gold", basis, space.now, None))
    space.changes.decisions.append((item.id, item.decisions[-1]))


def leave(space: Workspace, item: Item, *, keep_asks: bool = False) -> None:
    """Take the item's votes out of the scores. Unless `enter` follows, they are work from now."""
    if not keep_asks:
        asks.withdraw(space, item, everyone=True)
        stats.count_as(space, item, "work")
        space.tests.pop(item.name, None)
        announce(space)
    scoring.count(space, item, item.answers(), -1)
    item.gold = None
    space.project.totals["gold"] -= 1


def announce(space: Workspace) -> None:
    space.bank = None
    space.project.gold_version += 1
    space.record("gold.changed")


def ever(item: Item) -> Collection[str | None]:
    """The gold answers that it has or has had."""
    return [decision.answer for decision in item.decisions if decision.reason == "gold"]
