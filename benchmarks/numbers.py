"""How near the median policy comes to the full crowd's median, beside random labelers.

    python -m benchmarks.numbers DATA [CROWD ...]

DATA holds a folder for each crowd, with its votes.csv.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.harness import table_head, table_row
from crowdsense.cli.replay_run import crowd_of
from crowdsense.engine.guards import Guards
from crowdsense.files.votes import read_votes
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.questions import scale_of
from crowdsense.replay.trials import Result, Setting, run_once
from crowdsense.schemas.files import VoteOptions

EMOTIONS = ("anger", "disgust", "fear", "joy", "sadness", "surprise", "valence")
# None is the default, a tenth of the range. The first two crowds were tuned on.
TOLERANCES = {
    "summeval_humans_llms": (None, 1),
    "wordsim353_set1": (0.5, None, 1.5),
    **{f"snow_{name}": (5, None) for name in EMOTIONS},
    "snow_wordsim": (None,),
}
SETTING = Setting({"name": "median", "target": 0.9}, Guards(True, 100))
# Random panels are drawn for about this many items in all.
DRAWS = 100_000


def at_random(crowd: Crowd, votes: float, tolerance: float) -> np.ndarray:
    """Of so many random labelers: their median's error, its share within, and their mean's error.

    Between two whole numbers of votes, it is the mix of the two panels that costs as much.
    """
    rng, found = np.random.default_rng(0), []
    draws = DRAWS // len(crowd.votes) + 1
    for item, cast in crowd.votes.items():
        orders = rng.permuted(np.tile([*map(float, cast.values())], (draws, 1)), axis=1)
        truth = float(crowd.majorities[item])
        for size, weight in ((int(votes), 1 - votes % 1), (int(votes) + 1, votes % 1)):
            errors = np.abs(np.median(orders[:, :size], axis=1) - truth)
            of_mean = np.abs(orders[:, :size].mean(axis=1) - truth)
            found.append(weight * np.mean([errors, errors <= tolerance + 1e-9, of_mean], axis=1))
    return np.sum(found, axis=0) / len(crowd.votes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("crowds", nargs="*", default=[*TOLERANCES])
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    titles = "Crowd", "Tolerance", "Votes", "Error", "Random median", "Less by", "Random mean"
    print(table_head(*titles, "Within", "Random within"))
    for name in given.crowds:
        data = (given.data / name / "votes.csv").read_bytes()
        whole = crowd_of(read_votes(data, VoteOptions(), kind="number"))
        runs = max(2, min(10, 2_000 // len(whole.votes)))
        for tolerance in TOLERANCES.get(name, (None,)):
            scale = scale_of(whole.labels, tolerance)
            crowd = replace(whole, read_as=scale)
            ours = Result(
                SETTING, [run_once(crowd, {}, SETTING, given.seed, n) for n in range(runs)]
            )
            error, within, of_mean = at_random(crowd, ours.votes_per_item, scale.tolerance)
            row = table_row(
                f"`{name}`",
                f"{scale.tolerance:g}",
                f"{ours.votes_per_item:.2f} of {crowd.votes_per_item:.0f}",
                f"{ours.error:#.3g}",
                f"{error:#.3g}",
                f"{1 - ours.error / error:.0%}",
                f"{of_mean:#.3g}",
                f"{ours.agreement:.1%}",
                f"{within:.1%}",
            )
            print(row, flush=True)


if __name__ == "__main__":
    main()
