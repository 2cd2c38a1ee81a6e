"""Keeping count of a pair project's decisions, so that a ranking reads no item."""

from pydantic_core import from_json

from crowdsense.broker.workspace import Workspace
from crowdsense.engine.kinds.kind import Kind
from crowdsense.store.records import Item


def count(space: Workspace, item: Item, change: int) -> None:
    """For the item's latest decision, as it comes into force or leaves it."""
    kind = space.rules.kind
    if kind.compares and (key := counted_under(kind, item, space.payload(item))):
        space.changes.pair_counts[key] += change


def counted_under(kind: Kind, item: Item, payload: str) -> tuple[str, str, str] | None:
    """None without an answer, and for a candidate that is compared with itself."""
    (left, right), answer = kind.candidates(from_json(payload)), item.decisions[-1].answer
    return (left, right, answer) if answer and left != right else None
