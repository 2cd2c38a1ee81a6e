"""A project's labelers, and which of them make up an item's crowd."""

from collections.abc import Iterable, Set

from crowdsense.store.records import Item, Labeler


class Roster:
    def __init__(self, labelers: Iterable[Labeler]) -> None:
        self.by_id: dict[int, Labeler] = {}
        self.by_name: dict[str, Labeler] = {}
        self.active: set[int] = set()
        for labeler in labelers:
            self.put(labeler)

    def put(self, labeler: Labeler) -> None:
        self.by_id[labeler.id] = self.by_name[labeler.name] = labeler
        if labeler.active:
            self.active.add(labeler.id)
        else:
            self.active.discard(labeler.id)

    def unknown(self, item: Item) -> list[str]:
        """The names in the item's own list that are not registered yet."""
        return [name for name in item.crowd or () if name not in self.by_name]

    def crowd(self, item: Item) -> Set[int]:
        if item.crowd is None:
            return self.active
        return {self.by_name[name].id for name in item.crowd} & self.active
