"""From records to what callers see."""

from collections.abc import Callable, Sequence
from typing import Protocol

from pydantic_core import from_json

from crowdsense.broker import waiting
from crowdsense.broker.roster import Roster
from crowdsense.broker.rules import Rules, refit_due, rules_of
from crowdsense.engine.agreement import wilson
from crowdsense.engine.kinds.kind import Kind
from crowdsense.engine.learning import Snapshot
from crowdsense.engine.policy import Counts
from crowdsense.schemas.gold import Accuracy
from crowdsense.schemas.items import Audit, Decision, Item, RetractedVote, Skip, Vote, WeighedVote
from crowdsense.schemas.labelers import Ban, Labeler, Traits
from crowdsense.schemas.pages import Page
from crowdsense.schemas.projects import Project
from crowdsense.schemas.questions import Spread
from crowdsense.store import records


class _Numbered(Protocol):
    @property
    def id(self) -> int: ...


def page[Record: _Numbered, View](
    rows: Sequence[Record], size: int, view: Callable[[Record], View]
) -> Page[View]:
    """The first `size` rows. Any beyond them only show that there is more to read."""
    shown = rows[:size]
    cursor = str(shown[-1].id) if len(rows) > size else None
    return Page(data=[view(row) for row in shown], next=cursor)


def project(record: records.Project) -> Project:
    stored = {"id": record.name, "totals": record.totals, "created_at": record.created_at}
    money = {"spent": record.spending.cast.money, "reserved": record.spending.reserved.money}
    rules = rules_of(record)
    derived = {"refit_due": refit_due(record, rules), "labels": rules.kind.labels}
    return Project.model_validate(record.settings | stored | money | derived)


def labeler(record: records.Labeler, rules: Rules, model: Snapshot | None) -> Labeler:
    profile = model.profile(record.id) if model and rules.fitter else None
    return Labeler(
        id=record.name,
        a=record.a,
        c=record.c,
        quality=profile.agreement if profile else rules.policy.quality(Counts(record.a, record.c)),
        votes=record.votes,
        seconds_per_vote=record.pace,
        gold=accuracy(record.gold_votes, record.gold_right),
        active=record.active,
        paused=record.paused,
        away=record.away,
        worked_at=record.worked_at,
        ban=_ban(record.ban) if record.ban else None,
        price=record.price,
        max_open_asks=record.max_open_asks,
        model=profile and Traits.model_validate(profile, from_attributes=True),
    )


def accuracy(votes: int, right: int) -> Accuracy:
    if not votes:
        return Accuracy(votes=0, right=0, value=None, low=None, high=None)
    found = wilson(right / votes, votes)
    low, high = max(found.low, 0), min(found.high, 1)
    return Accuracy(votes=votes, right=right, value=found.value, low=low, high=high)


def _ban(ban: records.BanProgress) -> Ban:
    return Ban(voided=ban["voided"], reopened=ban["reopened"], done=ban["reached"] is None)


def item(
    record: records.Item, payload: str, roster: Roster, rules: Rules, project: records.Project
) -> Item:
    names, written = roster.by_id, rules.kind.written
    decisions = [decision(each, roster, rules.kind) for each in record.decisions]
    in_force = decisions.pop() if record.decision() else None
    return Item(
        id=record.name,
        status=record.status,
        payload=from_json(payload),
        labelers=record.crowd,
        priority=record.priority,
        deadline=record.deadline,
        gold=record.gold and written(record.gold),
        asks=[names[ask.labeler_id].name for ask in record.open_asks()],
        votes=[
            Vote(labeler=names[who].name, label=written(to)) for who, to in record.answers().items()
        ],
        skips=[
            Skip(labeler=names[ask.labeler_id].name, reason=ask.note)
            for ask in record.asks
            if ask.state == "skipped"
        ],
        retracted=[
            RetractedVote(
                labeler=names[vote.labeler_id].name,
                label=written(vote.answer),
                cause=vote.retracted,
                retracted_at=vote.retracted_at,
            )
            for vote in record.votes
            if vote.retracted and vote.retracted_at
        ],
        decision=in_force,
        earlier_decisions=decisions,
        audit=_audit(record.audits[-1], rules.kind) if record.audits else None,
        waiting=waiting.of(record, roster, rules, project),
        created_at=record.created_at,
    )


def decision(record: records.Decision, roster: Roster, kind: Kind) -> Decision:
    votes = [
        WeighedVote(
            labeler=roster.by_id[vote["labeler"]].name,
            label=kind.written(vote["label"]),
            weight=vote["weight"],
            a=vote["before"][0],
            c=vote["before"][1],
        )
        for vote in record.basis["votes"]
    ]
    spread = kind.spread([vote["label"] for vote in record.basis["votes"]])
    return Decision(
        label=record.answer and kind.written(record.answer),
        spread=spread and Spread.model_validate(spread, from_attributes=True),
        reason=record.reason,
        note=record.basis.get("note"),
        confidence=record.confidence,
        scores=record.basis["scores"],
        votes=votes,
        policy=record.basis["policy"],
        decided_at=record.created_at,
    )


def _audit(record: records.Audit, kind: Kind) -> Audit:
    label = record.answer and kind.written(record.answer)
    return Audit(state=record.state, label=label, panel=len(record.panel), rate=record.rate)
