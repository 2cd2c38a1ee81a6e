"""Why an item is not getting the votes that it wants."""

from crowdsense.broker import reach
from crowdsense.broker.roster import Roster
from crowdsense.broker.rules import Rules
from crowdsense.schemas.items import Waiting
from crowdsense.store.records import Item, Project

PAUSED = Waiting(reason="paused", detail="The project is paused.")
_UNCLAIMED = Waiting(reason="unclaimed", detail="It waits for a labeler to come for work.")


def of(item: Item, roster: Roster, rules: Rules, project: Project) -> Waiting | None:
    if item.status == "queued":
        return _in_queue(item, roster, rules, project)
    return for_votes(item, roster, rules, project) if item.owed else None


def _in_queue(item: Item, roster: Roster, rules: Rules, project: Project) -> Waiting:
    settings = rules.settings
    if unknown := roster.unknown(item):
        more = f" and {len(unknown) - 5} more" if len(unknown) > 5 else ""
        listed = ", ".join(map(repr, unknown[:5]))
        return Waiting(
            reason="unknown_labelers",
            detail=f"This item's list names labelers who are not in the project: {listed}{more}.",
        )
    if roster.deserted(item):
        return Waiting(
            reason="inactive_labelers", detail="Everyone on this item's list is deactivated."
        )
    if item.crowd is None and not roster.has_crowd(rules):
        return Waiting(
            reason="min_labelers",
            detail=f"The project needs {settings.min_labelers} active labelers (min_labelers) "
            f"and has {len(roster.active)}.",
        )
    if settings.paused:
        return PAUSED
    if not reach.may_start(item, roster, rules, project):
        return Waiting(reason="budget", detail="The items under way need the rest of the budget.")
    if rules.pull:
        return _UNCLAIMED
    return Waiting(
        reason="max_open_items",
        detail=f"Earlier items fill the project's max_open_items of {settings.max_open_items}.",
    )


def for_votes(item: Item, roster: Roster, rules: Rules, project: Project) -> Waiting:
    if rules.settings.paused:
        return PAUSED
    here, used = reach.candidates(roster, item, roster.present), project.spending.committed
    if not here:
        return Waiting(
            reason="labelers_away",
            detail="Everyone it could still ask is away. It goes on once one of them is back.",
        )
    if not any(reach.affords(rules, used, roster.by_id[each].price) for each in here):
        return Waiting(reason="budget", detail="What is left of the budget buys no further vote.")
    if rules.pull:
        return _UNCLAIMED
    return Waiting(
        reason="max_open_asks", detail="Everyone it could ask holds as many asks as they may."
    )
