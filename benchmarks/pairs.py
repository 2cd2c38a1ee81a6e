"""Bradley-Terry scores against evalica's, their intervals' coverage, and what a ranking costs.

DATA is a folder with a votes.csv of comparisons, whose columns are item, labeler, left, right and
label. It needs the `dev` extras.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from random import Random

import evalica
import numpy as np
from scipy.stats import spearmanr

from benchmarks import pairs_simulation as simulation
from crowdsense.engine.ranking.scores import rank
from crowdsense.files.comparison_columns import ComparisonOptions
from crowdsense.files.comparisons import Comparisons, read_comparisons

NAMES = [f"c{n}" for n in range(100)]
# For each deviation of the true scores, the correlations that a few thousand votes can reach.
SPREADS = {0.5: (0.8, 0.9), 1: (0.9, 0.95), 2: (0.9, 0.95, 0.98), 3: (0.9, 0.95, 0.98)}
MOST_VOTES = 15_000
WINNERS = {"left": evalica.Winner.X, "right": evalica.Winner.Y, "tie": evalica.Winner.Draw}


def second_opinion(names: Sequence[str], tally: Counter, prior: bool) -> np.ndarray:
    """evalica's scores, on our scale. With `prior`, it is given our imaginary ties too."""
    counts = Counter(tally)
    if prior:
        share = 1 / (len(names) - 1)
        counts.update({(a, b, "tie"): share for a in names for b in names if a < b})
    lefts, rights, outcomes = zip(*counts, strict=True)
    winners, weights = [WINNERS[each] for each in outcomes], [*map(float, counts.values())]
    fitted = evalica.bradley_terry(
        lefts, rights, winners, weights=weights, tolerance=1e-10, limit=10_000
    )
    scores = np.log(fitted.scores[[*names]].to_numpy())
    return scores - scores.mean()


def agreement(unit: str, read: Comparisons) -> None:
    ours = simulation.scores_of(read.candidates, read.tally)
    print(f"{read.tally.total():,} {unit}; the scores' deviation is {ours.std():.2f}")
    for prior, name in ((True, "the same prior"), (False, "no prior")):
        theirs = second_opinion(read.candidates, read.tally, prior)
        print(
            f"  evalica with {name}: largest difference {np.abs(ours - theirs).max():.2g}, "
            f"Spearman {spearmanr(ours, theirs)[0]:.4f}"
        )


def world(spread: float, seed: int, ties: float = 0) -> tuple[np.ndarray, simulation.Judge, Random]:
    rng = Random(seed)
    truth = {name: rng.gauss(0, spread) for name in NAMES}
    return np.array([*truth.values()]), simulation.ideal_judge(truth, rng, ties), rng


def coverage(seeds: range) -> None:
    print("\nShare of 95% intervals that hold the truth, after 500 and 2,000 comparisons")
    cases = [(spread, 0, chosen) for spread in SPREADS for chosen in (False, True)]
    for spread, ties, chosen in [*cases, (1, 0.4, False)]:
        held = defaultdict(list)
        for seed in seeds:
            truth, judge, rng = world(spread, seed, ties)
            true = dict(zip(NAMES, truth - truth.mean(), strict=True))
            tallies = islice(simulation.tallies(NAMES, judge, chosen, rng), 2000)
            for votes, tally in enumerate(tallies, 1):
                if votes in (500, 2000):
                    held[votes] += [
                        s.low <= true[s.candidate] <= s.high for s in rank(NAMES, tally)
                    ]
        shares = "".join(f"{np.mean(each):8.1%}" for each in held.values())
        print(f"spread {spread:<4} ties {ties:<4} {'chosen' if chosen else 'random'}{shares}")


def show_cost(name: str, runs: list, levels: Sequence[float]) -> None:
    needed = simulation.votes_needed(runs, levels, MOST_VOTES)
    cells = [f"{round(votes, -1):,.0f}" if votes else f">{MOST_VOTES:,}" for votes in needed]
    print(f"  {name:28}{''.join(f'{cell:>9}' for cell in cells)}", flush=True)


def costs(seeds: range) -> None:
    print("\nVotes until the mean Spearman correlation with the truth reaches a level")
    for spread, levels in SPREADS.items():
        print(f"spread {spread}, levels {levels}")
        for name, chosen in (("random pairs", False), ("chosen pairs", True)):
            worlds = [world(spread, seed) for seed in seeds]
            runs = [
                (t, simulation.comparing(NAMES, judge, chosen, rng)) for t, judge, rng in worlds
            ]
            show_cost(name, runs, levels)
        worlds = [world(spread, seed) for seed in seeds]
        runs = [(t, simulation.best_of_three(NAMES, judge, rng)) for t, judge, rng in worlds]
        show_cost("chosen, best of three", runs, levels)
        for name, personal, corrected in (
            ("ratings, raters alike", False, False),
            ("ratings, personal scales", True, False),
            ("the same, less rater's mean", True, True),
        ):
            truths = {seed: world(spread, seed)[0] for seed in seeds}
            runs = [(t, simulation.rating(t, personal, corrected, s)) for s, t in truths.items()]
            show_cost(name, runs, levels)


def real_costs(read: Comparisons, seeds: range) -> None:
    """An answer is one of the pair's real votes. A pair without any is answered by the model."""
    names, levels = read.candidates, (0.8, 0.9)
    truth = simulation.scores_of(names, read.tally)
    votes, sources = defaultdict(list), Counter()
    for left, right, outcome in read.tally.elements():
        votes[left, right].append(outcome)
        votes[right, left].append({"left": "right", "right": "left"}.get(outcome, outcome))
    ties = np.mean([outcome == "tie" for *_, outcome in read.tally.elements()])

    def run(chosen: bool, rng: Random) -> simulation.Run:
        model = simulation.ideal_judge(dict(zip(names, truth, strict=True)), rng, ties)

        def judge(*pair: str) -> str:
            sources[pair in votes] += 1
            return rng.choice(votes[pair]) if pair in votes else model(*pair)

        return simulation.comparing(names, judge, chosen, rng)

    print(f"\nReal votes, until the mean correlation with the scores from all of them is {levels}")
    for name, chosen in (("random pairs", False), ("chosen pairs", True)):
        show_cost(name, [(truth, run(chosen, Random(seed))) for seed in seeds], levels)
    print(f"Answers that were real votes: {sources[True] / sources.total():.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--seeds", type=int, default=30)
    options = parser.parse_args()
    data, seeds = (options.data / "votes.csv").read_bytes(), range(options.seeds)
    votes = read_comparisons(data, ComparisonOptions(each_vote=True))
    agreement("decisions", read_comparisons(data, ComparisonOptions()))
    agreement("votes", votes)
    costs(seeds)
    real_costs(votes, seeds)
    # Each run tests a hundred intervals, so a few are enough.
    coverage(seeds[:10])


if __name__ == "__main__":
    main()
