"""Changing the budget. `reach.affords` is what holds every ask to it."""

from decimal import Decimal

from crowdsense.broker import asks, reach
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Conflict


def check(space: Workspace, budget: Decimal | None) -> None:
    spent = space.project.spending.cast.money
    if budget is not None and budget < spent:
        detail = f"The project has already spent {spent:f}. To stop spending at once, pause it."
        raise Conflict("already_spent", detail, "budget")


def enforce(space: Workspace) -> None:
    """Withdraw asks, the newest first, until what is reserved fits a lowered budget."""
    held = [(ask, item) for item in space.held() for ask in item.open_asks() if ask.price]
    held.sort(key=lambda pair: (pair[0].created_at, pair[1].place, pair[0].id))
    while not reach.affords(space.rules, space.project.spending.committed, None):
        ask, item = held.pop()
        asks.take_back(space, item, ask, "withdrawn")
