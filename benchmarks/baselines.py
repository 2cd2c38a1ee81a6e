"""CrowdSense against every baseline and ablation, as the tables and plots of docs/comparison.md.

DATA holds a folder for each crowd, with a votes.csv in it.
"""

import argparse
from collections.abc import Collection
from pathlib import Path
from statistics import geometric_mean, mean

from benchmarks.harness import read_crowd
from crowdsense.cli.replay_run import run
from crowdsense.replay import plots, sweep
from crowdsense.replay.trials import Result, by_policy

CROWDS = [
    *("triviaqa_judges", "llmjudge_binary", "llmjudge_4class", "bluebirds", "dices350_binary"),
    *("snow_rte", "weather_amt", "masc_fair_j", "scotus_rehnquist", "senate106", "un_votes_binary"),
]
RIVALS = ["crowdsense", "lead", "iethresh", "random"]
YARDSTICKS = ["best", "mean", "commonest"]
# The adaptive policy has a benchmark of its own.
USUAL = [name for name in sweep.GROUPS["usual"] if name != "adaptive"]
LEVELS = (0.95, 0.98)

Curves = dict[str, list[Result]]


def votes_needed(curves: Curves, name: str, level: float) -> float:
    """The least cost that reaches `level`, by one setting or by mixing two.

    Any policy can be turned up until it asks everyone, so every curve ends there.
    """
    points = [(each.votes_per_item, each.agreement) for each in curves[name] + curves["everyone"]]
    above = [point for point in points if point[1] >= level]
    mixes = [
        cheap + (dear - cheap) * (level - low) / (high - low)
        for cheap, low in points
        for dear, high in above
        if low < level
    ]
    return min([cost for cost, _ in above] + mixes)


def measure(folder: Path, runs: int) -> Curves:
    crowd = read_crowd(folder)
    settings = [*sweep.settings(crowd, USUAL + sweep.GROUPS["ablations"][1:], {}, True, None)]
    return by_policy(run(crowd, {}, settings, runs, 0))


def by_default(curves: Curves, name: str) -> Result:
    return next(result for result in curves[name] if result.setting.policy["epsilon"] == 0.2)


def print_table(header: list[str], rows: list[list[str]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")
    print()


def comparison_row(curves: Curves) -> list[str]:
    def cell(name: str, level: float) -> str:
        costs = {rival: votes_needed(curves, rival, level) for rival in RIVALS}
        return (
            f"**{costs[name]:.1f}**" if costs[name] == min(costs.values()) else f"{costs[name]:.1f}"
        )

    plain = by_default(curves, "crowdsense")
    return [
        f"{plain.votes_per_item:.1f} at {plain.agreement:.1%}",
        *(" / ".join(cell(name, level) for level in LEVELS) for name in RIVALS),
        f"{curves['everyone'][0].votes_per_item:.1f}",
        *(f"{curves[name][0].agreement:.1%}" for name in YARDSTICKS),
    ]


def ablation_row(crowds: Collection[Curves], name: str) -> list[str]:
    row = [
        f"`{name}`",
        f"{geometric_mean(by_default(curves, name).votes_per_item for curves in crowds):.2f}",
        f"{mean(by_default(curves, name).agreement for curves in crowds):.1%}",
    ]
    for level in LEVELS:
        ratios = [
            votes_needed(c, name, level) / votes_needed(c, "crowdsense", level) for c in crowds
        ]
        row.append(f"{geometric_mean(ratios):.2f} (fewer on {sum(each < 1 for each in ratios)})")
    return row


def save(path: Path, panels: dict[str, list[Result]], running: bool) -> None:
    rows = -(-len(panels) // 3)
    figure = plots.new_figure(12, 3 * rows)
    grid = figure.subplots(rows, 3, squeeze=False).flatten()
    for axes, (name, results) in zip(grid, panels.items(), strict=False):
        if running:
            plots.draw_running(axes, results, near=0)
            axes.set_ylim(min(result.agreement for result in results) - 0.03, 1.002)
        else:
            plots.draw_costs(axes, results)
        axes.set(title=name, ylabel="Agreement")
    for spare in grid[len(panels) :]:
        spare.set_axis_off()
    handles, labels = grid[0].get_legend_handles_labels()
    names = [label.split()[0].rstrip(",:") for label in labels]
    figure.legend(handles, names, loc="outside upper center", ncols=len(names), frameon=False)
    path.write_bytes(plots.render(figure, "svg"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA")
    parser.add_argument("crowds", nargs="*", default=CROWDS)
    parser.add_argument("--runs", type=int, default=10)
    parser.add_argument("--plots", type=Path, default=Path("docs/images"))
    options = parser.parse_intermixed_args()
    found = {name: measure(options.data / name, options.runs) for name in options.crowds}

    policies = [f"`{name}`" for name in (*RIVALS, "everyone", *YARDSTICKS)]
    rows = [[name, *comparison_row(curves)] for name, curves in found.items()]
    print_table(["Crowd", "Default settings", *policies], rows)
    ablations = sweep.GROUPS["ablations"]
    header = ["Policy", "Votes", "Agreement", *(f"Votes for {level:.0%}" for level in LEVELS)]
    print_table(header, [ablation_row(found.values(), name) for name in ablations])

    options.plots.mkdir(exist_ok=True)
    swept, ablated = {}, {}
    for crowd, curves in found.items():
        swept[crowd] = [result for name in USUAL for result in curves[name]]
        ablated[crowd] = [by_default(curves, name) for name in ablations]
    save(options.plots / "baselines.svg", swept, running=False)
    save(options.plots / "ablations.svg", ablated, running=True)


if __name__ == "__main__":
    main()
