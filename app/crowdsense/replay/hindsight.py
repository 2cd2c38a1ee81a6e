"""The yardsticks that no project can run, because they look at votes that they did not pay for."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from crowdsense.replay.crowds import Crowd
from crowdsense.replay.scores import Answer
from crowdsense.replay.stream import Order


def _best(crowd: Crowd, order: Order) -> Iterator[Answer]:
    """The labeler who agrees most often. On sparse data, the best of those who voted on an item."""
    agreed, voted = Counter[str](), Counter[str]()
    for item, label in crowd.majorities.items():
        voted.update(crowd.votes[item].keys())
        cast = crowd.votes[item]
        agreed.update(name for name, vote in cast.items() if crowd.kind.agrees(vote, label))
    rank = {
        name: (agreed[name] / max(voted[name], 1), voted[name], -number)
        for number, name in enumerate(order.labelers)
    }
    for item in order.items:
        cast = crowd.votes[item]
        best = max(cast, key=rank.__getitem__)
        yield Answer(1, [cast[best]], crowd.money([best]))


def _mean(crowd: Crowd, order: Order) -> Iterator[Answer]:
    for item in order.items:
        cast = crowd.votes[item]
        yield Answer(1, [*cast.values()], crowd.money(cast) / len(cast))


def _commonest(crowd: Crowd, order: Order) -> Iterator[Answer]:
    guess = [label for label, _ in Counter(crowd.majorities.values()).most_common(1)]
    return (Answer(0, guess) for _ in order.items)


YARDSTICKS: Mapping[str, Callable[[Crowd, Order], Iterator[Answer]]] = {
    "best": _best,
    "mean": _mean,
    "commonest": _commonest,
}
