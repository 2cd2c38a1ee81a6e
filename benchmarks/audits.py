"""How often the audits' 95% interval holds the real agreement.

The default rule decides a crowd's items, in several orders. Each order is then audited under many
seeds with the service's own functions, and each interval is held against that order's agreement on
all of its items. DATA is a folder with a votes.csv; without any, the crowds are simulated.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean

from benchmarks.harness import read_crowd
from crowdsense.engine import audit, catalog
from crowdsense.engine.agreement import Sample, estimate
from crowdsense.engine.guards import Guards
from crowdsense.engine.kinds.labels import Labels
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.scores import Answer, score
from crowdsense.replay.simulation import Simulation
from crowdsense.replay.stream import play, shuffle
from crowdsense.schemas.policies import DEFAULT_MAX_VOTES, read_policy

SIMULATED = {
    "easy": Simulation(3000, 15, 1, difficulty=0.15),
    "hard": Simulation(3000, 15, 1, skill=(0, 0.5), difficulty=0.4),
    "blocs": Simulation(3000, 15, 1, blocs=3),
    "4 labels, sparse": Simulation(
        3000, 40, 1, [*"abcd"], (0.1, 0.7), 0.35, 0.5, votes_per_item=25
    ),
}
# The audits to expect from the first half of the items, and from the second.
PLANS = [(15, 15), (50, 50), (150, 150), (120, 30)]
# A label's interval is judged only where it rests on this many audits.
_LABEL_AUDITS = 10


def carry_out(
    seed: int, item: str, hidden: Mapping[int, str], asked: Sequence[int], size: int = 200
) -> tuple[str | None, list[int]]:
    """The panel's majority, and whom the audit had to ask beyond those in `asked`."""
    panel = audit.draw_panel(seed, item, hidden, size)
    votes = {labeler: hidden[labeler] for labeler in asked}
    while not isinstance(step := audit.step(Labels(), panel, votes, frozenset()), audit.Settled):
        votes.update((labeler, hidden[labeler]) for labeler in step.labelers)
    return step.label, [*votes][len(asked) :]


def measure(crowd: Crowd, run: int, seeds: int, seen: Mapping[tuple, Mapping[str, list]]) -> None:
    """Add to `seen`, for each plan, the figures of one order under each seed."""
    order, policy = shuffle(crowd, 0, run), catalog.build(read_policy({}).model_dump())
    numbers = {name: number for number, name in enumerate(order.labelers)}
    played = [*play(crowd, order, policy, Guards(True, DEFAULT_MAX_VOTES))]
    answers = [Answer(0, [label] if label else []) for _, label in played]
    real = score(crowd, dict(zip(order.items, answers, strict=True)), {})
    half = len(played) / 2
    for plan in PLANS:
        if max(plan) > half:
            continue
        figures = seen[plan]
        for seed in range(run * seeds, (run + 1) * seeds):
            found = Counter()
            for place, (item, (asked, decision)) in enumerate(
                zip(order.items, played, strict=True)
            ):
                if audit.is_sampled(seed, item, rate := plan[place >= half] / half):
                    hidden = {numbers[name]: label for name, label in crowd.votes[item].items()}
                    label, more = carry_out(seed, item, hidden, [numbers[name] for name in asked])
                    figures["votes"].append(len(more))
                    if (outcome := audit.outcome(Labels(), decision, label)) != "tied":
                        found[label, rate, outcome == "agreed"] += 1
            _judge(found, real.agreement, real.by_label, figures)


def _judge(found: Counter, real: float, by_label: Mapping[str, float], figures: Mapping) -> None:
    whole = estimate([Sample(rate, agreed, n) for (_, rate, agreed), n in found.items()])
    figures["real"].append(real)
    figures["measured"].append(whole.value)
    figures["width"].append(whole.high - whole.low)
    figures["covered"].append(whole.low <= real <= whole.high)
    for label, agreement in by_label.items():
        samples = [Sample(*key[1:], n) for key, n in found.items() if key[0] == label]
        if sum(sample.audits for sample in samples) >= _LABEL_AUDITS:
            part = estimate(samples)
            figures["by label"].append(part.low <= agreement <= part.high)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA", nargs="*")
    parser.add_argument("--orders", type=int, default=5)
    parser.add_argument("--seeds", type=int, default=80)
    options = parser.parse_args()
    crowds = {folder.name: read_crowd(folder) for folder in options.data} or {
        name: simulation.crowd() for name, simulation in SIMULATED.items()
    }
    shares = ("real", "measured", "width", "covered", "by label")
    print(f"{'crowd':18}{'audits':>9}", *(f"{name:>9}" for name in shares), "votes/audit")
    for name, crowd in crowds.items():
        seen = defaultdict(lambda: defaultdict(list))
        for run in range(options.orders):
            measure(crowd, run, options.seeds, seen)
        for (first, second), figures in seen.items():
            means = (f"{fmean(figures[key]):9.1%}" if figures[key] else " " * 9 for key in shares)
            cost = fmean(figures["votes"])
            print(f"{name:18}{f'{first}+{second}':>9}", *means, f"{cost:11.1f}", flush=True)


if __name__ == "__main__":
    main()
