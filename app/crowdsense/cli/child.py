"""`crowdsense serve` as a child process on a loopback port."""

import os
import secrets
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import IO

from crowdsense.errors import CannotStart


@dataclass(frozen=True)
class Service:
    url: str
    token: str
    process: subprocess.Popen[str]


@contextmanager
def running_service(
    database_url: str, log: IO[str] | None = None, *, port: int = 0, **settings: str
) -> Iterator[Service]:
    """The child sees only the settings given here, so it cannot reach the user's own data."""
    settings = {"database_url": database_url, "admin_token": secrets.token_urlsafe(), **settings}
    environment = {
        name: value
        for name, value in os.environ.items()
        if not name.upper().startswith("CROWDSENSE_")
    }
    environment |= {f"CROWDSENSE_{name.upper()}": value for name, value in settings.items()}
    command = [sys.executable, "-m", "crowdsense", "serve", "--port", str(port)]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=log, text=True
    ) as process:
        try:
            banner = process.stdout.readline() if process.stdout else ""
            if not banner:
                raise CannotStart("The service stopped while starting.")
            yield Service(banner.split()[-1], settings["admin_token"], process)
        finally:
            process.terminate()
            process.communicate()
