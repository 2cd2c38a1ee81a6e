"""What the processes that work for the service have in common."""

import os
import signal
import sys

STOPS = (signal.SIGINT, signal.SIGTERM)


def command(module: str) -> tuple[str, ...]:
    """Runs the module's `main`. -P keeps the working folder off the module path."""
    return sys.executable, "-P", "-c", f"from {module} import main; main()"


def give_way() -> None:
    """The service gets the cores first."""
    # Ctrl-C and systemd signal these processes too, but it is for the service to end its jobs.
    for number in STOPS:
        signal.signal(number, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(10)
