"""Every policy by its name. The service and a replay both get theirs here."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from crowdsense.engine.blind import Everyone, Lead, RandomPanel
from crowdsense.engine.crowdsense import CrowdSense
from crowdsense.engine.iethresh import IEThresh
from crowdsense.engine.policy import Policy
lazy from crowdsense.engine.adaptive.policy import Adaptive
lazy from crowdsense.engine.median.policy import Median


# To name these two classes in `POLICIES` would load numpy and scipy for every policy.
def _adaptive(target: float) -> Policy[Any]:
    return Adaptive(target)


def _median(target: float) -> Policy[Any]:
    return Median(target)


POLICIES: Mapping[str, Callable[..., Policy[Any]]] = {
    "crowdsense": CrowdSense,
    "crowdsense-3q": partial(CrowdSense, leaders=3),
    "crowdsense-1q": partial(CrowdSense, leaders=1),
    "crowdsense-0q": partial(CrowdSense, leaders=0),
    "crowdsense-unranked": partial(CrowdSense, add_by_rank=False),
    "crowdsense-unweighted": partial(CrowdSense, weighted=False),
    "adaptive": _adaptive,
    "median": _median,
    "lead": Lead,
    "random": RandomPanel,
    "iethresh": IEThresh,
    "everyone": Everyone,
}


def build(setting: Mapping[str, Any]) -> Policy[Any]:
    """`setting` holds the name and every parameter, as a project's `policy` does."""
    parameters = dict(setting)
    return POLICIES[parameters.pop("name")](**parameters)
