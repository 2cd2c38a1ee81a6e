"""Rows in memory. The fields of each record are the columns of its table, less the parent keys."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal, TypedDict

from crowdsense.schemas.corrections import Reopening
from crowdsense.schemas.items import AuditState, Status
from crowdsense.schemas.tokens import Role
from crowdsense.store.costs import Cost, Spending

Purpose = Literal["work", "audit", "gold"]
# An ask whose vote was voided or discarded stays paid for. One whose vote was undone is open again.
AskState = Literal["open", "answered", "skipped", "expired", "withdrawn", "voided", "discarded"]
# A labeler with such an ask is not asked about the item again.
BARRING = frozenset({"open", "answered", "skipped", "voided"})
UNMET = frozenset({"expired", "withdrawn"})
PAID = frozenset({"answered", "voided", "discarded"})
# An item's rank and number, which are the order of the queue.
Place = tuple[int, int]
# How the pseudonym of an erased labeler starts.
ERASED = "erased-"
Retraction = Literal["undone", "voided", "discarded"]


@dataclass
class Project:
    id: int
    name: str
    settings: dict[str, Any]
    totals: dict[str, int]
    spending: Spending
    last_item: int
    last_event: int
    created_at: datetime
    changed_at: datetime
    # The last event that the model has learned from, and the last that calls for learning anew.
    model_read: int
    model_outdated: int
    # The next fit is due when this many items have ended.
    refit_at: int
    # No ask expires, and no item runs out of time, before this. None if none ever will.
    due_at: datetime | None
    # Timeouts count from the end of the last pause, at the earliest.
    resumed_at: datetime | None
    # The sum of its items' `owed`.
    owed: int
    # Rises whenever the votes on gold, or the gold answers, change.
    gold_version: int
    # How many pairs it may choose and has chosen. The next are due with so few items unfinished.
    comparisons: int
    chosen: int
    round_at: int

    @property
    def must_relearn(self) -> bool:
        return self.model_outdated > self.model_read

    @property
    def ended(self) -> int:
        return self.totals["decided"] + self.totals["undecided"] - self.totals["gold"]

    @property
    def round_due(self) -> bool:
        unfinished = self.totals["queued"] + self.totals["open"]
        return self.chosen < self.comparisons and unfinished <= self.round_at


class BanProgress(TypedDict):
    reopen: Reopening
    # Votes are voided up to this item's number. None once all are.
    reached: int | None
    voided: int
    reopened: int


class Erasure(TypedDict):
    # The name that is being replaced, and the last event and item that are rid of it.
    name: str
    event: int
    item: int
    # Seconds since 1970. Until then, some process may still accept the labeler's tokens.
    free_at: float | None


@dataclass
class Labeler:
    id: int
    name: str
    a: int
    c: int
    active: bool
    price: Decimal | None
    max_open_asks: int | None = None
    away: bool = False
    # Their latest vote, skip or renewal.
    worked_at: datetime | None = None
    # The number of the item that has their latest vote.
    last_voted: int | None = None
    ban: BanProgress | None = None
    # What asks that were withdrawn have added to their present silence: when it began, while they
    # hold others, and how long it has lasted, while they hold none.
    silent_since: datetime | None = None
    silent_seconds: float = 0
    # Every vote but those undone, the time of the latest, and the seconds that one takes of late.
    votes: int = 0
    voted_at: datetime | None = None
    pace: float | None = None
    # Their votes on gold, the right ones, and how many they had when an admin last let them go on.
    gold_votes: int = 0
    gold_right: int = 0
    gold_forgiven: int = 0
    # Whether it is the gold bar that keeps them from being active.
    paused: bool = False
    # The highest count of `votes` that has had its draw for gold, which an undo does not lower.
    gold_drawn: int = 0
    # The names of the gold items that they released unanswered, and will get back.
    gold_released: list[str] | None = None
    # Only while one is under way.
    erasure: Erasure | None = None

    @property
    def names(self) -> list[str]:
        return [self.name, self.erasure["name"]] if self.erasure else [self.name]

    @property
    def being_voided(self) -> bool:
        return self.ban is not None and self.ban["reached"] is not None


@dataclass
class Ask:
    id: int
    labeler_id: int
    state: AskState
    purpose: Purpose
    price: Decimal | None
    created_at: datetime
    # The reason for a skip.
    note: str | None
    # A policy's `Why`, or else "panel", "in_reach", "pulled", "gold" or "late".
    why: str | None


@dataclass
class Vote:
    id: int
    labeler_id: int
    answer: str
    created_at: datetime
    retracted: Retraction | None = None
    retracted_at: datetime | None = None
    # The vote's weight as it was cast, and how the item then stood. None for an audit's vote.
    weight: float | None = None
    leader: str | None = None
    margin: float | None = None
    confidence: float | None = None


@dataclass(frozen=True)
class Decision:
    id: int
    answer: str | None
    reason: str
    # The policy, the scores, and for each vote its weight and the counts before and after.
    basis: dict[str, Any]
    created_at: datetime
    confidence: float | None


@dataclass
class Audit:
    id: int
    state: AuditState
    # The panel's majority.
    answer: str | None
    rate: float
    # The panel's size when it was drawn.
    size: int
    panel: list[int]


@dataclass
class Item:
    id: int
    name: str
    status: Status
    # Set while the item is parked: a name in `crowd` that is not registered, or "" if all are
    # registered and none is active.
    waits_for: str | None
    created_at: datetime
    fingerprint: int
    payload_bytes: int
    crowd: list[str] | None
    # JSON text. None when it is large and was left in the database.
    payload: str | None
    priority: int = 0
    deadline: datetime | None = None
    # Those two as one number, for the order of the queue. Lower goes first.
    rank: int = 0
    # Votes that the item wants now, and that nobody has been asked for.
    owed: int = 0
    # When, since its last vote, it first had nobody to count on.
    stalled_at: datetime | None = None
    # The known answer, which is also the decision in force, and whether anyone holds it as an ask.
    gold: str | None = None
    in_use: bool = False
    asks: list[Ask] = field(default_factory=list)
    votes: list[Vote] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)
    audits: list[Audit] = field(default_factory=list)

    @property
    def place(self) -> Place:
        return self.rank, self.id

    def schedule(self, priority: int, deadline: datetime | None) -> None:
        self.priority, self.deadline = priority, deadline
        # Seconds since 1970 stay below 2**39, so any deadline ranks ahead of none.
        self.rank = -priority * 2**40 + (int(deadline.timestamp()) - 2**39 if deadline else 0)

    def open_asks(self) -> list[Ask]:
        return [ask for ask in self.asks if ask.state == "open"]

    def awaited(self) -> set[int]:
        return {ask.labeler_id for ask in self.open_asks()}

    def asks_of(self, labeler: int) -> list[Ask]:
        return [ask for ask in self.asks if ask.labeler_id == labeler]

    def has_reached(self, labeler: int) -> bool:
        """As gold. An ask for work that came to nothing, before it was gold, does not count."""
        asked = any(a.why == "gold" or a.state not in UNMET for a in self.asks_of(labeler))
        return asked or any(vote.labeler_id == labeler for vote in self.votes)

    def round_of(self, labeler: int) -> int:
        return sum(ask.state == "discarded" for ask in self.asks_of(labeler))

    def barred(self) -> set[int]:
        return {ask.labeler_id for ask in self.asks if ask.state in BARRING}

    def excused(self) -> set[int]:
        """Those who will never have a vote here, and so are no part of the crowd."""
        return {ask.labeler_id for ask in self.asks if ask.state in ("skipped", "voided")}

    def lapsed(self) -> set[int]:
        return {ask.labeler_id for ask in self.asks if ask.state == "expired"}

    def has_prospects(self) -> bool:
        """Whether it awaits anyone who has not let it down before."""
        return bool(self.awaited() - self.lapsed())

    def answers(self) -> dict[int, str]:
        """The votes that stand."""
        return {vote.labeler_id: vote.answer for vote in self.votes if not vote.retracted}

    def work(self) -> dict[int, str]:
        """Those of them that are for the decision, and not for an audit or on gold."""
        other = {a.labeler_id for a in self.asks if a.purpose != "work" and a.state == "answered"}
        return {labeler: label for labeler, label in self.answers().items() if labeler not in other}

    def purpose(self) -> Purpose:
        """That of a new ask."""
        return "audit" if self.under_audit() else "work" if self.gold is None else "gold"

    def paid(self, purpose: Purpose) -> Cost:
        return Cost.of(a.price for a in self.asks if a.state in PAID and a.purpose == purpose)

    def decision(self) -> Decision | None:
        """The one in force."""
        return None if self.status in ("queued", "open") else self.decisions[-1]

    def credited(self) -> dict[int, int]:
        """The labelers who have 1 in `c` from this item, and what they have from it in `a`."""
        if self.status != "decided":
            return {}
        standing, votes = self.answers(), self.decisions[-1].basis["votes"]
        return {
            v["labeler"]: v["after"][0] - v["before"][0] for v in votes if v["labeler"] in standing
        }

    def under_audit(self) -> bool:
        return bool(self.audits) and self.audits[-1].state == "pending"


@dataclass(frozen=True)
class Mark:
    """A project's sums at one moment."""

    # Milliseconds since 1970.
    id: int
    ended: int
    spending: Spending
    # Of the audits that found a majority: the rate, whether they agreed, and how many they are.
    audits: list[tuple[float, bool, int]]


@dataclass
class PastVote:
    item: str
    id: int
    labeler: str
    answer: str
    agreed: bool | None


@dataclass
class Event:
    id: int
    kind: str
    item_id: int | None
    labeler_id: int | None
    created_at: datetime
    data: dict[str, Any] | None


@dataclass(frozen=True)
class Token:
    id: int
    role: Role
    project: str | None
    labeler: str | None
    note: str | None
    created_at: datetime
    revoked_at: datetime | None


@dataclass(frozen=True)
class Invitation:
    id: int
    note: str | None
    price: Decimal | None
    max_uses: int
    uses: int
    created_at: datetime
    expires_at: datetime
    revoked_at: datetime | None
