"""One call of a worker's function, and what can come of it."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from crowdsense.engine.kinds.kind import Unfit, Written
from crowdsense.engine.kinds.labels import Labels
from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.schemas.limits import NOTE_CHARACTERS
from crowdsense.schemas.votes import Ask

log = logging.getLogger("crowdsense.worker")


class Skip(Exception):
    """Raise it to pass on the item for good. The project's readers see `reason`."""

    def __init__(self, reason: str | None = None) -> None:
        super().__init__(reason)
        text = str(reason or "").replace("\0", "")[:NOTE_CHARACTERS]
        # The service refuses NUL and lone surrogates, and a model can put out both.
        self.reason = text.encode(errors="replace").decode() or None


class RetryLater(Exception):
    """Raise it on a rate limit. No call starts for `seconds`, and it is not held against anyone."""

    def __init__(self, seconds: float) -> None:
        super().__init__(seconds)
        self.seconds = float(seconds)


@dataclass(frozen=True)
class Failed:
    why: str
    """Fit for the project's readers. An exception's text can hold a key, so it is only logged."""


Result = str | Skip | RetryLater | Failed


def attempt(label_of: Callable[[Ask], Written], ask: Ask) -> Result:
    try:
        label = label_of(ask.model_copy(deep=True))
    except (Skip, RetryLater) as signal:
        return signal
    # Even SystemExit, which would only end this thread and look like a call that hangs.
    except BaseException as error:
        log.warning("Failed on %r: %r", ask.item, error, exc_info=log.isEnabledFor(logging.DEBUG))
        return Failed(f"The worker failed with {type(error).__name__}.")
    scale = ask.scale
    kind = Numbers(scale.min, scale.max, 0, scale.step) if scale else Labels(ask.labels)
    try:
        # As text, numpy's numbers pass as Python's do, and `True` or `None` does not.
        return kind.read(str(label) if scale else label)
    except Unfit:
        allowed = "a number on the scale" if scale else "one of the labels"
        log.warning("Failed on %r: %.200r is not %s", ask.item, label, allowed)
        return Failed(f"The worker's answer was not {allowed}.")
