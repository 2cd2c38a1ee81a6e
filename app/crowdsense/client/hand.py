"""The items that a worker has in hand, and whose fault a failure is. No threads, clock or requests.

A skip is final, so an item that has used up its attempts is skipped only on evidence that the
function works: a label for another item, from a call between two of its failures. Until then it is
set aside, which frees its slot. It is still named in `holding`, so the service offers other items:

one of them gets a label     those set aside are fetched again, and skipped if they fail again
several fail in a row        an outage: hand everything back, rest, and probe with one item
the service has no others    those set aside are skipped, or in an outage take turns as the probe

A `Skip` is no evidence, since a function can raise it without asking its model.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import inf

from crowdsense.client.attempts import Failed, Result, RetryLater, Skip, log
from crowdsense.schemas.votes import Ask

_OUTAGE_ITEMS = 3
_LONGEST_PAUSE = 60
_MOST_ASIDE = 100


@dataclass
class _Job:
    ask: Ask
    taken: float
    due: float = -inf
    vouched: bool = False
    """Whether the function had proved itself, since this item first failed, as its call began."""


@dataclass
class _Trouble:
    since: float
    failures: int = 0
    why: str = ""


class Hand:
    def __init__(self, slots: int, attempts: int, backoff: float, patience: float) -> None:
        self._slots, self._attempts = slots, attempts
        self._backoff, self._patience = backoff, patience
        # Each takes a slot, whether its call is running or yet to start.
        self.jobs: dict[str, _Job] = {}
        # Labels and skips that the service does not have yet.
        self.answers: dict[str, str | Skip] = {}
        # While this is set, no call starts. The asks go back once the running calls have ended.
        self.leaving = False
        # When each call began. One that is given up stays here without a job.
        self._running: dict[str, float] = {}
        self._troubles: dict[str, _Trouble] = {}
        self._refusals = Counter[str]()
        self._aside: list[str] = []
        self._failed_in_a_row: set[str] = set()
        self._rests = 0
        self._resume_at = self._good_call_began = self._good_call_ended = -inf

    def holding(self) -> list[str]:
        return [*dict.fromkeys([*self.jobs, *self._aside, *reversed(self._running)])]

    def room(self, now: float) -> int:
        if self.leaving or now < self._resume_at:
            return 0
        return max(0, (1 if self._outage() else self._slots) - len(self.jobs))

    def take(self, asks: Iterable[Ask], now: float) -> None:
        # Under `pull`, an item that was handed back can be leased anew in spite of `holding`.
        known = {*self.holding(), *self.answers}
        self.jobs |= {ask.item: _Job(ask, now) for ask in asks if ask.item not in known}

    def start(self, now: float) -> Iterator[Ask]:
        """The calls to make now."""
        for item, job in self.jobs.items():
            if item not in self._running and now >= max(job.due, self._resume_at):
                trouble = self._troubles.get(item)
                job.vouched = trouble is not None and trouble.since <= self._good_call_began
                self._running[item] = now
                yield job.ask

    def finish(self, item: str, result: Result, now: float) -> None:
        began = self._running.pop(item)
        if isinstance(result, str | Skip):
            # A call that was given up still counts, unless its item has been skipped since.
            if item in self.jobs or item in self._troubles:
                self._answer(item, result)
            if isinstance(result, str):
                self._recover(began, now)
        elif isinstance(result, RetryLater):
            self._hold_off(item, result.seconds, now)
        elif item in self.jobs:
            self._fail(item, result, now)
        if self.leaving:
            self.leave()

    def refused_as_invalid(self, item: str) -> None:
        """The ask stays open and comes again, which helps only if the scale had changed."""
        self._refusals[item] += 1
        if self._refusals[item] >= self._attempts:
            del self._refusals[item]
            self._answer(item, Skip("The service refused the worker's answer as invalid."))

    def give_up_on_hung_calls(self, now: float) -> None:
        for item, began in self._running.items():
            if item in self.jobs and now - began > self._patience:
                log.warning("Gave up on %r after %g s", item, self._patience)
                self._fail(item, Failed(f"The worker took over {self._patience:g} s."), now)

    def nothing_else_is_offered(self, now: float) -> None:
        if not self._outage():
            self._skip([*self._aside])
        elif idle := [item for item in self._aside if item not in self._running]:
            self._aside.remove(idle[0])
        elif self._aside:
            self._rest(now)

    def leave(self) -> None:
        self.leaving = True
        self.jobs = {item: job for item, job in self.jobs.items() if item in self._running}

    def _outage(self) -> bool:
        return len(self._failed_in_a_row) >= _OUTAGE_ITEMS

    def _answer(self, item: str, answer: str | Skip) -> None:
        self.answers[item] = answer
        self.jobs.pop(item, None)
        self._troubles.pop(item, None)
        if item in self._aside:
            self._aside.remove(item)

    def _skip(self, items: list[str]) -> None:
        for item in items:
            self._answer(item, Skip(self._troubles[item].why))

    def _recover(self, began: float, now: float) -> None:
        self._good_call_began, self._good_call_ended = max(began, self._good_call_began), now
        self._failed_in_a_row.clear()
        self._aside.clear()
        self._rests = 0
        # An item whose call still hangs cannot be tried again.
        hung = (item for item in self._running if item not in self.jobs)
        self._skip([item for item in hung if item in self._troubles])

    def _hold_off(self, item: str, seconds: float, now: float) -> None:
        log.info("Rate limited for %g s", seconds)
        self._resume_at = max(self._resume_at, now + self._pause(0), now + seconds)
        if item in self.jobs and self._resume_at - self.jobs[item].taken > self._patience:
            self.leave()

    def _fail(self, item: str, failure: Failed, now: float) -> None:
        job, trouble = self.jobs[item], self._troubles.setdefault(item, _Trouble(now))
        trouble.failures += 1
        trouble.why = failure.why
        if trouble.failures < self._attempts and item not in self._running:
            job.due = now + self._pause(trouble.failures - 1)
        elif job.vouched and not self._outage():
            self._skip([item])
        else:
            del self.jobs[item]
            self._aside = [*self._aside, item][-_MOST_ASIDE:]
            if trouble.since >= self._good_call_ended:
                self._failed_in_a_row.add(item)
            if self._outage() and not self.leaving:
                self._rest(now)

    def _rest(self, now: float) -> None:
        seconds = self._pause(self._rests + 2)
        log.error("Every item fails, the latest %r. Resting for %.1f s", self._aside[-1], seconds)
        self._rests += 1
        self._resume_at = max(self._resume_at, now + seconds)
        for trouble in self._troubles.values():
            trouble.failures = 0
        self.leave()

    def _pause(self, doublings: int) -> float:
        longest = min(self._backoff * 2.0 ** min(doublings, 30), _LONGEST_PAUSE)
        return random.uniform(longest / 2, longest)
