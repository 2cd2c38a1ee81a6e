"""Putting things right: undo, override, gold and reopen. Each adds to an item's record."""

from crowdsense.broker import asks, audits, endings, items, presence, progress, stats, votes
from crowdsense.broker.gold import answers, pausing, scoring
from crowdsense.broker.workspace import Workspace
from crowdsense.engine import routing
from crowdsense.engine.policy import Situation
from crowdsense.errors import Conflict
from crowdsense.schemas.corrections import Override, Reopen
from crowdsense.schemas.gold import NewGold
from crowdsense.schemas.items import Item
from crowdsense.schemas.votes import Receipt
from crowdsense.store import load, records


def undo(
    space: Workspace, labeler_name: str, item_name: str | None, *, explain: bool = False
) -> Receipt:
    """The vote is struck, and its ask is open again."""
    labeler = space.roster.require(labeler_name, "labeler")
    if item_name is None and labeler.last_voted is not None:
        space.flush()
        item_name = load.item_name(space.connection, space.project.id, labeler.last_voted)
    item = None if item_name is None else space.find(item_name)
    own = [vote for vote in item.votes if vote.labeler_id == labeler.id] if item else []
    if item is None or not own or own[-1].retracted not in (None, "undone"):
        raise Conflict("no_vote", f"{labeler_name!r} has no such vote to undo.")
    label = space.rules.kind.written(
        votes.view_for(space, item, labeler, explain).answer(own[-1].answer)
    )
    receipt = Receipt(item=item.name, labeler=labeler_name, label=label)
    if own[-1].retracted:
        return receipt
    ask = item.asks_of(labeler.id)[-1]
    # Gold never ends, so an undo that worked where work would have ended would give it away.
    too_late = item.gold is not None and (
        own[-1].created_at + space.rules.ask_timeout < space.now
        or progress.opening_votes(space, item) < 2
    )
    if too_late or not votes.collects_votes(space, item) or ask.purpose != item.purpose():
        raise Conflict(
            "item_ended", f"The item {item.name!r} is no longer open, so the vote stays."
        )
    if not labeler.active:
        raise Conflict("deactivated", f"{labeler_name!r} is deactivated, so the vote stays.")

    if item.status == "queued":
        space.move(item, "open")
    retract(space, item, labeler.id, "undone")
    presence.note_work(space, labeler)
    if item.gold is None:
        progress.rethink(space, item)
        progress.advance(space, item)
    progress.move_on(space)
    return receipt


def retract(space: Workspace, item: records.Item, labeler: int, cause: records.Retraction) -> None:
    """Strike a labeler's vote. Only an undone one is not paid for."""
    vote = next(v for v in item.votes if v.labeler_id == labeler and not v.retracted)
    vote.retracted, vote.retracted_at = cause, space.now
    space.changes.votes[item.id, vote.id] = vote
    space.project.totals["votes"] -= 1
    scoring.count(space, item, {labeler: vote.answer}, -1)
    ask = item.asks_of(labeler)[-1]
    if cause == "undone":
        stats.refund(space, ask)
        space.roster.by_id[labeler].votes -= 1
        asks.hold(space, item, ask)
    else:
        ask.state = cause
        space.changes.asks[item.id, ask.id] = ask
    space.record(f"vote.{cause}", item, labeler, label=space.rules.kind.written(vote.answer))


def override(space: Workspace, name: str, wanted: Override) -> Item:
    """The voters are scored against the new label. On a gold item it corrects the gold answer."""
    item, answer = items.require(space, name), space.rules.read(wanted.label, vote=False)
    if item.gold is not None:
        set_gold(space, item, answer, wanted.note)
        pausing.review(space, item.answers())
    elif not _stands(item, "override", answer, wanted.note):
        _take_back_ending(space, item)
        endings.impose(space, item, answer, "override", wanted.note)
    progress.move_on(space)
    return items.read(space, name)


def give_gold(space: Workspace, name: str, wanted: NewGold) -> Item:
    item, answer = items.require(space, name), space.rules.read(wanted.label, vote=False)
    set_gold(space, item, answer, wanted.note)
    pausing.review(space, item.answers())
    progress.move_on(space)
    return items.read(space, name)


def set_gold(space: Workspace, item: records.Item, answer: str, note: str | None = None) -> bool:
    """Every vote that the item has is scored against it. Returns whether anything changed.

    The caller then reviews its voters. A pause moves other items, so hold none across that.
    """
    if _stands(item, "gold", answer, note):
        return False
    if item.gold is None:
        answers.require_room(space.project, 1)
        _take_back_ending(space, item)
    endings.make_gold(space, item, answer, note)
    return True


def _stands(item: records.Item, reason: str, answer: str, note: str | None) -> bool:
    decision = item.decision()
    return (
        decision is not None
        and (decision.reason, decision.answer) == (reason, answer)
        and note in (None, decision.basis.get("note"))
    )


def cancel(space: Workspace, name: str) -> Item:
    """A gold item is retired, and its votes leave the scores."""
    item = items.require(space, name)
    if item.status in ("decided", "undecided") and item.gold is None:
        raise items.has_ended(item)
    if item.status != "cancelled":
        endings.reverse(space, item)
        endings.impose(space, item, None, "cancelled")
        pausing.review(space, item.answers())
        progress.move_on(space)
    return items.read(space, name)


def reopen(space: Workspace, name: str, wanted: Reopen) -> Item:
    item = items.require(space, name)
    if item.decision() is None:
        raise Conflict("item_not_ended", f"The item {name!r} has not ended. It is {item.status}.")
    # What a cancelled or gold item needs, the policy can say. Any other it would just end again.
    unjudged, voters = item.decisions[-1].reason in ("cancelled", "gold"), [*item.answers()]
    more = 0 if wanted.discard_votes or unjudged else wanted.more_votes
    situation = Situation(item.answers(), set(), space.roster.crowd(item))
    if more and not routing.room(space.rules.guards, situation):
        raise Conflict(
            "nobody_left",
            f"The item {name!r} can take no further vote. Add labelers, raise max_votes, "
            "set discard_votes to ask its crowd again, or override the decision.",
        )
    send_back(space, item)
    if wanted.discard_votes:
        for labeler in voters:
            retract(space, item, labeler, "discarded")
        # The queue has more for these labelers than they have found in it.
        space.lookahead.admit(item.place)
        space.outdate_model()
    space.owe(item, more)
    pausing.review(space, voters)
    progress.move_on(space)
    return items.read(space, name)


def send_back(space: Workspace, item: records.Item) -> None:
    """Return an ended item to the queue, with its votes."""
    _take_back_ending(space, item)
    stats.count_as(space, item, "work")
    if item.deadline and item.deadline <= space.now:
        item.schedule(item.priority, None)
    space.expect(item.deadline)
    space.record("item.reopened", item)
    space.move(item, "queued")


def _take_back_ending(space: Workspace, item: records.Item) -> None:
    if item.under_audit():
        audits.drop(space, item)
    endings.reverse(space, item)
