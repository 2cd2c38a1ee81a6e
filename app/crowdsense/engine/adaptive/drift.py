"""Noticing that a labeler has changed.

Each new vote is scored twice, given the other votes on its item: as this labeler's, and as that of
someone unknown who is careless half of the time. Page's cumulative sum adds up the evidence for the
second. Past a limit, the votes from before the sum began to rise pass to a former self, which
keeps what they taught about everyone else, and the labeler is learned again from the rest.
"""

from dataclasses import replace

import numpy as np

from crowdsense.engine.adaptive.estimate import Votes, beliefs
from crowdsense.engine.adaptive.known import Known
from crowdsense.engine.adaptive.log import Log
from crowdsense.engine.adaptive.model import Model

# In natural logarithms of the odds.
_LIMIT = 9
# A labeler with fewer votes than this is still being learned anyway.
_ESTABLISHED = 30


def watch(model: Model, new: Log) -> tuple[Known, Log]:
    """The model's labelers, and its log with `new` added."""
    known, habits, log = model.known, model.habits, model.log.then(new)
    votes = Votes(new, known, habits.shape[1])
    belief = beliefs(votes.likelihood(habits), model.weights)
    other = (habits[0] + 1 / habits.shape[1]) / 2
    alarm, suspect = known.alarm.copy(), known.suspect.copy()
    for row in np.unique(votes.rows[votes.rows > 0]):
        own = votes.rows == row
        slots = new.slot[own]
        odds = np.log(np.vecdot(belief[new.item[own]], other[slots] / habits[row, slots]))
        sums = np.concatenate([[0, alarm[row]], alarm[row] + np.cumsum(odds)])
        # Of equal lows the last, so that a sum that stood at 0 starts with the new votes.
        since = int(sums[::-1].argmin())
        alarm[row] = sums[-1] - sums.min()
        suspect[row] = since if since <= len(odds) else suspect[row] + len(odds)

    known = replace(known, alarm=alarm, suspect=suspect)
    for labeler in known.ids[alarm > _LIMIT]:
        if model.votes[model.rows([labeler])[0]] >= _ESTABLISHED:
            known, log = _start_over(known, log, labeler)
    return known, log


def _start_over(known: Known, log: Log, labeler: int) -> tuple[Known, Log]:
    former, changed = min(known.ids[1], 0) - 1, known.ids == labeler
    own = np.flatnonzero(log.labeler == labeler)
    renamed = log.labeler.copy()
    renamed[own[: max(len(own) - known.suspect[changed][0], 0)]] = former
    calm = replace(known, alarm=known.alarm * ~changed)
    ids = np.where(changed, former, known.ids)
    return calm.take(ids, np.arange(len(ids))), replace(log, labeler=renamed)
