"""Gibbs sampling of the model, over the votes of its log.

A sweep draws what is hidden of each vote and item given the labelers, then each labeler given the
items, then what labelers have in common. That last is the prior of each, so one with few votes is
taken to be much like the rest. The chain goes on from one fit to the next.
"""

import numpy as np
from scipy.sparse import csr_array

from crowdsense.engine.median.log import TERMS, TRAITS
from crowdsense.engine.median.model import FIRST_SHARES, FIRST_SLIPS, LEVELS, TAILS, Model
from crowdsense.engine.median.ruler import Floats, Ruler, Whole, between

# What each prior counts for: in votes, in labelers, in items and in votes.
_NOISE_WEIGHT, _VARIETY_WEIGHT, _SHARES_WEIGHT, _SLIPS_WEIGHT = 3, 4, 30, 40
# The variety first assumed in each term of a line, against the usual noise.
_VARIETY = np.array([0.4, *[0.3] * TRAITS])
_LEAST_SLIPS = 0.005


class Sampler:
    def __init__(self, model: Model, ruler: Ruler, spread: float) -> None:
        log, known = model.log, model.labelers
        self._rng = np.random.default_rng(model.items)
        self._known, self._spread = known, spread
        self._item, self._row = log.item, known.rows(log.labeler)
        self._by_item = _adder(self._item, len(log.traits))
        self._by_row = _adder(self._row, len(known.ids))
        lower, upper = ruler.bounds(log.vote)
        self._lower, self._upper = lower - model.centre, upper - model.centre
        self._slip_chance = ruler.slip_chance(log.vote)
        self._least_noise = max(ruler.grain / 8, spread * 1e-5) ** 2
        self._level = np.full(len(log.traits), 1.3)
        self.votes = self._by_row.sum(axis=1) + known.remembered[:, 0]
        self.traits, self.shares, self.variety = log.traits, model.shares, model.variety
        self.lines, self.noise, self.slips = known.lines, known.noise, known.slips
        self._drawn_lines, self._drawn_noise = known.lines, known.noise
        self._usual_noise = float(known.noise[0])

    def sweep(self) -> None:
        unrounded = self._draw_votes()
        self._draw_items(unrounded)
        terms = np.column_stack([np.ones(len(unrounded)), self.traits[self._item], unrounded])
        # For each vote, what it adds to its labeler's sums.
        self.products = _outer(terms * (self.sound / self._level[self._item] ** 2)[:, None], terms)
        self._draw_labelers()

    def _draw_votes(self) -> Floats:
        lines = self._drawn_lines[self._row]
        mean = lines[:, 0] + np.einsum("vt,vt->v", lines[:, 1:], self.traits[self._item])
        deviation = np.sqrt(self._drawn_noise)[self._row] * self._level[self._item]
        lots = self._rng.random((2, len(mean)))
        chance, drawn = between(
            (self._lower - mean) / deviation, (self._upper - mean) / deviation, lots[0]
        )
        slips = self.slips[self._row]
        sound, slipped = (1 - slips) * chance, slips * self._slip_chance
        self.sound = (lots[1] * (sound + slipped) < sound).astype(float)
        unrounded: Floats = mean + deviation * drawn
        return unrounded

    def _draw_items(self, unrounded: Floats) -> None:
        rng, lines = self._rng, self._drawn_lines[self._row]
        slopes, rest = lines[:, 1:], unrounded - lines[:, 0]
        precision = self.sound / self._drawn_noise[self._row]
        weighted = slopes * (precision / self._level[self._item] ** 2)[:, None]
        prior = np.ones_like(self.traits)
        prior[:, 0] = rng.chisquare(TAILS + 1, len(prior)) / (TAILS + self.traits[:, 0] ** 2)
        sums = (self._by_item @ _outer(weighted, slopes)).reshape(-1, TRAITS, TRAITS)
        _, self.traits = self._normal(sums, prior, self._by_item @ (weighted * rest[:, None]))

        misses = rest - np.einsum("vt,vt->v", slopes, self.traits[self._item])
        squares, counts = self._by_item @ (precision * misses**2), self._by_item @ self.sound
        odds = -np.outer(squares, 0.5 / LEVELS**2) - np.outer(counts, np.log(LEVELS))
        levels = (odds + np.log(self.shares) + rng.gumbel(size=odds.shape)).argmax(axis=1)
        self._level = LEVELS[levels]
        seen = np.bincount(levels, minlength=len(LEVELS)) + _SHARES_WEIGHT * FIRST_SHARES
        self.shares = seen / seen.sum()
        if not self._known.remembered.any():
            # Left alone, the chain would take long to find where the traits are centred.
            middle = prior[:, 0] @ self.traits[:, 0] / prior[:, 0].sum()
            size = np.sqrt((prior[:, 0] @ (self.traits[:, 0] - middle) ** 2 + 1) / len(prior))
            self.traits[:, 0] = (self.traits[:, 0] - middle) / size
            self.lines = self.lines.copy()
            self.lines[0, 0] += middle * self.lines[0, 1]
            self.lines[0, 1] *= size

    def _draw_labelers(self) -> None:
        rng, known, usual = self._rng, self._known, self.lines[0]
        sums = (self._by_row @ self.products).reshape(-1, TERMS, TERMS) + known.memory
        scaled = sums / self._drawn_noise[:, None, None]
        pull = scaled[:, :-1, -1] + usual / self.variety
        self.lines, drawn = self._normal(scaled[:, :-1, :-1], 1 / self.variety, pull)
        self._precision = scaled[:, :-1, :-1] + np.diag(1 / self.variety)

        miss = np.column_stack([drawn, -np.ones(len(drawn))])
        squares = np.maximum(np.einsum("ra,rab,rb->r", miss, sums, miss), 0)
        slipped = self._by_row @ (1 - self.sound) + known.remembered[:, 1]
        count = self.votes - slipped + _NOISE_WEIGHT
        squares += _NOISE_WEIGHT * self._usual_noise + count * self._least_noise / 10
        self.noise = np.maximum(squares / count, self._least_noise)
        self._drawn_noise = np.maximum(squares / rng.chisquare(count), self._least_noise)
        rate = max((slipped.sum() + 2) / (self.votes.sum() + 2 / FIRST_SLIPS), _LEAST_SLIPS)
        self.slips = (slipped + _SLIPS_WEIGHT * rate) / (self.votes + _SLIPS_WEIGHT)

        others, count = drawn[1:], len(drawn) - 1
        self._usual_noise = self.noise[0] = 1 / np.mean(1 / self._drawn_noise[1:])
        self.lines[0, :2] = others[:, :2].mean(axis=0)
        # A few votes say little of how far items differ.
        self.lines[0, 1] += (self._spread - self.lines[0, 1]) / (1 + len(self.traits)) ** 2
        apart = ((others - self.lines[0]) ** 2).sum(axis=0)
        assumed = _VARIETY_WEIGHT * _VARIETY * self._usual_noise
        self.variety = (apart + assumed) / (count + _VARIETY_WEIGHT)
        self._drawn_lines = drawn

    def doubt(self) -> Floats:
        """For each row, the variance of its line at a usual item."""
        variance: Floats = np.trace(np.linalg.inv(self._precision), axis1=1, axis2=2)
        return variance

    def _normal(self, sums: Floats, prior: Floats, pull: Floats) -> tuple[Floats, Floats]:
        """The means and a draw of normals. Their precisions are `sums`, plus `prior` alone."""
        diagonal = np.eye(pull.shape[1])
        precision = sums * (1 + 1e-12 * diagonal) + prior[..., None] * diagonal
        shake = np.linalg.cholesky(precision) @ self._rng.standard_normal((*pull.shape, 1))
        solved = np.linalg.solve(precision, np.dstack([pull, pull + shake[..., 0]]))
        return solved[..., 0], solved[..., 1]


def _adder(groups: Whole, count: int) -> csr_array:
    """The matrix that sums a value for each vote by its group."""
    places = np.arange(len(groups))
    return csr_array((np.ones(len(groups)), (groups, places)), shape=(count, len(groups)))


def _outer(left: Floats, right: Floats) -> Floats:
    products: Floats = np.einsum("va,vb->vab", left, right).reshape(len(left), -1)
    return products
