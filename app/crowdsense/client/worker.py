"""The worker loop: give it a function from an ask to a label, and it does the rest."""

import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace
from threading import Event, Thread

from crowdsense.client.hand import Hand
from crowdsense.client.labeling import LabelingCalls
from crowdsense.client.shift import POLL_SECONDS, TICK_SECONDS, Shift, Tally
from crowdsense.schemas.fields import Written
from crowdsense.schemas.limits import BATCH_ASKS
from crowdsense.schemas.votes import Ask

_ENDINGS = ("finished", "budget_spent", "deactivated")
# `holding` needs room for the items that are set aside too.
_MOST_CALLS = BATCH_ASKS // 2
# For a poll that is under way, the last votes and the release.
_CLOSING_SECONDS = POLL_SECONDS + 4


def work(
    client: LabelingCalls,
    project: str,
    label_of: Callable[[Ask], Written],
    concurrency: int = 1,
    *,
    until_finished: bool = False,
    stop: Event | None = None,
    attempts: int = 3,
    backoff_seconds: float = 1,
    patience_seconds: float = 600,
    grace_seconds: float = 10,
    release: bool = True,
) -> Tally:
    """Vote as the labeler whose token `client` has, until Ctrl-C or `stop`.

    `label_of` runs in up to `concurrency` threads, and can raise `Skip` or `RetryLater`. After any
    other failure it is called again, `attempts` times in all, with pauses that double from
    `backoff_seconds`. A call is given up after `patience_seconds`.

    With `until_finished`, the loop also ends once the project has no more work for the labeler.
    At the end, running calls get `grace_seconds`, and with `release` the asks then go to others.
    """
    if not 1 <= concurrency <= _MOST_CALLS:
        raise ValueError(f"concurrency must be between 1 and {_MOST_CALLS}")
    if not (attempts >= 1 and backoff_seconds > 0 and patience_seconds > 0 and grace_seconds >= 0):
        raise ValueError("attempts and the times must be positive, though grace_seconds can be 0")
    hand = Hand(concurrency, attempts, backoff_seconds, patience_seconds)
    shift = Shift(client, project, label_of, hand, release=release, long_polls=not until_finished)
    stop, interrupted, returned = stop or Event(), Event(), Event()
    ended: Future[None] = Future()

    def run() -> None:
        try:
            while not (stop.is_set() or interrupted.is_set()):
                shift.step()
                if until_finished and shift.idle_reason in _ENDINGS:
                    shift.tally.reason = shift.idle_reason
                    break
            shift.wind_down(time.monotonic() + grace_seconds)
            # Any later, it could take the asks from a worker that has been started since.
            if not returned.is_set():
                shift.hand_back()
        except BaseException as error:
            ended.set_exception(error)
        else:
            ended.set_result(None)

    # In a thread of its own, Ctrl-C cannot strike between a call's end and its vote, and a
    # service that does not answer cannot hold up the stop.
    try:
        Thread(target=run, name="crowdsense-worker", daemon=True).start()
        while not (ended.done() or stop.is_set()):
            wait([ended], TICK_SECONDS)
    except KeyboardInterrupt:
        shift.tally.reason = "interrupted"
        interrupted.set()
    deadline = time.monotonic() + grace_seconds + _CLOSING_SECONDS
    try:
        while not wait([ended], TICK_SECONDS).done and time.monotonic() < deadline:
            if shift.in_long_poll:
                returned.set()
                shift.hand_back()
                break
        if ended.done():
            ended.result()
    finally:
        returned.set()
    return replace(shift.tally, unsent=len(hand.answers))
