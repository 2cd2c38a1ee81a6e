"""From one model to the next, in time and memory that do not grow with a project's age.

A model keeps the votes of its latest items and is fitted to those. Older votes are folded into a
summary for each labeler, so that one who is seldom asked is not forgotten.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from crowdsense.engine.adaptive import drift, estimate
from crowdsense.engine.adaptive.known import STRANGER, Known
from crowdsense.engine.adaptive.log import SLOTS, Log
from crowdsense.engine.adaptive.model import Model
from crowdsense.engine.adaptive.points import kinds, lay_out
from crowdsense.engine.adaptive.steering import Steering

LOG_ITEMS, LOG_VOTES = 2_500, 50_000
# Those who voted last. Anyone else counts as a stranger.
LABELERS = 1_000
# The summary fades, so that it is never worth more than this many of a labeler's votes.
_REMEMBERED = 1_000
# A fit starts from the last, so it takes more rounds only where much of the log is new.
_ROUNDS, _MORE_ROUNDS = 2, 12
_SHORTEST_STRETCH, _LONGEST_STRETCH = 100, 500
_NUDGE = 0.04
_FIRST_ITEMS = 50
# A model is half ripe where the middle labeler has voted on this share of at least so many items.
_RIPE_SHARE, _RIPE_ITEMS, _RIPE_HALF_LIFE = 0.65, 100, 10_000


@lru_cache(maxsize=64)
def blank(labels: tuple[str, ...]) -> Model:
    slots = min(len(labels), SLOTS)
    pairs = (1 - np.eye(slots)) / (slots * slots - slots)
    mean, variance = estimate.first_guess(slots)
    nobody, empty = Known.nobody(mean, variance), Log.of({}, [])
    weights = lay_out(pairs).base.astype(np.float32)
    return Model(labels, 0, 0, 0.0, pairs, pairs, weights, variance, nobody, empty, Steering())


def fit(model: Model, items: Sequence[Mapping[int, str]]) -> Model:
    """Many items are taken a stretch at a time, so that a change among them is noticed."""
    while items:
        stretch = min(max(model.items, _SHORTEST_STRETCH), _LONGEST_STRETCH)
        model, items = _fit_once(model, items[:stretch]), items[stretch:]
    return model


def _fit_once(model: Model, items: Sequence[Mapping[int, str]]) -> Model:
    new = Log.of(model.homes, items)
    if not new.items:
        return model
    known, log = _seat(*drift.watch(model, new))
    rounds = _ROUNDS + round(_MORE_ROUNDS * min(new.items / log.items, 1))
    founders = model.founders if model.items >= _FIRST_ITEMS else int(known.ids[-1])
    seated = replace(model, items=model.items + new.items, founders=founders, known=known, log=log)
    return _forget(_converge(replace(seated, ripeness=_ripeness(seated, new.items)), rounds))


def _ripeness(model: Model, new: int) -> float:
    share = float(np.median(model.votes)) / max(model.items, _RIPE_ITEMS)
    faded: float = model.ripeness * 0.5 ** (new / _RIPE_HALF_LIFE)
    return max(1 - 1 / (1 + (share / _RIPE_SHARE) ** 4), faded)


def _seat(known: Known, log: Log) -> tuple[Known, Log]:
    """A row for each labeler in the log, and in the room that is left, for those known before."""
    voters, last = np.unique(log.labeler[::-1], return_index=True)
    absent = np.flatnonzero((known.ids >= 0) & ~np.isin(known.ids, voters))
    by_votes = known.ids[absent[np.argsort(-known.remembered[absent], kind="stable")]]
    ids = np.concatenate([[STRANGER], voters[np.argsort(last)], by_votes])[: LABELERS + 1]
    return known.take(ids, known.rows(ids)), log.where(np.isin(log.labeler, ids))


def _converge(model: Model, rounds: int) -> Model:
    known, labels = model.known, len(model.pairs)
    points, votes = lay_out(model.next_pairs), estimate.Votes(model.log, known, labels)
    # While nobody leans, no step makes anyone lean, so blocs need a nudge to show.
    noise = np.random.default_rng(model.items).normal(size=known.traits.shape)
    nudge = _NUDGE * noise * np.sqrt(known.doubt) * (kinds(labels) >= 2)
    known, weights = replace(known, traits=known.traits + nudge), points.base
    for done in range(rounds):
        likelihood = votes.likelihood(known.habits(points))
        for _ in range(2 if done else 6):
            weights, counts = estimate.reweigh(points, likelihood, weights)
        found = estimate.slopes(points, known.traits, votes, estimate.beliefs(likelihood, weights))
        known = estimate.improve(known, model.variance, labels, found, votes.telling)
    return replace(
        model,
        pairs=model.next_pairs,
        next_pairs=estimate.pair_shares(points, counts),
        weights=weights.astype(np.float32),
        variance=estimate.variance_between(known, model.variance, labels),
        known=known,
    )


def _forget(model: Model) -> Model:
    log, known = model.log, model.known
    last_over = log.item[-LOG_VOTES - 1] if len(log.item) > LOG_VOTES else -1
    old = log.item < max(log.items - LOG_ITEMS, last_over + 1)
    if not old.any():
        return model
    votes = estimate.Votes(log.where(old), known, len(model.pairs))
    belief = estimate.beliefs(votes.likelihood(model.habits), model.weights)
    found = estimate.slopes(model.points, known.traits, votes, belief)
    firmness = np.einsum("ldd->ld", found.curvature) * votes.telling[:, None]
    remembered = known.remembered + votes.count
    fade = _REMEMBERED / np.maximum(remembered, _REMEMBERED)
    summed = replace(
        known,
        firmness=(known.firmness + firmness) * fade[:, None],
        pull=(known.pull + firmness * known.traits + found.gradient) * fade[:, None],
        remembered=remembered * fade,
    )
    return replace(model, known=summed, log=log.where(~old))
