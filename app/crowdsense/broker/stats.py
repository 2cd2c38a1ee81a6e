"""A project's statistics, from sums that are kept as it goes. Reading them touches no item."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict

from sqlalchemy import Connection

from crowdsense.broker.workspace import Workspace
from crowdsense.engine.agreement import Sample, estimate, share
from crowdsense.schemas import stats
from crowdsense.store import load
from crowdsense.store.costs import Cost
from crowdsense.store.records import Ask, Item


def count_vote(space: Workspace, ask: Ask) -> None:
    spending, cost = space.project.spending, Cost.of([ask.price])
    space.project.totals["votes"] += 1
    spending.cast += cost
    if ask.purpose == "audit":
        spending.audits += cost


def count_ending(space: Workspace, item: Item) -> None:
    """For an item that has just ended decided or undecided."""
    spending = space.project.spending
    paid = Cost.of(ask.price for ask in item.asks if ask.state == "answered")
    spending.work += paid
    spending.everyone += paid + space.roster.cost_of_the_rest(item)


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
    sums, labels = project.spending, project.settings["labels"]
    return stats.Stats(
        items_ended=project.ended,
        work=_cost(sums.work),
        audit=_cost(sums.audits),
        other=_cost(sums.cast - sums.work - sums.audits),
        everyone=_cost(sums.everyone),
        saved=_cost(sums.everyone - sums.work - sums.audits),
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
