"""Keeping each labeler's score on gold equal to what their standing votes give."""

from collections.abc import Mapping

from crowdsense.broker.gold.bank import in_order
from crowdsense.broker.workspace import Workspace
from crowdsense.engine.kinds.kind import Kind
from crowdsense.store import gold
from crowdsense.store.records import Item

_ITEMS_AT_ONCE = 100


def count(space: Workspace, item: Item, votes: Mapping[int, str], sign: int) -> None:
    """Add these votes to the scores, or with -1 take them out. Any other item's are passed over."""
    if item.gold is not None:
        for labeler, vote in votes.items():
            _add(space, labeler, item.gold, sign, sign * space.rules.kind.agrees(vote, item.gold))


def rescore(space: Workspace, before: Kind) -> None:
    """After a change to when two answers agree."""
    space.flush()
    now, entries = space.rules.kind, in_order(space.connection, space.project)
    for start in range(0, len(entries), _ITEMS_AT_ONCE):
        answers = {entry.id: entry.answer for entry in entries[start : start + _ITEMS_AT_ONCE]}
        for item, labeler, vote in gold.votes_on(space.connection, space.project.id, answers):
            if gained := now.agrees(vote, answers[item]) - before.agrees(vote, answers[item]):
                _add(space, labeler, answers[item], 0, gained)


def _add(space: Workspace, number: int, answer: str, votes: int, right: int) -> None:
    labeler, key = space.roster.by_id[number], (number, space.rules.kind.group(answer))
    labeler.gold_votes += votes
    labeler.gold_right += right
    space.put_presence(labeler)
    space.changes.gold_votes[key] += votes
    space.changes.gold_hits[key] += right
    space.project.gold_version += 1
    space.changes.project = True
