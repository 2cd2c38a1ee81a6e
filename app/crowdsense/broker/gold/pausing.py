"""Pausing a labeler who is below the bar on gold, and resuming one who no longer is."""

from collections.abc import Iterable

from crowdsense.broker import labelers, progress
from crowdsense.broker.workspace import Workspace
from crowdsense.engine.kinds.labels import ROUNDING
from crowdsense.store.records import Labeler


def review(space: Workspace, numbers: Iterable[int]) -> None:
    """After a change to their scores or to the bar. Whom an admin deactivated stays so."""
    changed = False
    for labeler in [space.roster.by_id[number] for number in numbers]:
        if labeler.gold_forgiven > labeler.gold_votes:
            labeler.gold_forgiven = labeler.gold_votes
            space.put_presence(labeler)
        below = _is_below(space, labeler)
        if labeler.active if below else labeler.paused:
            if not below:
                labelers.let_back(space, labeler)
            labeler.active, labeler.paused, changed = not below, below, True
            space.put_labelers(labeler)
            score = {"votes": labeler.gold_votes, "right": labeler.gold_right}
            space.record(
                "labeler.paused" if below else "labeler.resumed", None, labeler.id, **score
            )
    if changed:
        space.brief_policy()
        progress.reconsider(space)


def _is_below(space: Workspace, labeler: Labeler) -> bool:
    settings = space.rules.settings
    # To retire an item takes a vote away, which does not make the others any better.
    enough = 1 if labeler.paused else labeler.gold_forgiven + settings.gold_min_votes
    return (
        settings.gold_bar is not None
        and labeler.gold_votes >= enough
        and labeler.gold_right / labeler.gold_votes < settings.gold_bar - ROUNDING
    )
