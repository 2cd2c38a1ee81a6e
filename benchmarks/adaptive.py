"""The adaptive policy against the cheapest of the others, as in docs/adaptive.md.

DATA holds a folder for each crowd, with a votes.csv in it. The rivals are tuned in hindsight: for
each crowd and level, the cheapest setting of the cheapest policy counts.
"""

import argparse
from pathlib import Path
from statistics import geometric_mean, mean

from benchmarks.baselines import CROWDS, LEVELS, Curves, print_table, save, votes_needed
from benchmarks.derived import held_out
from benchmarks.harness import read_crowd
from crowdsense.cli.replay_run import run
from crowdsense.replay import sweep
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.trials import by_policy

RIVALS = ["crowdsense", "lead", "iethresh"]
TARGETS = {"target": (0.92, 0.95, 0.98, 0.995)}


def measure(crowd: Crowd, seed: int) -> Curves:
    settings = [*sweep.settings(crowd, ["adaptive", *RIVALS, "everyone"], TARGETS, True, None)]
    return by_policy(run(crowd, {}, settings, max(2, min(12, 4000 // len(crowd.votes))), seed))


def report(title: str, found: dict[str, Curves]) -> None:
    rows, ratios, excess = [], [], []
    for name, curves in found.items():
        rows.append([name])
        for level in LEVELS:
            ours = votes_needed(curves, "adaptive", level)
            best = min(votes_needed(curves, rival, level) for rival in RIVALS)
            [asked] = [r for r in curves["adaptive"] if r.setting.policy["target"] == level]
            ratios.append(best / ours)
            excess.append(asked.agreement - level)
            spent = f"{asked.votes_per_item:.1f} at {asked.agreement:.1%}"
            rows[-1] += [spent, f"{ours:.1f} / {best:.1f}"]
    heads = [head for level in LEVELS for head in (f"Target {level}", f"Votes for {level:.0%}")]
    rows.append(["Times fewer", "", f"**{geometric_mean(ratios[::2]):.2f}**"])
    rows[-1] += ["", f"**{geometric_mean(ratios[1::2]):.2f}**"]
    print_table([title, *heads], rows)
    print(f"{geometric_mean(ratios):.2f} times fewer; {mean(excess):+.3f} from the target\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("--only", choices=["tuning", "held-out"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", type=Path, default=Path("docs/images/adaptive.svg"))
    options = parser.parse_args()
    groups = {
        "tuning": ((name, read_crowd(options.data / name)) for name in CROWDS),
        "held-out": held_out(options.data),
    }
    panels = {}
    for group in [options.only] if options.only else groups:
        found = {name: measure(crowd, options.seed) for name, crowd in groups[group]}
        report(f"{group.capitalize()} crowd", found)
        for name, curves in found.items():
            # The cheapest settings of the rivals lie far below the levels that matter here.
            near = [r for curve in curves.values() for r in curve if r.agreement > 0.85]
            panels[name] = near
    save(options.plot, panels, running=False)


if __name__ == "__main__":
    main()
