"""What calibration gains on real crowds with gold.

DATA is a folder of crowds, each a folder with votes.csv and gold.csv. The constants of
`engine/calibration` were chosen on all of these but llmjudge_4class.
"""

import argparse
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import hypot
from pathlib import Path
from random import Random
from statistics import fmean, geometric_mean

from benchmarks.harness import table_head, table_row
from crowdsense.cli.replay_run import crowd_of
from crowdsense.engine.calibration import numbers, threshold
from crowdsense.engine.calibration.numbers import Calibration, Rated
from crowdsense.engine.guards import Guards
from crowdsense.engine.kinds.labels import Labels, Threshold
from crowdsense.files.past_crowd import File, ReplayOptions, read_past_crowd
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.trials import Result, Setting, run_once

EMOTIONS = [
    f"snow_{name}" for name in ("anger", "disgust", "fear", "joy", "sadness", "surprise", "valence")
]
NUMERIC = [*EMOTIONS, "snow_wordsim", "llmjudge_4class"]
TWO_LABELS = ["bluebirds", "triviaqa_judges", "dices350_binary", "llmjudge_binary", "snow_rte"]
POLICIES = [
    {"name": "crowdsense", "epsilon": 0.2, "k": 100},
    {"name": "lead", "d": 4},
    {"name": "adaptive", "target": 0.98},
    {"name": "everyone"},
]
# Of a large crowd, about as much gold as a project might have.
MOST_GOLD = 200


def read(folder: Path, kind: str) -> tuple[Crowd, dict[str, str]]:
    file, gold = (File(name, (folder / name).read_bytes()) for name in ("votes.csv", "gold.csv"))
    votes, answers, _ = read_past_crowd(file, gold, None, ReplayOptions(kind=kind))
    return crowd_of(votes), answers


def rated(folder: Path) -> list[Rated]:
    crowd, gold = read(folder, "number")
    return [
        ({name: float(vote) for name, vote in crowd.votes[item].items()}, float(gold[item]))
        for item in Random(0).sample([*gold], min(len(gold), MOST_GOLD))
    ]


def marked(crowd: Crowd, gold: dict[str, str]) -> list[threshold.Marked]:
    return [(fmean(v == "1" for v in crowd.votes[i].values()), gold[i] == "1") for i in gold]


def shuffled(gold: Sequence[Rated], seed: int) -> list[Rated]:
    """The items, and the votes on each, in another order."""
    rng = Random(seed)
    return [
        (dict(rng.sample([*votes.items()], len(votes))), truth)
        for votes, truth in rng.sample(gold, len(gold))
    ]


def against_mean(trials: Iterable[tuple[Calibration, Rated]]) -> float:
    errors = [
        (fitted.estimate(votes) - truth, fitted.estimate(votes, "mean") - truth)
        for fitted, (votes, truth) in trials
    ]
    default, mean = zip(*errors, strict=True)
    return hypot(*default) / hypot(*mean)


def methods(crowds: dict[str, list[Rated]], seeds: int) -> None:
    print(f"RMSE against the raw mean's, over {seeds} shuffles of the rows and folds\n")
    print(table_head("Crowd", "Mean's RMSE", *numbers.METHODS[1:], "default, worst"))
    ratios = {}

    def row(name: str, rmse: str) -> None:
        means = [f"{fmean(run[m] for run in ratios[name]):.3f}" for m in numbers.METHODS[1:]]
        print(table_row(name, rmse, *means, f"{max(run['default'] for run in ratios[name]):.3f}"))

    for name, gold in crowds.items():
        runs = [numbers.cross_validate(shuffled(gold, seed), 5, seed) for seed in range(seeds)]
        ratios[name] = [{method: run[method] / run["mean"] for method in run} for run in runs]
        row(name, f"{runs[0]['mean']:.3g}")
    ratios["emotions, geometric mean"] = [
        {m: geometric_mean(ratios[name][seed][m] for name in EMOTIONS) for m in numbers.METHODS}
        for seed in range(seeds)
    ]
    row("emotions, geometric mean", "")


def scarcity(crowds: dict[str, list[Rated]], seeds: int) -> None:
    def few_votes(gold: list[Rated], most: int) -> float:
        return against_mean(
            (fitted, (dict([*votes.items()][:most]), truth))
            for seed in range(seeds)
            for fitted, (votes, truth) in numbers.unseen(shuffled(gold, seed), 5, seed)
        )

    def little_gold(gold: list[Rated], items: int) -> float:
        orders = (shuffled(gold, seed) for seed in range(10 * seeds))
        fits = ((numbers.fit(order[:items]), order[items:]) for order in orders)
        return against_mean((fitted, item) for fitted, rest in fits for item in rest)

    print("\nThe default's RMSE against the raw mean's, on items that it was not fitted to\n")
    print(table_head("Case", "Emotions", "Worst emotion", *NUMERIC[len(EMOTIONS) :]))
    cases = [(f"{n} of an item's votes", few_votes, n) for n in (1, 2, 3, 4)]
    cases += [(f"{n} gold items", little_gold, n) for n in (3, 5, 10, 20)]
    for case, measure, size in cases:
        ratios = [measure(gold, size) for gold in crowds.values()]
        emotions, others = ratios[: len(EMOTIONS)], ratios[len(EMOTIONS) :]
        figures = geometric_mean(emotions), max(emotions), *others
        print(table_row(case, *(f"{figure:.2f}" for figure in figures)), flush=True)


def thresholds(data: Path, seeds: int) -> None:
    print(f"\nAccuracy on gold. The threshold's is cross-validated, over {seeds} seeds\n")
    print(table_head("Crowd", "Gold", "Majority", "Threshold", "Lowest", "Recommended"))
    for name in TWO_LABELS:
        items = marked(*read(data / name, "label"))
        runs = [threshold.recommend(items, seed=seed) for seed in range(seeds)]
        accuracies = [run.accuracy for run in runs]
        figures = runs[0].majority_accuracy, fmean(accuracies), min(accuracies)
        cuts = ", ".join(f"{cut:g}" for cut in sorted({run.threshold for run in runs}))
        print(table_row(name, f"{len(items):,}", *(f"{x:.3f}" for x in figures), cuts))


def replayed(
    crowd: Crowd, gold: dict[str, str], setting: Setting, cut: Threshold | None, runs: int
) -> Result:
    crowd = replace(crowd, read_as=Labels(crowd.labels, cut))
    return Result(setting, [run_once(crowd, gold, setting, 0, run) for run in range(runs)])


def policies(data: Path, seeds: int) -> None:
    crowd, gold = read(data / "bluebirds", "label")
    share = threshold.recommend(marked(crowd, gold)).threshold
    print(f"\nPolicies on bluebirds, over {seeds} runs\n")
    print(table_head("Policy", "Threshold", "Votes", "Agreement", "Gold"))
    for policy in POLICIES:
        setting = Setting(policy, Guards(policy["name"] != "everyone", max_votes=100))
        for cut in (None, Threshold("1", share)):
            result = replayed(crowd, gold, setting, cut, seeds)
            figures = f"{result.votes_per_item:.1f}", f"{result.agreement:.1%}"
            print(table_row(setting, cut.share if cut else 0.5, *figures, f"{result.accuracy:.1%}"))


def adaptive(data: Path, seeds: int) -> None:
    shares, setting = (0.2, 0.35, 0.65, 0.8), Setting(POLICIES[2], Guards(True, max_votes=100))
    print(f"\nAgreement and votes of {setting}, on up to 400 items, over {seeds} runs\n")
    print(table_head("Crowd", "Majority", *map(str, shares)))
    # The 123 labelers of dices350_binary would take longer than all the rest.
    for name in (name for name in TWO_LABELS if name != "dices350_binary"):
        crowd, cells = read(data / name, "label")[0].sample(400, seed=0), []
        for cut in (None, *(Threshold("1", share) for share in shares)):
            result = replayed(crowd, {}, setting, cut, seeds)
            cells.append(f"{result.agreement:.1%}, {result.votes_per_item:.1f}")
        print(table_row(name, *cells), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--seeds", type=int, default=20)
    options = parser.parse_args()
    crowds = {name: rated(options.data / name) for name in NUMERIC}
    methods(crowds, options.seeds)
    fewer = max(options.seeds // 4, 1)
    scarcity(crowds, fewer)
    thresholds(options.data, options.seeds)
    policies(options.data, options.seeds)
    adaptive(options.data, fewer)


if __name__ == "__main__":
    main()
