"""How one item would end if its whole crowd voted, and what each further vote would reveal.

At each point, the votes still out are independent and have a known mean and variance, so one
label's final lead over another is about normal. The chances are averaged over the belief.

A threshold changes only how many votes a label needs, so it enters as a head start in the tally.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from math import floor

import numpy as np
from scipy.special import ndtr

from crowdsense.engine.adaptive.log import slots_of
from crowdsense.engine.adaptive.model import Model
from crowdsense.engine.adaptive.points import Floats, Whole
from crowdsense.engine.kinds.kind import Kind

# Early on the model may be off about everyone at once, which widens a large crowd's tally.
_SHARED_DOUBT, _SHARED_DOUBT_ITEMS = 0.016, 150
# On real crowds the model's small risks are too high with two labels and too low with more,
# and a ripe one's are a little too low. They are multiplied by these, less so toward a coin toss.
_FACTOR_OF_TWO, _FACTOR_OF_MORE, _FACTOR_WHEN_RIPE = 0.62, 1.36, 1.18
# The model knows less of a tally that is far from even. At a threshold of 0 or 1, its small risks
# would be raised by this many times themselves.
_OFF_CENTRE = 4
# A vote is worth what it takes off p(1 - p) to this power, where p is the favourite's chance.
_POWER = 0.8
# The weight of a vote's own place in the tally, beside what it says about the others.
_DIRECT = 3.0
# Most items open alike, so their forecasts repeat until the next model.
_KEPT = 200


@dataclass(frozen=True)
class Forecast:
    # For each label with a vote, the chance that the full crowd puts another ahead of it.
    risks: Mapping[str, float]
    # For each of the rest, the share of the doubt that their vote is expected to remove.
    gains: Floats


def forecast(
    model: Model, votes: Mapping[int, str], rest: Whole, kind: Kind | None = None
) -> Forecast:
    start = _head_start(model, kind, len(votes) + len(rest)) if kind else 0
    key = (*votes.items(), rest.tobytes(), start)
    # Projects that have no model yet share a blank one, so another thread may clear this.
    found: Forecast | None = model.forecasts.get(key)
    if found is None:
        if len(model.forecasts) >= _KEPT:
            model.forecasts.clear()
        found = model.forecasts[key] = _forecast(model, votes, rest, start)
    return found


def _head_start(model: Model, kind: Kind, crowd: int) -> int:
    """Under a threshold, the votes to add to the first label so that the larger tally wins.

    The two tallies then add up to an odd number, since a threshold leaves no tie.
    """
    if (against := kind.force(model.labels[-1])) == 1:
        return 0
    needed = floor(crowd * against / 2) + 1
    return crowd + 1 - 2 * needed


def _forecast(model: Model, votes: Mapping[int, str], rest: Whole, start: int) -> Forecast:
    slots, labels = slots_of(model.homes, votes.values()), len(model.pairs)
    voters = [labeler for labeler, label in votes.items() if label in slots]
    cast = [slots[votes[labeler]] for labeler in voters]
    logs = np.log(model.habits[model.rows(voters), cast]).sum(axis=0)
    belief = np.exp(logs - logs.max()) * model.weights
    belief /= belief.sum()
    tally = [cast.count(slot) for slot in range(labels)]
    tally[0] += start

    # All strangers are alike, so they share the first place.
    rows = model.rows(rest)
    known = rows > 0
    habits = model.habits[np.concatenate([[0], rows[known]])]
    many = np.ones(len(habits), np.float32)
    many[0] = len(rest) + 1 - len(habits)
    coming = (many @ habits.reshape(len(habits), -1)).reshape(labels, -1)
    final = coming + np.array(tally, np.float32)[:, None]
    best, rival = (final @ belief).argsort()[:-3:-1].tolist()

    # Each label that matters here against each other: by label, rival and point.
    racing = [*dict.fromkeys([best, *cast])]
    rivals = [[other for other in range(labels) if other != slot] for slot in racing]
    own = coming - np.einsum("ikg,ikg->kg", habits, habits) - (many[0] - 1) * habits[0] ** 2
    if labels == 2:
        variance = 4 * own[racing, None]
    else:
        shared = np.einsum("iag,ikg->akg", habits[:, racing] * many[:, None, None], habits)
        variance = (own + own[racing, None] + 2 * shared)[np.arange(len(racing))[:, None], rivals]
    widen = _SHARED_DOUBT / (1 + model.items / _SHARED_DOUBT_ITEMS)
    spread = np.sqrt(np.maximum(variance * (1 + widen * variance), 1e-4))
    lead = final[racing, None] - final[rivals]

    # A tie is no loss. With two labels, a lead moves in steps of two and may skip it.
    tie = 0.5 if labels > 2 else (len(votes) + len(rest) + start + 1) % 2
    threats = np.array(tally)[rivals] + len(rest) > np.array(tally)[racing, None]
    holds = ndtr((lead + tie) / spread).prod(axis=1, where=threats[:, :, None])
    factor = _FACTOR_OF_TWO if labels == 2 else _FACTOR_OF_MORE
    factor += model.ripeness * (_FACTOR_WHEN_RIPE - factor)
    if start:
        factor *= 1 + _OFF_CENTRE * abs(start) / (len(votes) + len(rest))
    # Only the count of the votes can make a label certain.
    raw = (((1 - holds) @ belief).clip(1e-9, 1) * threats.any(axis=1)).tolist()
    risks = {
        slot: p * factor ** (max(1 - 2 * p, 0) ** 2) for slot, p in zip(racing, raw, strict=True)
    }

    ahead, nearest = ndtr(lead[0] / spread[0]), rivals[0].index(rival)
    slope = ahead[nearest] * (1 - ahead[nearest]) / spread[0, nearest] * _DIRECT
    gains = _gains(habits, belief, belief * ahead.prod(axis=0), belief * slope, best, rival)
    return Forecast(
        {label: risks[slots[label]] if label in slots else 1 for label in votes.values()},
        gains[known.cumsum() * known],
    )


def _gains(
    habits: Floats, belief: Floats, wins: Floats, slope: Floats, best: int, rival: int
) -> Floats:
    """At each point, `wins` is the chance of it and of a win for `best`.

    `slope` is what a surprise of one vote in the lead over `rival` adds to that.
    """
    labelers, labels, points = habits.shape
    sums = habits.reshape(-1, points) @ np.array([belief, slope]).T
    # By labeler and vote: its chance, and the chance of both that vote and a win.
    chance, sloped = sums.T.reshape(2, labelers, labels)
    both = np.matvec(habits, wins - slope * (habits[:, best] - habits[:, rival]))
    both[:, best] += sloped[:, best]
    both[:, rival] -= sloped[:, rival]
    after = np.vecdot(chance, _doubt(both / chance))
    gains: Floats = np.maximum(1 - after / (_doubt(np.asarray(wins.sum())) + 1e-9), 1e-6)
    return gains


def _doubt(chance: Floats) -> Floats:
    return np.maximum(chance * (1 - chance), 0) ** _POWER
