"""Sharing one process, so that neither a flood nor a large job holds up people's votes.

One core does all the Python work, and a vote waits for whatever is under way. So while somebody
is voting, others' work goes in small pieces: a project with far more requests in hand than the
voters' is let in a few at a time, and imports and exports take fewer rows at once. With nobody to
protect, nothing is held back.
"""

import asyncio
from collections import deque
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
WAVE = 4
# A wave with a slow request in it keeps the next waiting for no longer than this.
WAVE_SECONDS = 0.1
SMALL_PORTION = 10


@dataclass(eq=False, slots=True)
class _Share:
    in_hand: int = 0
    # The most that were in hand lately, and when.
    peak: int = 0
    peak_at: float = -inf
    waiting: deque[Turn] = field(default_factory=deque)
    usher: asyncio.Task[None] | None = None


class Turn:
    """A request's place among its project's. It is in hand until `end`, which can be repeated."""

    def __init__(self, fairness: Fairness, share: _Share) -> None:
        self._fairness = fairness
        self._share: _Share | None = share
        # Both are only for a request that is held back.
        self.let_in: asyncio.Future[None] | None = None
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
        # When each project last committed a vote.
        self._voted: dict[str, float] = {}
        self._tidied = monotonic()

    def note_votes(self, project: str) -> None:
        self._voted[project] = monotonic()

    def portion(self, rows: int) -> int:
        """How many rows a large job takes next, of those that it would like to."""
        voting = max(self._voted.values(), default=-inf) > monotonic() - LATELY_SECONDS
        return max(1, rows // SMALL_PORTION) if voting else rows

    async def turn(self, project: str | None) -> Turn:
        now = monotonic()
        if now > self._tidied + LATELY_SECONDS:
            self._tidy(now)
        share = self._shares.get(project) or self._shares.setdefault(project, _Share())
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

    def _crowds_out(self, share: _Share) -> bool:
        if share.peak <= MODEST:
            return False
        since = monotonic() - LATELY_SECONDS
        voters = (self._shares.get(name) for name, at in self._voted.items() if at > since)
        return any(other and 2 * other.peak < share.peak for other in voters)

    async def _hold_back(self, turn: Turn, share: _Share, since: float) -> None:
        loop = asyncio.get_running_loop()
        turn.let_in, turn.ended = loop.create_future(), loop.create_future()
        share.waiting.append(turn)
        share.usher = share.usher or asyncio.create_task(self._usher(share))
        try:
            await turn.let_in
            if monotonic() > since + limits.QUEUE_SECONDS:
                raise overloaded()
        except BaseException:
            turn.end()
            raise

    async def _usher(self, share: _Share) -> None:
        while share.waiting:
            size = min(WAVE if self._crowds_out(share) else inf, len(share.waiting))
            wave = [share.waiting.popleft() for _ in range(int(size))]
            for turn in wave:
                if turn.let_in and not turn.let_in.done():
                    turn.let_in.set_result(None)
            if self._crowds_out(share):
                await asyncio.wait(filter(None, (t.ended for t in wave)), timeout=WAVE_SECONDS)
        share.usher = None

    def _tidy(self, now: float) -> None:
        self._tidied, since = now, now - LATELY_SECONDS
        self._voted = {name: at for name, at in self._voted.items() if at > since}
        self._shares = {
            name: share
            for name, share in self._shares.items()
            if share.in_hand or share.peak_at > since or name in self._voted
        }
