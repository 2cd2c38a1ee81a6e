"""One pass of a policy over a crowd, an item at a time, as the service would make it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from crowdsense.engine.guards import Guards, guarded_step
from crowdsense.engine.learning import Example, Modelled
from crowdsense.engine.policy import Ask, Context, Counts, Decide, Policy, Situation, credit, draws
from crowdsense.replay.crowds import Crowd


@dataclass(frozen=True)
class Order:
    """All the chance in a run: the order of posting and of registering, and a project's seed."""

    items: Sequence[str]
    labelers: Sequence[str]
    seed: int


def shuffle(crowd: Crowd, seed: int, run: int) -> Order:
    rng = Random(f"{seed}:{run}")
    items = rng.sample([*crowd.votes], len(crowd.votes))
    return Order(items, rng.sample(crowd.labelers, len(crowd.labelers)), rng.getrandbits(31))


def play(
    crowd: Crowd, order: Order, policy: Policy[Any], guards: Guards, history: Sequence[str] = ()
) -> Iterator[tuple[list[str], str | None]]:
    """For each item in turn, whom the policy asked and what it decided.

    A policy's model starts from all the votes on the items of `history`, as after an import.
    """
    numbers = {name: number for number, name in enumerate(order.labelers)}

    def cast_on(item: str) -> dict[int, str]:
        return {numbers[name]: label for name, label in crowd.votes[item].items()}

    counts = dict.fromkeys(numbers.values(), Counts())
    context = Context(crowd.kind, {numbers[name]: price for name, price in crowd.prices.items()})
    fitter = policy if isinstance(policy, Modelled) else None
    if fitter:
        past = [Example(cast_on(item)) for item in history]
        context = replace(context, model=fitter.refit(None, crowd.kind, [], past))
    learned, ended = policy.start(counts, context), list[Example]()
    for item in order.items:
        hidden = cast_on(item)
        # The policy gets a vote only by asking for it.
        votes: dict[int, str] = {}
        situation = Situation(votes, frozenset(), frozenset(hidden), crowd.kind)
        while True:
            rng = draws(order.seed, item, len(votes))
            step = guarded_step(policy, learned, guards, situation, rng)
            if not isinstance(step, Ask):
                break
            votes.update((labeler, hidden[labeler]) for labeler in step.labelers)
        assert isinstance(step, Decide), "nothing is awaited, so there is nothing to wait for"
        if step.label is not None:
            changed = credit(crowd.kind, votes, step.label, counts)
            counts.update(changed)
            learned = policy.learn(learned, changed)
        if fitter:
            ended.append(Example(votes, step.weighing.confidence))
            if len(ended) >= context.model.patience:
                context = replace(context, model=fitter.refit(context.model, crowd.kind, ended))
                learned, ended = policy.start(counts, context), []
        yield [order.labelers[number] for number in votes], step.label
