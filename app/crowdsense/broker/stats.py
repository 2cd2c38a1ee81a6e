"""A project's statistics, from sums that are kept as it goes. Reading them touches no item."""

from collections import Counter, defaultdict
from collections.abc import Sequence, Set
from dataclasses import asdict
from decimal import Decimal
from typing import get_args

from sqlalchemy import Connection

from crowdsense.broker.rules import rules_of
from crowdsense.broker.workspace import Workspace
from crowdsense.engine.agreement import Sample, estimate, share
from crowdsense.schemas import stats
from crowdsense.store import load
from crowdsense.store.costs import Cost
from crowdsense.store.records import Ask, Item, Purpose


def count_vote(space: Workspace, ask: Ask) -> None:
    space.project.totals["votes"] += 1
    _pay(space, ask, Cost.of([ask.price]))


def refund(space: Workspace, ask: Ask) -> None:
    _pay(space, ask, Cost() - Cost.of([ask.price]))


def _pay(space: Workspace, ask: Ask, cost: Cost) -> None:
    space.project.spending.cast += cost
    _book(space, ask.purpose, cost)


def _book(space: Workspace, purpose: Purpose, cost: Cost) -> None:
    """Work is booked when its item ends."""
    if purpose == "audit":
        space.project.spending.audits += cost
    elif purpose == "gold":
        space.project.spending.gold += cost


def count_ending(space: Workspace, item: Item, voted: Set[int]) -> list[int | str]:
    """For an item that ends decided or undecided. Returns what `uncount_ending` needs kept."""
    spending, paid = space.project.spending, item.paid("work")
    # An item that ends without a vote has saved nothing.
    unasked = space.roster.cost_of_the_rest(item, voted) if voted else Cost()
    spending.work += paid
    spending.everyone += paid + unasked
    return [unasked.votes, str(unasked.money), unasked.unpriced]


def uncount_ending(space: Workspace, item: Item) -> None:
    spending, paid = space.project.spending, item.paid("work")
    if kept := item.decisions[-1].basis.get("unasked"):
        unasked = Cost(kept[0], Decimal(kept[1]), kept[2])
    else:
        # As the migration that brought these sums did, for the decisions before it.
        unasked = space.roster.cost_of_the_rest(item, item.work().keys())
    spending.work -= paid
    spending.everyone -= paid + unasked


def count_as(space: Workspace, item: Item, purpose: Purpose) -> None:
    """For an item that is reopened or becomes gold. All its votes then serve one purpose."""
    for earlier in get_args(Purpose):
        _book(space, earlier, Cost() - item.paid(earlier))
    for ask in item.asks:
        if ask.purpose != purpose:
            ask.purpose = purpose
            space.changes.asks[item.id, ask.id] = ask
    _book(space, purpose, item.paid(purpose))


def read(connection: Connection, name: str) -> stats.Stats:
    project = load.project(connection, name)
    states = Counter[str]()
    by_label, unfinished = defaultdict[str, list[Sample]](list), list[Sample]()
    for state, label, rate, audits in load.audit_counts(connection, project.id):
        states[state] += audits
        if state != "tied":
            samples = by_label[label] if label else unfinished
            samples.append(Sample(rate, state == "agreed", audits))
    done = [sample for samples in by_label.values() for sample in samples]
    sums, labels = project.spending, rules_of(project).kind.labels
    return stats.Stats(
        items_ended=project.ended,
        work=_cost(sums.work),
        audit=_cost(sums.audits),
        gold=_cost(sums.gold),
        other=_cost(sums.cast - sums.accounted),
        everyone=_cost(sums.everyone),
        saved=_cost(sums.everyone - sums.accounted),
        audits=stats.Audits(
            done=states["agreed"] + states["disagreed"],
            tied=states["tied"],
            pending=states["pending"],
            dropped=states["dropped"],
        ),
        agreement=_agreement(done) if done else None,
        agreement_if_unfinished_disagree=share(done + unfinished) if done else None,
        by_label={label: _agreement(by_label[label]) for label in labels if label in by_label},
    )


def _cost(cost: Cost) -> stats.Cost:
    return stats.Cost(votes=cost.votes, money=cost.money, unpriced_votes=cost.unpriced)


def _agreement(samples: Sequence[Sample]) -> stats.Agreement:
    return stats.Agreement(
        **asdict(estimate(samples)),
        audits=sum(sample.audits for sample in samples),
        agreed=sum(sample.audits for sample in samples if sample.agreed),
    )
