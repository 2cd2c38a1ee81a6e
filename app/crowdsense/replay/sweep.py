"""Which settings to try on a crowd."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from pydantic import ValidationError

from crowdsense.engine.guards import Guards
from crowdsense.errors import Invalid
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.hindsight import YARDSTICKS
from crowdsense.replay.trials import Setting
from crowdsense.schemas.fields import first_error
from crowdsense.schemas.policies import (
    DEFAULT_MAX_VOTES,
    DEFAULT_TARGET,
    MODELS,
    POLICY_NAMES,
    MedianPolicy,
    read_policy,
)

Values = Mapping[str, Sequence[float]]

_ABLATIONS = [name for name in MODELS if name.startswith("crowdsense-")]
_USUAL = [name for name in (*POLICY_NAMES["label"], *YARDSTICKS) if name not in _ABLATIONS]
GROUPS = {"usual": _USUAL, "ablations": ["crowdsense", *_ABLATIONS], "all": [*_USUAL, *_ABLATIONS]}
_FOR_NUMBERS = {"usual": POLICY_NAMES["number"], "all": [*POLICY_NAMES["number"], *YARDSTICKS]}
NAMES = [*dict.fromkeys([*GROUPS["all"], *_FOR_NUMBERS["all"]])]

_SWEPT: Values = {
    "epsilon": (0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.6),
    "target": (0.9, 0.95, 0.98, 0.995),
    "d": (1, 2, 3, 4, 5, 7, 10, 14),
    # Odd, since an even panel buys only ties.
    "n": (1, 3, 5, 7, 11, 15, 21, 31, 51, 75),
    "threshold": (0.99, 0.97, 0.95, 0.9, 0.8, 0.7, 0.5),
}
# Two numbers have a median, and to be near one is harder than to match a majority.
_SWEPT_FOR_NUMBERS: Values = {"target": (0.8, 0.9, 0.95, 0.98), "n": sorted({2, 4, *_SWEPT["n"]})}


def check(names: Sequence[str]) -> None:
    if unknown := [name for name in names if name not in (*NAMES, *GROUPS)]:
        known = ", ".join([*NAMES, *GROUPS])
        raise Invalid("policy", f"There is no policy {unknown[0]!r}. Choose from {known}.")


def need_numbers(names: Sequence[str]) -> bool:
    return any(name not in (*GROUPS["all"], *GROUPS) for name in names)


def choose(names: Sequence[str], given: Values, numeric: bool) -> list[str]:
    """The policies named; else the first that takes each given parameter; else the usual ones."""
    groups = _FOR_NUMBERS if numeric else GROUPS
    chosen = [each for name in names for each in groups.get(name, [name])]
    # A target is also the level to recommend for, so it goes with any policy.
    for parameter in [key for key in given if key != "target"]:
        takers = [name for name in MODELS if parameter in _parameters(name)]
        if not names:
            chosen.append(takers[0])
        elif not set(takers) & set(chosen):
            raise Invalid(parameter, f"--{parameter} belongs to the policy {takers[0]}.")
    if unfit := [name for name in chosen if name not in groups["all"]]:
        read, other = ("numbers", "label") if numeric else ("labels", "number")
        raise Invalid(
            "policy",
            f"The votes are read as {read}, and {unfit[0]} is not for those. Choose from "
            f"{', '.join(groups['all'])}, or set --kind {other}.",
        )
    return [*dict.fromkeys(chosen or groups["usual"])]


def default_target(numeric: bool) -> float:
    return MedianPolicy(name="median").target if numeric else DEFAULT_TARGET


def settings(
    crowd: Crowd, names: Sequence[str], given: Values, settle: bool, max_votes: int | None
) -> Iterator[Setting]:
    """Each policy at the given values of a parameter, or else over that parameter's range."""
    # A lead or a panel beyond these is another way to ask everyone.
    most = {"d": (crowd.largest + 1) // 2, "n": max(crowd.largest - 1, 1)}
    usual = _swept(crowd)
    swept = {key: [v for v in values if v <= most.get(key, v)] for key, values in usual.items()}
    values: Values = {**swept, **given}
    for name in names:
        uncut = max(DEFAULT_MAX_VOTES, crowd.largest) if name == "everyone" else DEFAULT_MAX_VOTES
        guards = Guards(settle, max_votes or uncut)
        if name in YARDSTICKS:
            yield Setting({"name": name}, guards)
            continue
        keys = [key for key in _parameters(name) if key in values]
        for chosen in product(*(values[key] for key in keys)):
            try:
                policy = read_policy({"name": name, **dict(zip(keys, chosen, strict=True))})
            except ValidationError as error:
                key, message = first_error(error)
                raise Invalid(key, f"--{key}: {message}.") from None
            yield Setting(policy.model_dump(), guards)


def also_at(crowd: Crowd, parameter: str, value: float) -> Values:
    """The parameter's usual range, with this value in it."""
    return {parameter: sorted({*_swept(crowd)[parameter], value})}


def default_runs(crowd: Crowd) -> int:
    """More on a small crowd, where runs are quick and differ most."""
    return max(3, min(20, 10_000 // len(crowd.votes)))


def _swept(crowd: Crowd) -> Values:
    return _SWEPT_FOR_NUMBERS if crowd.numeric else _SWEPT


def _parameters(name: str) -> list[str]:
    return [field for field in MODELS[name].model_fields if field != "name"]
