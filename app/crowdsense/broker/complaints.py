"""Logging a failure of work that runs in the background, and will be tried again."""

from logging import Logger

from crowdsense.errors import Unavailable
from crowdsense.store.database import OUTAGES


def complain(log: Logger, what: str, error: Exception) -> None:
    """An outage is a warning. Anything else is a bug, and gets its traceback."""
    if isinstance(error, (Unavailable, *OUTAGES)):
        log.warning("%s: %s", what, getattr(error, "orig", error))
    else:
        log.error("%s.", what, exc_info=error)
