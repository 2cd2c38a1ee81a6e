"""Votes and what they cost, summed without rounding."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Context, Decimal
from typing import Any

# A price can have 40 digits, and Python's own context would round sums to 28.
_EXACT = Context(prec=80)


@dataclass(frozen=True, slots=True)
class Cost:
    votes: int = 0
    money: Decimal = Decimal(0)
    # How many of the votes have no price, and so add nothing to the money.
    unpriced: int = 0

    @staticmethod
    def of(prices: Iterable[Decimal | None]) -> Cost:
        """One vote at each of these prices."""
        votes, money, unpriced = 0, Decimal(0), 0
        for price in prices:
            votes += 1
            if price is None:
                unpriced += 1
            else:
                money = _EXACT.add(money, price)
        return Cost(votes, money, unpriced)

    def __add__(self, other: Cost) -> Cost:
        money = _EXACT.add(self.money, other.money)
        return Cost(self.votes + other.votes, money, self.unpriced + other.unpriced)

    def __sub__(self, other: Cost) -> Cost:
        return self + Cost(-other.votes, other.money.copy_negate(), -other.unpriced)


@dataclass(slots=True)
class Spending:
    """A project's running sums. A vote costs the price that its ask recorded."""

    # Every vote but those undone, and the asks that are open.
    cast: Cost = Cost()
    reserved: Cost = Cost()
    # The votes that items had when they ended decided or undecided, and those cast afterwards.
    work: Cost = Cost()
    audits: Cost = Cost()
    # The votes on gold items.
    gold: Cost = Cost()
    # What the ended items would have cost with their whole crowd asked.
    everyone: Cost = Cost()

    @property
    def committed(self) -> Cost:
        return self.cast + self.reserved

    @property
    def accounted(self) -> Cost:
        """What the ended items have cost, with the checks on them and on their labelers."""
        return self.work + self.audits + self.gold

    @staticmethod
    def from_json(stored: dict[str, dict[str, Any]]) -> Spending:
        costs = {
            name: Cost(cost["votes"], Decimal(cost["money"]), cost["unpriced"])
            for name, cost in stored.items()
        }
        return Spending(**costs)
