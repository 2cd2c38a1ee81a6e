"""A labeler's answer to an ask: a vote, or a skip.

`explain` is for a caller who acts on a labeler's behalf. A labeler's own errors tell nothing of an
item that they were not asked about, and are worded the same for work, an audit and gold.
A labeler speaks of an item as their ask showed it, and anyone else as it was posted.
"""

from collections.abc import Sequence

from crowdsense.broker import asks, audits, items, presence, progress, reach, stats
from crowdsense.broker.gold import mixing, pausing, scoring
from crowdsense.broker.workspace import Workspace
from crowdsense.engine.kinds.kind import AS_POSTED, View, Written
from crowdsense.errors import Conflict, Refusal
from crowdsense.schemas.items import Item
from crowdsense.schemas.votes import Failure, Outcome, Receipt, Skipped
from crowdsense.store import records


def vote_as(
    space: Workspace, item_name: str, labeler_name: str, label: Written, round: int | None = None
) -> Receipt:
    _vote(space, item_name, labeler_name, label, explain=False, round=round)
    progress.move_on(space)
    return Receipt(item=item_name, labeler=labeler_name, label=_as_taken(space, label))


def vote_for(
    space: Workspace, item_name: str, labeler_name: str, label: Written, round: int | None = None
) -> Item:
    _vote(space, item_name, labeler_name, label, explain=True, round=round)
    progress.move_on(space)
    return items.read(space, item_name)


def vote_each(
    space: Workspace, votes: Sequence[tuple[str, str, Written]], *, explain: bool
) -> list[Outcome]:
    """Each item, labeler and label stands or falls alone."""
    space.prefetch(item for item, _, _ in votes)
    outcomes = []
    for item, labeler, label in votes:
        error = None
        try:
            _vote(space, item, labeler, label, explain)
            label = _as_taken(space, label)
        except Refusal as refusal:
            error = Failure(code=refusal.code, detail=refusal.detail)
        outcomes.append(Outcome(item=item, labeler=labeler, label=label, error=error))
    progress.move_on(space)
    return outcomes


def _as_taken(space: Workspace, label: Written) -> Written:
    return space.rules.kind.written(space.rules.read(label))


def _vote(
    space: Workspace,
    item_name: str,
    labeler_name: str,
    label: Written,
    explain: bool,
    round: int | None = None,
) -> None:
    if explain:
        items.require(space, item_name, "item")
    given, kind = space.rules.read(label), space.rules.kind
    item, labeler, ask = _asked(space, item_name, labeler_name, explain)
    view = view_for(space, item, labeler, explain)
    answer = view.answer(given)
    if round is not None and round < item.round_of(labeler.id):
        # It repeats a vote that was stored, and has been discarded since.
        return
    if ask.state == "answered":
        if item.answers()[labeler.id] != answer:
            earlier = kind.written(view.answer(item.answers()[labeler.id]))
            detail = f"{labeler_name!r} has already voted {earlier!r} on {item_name!r}."
            raise Conflict("vote_conflict", detail, "label")
        return
    if ask.state == "expired":
        ask = _ask_again(space, item, labeler)
    if ask.state != "open":
        raise _closed(item, labeler, ask)

    vote = records.Vote(len(item.votes) + 1, labeler.id, answer, space.now)
    item.votes.append(vote)
    space.changes.votes[item.id, vote.id] = vote
    asks.close(space, item, ask, "answered")
    if ask.purpose == "work":
        _note_effect(space, item, vote)
    stats.count_vote(space, ask)
    presence.note_vote(space, labeler, ask)
    labeler.last_voted = item.id
    space.record("vote.cast", item, labeler.id, label=kind.written(answer))
    if item.gold is not None:
        scoring.count(space, item, {labeler.id: answer}, 1)
        pausing.review(space, [labeler.id])
    mixing.after_vote(space, labeler)
    space.stall(item, None)
    progress.advance(space, item)


def view_for(
    space: Workspace, item: records.Item, labeler: records.Labeler, explain: bool = False
) -> View:
    rules = space.rules
    return AS_POSTED if explain else rules.kind.view(rules.settings.seed, item.name, labeler.id)


def _note_effect(space: Workspace, item: records.Item, vote: records.Vote) -> None:
    """Weights move on, so how the item stood after this vote could not be worked out later."""
    now = space.rules.policy.weigh(space.learned, space.situation(item))
    vote.weight, vote.leader = now.weights[vote.labeler_id], now.leader
    vote.margin, vote.confidence = now.margin, now.confidence


def _ask_again(space: Workspace, item: records.Item, labeler: records.Labeler) -> records.Ask:
    """A late vote counts if the item can still use it. Either way its labeler is back."""
    rules = space.rules
    asked = len(item.answers()) + len(item.open_asks())
    has_room = item.under_audit() or asked < rules.guards.max_votes
    if not (
        collects_votes(space, item)
        and reach.candidates(space.roster, item, {labeler.id})
        and (item.gold is not None or (item.owed if rules.pull else has_room))
        and reach.affords(rules, space.project.spending.committed, labeler.price)
    ):
        refusal = _closed(item, labeler, item.asks_of(labeler.id)[-1])
        if labeler.away:
            presence.hear(space, labeler)
            progress.move_on(space)
        raise refusal
    if item.status == "queued":
        space.move(item, "open")
    ask = asks.make(space, item, labeler.id, "late")
    space.owe(item, max(0, item.owed - 1))
    return ask


def collects_votes(space: Workspace, item: records.Item) -> bool:
    """An item that is under way can be queued for lack of room alone."""
    if item.status == "queued":
        return not progress.too_few_left(space, item)
    return item.name in space.open or item.gold is not None


def skip(
    space: Workspace, item_name: str, labeler_name: str, reason: str | None, *, explain: bool
) -> Skipped:
    """The labeler leaves this item's crowd for good. Their counts stay as they are."""
    item, labeler, ask = _asked(space, item_name, labeler_name, explain)
    if ask.state == "answered":
        detail = f"{labeler_name!r} has already voted on {item_name!r}. Undo the vote first."
        raise Conflict("vote_conflict", detail)
    if ask.state in ("voided", "discarded"):
        raise _closed(item, labeler, ask)
    if ask.state != "skipped":
        ask.note = reason
        presence.note_work(space, labeler)
        if ask.state == "open":
            asks.take_back(space, item, ask, "skipped")
        else:
            # Too late to matter now, but the item must not come back to them.
            ask.state = "skipped"
            space.changes.asks[item.id, ask.id] = ask
            space.record("ask.skipped", item, labeler.id, reason=reason)
        if item.under_audit():
            audits.reconsider(space, item)
        elif item.status == "open":
            progress.advance(space, item)
        progress.move_on(space)
    return Skipped(item=item_name, labeler=labeler_name, reason=ask.note)


def _asked(
    space: Workspace, item_name: str, labeler_name: str, explain: bool
) -> tuple[records.Item, records.Labeler, records.Ask]:
    """The labeler's latest ask on the item."""
    item = items.require(space, item_name, "item") if explain else space.find(item_name)
    labeler = space.roster.by_name.get(labeler_name)
    if labeler is None:
        detail = f"There is no labeler {labeler_name!r}, so nobody asked for this vote."
        raise Conflict("not_asked", detail, "labeler")
    if item is None or not (own := item.asks_of(labeler.id)):
        detail = f"{labeler_name!r} was not asked about the item {item_name!r}."
        raise Conflict("not_asked", detail + (_state(space, item) if item and explain else ""))
    return item, labeler, own[-1]


def _closed(item: records.Item, labeler: records.Labeler, ask: records.Ask) -> Conflict:
    about = f"The ask to {labeler.name!r} about {item.name!r}"
    if ask.state == "skipped":
        return Conflict("ask_skipped", f"{about} was skipped, which is final.")
    if ask.state == "expired":
        detail = f"{about} expired, and the item cannot use this vote any more. It does not count."
        return Conflict("ask_expired", detail)
    cause = "the item needs the vote no longer, or the project's labelers or settings changed"
    cause = "the item was cancelled" if item.status == "cancelled" else cause
    cause = cause if ask.state == "withdrawn" else f"an admin {ask.state} the vote"
    return Conflict("ask_withdrawn", f"{about} was withdrawn: {cause}.")


def _state(space: Workspace, item: records.Item) -> str:
    awaited = ", ".join(repr(space.roster.by_id[ask.labeler_id].name) for ask in item.open_asks())
    return f" It awaits {awaited}." if awaited else f" It is {item.status}."
