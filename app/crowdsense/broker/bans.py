"""Banning a labeler, and voiding their votes.

They may have voted on a million items, so the votes are voided a few items at a time, with other
requests in between. How far that has got is stored with the labeler, and any process carries on
from there if the one that began is killed.
"""

from sqlalchemy import Connection

from crowdsense.broker import corrections, endings, progress
from crowdsense.broker.roster import Roster
from crowdsense.broker.rules import Rules, rules_of
from crowdsense.broker.workspace import Workspace
from crowdsense.schemas.corrections import Affected, Reopening
from crowdsense.schemas.pages import Page
from crowdsense.store import load
from crowdsense.store.records import BanProgress, Item, Labeler

_ITEMS_AT_ONCE = 100


def begin(space: Workspace, name: str, reopen: Reopening) -> None:
    labeler = space.roster.require(name)
    if labeler.ban is not None:
        return
    ban = BanProgress(reopen=reopen, reached=0, voided=0, reopened=0)
    labeler.ban, labeler.active, labeler.paused = ban, False, False
    space.put_labelers(labeler)
    space.brief_policy()
    space.record("labeler.banned", labeler=labeler.id)
    # Open items first, or they would end on a vote that is about to be void.
    for item in [*space.open.values()]:
        if labeler.id in item.answers():
            _void(space, item, labeler, ban)
    progress.reconsider(space)
    space.expect(space.now)


def go_on(space: Workspace) -> bool:
    """Take one step of each unfinished ban. Returns whether any is left."""
    left = False
    for labeler in space.roster.by_id.values():
        if labeler.ban and labeler.ban["reached"] is not None:
            left |= _step(space, labeler, labeler.ban, labeler.ban["reached"])
    if left:
        space.expect(space.now)
    return left


def _step(space: Workspace, labeler: Labeler, ban: BanProgress, after: int) -> bool:
    space.flush()
    rows = load.voted_on(space.connection, space.project.id, labeler.id, after, _ITEMS_AT_ONCE)
    space.prefetch(name for _, name in rows)
    for item in filter(None, (space.find(name) for _, name in rows)):
        _void(space, item, labeler, ban)
        if item.name in space.open:
            progress.reconsider_item(space, item)
    ban["reached"] = rows[-1].id if len(rows) == _ITEMS_AT_ONCE else None
    space.put_labelers(labeler)
    if ban["reached"] is None:
        totals = {"voided": ban["voided"], "reopened": ban["reopened"]}
        space.record("votes.voided", None, labeler.id, **totals)
        space.outdate_model()
    else:
        space.record("labeler.changed", labeler=labeler.id)
    progress.move_on(space)
    return ban["reached"] is not None


def _void(space: Workspace, item: Item, labeler: Labeler, ban: BanProgress) -> None:
    effect = _effect(space.rules, item, labeler.id, ban["reopen"])
    if (agreed := item.credited().get(labeler.id)) is not None:
        endings.take_back_credit(space, {labeler.id: agreed})
    corrections.retract(space, item, labeler.id, "voided")
    ban["voided"] += 1
    if effect and effect.reopens:
        corrections.send_back(space, item)
        ban["reopened"] += 1
    if item.decision() is None:
        progress.rethink(space, item)


def preview(
    connection: Connection, project_name: str, name: str, reopen: Reopening, after: int, limit: int
) -> Page[Affected]:
    project = load.project(connection, project_name)
    labeler = Roster(load.labeler_page(connection, project.id)).require(name)
    rows = load.voted_on(connection, project.id, labeler.id, after, limit + 1)
    found = load.items_named(connection, project.id, [name for _, name in rows[:limit]])
    found.sort(key=lambda item: item.id)
    rules = rules_of(project)
    effects = (_effect(rules, item, labeler.id, reopen) for item in found)
    cursor = str(rows[limit - 1].id) if len(rows) > limit else None
    return Page(data=[*filter(None, effects)], next=cursor)


def _effect(rules: Rules, item: Item, labeler: int, reopen: Reopening) -> Affected | None:
    """None unless the labeler's vote had a part in the item's present decision.

    The weights are those of the decision, so that a preview tells just what the ban will do.
    """
    decision, standing = item.decision(), item.answers()
    if decision is None or item.status == "cancelled":
        return None
    weights = {vote["labeler"]: vote["weight"] for vote in decision.basis["votes"]}
    if labeler not in weights:
        return None
    others = {each: standing[each] for each in weights if each != labeler and each in standing}
    kind = rules.kind_at(decision)
    # One vote against one is no lead, however the weights fall.
    leader = kind.answer(others.values())
    without = leader if leader == kind.tally(others, weights).leader else None
    answer = decision.answer
    stands = kind.agrees(without, answer) if without and answer else without == answer
    return Affected(
        item=item.name,
        label=answer and kind.written(answer),
        vote=kind.written(standing[labeler]),
        label_without=without and kind.written(without),
        reopens=decision.reason != "override"
        and (reopen == "all" or (reopen == "changed" and not stands)),
    )
