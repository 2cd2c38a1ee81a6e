"""What the votes so far say of an item's traits: a particle filter.

Each particle has fixed the item's difficulty, which votes were slips, and what the others were
before rounding. Given those the traits are normal, so a particle holds their mean and the root of
their covariance, and takes in a vote by Potter's form of the Kalman update. The random numbers are
the same every time, so that a belief is a function of the model and the votes.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.special import gammaincinv

from crowdsense.engine.median.log import TRAITS
from crowdsense.engine.median.model import LEVELS, TAILS, Model
from crowdsense.engine.median.ruler import Floats, Ruler, between

PARTICLES = 256
_ROUNDS = 16


@dataclass(frozen=True)
class Belief:
    # The last axis of each is the particle.
    level: Floats
    mean: Floats
    root: Floats
    # How many of the `votes` so far it takes for slips.
    slips: Floats
    votes: int = 0

    @property
    def disbelief(self) -> float:
        """The chance that half of the votes or more are slips."""
        return float(np.mean(2 * self.slips >= self.votes)) if self.votes else 0


@cache
def lots(rows: int, seed: int) -> Floats:
    """Each row is spread evenly from 0 to 1 over the particles, in an order of its own."""
    even = np.tile((np.arange(PARTICLES) + 0.5) / PARTICLES, (rows, 1))
    return np.random.default_rng(seed).permuted(even, axis=1)


@cache
def _first_root() -> Floats:
    root = np.eye(TRAITS)[..., None].repeat(PARTICLES, axis=2)
    root[0, 0] = (gammaincinv(TAILS / 2, lots(1, 0)[0]) / (TAILS / 2)) ** -0.5
    return root


def before_votes(model: Model) -> Belief:
    levels = model.shares.cumsum().searchsorted(np.sort(lots(1, 0)[0]))
    return Belief(LEVELS[levels], np.zeros((TRAITS, PARTICLES)), _first_root(), np.zeros(PARTICLES))


def after_vote(belief: Belief, model: Model, ruler: Ruler, row: int, vote: float) -> Belief:
    known, lot = model.labelers, lots(_ROUNDS, 1)[belief.votes % _ROUNDS]
    slopes, slips = known.lines[row, 1:], known.slips[row]
    noise = known.noise[row] * belief.level**2 + known.doubt[row]
    reach = np.einsum("t,tup->up", slopes, belief.root)
    variance = np.einsum("up,up->p", reach, reach) + noise
    deviation = np.sqrt(variance)
    mean = model.centre + known.lines[row, 0] + slopes @ belief.mean
    lower, upper = ruler.bounds(given := np.array(vote))
    chance, surprise = between((lower - mean) / deviation, (upper - mean) / deviation, lot)
    gain = np.einsum("tup,up->tp", belief.root, reach)
    moved = belief.mean + gain * (surprise / deviation)
    narrowed = belief.root - gain[:, None] * (reach / (variance + deviation * np.sqrt(noise)))

    # Each particle has two heirs, one of which takes the vote for a slip and learns nothing.
    slipped = np.full(PARTICLES, slips * ruler.slip_chance(given))
    total = np.concatenate([(1 - slips) * chance, slipped]).cumsum()
    heirs = total.searchsorted((np.arange(PARTICLES) + lot[0]) * (total[-1] / PARTICLES))
    return Belief(
        belief.level[heirs % PARTICLES],
        np.concatenate([moved, belief.mean], axis=-1).take(heirs, axis=-1),
        np.concatenate([narrowed, belief.root], axis=-1).take(heirs, axis=-1),
        belief.slips[heirs % PARTICLES] + (heirs >= PARTICLES),
        belief.votes + 1,
    )
