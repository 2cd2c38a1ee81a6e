"""The dashboard's replay: as much of the command's as fits the time that a person will wait.

It runs in the reader's process. The service imports this only to name the job.
"""

import gc
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from time import monotonic

from crowdsense.engine import catalog
from crowdsense.engine.guards import Guards
from crowdsense.engine.kinds.kind import Kind
from crowdsense.engine.kinds.labels import Threshold
from crowdsense.errors import BadFile
from crowdsense.files.ballots import Votes
from crowdsense.files.past_crowd import File, ReplayOptions, read_past_crowd
from crowdsense.files.spelling import match_spellings
from crowdsense.replay import questions, sweep
from crowdsense.replay.advice import Advice, advise, futility
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.trials import Result, Setting, run_once
from crowdsense.schemas.policies import DEFAULT_MAX_VOTES
lazy from crowdsense.replay import plots

# Starting the process and drawing come on top.
_SECONDS = 22
# Left for replaying, however long the file took to read.
_LEAST_SECONDS = 10
_MOST_RUNS = 5
_SEED = 0
# The first round is always finished, and its time tells what else will fit.
_FIRST_ITEMS, _FIRST_VOTES = 100, 10_000
# Few steps, so that one file mostly gets one sample however the timing varies.
_SAMPLES = (25, 50, 100, 200, 350, 500, 750, 1_000, 1_500, 2_000, 3_000, 5_000, 10_000)
_NICENESS = 10


@dataclass(frozen=True)
class Request:
    name: str
    options: ReplayOptions
    target: float
    guards: Guards
    gold: File | None = None
    prices: File | None = None
    # The first is for a file of numbers, and the second for one with its label and one other.
    tolerance: float | None = None
    threshold: Threshold | None = None


@dataclass(frozen=True)
class Size:
    items: int
    labelers: int
    votes: int


@dataclass(frozen=True)
class Replayed:
    """Small whatever the file's size, since the service loads it."""

    name: str
    notes: Sequence[str]
    whole: Size
    full_runs: int
    # The items that were replayed, and those of them on which the crowd is tied.
    items: int
    tied: int
    target: float
    results: Sequence[Result]
    # Against asking everyone, for each of the results.
    savings: Sequence[float]
    advice: Advice
    # SVG, by whether it is for a dark page and for a narrow one.
    pictures: Mapping[tuple[bool, bool], bytes]


def replay(request: Request, data: bytes) -> Iterator[Replayed]:
    began = monotonic()
    if sys.platform != "win32":
        os.nice(_NICENESS)
    votes, gold, prices = read_past_crowd(
        File(request.name, data), request.gold, request.prices, request.options
    )
    whole = Crowd([*votes.labels], [*votes.labelers], votes.by_item, prices, _kind(votes, request))
    if cause := futility(whole):
        raise BadFile(cause)
    # The reader turns the collector off, but fitting and drawing make cycles.
    gc.freeze()
    gc.enable()
    deadline = max(began + _SECONDS, monotonic() + _LEAST_SECONDS)
    crowd, results = fit_in(whole, gold, request.target, request.guards, deadline)
    advice = advise(crowd, results, request.target)
    if advice.choice is None:
        detail = f"A sample of {len(crowd.votes):,} items shows nothing, since too few are usable."
        raise BadFile(f"{detail} For the whole file, run the command: crowdsense replay FILE")
    yield Replayed(
        name=request.name,
        notes=[*votes.notes, *questions.describe(whole.kind)],
        whole=Size(len(whole.votes), len(whole.labelers), whole.total_votes),
        full_runs=sweep.default_runs(whole),
        items=len(crowd.votes),
        tied=crowd.tied,
        target=request.target,
        results=results,
        savings=[crowd.saving(result.cost) for result in results],
        advice=advice,
        pictures={
            (dark, narrow): plots.for_page(results, advice.choice, request.target, dark, narrow)
            for dark in (False, True)
            for narrow in (False, True)
        },
    )


def _kind(votes: Votes, request: Request) -> Kind | None:
    if votes.numeric:
        return questions.scale_of(votes.labels, request.tolerance)
    labels, cut = [*votes.labels], request.threshold
    if cut and len(labels) == 2 and match_spellings([cut.label], labels):
        return questions.at_threshold(labels, cut.label, cut.share)
    return None


def fit_in(
    whole: Crowd, gold: Mapping[str, str], target: float, guards: Guards, deadline: float
) -> tuple[Crowd, list[Result]]:
    """The crowd that was replayed, and its results. Time goes to more items first, then to runs."""
    # At the usual cap, `everyone` is left uncapped, as the command leaves it.
    cap = None if guards.max_votes == DEFAULT_MAX_VOTES else guards.max_votes
    names, given = sweep.choose([], {}, whole.numeric), sweep.also_at(whole, "target", target)
    settings = [*sweep.settings(whole, names, given, guards.stop_when_settled, cap)]
    # Building a policy loads its libraries, which must not pass for the time of a round.
    for setting in settings:
        if setting.online:
            catalog.build(setting.policy)
    first = max(1, min(_FIRST_ITEMS, int(_FIRST_VOTES / whole.votes_per_item)))
    crowd, began = whole.sample(first, _SEED), monotonic()
    results = _round(crowd, gold, settings, 0, float("inf"))
    most_runs, everything = min(_MOST_RUNS, sweep.default_runs(whole)), len(whole.votes)
    while True:
        now, size, runs = monotonic(), len(crowd.votes), len(results[0].runs)
        fits = size * (deadline - now) / max(now - began, 1e-3)
        larger = [n for n in (*_SAMPLES, everything) if size < n <= min(fits, everything)]
        began = now
        if larger:
            sample = whole.sample(max(larger), _SEED)
            if not (fresh := _round(sample, gold, settings, 0, deadline)):
                break
            crowd, results = sample, fresh
        elif runs < most_runs and size <= fits:
            if not (fresh := _round(crowd, gold, settings, runs, deadline)):
                break
            pairs = zip(results, fresh, strict=True)
            results = [replace(old, runs=[*old.runs, *new.runs]) for old, new in pairs]
        else:
            break
    return crowd, results


def _round(
    crowd: Crowd, gold: Mapping[str, str], settings: Sequence[Setting], run: int, deadline: float
) -> list[Result]:
    """One run of every setting, or nothing if the time runs out."""
    known = {item: gold[item] for item in crowd.votes if item in gold}
    results = []
    for setting in settings:
        if monotonic() > deadline:
            return []
        results.append(Result(setting, [run_once(crowd, known, setting, _SEED, run)]))
    return results
