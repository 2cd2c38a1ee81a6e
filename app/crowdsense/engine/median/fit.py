"""From a model and the items that have ended since, to the next model."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from statistics import median

import numpy as np

from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.engine.median.log import TERMS
from crowdsense.engine.median.model import Labelers, Model, blank
from crowdsense.engine.median.ruler import Floats, habit_in, ruler_of
from crowdsense.engine.median.sampler import Sampler

# Whoever seems best has partly been lucky, and is then relied on most. So the doubt about a line
# counts this many times, and a labeler's noise is taken so many standard errors higher.
_CAUTION, _NOISE_CAUTION = 2, 1
_LOG_VOTES = 2_500
# Of a labeler's votes that have left the log, about this many have a say.
_MEMORY_VOTES = 300
# More sweeps where more of the log is new.
_LEAST_SWEEPS, _MOST_SWEEPS, _SWEEPS_FOR_NEW = 4, 40, 80


def fit(model: Model, kind: Numbers, ended: Sequence[Mapping[int, str]]) -> Model:
    casts = [{who: float(vote) for who, vote in cast.items()} for cast in ended if cast]
    if not casts:
        return replace(model, tolerance=kind.tolerance)
    fresh = np.array([vote for cast in casts for vote in cast.values()])
    votes = np.append(model.log.vote, fresh)
    habit = habit_in(votes, kind)
    ruler = ruler_of(kind, habit)
    spread = _spread(votes, ruler.grain)
    if not model.items:
        model = replace(blank(kind, float(np.median(votes)), spread), steering=model.steering)
    usual, slope = model.labelers.lines[0, :2]
    values = [(median(cast.values()) - model.centre - usual) / slope for cast in casts]
    log = model.log.extended(casts, values)
    model = replace(
        model,
        items=model.items + len(casts),
        habit=habit,
        tolerance=kind.tolerance,
        labelers=model.labelers.taking_in(log.labeler),
        log=log,
    )
    sweeps = min(_LEAST_SWEEPS + _SWEEPS_FOR_NEW * len(fresh) // len(votes), _MOST_SWEEPS)
    return _sampled(model, Sampler(model, ruler, spread), sweeps)


def _spread(votes: Floats, grain: float) -> float:
    """Their deviation, but for a few wild ones."""
    return max(float(np.std(votes.clip(*np.quantile(votes, [0.03, 0.97])))), grain)


def _sampled(model: Model, sampler: Sampler, sweeps: int) -> Model:
    """Its labelers are means over the later sweeps."""
    kept = []
    for number in range(sweeps):
        sampler.sweep()
        if number >= sweeps // 3:
            kept.append((sampler.lines, sampler.noise, sampler.slips))
    lines, noise, slips = (np.array(each) for each in zip(*kept, strict=True))
    doubt = _CAUTION * sampler.doubt() + lines[:, :, 2:].var(axis=0).sum(axis=1)

    doubt += _NOISE_CAUTION * noise.mean(axis=0) * np.sqrt(2 / (sampler.votes + 3))

    known, log = model.labelers, replace(model.log, traits=sampler.traits).latest(_LOG_VOTES)
    gone = len(model.log.vote) - len(log.vote)
    rows = known.rows(model.log.labeler[:gone])
    memory, remembered = known.memory.copy(), known.remembered.copy()
    np.add.at(memory, rows, sampler.products[:gone].reshape(-1, TERMS, TERMS))
    np.add.at(remembered, rows, np.column_stack([np.ones(gone), 1 - sampler.sound[:gone]]))
    fade = _MEMORY_VOTES / np.maximum(remembered[:, :1], _MEMORY_VOTES)
    labelers = Labelers(
        ids=known.ids,
        lines=lines.mean(axis=0),
        noise=noise.mean(axis=0),
        doubt=doubt,
        slips=slips.mean(axis=0),
        votes=sampler.votes,
        memory=memory * fade[..., None],
        remembered=remembered * fade,
    )
    return replace(
        model, shares=sampler.shares, variety=sampler.variety, labelers=labelers, log=log
    )
