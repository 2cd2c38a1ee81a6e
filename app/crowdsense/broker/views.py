"""From records to what callers see."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from pydantic_core import from_json

from crowdsense.broker.roster import Roster
from crowdsense.broker.rules import Rules, refit_due, rules_of
from crowdsense.engine.learning import Snapshot
from crowdsense.engine.policy import Counts
from crowdsense.schemas.items import Audit, Decision, Item, Vote, Waiting, WeighedVote
from crowdsense.schemas.labelers import Labeler, Traits
from crowdsense.schemas.pages import Page
from crowdsense.schemas.projects import Project
from crowdsense.store import records


class _Numbered(Protocol):
    @property
    def id(self) -> int: ...


Record = TypeVar("Record", bound=_Numbered)
View = TypeVar("View")


def page(rows: Sequence[Record], size: int, view: Callable[[Record], View]) -> Page[View]:
    """The first `size` rows. Any beyond them only show that there is more to read."""
    shown = rows[:size]
    cursor = str(shown[-1].id) if len(rows) > size else None
    return Page(data=[view(row) for row in shown], next=cursor)


def project(record: records.Project) -> Project:
    stored = {"id": record.name, "totals": record.totals, "created_at": record.created_at}
    due = refit_due(record, rules_of(record))
    return Project.model_validate(record.settings | stored | {"refit_due": due})


def labeler(record: records.Labeler, rules: Rules, model: Snapshot | None) -> Labeler:
    profile = model.profile(record.id) if model and rules.fitter else None
    return Labeler(
        id=record.name,
        a=record.a,
        c=record.c,
        quality=profile.agreement if profile else rules.policy.quality(Counts(record.a, record.c)),
        active=record.active,
        price=record.price,
        model=profile and Traits.model_validate(profile, from_attributes=True),
    )


def item(record: records.Item, payload: str, roster: Roster, rules: Rules) -> Item:
    names = roster.by_id
    return Item(
        id=record.name,
        status=record.status,
        payload=from_json(payload),
        labelers=record.crowd,
        asks=[names[ask.labeler_id].name for ask in record.open_asks()],
        votes=[Vote(labeler=names[v.labeler_id].name, label=v.answer) for v in record.votes],
        decision=_decision(record.decisions[-1], roster) if record.decisions else None,
        audit=_audit(record.audits[-1]) if record.audits else None,
        waiting=_waiting(record, roster, rules) if record.status == "queued" else None,
        created_at=record.created_at,
    )


def _decision(record: records.Decision, roster: Roster) -> Decision:
    votes = [
        WeighedVote(
            labeler=roster.by_id[vote["labeler"]].name,
            label=vote["label"],
            weight=vote["weight"],
            a=vote["before"][0],
            c=vote["before"][1],
        )
        for vote in record.basis["votes"]
    ]
    return Decision(
        label=record.answer,
        reason=record.reason,
        confidence=record.confidence,
        scores=record.basis["scores"],
        votes=votes,
        policy=record.basis["policy"],
        decided_at=record.created_at,
    )


def _audit(record: records.Audit) -> Audit:
    return Audit(state=record.state, label=record.answer, panel=len(record.panel), rate=record.rate)


def _waiting(record: records.Item, roster: Roster, rules: Rules) -> Waiting:
    settings = rules.settings
    if unknown := roster.unknown(record):
        more = f" and {len(unknown) - 5} more" if len(unknown) > 5 else ""
        listed = ", ".join(map(repr, unknown[:5]))
        return Waiting(
            reason="unknown_labelers",
            detail=f"This item's list names labelers who are not in the project: {listed}{more}.",
        )
    if roster.deserted(record):
        return Waiting(
            reason="inactive_labelers", detail="Everyone on this item's list is deactivated."
        )
    if record.crowd is None and not roster.has_crowd(rules):
        return Waiting(
            reason="min_labelers",
            detail=f"The project needs {settings.min_labelers} active labelers (min_labelers) "
            f"and has {len(roster.active)}.",
        )
    return Waiting(
        reason="max_open_items",
        detail=f"Earlier items fill the project's max_open_items of {settings.max_open_items}.",
    )
