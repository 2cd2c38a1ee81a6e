"""Sharing one process, so that neither a flood nor a large job holds up people's votes.

One core does all the Python work, and a vote waits for whatever is under way. So while somebody
is voting, others' work goes in small pieces: a project with far more requests in hand than the
voters' is let in a few at a time, and imports and exports take fewer rows at once. It gets the time
that the voters leave, or a mere burst could never be worked off. With nobody to protect, nothing is
held back.
"""

import asyncio
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from time import monotonic

from crowdsense.broker.threads import overloaded
from crowdsense.errors import TooMany
from crowdsense.schemas import limits

# What has happened within this time counts as going on.
LATELY_SECONDS = 2
# A project with up to so many requests in hand is never held back.
MODEST = 16
# Voters leave a lull when none has a request in hand, or has been answered within this time.
LULL_SECONDS = 0.005
WAVE, WAVE_IN_A_LULL = 4, 32
# A wave with a slow request in it keeps the next waiting for no longer than this.
WAVE_SECONDS = 0.1
SMALL_PORTION = 10


@dataclass(eq=False, slots=True)
class _Share:
    in_hand: int = 0
    # The most that were in hand lately, and when.
    peak: int = 0
    peak_at: float = -inf
    voted_at: float = -inf
    # For each request that is held back: its admission, and its end.
    waiting: deque[tuple[asyncio.Future[None], asyncio.Future[None]]] = field(default_factory=deque)
    usher: asyncio.Task[None] | None = None


class Turn:
    """A request's place among its project's. It is in hand until `end`, which can be repeated."""

    def __init__(self, fairness: Fairness, share: _Share) -> None:
        self._fairness = fairness
        self._share: _Share | None = share
        # Only for a request that is held back.
        self.ended: asyncio.Future[None] | None = None

    def end(self) -> None:
        if self._share:
            self._share.in_hand -= 1
            self._fairness.in_hand -= 1
            self._share = None
            if self.ended:
                self.ended.set_result(None)


class Fairness:
    def __init__(self) -> None:
        self.in_hand = 0
        self._shares: dict[str | None, _Share] = {}
        self._tidied = monotonic()

    def note_votes(self, project: str) -> None:
        self._share(project).voted_at = monotonic()

    def portion(self, rows: int) -> int:
        """How many rows a large job takes next, of those that it would like to."""
        return max(1, rows // SMALL_PORTION) if any(self._voters()) else rows

    async def rest(self, began: float, beside: _Share | None = None) -> None:
        """After a piece of work. While votes keep coming, none should meet two pieces in a row."""
        if self._pressed(beside):
            await asyncio.sleep(min(monotonic() - began, WAVE_SECONDS))

    async def turn(self, project: str | None) -> Turn:
        now = monotonic()
        if now > self._tidied + LATELY_SECONDS:
            self._tidy(now)
        share = self._share(project)
        if share.in_hand >= limits.PROJECT_REQUESTS:
            detail = f"This project has {limits.PROJECT_REQUESTS:,} requests waiting already."
            raise TooMany("too_many_requests", detail)
        if self.in_hand >= limits.PROCESS_REQUESTS:
            raise overloaded()
        share.in_hand += 1
        self.in_hand += 1
        if share.in_hand >= share.peak or now > share.peak_at + LATELY_SECONDS:
            share.peak, share.peak_at = share.in_hand, now
        turn = Turn(self, share)
        if share.usher or self._crowds_out(share):
            await self._hold_back(turn, share, now)
        return turn

    def _voters(self, beside: _Share | None = None) -> Iterator[_Share]:
        """The projects that are voting, or those of them that `beside` would crowd out."""
        since, most = monotonic() - LATELY_SECONDS, beside.peak if beside else inf
        return (s for s in self._shares.values() if s.voted_at > since and 2 * s.peak < most)

    def _crowds_out(self, share: _Share) -> bool:
        return share.peak > MODEST and any(self._voters(share))

    def _pressed(self, beside: _Share | None) -> bool:
        since = monotonic() - LULL_SECONDS
        return any(each.in_hand or each.voted_at > since for each in self._voters(beside))

    async def _hold_back(self, turn: Turn, share: _Share, since: float) -> None:
        loop = asyncio.get_running_loop()
        admission, turn.ended = loop.create_future(), loop.create_future()
        share.waiting.append((admission, turn.ended))
        share.usher = share.usher or asyncio.create_task(self._usher(share))
        try:
            await admission
            if monotonic() > since + limits.QUEUE_SECONDS:
                raise overloaded()
        except BaseException:
            turn.end()
            raise

    async def _usher(self, share: _Share) -> None:
        while share.waiting and self._crowds_out(share):
            began, size = monotonic(), WAVE if self._pressed(share) else WAVE_IN_A_LULL
            await asyncio.wait(_let_in(share, size), timeout=WAVE_SECONDS)
            await self.rest(began, share)
        _let_in(share, len(share.waiting))
        share.usher = None

    def _share(self, project: str | None) -> _Share:
        return self._shares.get(project) or self._shares.setdefault(project, _Share())

    def _tidy(self, now: float) -> None:
        self._tidied, since = now, now - LATELY_SECONDS
        self._shares = {
            name: share
            for name, share in self._shares.items()
            if share.in_hand or max(share.peak_at, share.voted_at) > since
        }


def _let_in(share: _Share, most: int) -> list[asyncio.Future[None]]:
    """Returns the requests' ends."""
    wave = [share.waiting.popleft() for _ in range(min(most, len(share.waiting)))]
    for admission, _ in wave:
        if not admission.cancelled():
            admission.set_result(None)
    return [end for _, end in wave]
