"""A project's labelers, and which of them make up an item's crowd."""

from collections.abc import Iterable, Set
from decimal import Decimal
from heapq import nsmallest
from statistics import mean

from crowdsense.broker.rules import Rules
from crowdsense.errors import NotFound
from crowdsense.store.costs import Cost
from crowdsense.store.records import Item, Labeler


class Roster:
    def __init__(self, labelers: Iterable[Labeler]) -> None:
        self.by_id: dict[int, Labeler] = {}
        self.by_name: dict[str, Labeler] = {}
        self.active: set[int] = set()
        # Those of them who are not away.
        self.present: set[int] = set()
        # Whether each is active, and their price. Records change in place, so `put` needs a copy
        # to tell whether the cost of asking all who are active is still the same.
        self._terms: dict[int, tuple[bool, Decimal | None]] = {}
        self._cost_of_all: Cost | None = None
        self._low_price: Decimal | None = None
        for labeler in labelers:
            self.put(labeler)

    def put(self, labeler: Labeler) -> None:
        self.by_id[labeler.id] = self.by_name[labeler.name] = labeler
        if labeler.erasure:
            self.by_name[labeler.erasure["name"]] = labeler
        here = labeler.active and not labeler.away
        for members, belongs in ((self.active, labeler.active), (self.present, here)):
            (members.add if belongs else members.discard)(labeler.id)
        if self._terms.get(labeler.id) != (terms := (labeler.active, labeler.price)):
            self._terms[labeler.id], self._cost_of_all, self._low_price = terms, None, None

    def require(self, name: str, field: str | None = None) -> Labeler:
        if name not in self.by_name:
            raise NotFound("labeler", name, field)
        return self.by_name[name]

    def has_crowd(self, rules: Rules) -> bool:
        """Whether enough are active for the items that have no list of their own."""
        return len(self.active) >= rules.settings.min_labelers

    def deserted(self, item: Item) -> bool:
        """Whether the item has its own list, and everyone on it is deactivated."""
        return item.crowd is not None and not self.listed(item)

    def unknown(self, item: Item) -> list[str]:
        """The names in the item's own list that are not registered yet."""
        return [name for name in item.crowd or () if name not in self.by_name]

    def crowd(self, item: Item) -> Set[int]:
        excused = item.excused()
        return self.listed(item) - excused if excused else self.listed(item)

    def listed(self, item: Item) -> Set[int]:
        """The active labelers on the item's own list, or else in the project."""
        if item.crowd is None:
            return self.active
        return {self.by_name[name].id for name in item.crowd if name in self.by_name} & self.active

    def cost_of_the_rest(self, item: Item, voted: Set[int]) -> Cost:
        """Of a vote from each of the item's crowd who has not voted, at today's prices."""
        if item.crowd is not None:
            return self._cost(self.listed(item) - voted)
        self._cost_of_all = self._cost_of_all or self._cost(self.active)
        return self._cost_of_all - self._cost(self.active.intersection(voted))

    def low_price(self) -> Decimal:
        """The mean of the three lowest among the active, since an item needs several labelers."""
        if self._low_price is None:
            lowest = nsmallest(3, (self.by_id[each].price or Decimal(0) for each in self.active))
            self._low_price = mean(lowest or [Decimal(0)])
        return self._low_price

    def _cost(self, labelers: Iterable[int]) -> Cost:
        return Cost.of(self.by_id[number].price for number in labelers)
