"""Ways to spend votes on a ranking. Each yields its estimate of the scores as the votes come in."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from random import Random

import numpy as np
from scipy.special import expit, ndtri
from scipy.stats import spearmanr

from crowdsense.engine.ranking.choice import choose
from crowdsense.engine.ranking.pace import round_size
from crowdsense.engine.ranking.scores import rank

# Gives "left", "right" or "tie".
Judge = Callable[[str, str], str]
# The votes so far, and a score for each candidate.
Run = Iterator[tuple[int, np.ndarray]]

RATERS = 20


def ideal_judge(truth: dict[str, float], rng: Random, ties: float = 0.0) -> Judge:
    """Bradley-Terry's own. Equals tie with chance `ties`, and the expected points stay the same."""

    def judge(left: str, right: str) -> str:
        p = expit(truth[left] - truth[right])
        tie, draw = 4 * ties * p * (1 - p), rng.random()
        return "tie" if draw < tie else "left" if draw < p + tie / 2 else "right"

    return judge


def scores_of(names: Sequence[str], tally: Counter) -> np.ndarray:
    scores = {each.candidate: each.score for each in rank(names, tally)}
    return np.array([scores[name] for name in names])


def tallies(names: Sequence[str], judge: Judge, chosen: bool, rng: Random) -> Iterator[Counter]:
    """The tally after each vote. As in the service, a round starts when half of one is pending."""
    tally, pending, size = Counter(), deque(), round_size(len(names))
    while True:
        if len(pending) <= size // 2:
            if chosen:
                pending += choose(names, tally, [*pending], size, rng)
            else:
                pending += [tuple(rng.sample(names, 2)) for _ in range(size)]
        pair = pending.popleft()
        tally[*pair, judge(*pair)] += 1
        yield tally


def comparing(names: Sequence[str], judge: Judge, chosen: bool, rng: Random) -> Run:
    due = len(names)
    for votes, tally in enumerate(tallies(names, judge, chosen, rng), 1):
        if votes >= due:
            yield votes, scores_of(names, tally)
            due *= 1.1


def best_of_three(names: Sequence[str], judge: Judge, rng: Random) -> Run:
    """Chosen pairs, each decided by two votes that agree, or else by a third."""
    votes = 0

    def panel(left: str, right: str) -> str:
        nonlocal votes
        cast = [judge(left, right), judge(left, right)]
        votes += 2 + (split := cast[0] != cast[1])
        return judge(left, right) if split else cast[0]

    for _, scores in comparing(names, panel, True, rng):
        yield votes, scores


def rating(truth: np.ndarray, personal: bool, corrected: bool, seed: int) -> Run:
    """Each vote rates one candidate from 1 to 5, the candidates in turn, by a rater drawn by lot.

    A rater sees a strength plus standard Gumbel noise. To pick the larger of two such sightings is
    exactly Bradley-Terry, so raters and judges see equally well. The scale's five steps are about
    equally used. With `personal`, each rater shifts and stretches it: the shift's deviation is half
    of that of all sightings, and the stretch is log-normal with deviation 0.3.
    """
    rng, size = np.random.default_rng(seed), len(truth)
    deviation = np.sqrt(truth.var() + np.pi**2 / 6)
    cuts = deviation * ndtri([0.2, 0.4, 0.6, 0.8])
    shift = rng.normal(0, deviation / 2, RATERS) * personal
    stretch = np.exp(rng.normal(0, 0.3, RATERS) * personal)
    raters, ratings = np.empty((0, size), int), np.empty((0, size))
    while True:
        who = rng.integers(RATERS, size=size)
        seen = truth - truth.mean() + rng.gumbel(size=size) - np.euler_gamma
        raters = np.vstack([raters, who])
        ratings = np.vstack([ratings, 1 + np.digitize(stretch[who] * seen + shift[who], cuts)])
        given = np.maximum(np.bincount(raters.ravel(), minlength=RATERS), 1)
        habits = np.bincount(raters.ravel(), ratings.ravel(), RATERS) / given
        yield ratings.size, (ratings - corrected * habits[raters]).mean(axis=0)


def votes_needed(
    runs: Sequence[tuple[np.ndarray, Run]], levels: Sequence[float], most: int
) -> list[float | None]:
    """Where the runs' mean correlation with their truths passes each level, if by `most` votes.

    A single run's first crossing would reward luck, and so the noisier method.
    """
    spent, reached = [], []
    while not spent or (spent[-1] < most and reached[-1] < max(levels)):
        steps = [(truth, *next(run)) for truth, run in runs]
        spent.append(np.mean([votes for _, votes, _ in steps]))
        reached.append(np.mean([spearmanr(truth, scores)[0] for truth, _, scores in steps]))
    best = np.maximum.accumulate(reached)
    return [np.interp(level, best, spent) if level <= best[-1] else None for level in levels]
