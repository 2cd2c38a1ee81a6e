"""A worker's exchange with the service, from its start to its stop.

One thread makes every request and owns the hand. So `holding` is never stale: an item cannot be
fetched while it is being worked on, nor by a request that set out before its vote went in.

A request cannot be cancelled, so a poll is long only when there is nothing in hand to lose by
leaving it behind.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from queue import Empty, SimpleQueue
from threading import Thread

import httpx

from crowdsense.client.attempts import Result, Skip, attempt, log
from crowdsense.client.hand import Hand
from crowdsense.client.labeling import LabelingCalls
from crowdsense.client.transport import ApiError
from crowdsense.schemas.fields import Written
from crowdsense.schemas.limits import BATCH_ASKS
from crowdsense.schemas.votes import Ask, NextAsks

POLL_SECONDS, LONG_POLL_SECONDS = 1, 30
TICK_SECONDS = 0.05


@dataclass
class Tally:
    voted: int = 0
    skipped: int = 0
    lost: int = 0
    """Answers that the service refused, as when the ask had expired or was withdrawn."""
    unsent: int = 0
    """Answers that were still in hand at the stop, because the service was out of reach."""
    reason: str = "stopped"
    """`stopped`, `interrupted`, `finished`, `budget_spent` or `deactivated`."""


class Shift:
    def __init__(
        self,
        client: LabelingCalls,
        project: str,
        label_of: Callable[[Ask], Written],
        hand: Hand,
        *,
        release: bool,
        long_polls: bool,
    ) -> None:
        self._client, self._project, self._label_of = client, project, label_of
        self._hand, self._releases, self._long_polls = hand, release, long_polls
        self.in_long_poll = False
        self._results: SimpleQueue[tuple[str, Result]] = SimpleQueue()
        self.tally = Tally()
        # Why the service has no more work, while the worker has none in hand either.
        self.idle_reason: str | None = None
        # When the service last started the labeler's timeout anew, at the earliest.
        self._heard_at = -inf
        self._fetch_at = self._reconnect_at = -inf

    def step(self) -> None:
        hand = self._hand
        for ask in hand.start(time.monotonic()):
            # A pool would wait at exit for a call that hangs.
            Thread(target=self._call, args=(ask,), name="crowdsense-call", daemon=True).start()
        if not self._reaching(self._exchange):
            self._collect(TICK_SECONDS)
        self._collect(0)

    def wind_down(self, deadline: float) -> None:
        """Until the deadline, wait for the running calls and post what comes of them."""
        hand = self._hand
        hand.leave()
        while (hand.jobs or hand.answers) and time.monotonic() < deadline:
            self.step()
        self._collect(0)
        self._reconnect_at = -inf
        self._reaching(self._post)

    def hand_back(self) -> None:
        self._reaching(self._release)

    def _call(self, ask: Ask) -> None:
        self._results.put((ask.item, attempt(self._label_of, ask)))

    def _collect(self, wait: float) -> None:
        with suppress(Empty):
            while True:
                item, result = self._results.get(timeout=wait)
                self._hand.finish(item, result, time.monotonic())
                wait = 0
        self._hand.give_up_on_hung_calls(time.monotonic())

    def _reaching(self, requests: Callable[[], object]) -> object:
        """What `requests` returns, or None while the service is out of reach."""
        if time.monotonic() < self._reconnect_at:
            return None
        try:
            return requests()
        except (ApiError, httpx.TransportError) as error:
            if not _will_pass(error):
                raise
            log.warning("The service is out of reach: %s", error)
            self._reconnect_at = time.monotonic() + POLL_SECONDS
            return None

    def _exchange(self) -> bool:
        """Make the request that is due, if there is one."""
        hand, now = self._hand, time.monotonic()
        timeout = min((job.ask.timeout_seconds for job in hand.jobs.values()), default=inf)
        if hand.answers:
            self._post()
        elif hand.jobs and now > self._heard_at + timeout / 3:
            self._client.renew(self._project)
            self._heard_at = now
        elif hand.leaving and not hand.jobs:
            self._release()
            hand.leaving = False
        elif (room := hand.room(now)) and (not hand.jobs or now >= self._fetch_at):
            # With calls running, waiting here would hold up their votes.
            wait = POLL_SECONDS if self.idle_reason and not hand.jobs else 0
            found = self._fetch(room, wait)
            self._take(found, now)
            if wait and found.reason not in (None, "paused"):
                hand.nothing_else_is_offered(time.monotonic())
        else:
            return False
        return True

    def _fetch(self, room: int, wait: float) -> NextAsks:
        holding = self._holding()
        if wait and self._long_polls and not holding:
            self.in_long_poll, wait = True, LONG_POLL_SECONDS
        try:
            return self._client.next_asks(self._project, room, holding=holding, wait=wait)
        finally:
            self.in_long_poll = False

    def _post(self) -> None:
        """The votes go in one request, which also fetches asks for the slots that they free."""
        hand, votes = self._hand, []
        for item, answer in [*hand.answers.items()]:
            if isinstance(answer, Skip):
                self._skip(item, answer.reason)
                del hand.answers[item]
            else:
                votes.append({"item": item, "label": answer})
        if not votes:
            return
        now = time.monotonic()
        outcomes = self._client.vote_batch(
            self._project, votes, next=hand.room(now), holding=self._holding()
        )
        hand.answers.clear()
        for vote in outcomes.votes:
            if vote.error:
                self._lose(vote.item, vote.error.code)
                if vote.error.code == "invalid":
                    hand.refused_as_invalid(vote.item)
            else:
                log.debug("Voted %r on %r", vote.label, vote.item)
                self.tally.voted += 1
                self._heard_at = now
        if outcomes.next:
            self._take(outcomes.next, now)

    def _skip(self, item: str, reason: str | None) -> None:
        try:
            self._client.skip(self._project, item, reason)
        except ApiError as error:
            if error.status != 409:
                raise
            self._lose(item, error.code)
        else:
            log.info("Skipped %r: %s", item, reason)
            self.tally.skipped += 1
        # A skip brings no asks with it, so look at once.
        self._fetch_at, self.idle_reason = -inf, None

    def _lose(self, item: str, code: str) -> None:
        log.info("The answer on %r does not count: %s", item, code)
        self.tally.lost += 1

    def _holding(self) -> list[str]:
        return self._hand.holding()[:BATCH_ASKS]

    def _take(self, found: NextAsks, sent: float) -> None:
        hand, now = self._hand, time.monotonic()
        hand.take(found.asks, now)
        self.idle_reason = None if hand.jobs else found.reason
        self._fetch_at = now + POLL_SECONDS if hand.room(now) else -inf
        if not found.asks and not hand.holding():
            # The timeout runs from the oldest ask held, and any that comes now is younger.
            self._heard_at = sent

    def _release(self) -> None:
        if self._releases:
            self._client.release(self._project)


def _will_pass(error: ApiError | httpx.TransportError) -> bool:
    if isinstance(error, ApiError):
        return error.status >= 500 or error.status in (408, 429)
    return not isinstance(error, httpx.UnsupportedProtocol | httpx.LocalProtocolError)
