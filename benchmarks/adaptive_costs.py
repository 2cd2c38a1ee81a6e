"""What the adaptive policy costs: time for a step and for a fit, money, and votes after an import.

DATA holds the folders triviaqa_judges and llmjudge_binary, each with a votes.csv.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean
from time import perf_counter

from benchmarks.baselines import print_table
from benchmarks.harness import read_crowd
from crowdsense.engine import catalog
from crowdsense.engine.guards import Guards, guarded_step
from crowdsense.engine.learning import Example
from crowdsense.engine.policy import Ask, Context, Counts, Situation, draws
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.scores import agreement
from crowdsense.replay.simulation import Simulation
from crowdsense.replay.stream import play, shuffle

GUARDS = Guards(stop_when_settled=True, max_votes=100)
# Made up, but in the order of the judges' sizes. The two string matchers get the lowest.
JUDGES = {
    "Mistral-7B": 2,
    "Llama-7B": 2,
    "Llama-13B": 3,
    "Llama3-8B": 2,
    "Gemma-2B": 1,
    "Llama-70B": 9,
    "exact match": 1,
    "Llama3-70B": 9,
    "GPT-4": 30,
    "JudgeLM": 2,
    "contains": 1,
}
PRICES = {f"w{number}": price for number, price in enumerate(JUDGES.values())}


def adaptive(target: float = 0.98):
    return catalog.build({"name": "adaptive", "target": target})


def timing(labelers: int, labels: int) -> list[str]:
    """With a full log, and a model that holds every labeler."""
    crowd = Simulation(2_900, labelers, 1, [*map(str, range(labels))]).crowd()
    rng, policy = Random(1), adaptive()
    hidden = [dict(enumerate(cast.values())) for cast in crowd.votes.values()]
    seen = [Example(dict(rng.sample([*cast.items()], 5))) for cast in hidden]
    model = policy.refit(None, crowd.kind, seen[:2_500])
    began = perf_counter()
    model = policy.refit(model, crowd.kind, seen[2_500:2_600])
    fitting = perf_counter() - began
    counts = dict.fromkeys(range(labelers), Counts(50, 60))
    learned = policy.start(counts, Context(crowd.kind, model=model))

    def step_seconds(items: list[dict[int, str]], reuse: bool) -> Iterator[float]:
        for number, cast in enumerate(items):
            votes: dict[int, str] = {}
            while True:
                if not reuse:
                    model.forecasts.clear()
                began, situation = perf_counter(), Situation(votes, set(), counts.keys())
                rng = draws(1, str(number), len(votes))
                step = guarded_step(policy, learned, GUARDS, situation, rng)
                yield perf_counter() - began
                if not isinstance(step, Ask):
                    break
                votes.update((labeler, cast[labeler]) for labeler in step.labelers)

    usual = fmean(step_seconds(hidden[2_600:2_700], reuse=True))
    afresh = fmean(step_seconds(hidden[2_700:], reuse=False))
    figures = (f"{1e3 * usual:.2f}", f"{1e3 * afresh:.2f}", f"{1e3 * fitting:.0f}")
    return [f"{labelers:,}", str(labels), *figures, f"{len(model.to_bytes()) // 1000:,}"]


def spending(crowd: Crowd, target: float, told: bool, runs: int) -> tuple[float, float, float]:
    """Money, votes and agreement. Untold, the policy takes all prices to be equal."""
    priced, rows = replace(crowd, prices=PRICES), []
    for run in range(runs):
        order = shuffle(crowd, 0, run)
        played = play(priced if told else crowd, order, adaptive(target), GUARDS)
        asked, labels = zip(*played, strict=True)
        agreed = agreement(crowd, dict(zip(order.items, labels, strict=True)))
        rows.append((fmean(map(priced.money, asked)), fmean(map(len, asked)), agreed))
    money, votes, agreed = map(fmean, zip(*rows, strict=True))
    return money, votes, agreed


def head_start(crowd: Crowd, past: int, runs: int) -> list[str]:
    """On the first 300 items after so many have been imported with all their votes."""
    rows = []
    for run in range(runs):
        order = shuffle(crowd, 0, run)
        history, order = order.items[300 : 300 + past], replace(order, items=order.items[:300])
        asked, labels = zip(*play(crowd, order, adaptive(), GUARDS, history), strict=True)
        agreed = agreement(crowd, dict(zip(order.items, labels, strict=True)))
        rows.append((fmean(map(len, asked)), agreed))
    votes, agreed = map(fmean, zip(*rows, strict=True))
    return [f"{past:,}", f"{votes:.2f}", f"{agreed:.1%}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--only", choices=["time", "money", "import"])
    parser.add_argument("--runs", type=int, default=4)
    options = parser.parse_args()
    if options.only in (None, "time"):
        heads = ["Labelers", "Labels", "Step, ms", "Without reuse", "Fit, ms", "Model, kB"]
        print_table(heads, [timing(*size) for size in ((33, 2), (33, 8), (1000, 2), (1000, 8))])
    if options.only in (None, "money"):
        crowd, rows = read_crowd(options.data / "triviaqa_judges"), []
        for target in (0.95, 0.98, 0.995):
            both = [spending(crowd, target, told, options.runs) for told in (False, True)]
            cells = [f"{money:.1f} for {votes:.1f} votes, at {at:.1%}" for money, votes, at in both]
            rows.append([str(target), *cells, f"{both[1][0] / both[0][0]:.2f}"])
        print_table(["Target", "Without prices", "With prices", "Ratio"], rows)
    if options.only in (None, "import"):
        crowd = read_crowd(options.data / "llmjudge_binary")
        rows = [head_start(crowd, past, 3 * options.runs) for past in (0, 100, 1000)]
        print_table(["Items imported", "Votes", "Agreement"], rows)


if __name__ == "__main__":
    main()
