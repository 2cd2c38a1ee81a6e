"""The service's log on standard error: a JSON object a line, or plain text in a terminal."""

import logging
import sys

from structlog import processors, stdlib
from structlog.dev import ConsoleRenderer, plain_traceback
from structlog.typing import Processor


def start(level: str) -> None:
    # A traceback stays plain, since the richer ones print local variables, and so tokens.
    shown: list[Processor] = [processors.format_exc_info, processors.JSONRenderer()]
    if sys.stderr.isatty():
        shown = [ConsoleRenderer(exception_formatter=plain_traceback)]
    formatter = stdlib.ProcessorFormatter(
        foreign_pre_chain=[
            processors.TimeStamper("iso", key="timestamp"),
            stdlib.add_log_level,
            stdlib.ExtraAdder(),
        ],
        processors=[stdlib.ProcessorFormatter.remove_processors_meta, *shown],
    )
    handler = logging.StreamHandler()
    handler.setFormatter(formatter)
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.captureWarnings(True)
    logging.getLogger("crowdsense").setLevel(level.upper())
