"""Carrying out audits.

pending -> agreed | disagreed | tied
pending -> dropped      audits were turned off, the panel has left, the threshold has changed, or
                        the item was corrected

An item keeps its place among the open ones while its audit is pending. Hard audits take longest,
so if they could pile up, the finished ones would flatter the policy.
"""

from crowdsense.broker import asks, placing
from crowdsense.broker.workspace import Workspace
from crowdsense.engine import audit as engine
from crowdsense.engine.kinds.kind import Kind
from crowdsense.engine.policy import Ask, Wait
from crowdsense.schemas import limits
from crowdsense.schemas.items import AuditState
from crowdsense.store.records import Audit, Item


def start_if_sampled(space: Workspace, item: Item) -> None:
    """For an item that has just been ended by its policy. Only its first ending is sampled."""
    settings = space.rules.settings
    if len(item.decisions) > 1 or not engine.is_sampled(
        settings.seed, item.name, settings.audit_rate
    ):
        return
    crowd = space.roster.crowd(item)
    panel = engine.draw_panel(settings.seed, item.name, crowd, settings.audit_panel)
    audit = Audit(len(item.audits) + 1, "pending", None, settings.audit_rate, len(panel), panel)
    item.audits.append(audit)
    _count(space, audit, 1)
    space.put_audit(item, "audit.started")
    # Under `pull` nothing else bounds the audits that wait for a panel who never come.
    if panel and len(space.wanting) < limits.OPEN_ITEMS:
        advance(space, item)
    else:
        drop(space, item)


def advance(space: Workspace, item: Item) -> None:
    def cost(labeler: int) -> float:
        return float(space.roster.by_id[labeler].price or 0)

    kind = space.rules.kind
    match engine.step(kind, item.audits[-1].panel, item.answers(), item.awaited(), cost):
        case Ask(labelers):
            placing.place(space, item, len(labelers), dict.fromkeys(labelers, "panel"))
        case Wait():
            space.owe(item, 0)
        case engine.Settled(majority):
            _end(space, item, engine.outcome(kind, item.decisions[-1].answer, majority), majority)


def reconsider(space: Workspace, item: Item) -> None:
    """Bring a pending audit in line with a change to the crowd or the settings."""
    audit, settings = item.audits[-1], space.rules.settings
    crowd, voted = space.roster.crowd(item), item.answers().keys()
    panel = engine.mend_panel(settings.seed, item.name, audit.panel, audit.size, crowd, voted)
    if panel is None or not settings.audit_rate:
        drop(space, item)
        return
    if panel != audit.panel:
        audit.panel = panel
        space.put_audit(item, "audit.changed")
        asks.withdraw(space, item, everyone=False)
    advance(space, item)


def drop(space: Workspace, item: Item) -> None:
    _end(space, item, "dropped", None)


def _end(space: Workspace, item: Item, state: AuditState, majority: str | None) -> None:
    audit = item.audits[-1]
    asks.withdraw(space, item, everyone=True)
    space.owe(item, 0)
    space.stall(item, None)
    _count(space, audit, -1)
    audit.state, audit.answer = state, majority
    _count(space, audit, 1)
    space.put_audit(item, f"audit.{state}")


def _count(space: Workspace, audit: Audit, change: int) -> None:
    space.changes.audit_counts[counted_under(space.rules.kind, audit)] += change


def counted_under(kind: Kind, audit: Audit) -> tuple[str, str, float]:
    return audit.state, kind.group(audit.answer) if audit.answer else "", audit.rate
