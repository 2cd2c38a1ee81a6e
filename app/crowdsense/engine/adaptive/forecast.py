"""How one item would end if its whole crowd voted, and what each further vote would reveal.

At each point, the votes still out are independent and have a known mean and variance, so one
label's final lead over another is about normal. The chances are averaged over the belief.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import ndtr

from crowdsense.engine.adaptive.log import slots_of
from crowdsense.engine.adaptive.model import Model
from crowdsense.engine.adaptive.points import Floats, Whole

# Early on the model may be off about everyone at once, which widens a large crowd's tally.
_SHARED_DOUBT, _SHARED_DOUBT_ITEMS = 0.016, 150
# The odds of a wrong decision, as the model has them, times this are the odds that it reports.
# On real crowds it is too wary with two labels, and too hopeful with more.
_ODDS_OF_TWO, _ODDS_OF_MORE = 0.77, 1.25
# A vote is worth what it takes off p(1 - p) to this power, where p is the favourite's chance.
_POWER = 0.8
# The weight of a vote's own place in the tally, beside what it says about the others.
_DIRECT = 3.0


@dataclass(frozen=True)
class _Race:
    """One label against each other, by rival and point."""

    lead: Floats
    spread: Floats


class Forecast:
    def __init__(self, model: Model, votes: Mapping[int, str], rest: Whole) -> None:
        self.slots = slots_of(model.homes, votes.values())
        cast = [(who, self.slots[label]) for who, label in votes.items() if label in self.slots]
        voters, slots = np.array(cast, int).reshape(-1, 2).T
        logs = np.log(model.habits[model.known.rows(voters), slots]).sum(axis=0)
        belief = model.weights * np.exp(logs - logs.max())
        self._belief = (belief / belief.sum()).astype(np.float32)
        self._tally = np.bincount(slots, minlength=model.habits.shape[1])
        self._left = len(rest)
        self._shared_doubt = _SHARED_DOUBT / (1 + model.items / _SHARED_DOUBT_ITEMS)
        # A tie is no loss. With two labels, a lead moves in steps of two and may skip it.
        even = (len(votes) + len(rest)) % 2 == 0
        self._tie = float(even) if len(self._tally) == 2 else 0.5

        # All strangers are alike, so they share a place.
        rows = model.known.rows(rest)
        self._place = np.cumsum(rows > 0) * (rows > 0)
        self._habits = model.habits[np.concatenate([[0], rows[rows > 0]])]
        many = np.bincount(self._place, minlength=1).astype(np.float32)
        self._summed = self._habits * many[:, None, None]
        self._coming = self._summed.sum(axis=0)
        self._squares = np.einsum("ikg,ikg->kg", self._summed, self._habits)
        self._races: dict[int, _Race] = {}

    def risk(self, label: str) -> float:
        """The chance that the full crowd puts another label ahead of this one."""
        if (slot := self.slots.get(label)) is None:
            return 1
        threats = self._tally + self._left > self._tally[slot]
        threats[slot] = False
        if not threats.any():
            return 0
        race = self._race(slot)
        holds = ndtr((race.lead[threats] + self._tie) / race.spread[threats], dtype=float)
        # Only the count of the votes can make it certain.
        risk = min(max(float(self._belief @ (1 - holds.prod(axis=0))), 1e-9), 1)
        scaled = risk * (_ODDS_OF_TWO if len(self._tally) == 2 else _ODDS_OF_MORE)
        return scaled / (1 - risk + scaled)

    def gains(self) -> Floats:
        """For each of the rest, the share of the doubt that their vote is expected to remove."""
        habits, belief = self._habits, self._belief
        best, rival = np.argsort(-(self._tally + self._coming @ belief))[:2]
        race = self._race(best)
        ahead = ndtr(race.lead / race.spread)
        ahead[best] = 1
        wins = belief * ahead.prod(axis=0)
        slope = belief * ahead[rival] * (1 - ahead[rival]) / race.spread[rival] * _DIRECT

        # By labeler and vote: its chance, and the chance of both that vote and a win.
        chance, sloped = (habits @ np.array([belief, slope]).T).transpose(2, 0, 1)
        both = np.matvec(habits, wins - slope * (habits[:, best] - habits[:, rival]))
        both[:, best] += sloped[:, best]
        both[:, rival] -= sloped[:, rival]
        after = np.vecdot(chance, _doubt(both / chance))
        gains: Floats = np.maximum(1 - after / (_doubt(wins.sum()) + 1e-9), 1e-6)[self._place]
        return gains

    def _race(self, slot: int) -> _Race:
        if slot not in self._races:
            final = self._coming + self._tally[:, None].astype(np.float32)
            own = self._coming - self._squares
            shared = np.einsum("ig,ikg->kg", self._habits[:, slot], self._summed)
            variance = np.maximum(own + own[slot] + 2 * shared, 1e-4)
            spread = np.sqrt(variance * (1 + self._shared_doubt * variance))
            self._races[slot] = _Race(final[slot] - final, spread)
        return self._races[slot]


def _doubt(chance: Floats) -> Floats:
    return np.maximum(chance * (1 - chance), 0) ** _POWER
