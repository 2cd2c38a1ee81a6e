"""A setting, and its result over several runs."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from statistics import fmean
from typing import Any

from crowdsense.engine import catalog
from crowdsense.engine.guards import Guards
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.hindsight import YARDSTICKS
from crowdsense.replay.scores import Answer, Score, mean_if_any, score
from crowdsense.replay.stream import play, shuffle
from crowdsense.schemas.policies import DEFAULT_MAX_VOTES


@dataclass(frozen=True)
class Setting:
    # As a project's `policy`, or the name of a yardstick.
    policy: Mapping[str, Any]
    guards: Guards

    @property
    def name(self) -> str:
        return str(self.policy["name"])

    @property
    def online(self) -> bool:
        return self.name not in YARDSTICKS

    def __str__(self) -> str:
        parameters = [f"{key}={value:g}" for key, value in self.policy.items() if key != "name"]
        return " ".join([self.name, *parameters])

    def for_project(self) -> dict[str, Any]:
        """The fields that give a project this setting."""
        usual = asdict(Guards(stop_when_settled=True, max_votes=DEFAULT_MAX_VOTES))
        return {"policy": dict(self.policy)} | dict(
            sorted(asdict(self.guards).items() - usual.items())
        )


@dataclass(frozen=True)
class Result:
    setting: Setting
    runs: Sequence[Score]

    @property
    def votes_per_item(self) -> float:
        return fmean(run.votes_per_item for run in self.runs)

    @property
    def money_per_item(self) -> float | None:
        return mean_if_any(run.money_per_item for run in self.runs)

    @property
    def unit(self) -> str:
        """What `cost` counts."""
        return "votes" if self.money_per_item is None else "money"

    @property
    def cost(self) -> float:
        """What results are compared by: money per item if there are prices, else votes."""
        money = self.money_per_item
        return self.votes_per_item if money is None else money

    @property
    def agreement(self) -> float:
        """Zero if the crowd has a majority on no item."""
        return mean_if_any(run.agreement for run in self.runs) or 0

    @property
    def accuracy(self) -> float | None:
        return mean_if_any(run.accuracy for run in self.runs)

    @property
    def error(self) -> float | None:
        return mean_if_any(run.error for run in self.runs)

    @property
    def gold_error(self) -> float | None:
        return mean_if_any(run.gold_error for run in self.runs)

    @property
    def by_label(self) -> dict[str, float]:
        return {key: fmean(run.by_label[key] for run in self.runs) for key in self.runs[0].by_label}

    @property
    def running(self) -> dict[int, float]:
        return {key: fmean(run.running[key] for run in self.runs) for key in self.runs[0].running}


def run_once(crowd: Crowd, gold: Mapping[str, str], setting: Setting, seed: int, run: int) -> Score:
    """Every setting meets the same orders, so that a difference between two is less often luck."""
    order = shuffle(crowd, seed, run)
    if setting.online:
        played = play(crowd, order, catalog.build(setting.policy), setting.guards)
        answers = [
            Answer(len(asked), [label] if label else [], crowd.money(asked))
            for asked, label in played
        ]
    else:
        answers = [*YARDSTICKS[setting.name](crowd, order)]
    return score(crowd, dict(zip(order.items, answers, strict=True)), gold)


def by_policy(results: Sequence[Result]) -> dict[str, list[Result]]:
    """Each policy's results, cheapest first."""
    curves: dict[str, list[Result]] = {result.setting.name: [] for result in results}
    for result in sorted(results, key=lambda result: result.cost):
        curves[result.setting.name].append(result)
    return curves
