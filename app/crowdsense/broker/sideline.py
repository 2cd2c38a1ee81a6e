"""A process beside the service, for long computations on the database.

In a thread they would hold the interpreter's lock, for which a vote waits at each of its many
steps. The process starts when it is first needed, and ends when its input closes, so also when the
service is killed. It reads pickled calls and writes their pickled results.
"""

import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from crowdsense.broker.children import command, give_way
from crowdsense.errors import Refusal, Unavailable
from crowdsense.store.database import OUTAGES, STATEMENT_SECONDS, Database, open_database


class Failed(Exception):
    """Its message is the traceback from the other process."""


class Sideline:
    """For one thread, but for `kill`."""

    def __init__(self, database: Database) -> None:
        self._url = database.writer.url
        self._process: subprocess.Popen[bytes] | None = None

    def call[T](self, work: Callable[[Database, str], T], project: str) -> T:
        if self._process is None:
            self._process = subprocess.Popen(
                command(__name__), stdin=subprocess.PIPE, stdout=subprocess.PIPE
            )
        process: Any = self._process
        try:
            pickle.dump((self._url, work, project), process.stdin)
            process.stdin.flush()
            result: T | Exception = pickle.load(process.stdout)
        except OSError, EOFError, pickle.UnpicklingError:
            self.stop()
            raise Failed(f"The process ended with status {process.returncode}.") from None
        if isinstance(result, Exception):
            raise result
        return result

    def kill(self) -> None:
        if process := self._process:
            process.kill()

    def stop(self) -> None:
        self.kill()
        if self._process:
            with suppress(BrokenPipeError), self._process:
                self._process = None


def main() -> None:
    give_way()
    database = None
    with suppress(EOFError, BrokenPipeError):
        while True:
            url, work, project = pickle.load(sys.stdin.buffer)
            try:
                database = database or open_database(url, create=False, patience=STATEMENT_SECONDS)
                result = work(database, project)
            except Refusal as refusal:
                result = refusal
            except OUTAGES as error:
                result = Unavailable("database_unavailable", str(getattr(error, "orig", error)))
            except Exception:
                result = Failed(traceback.format_exc())
            pickle.dump(result, sys.stdout.buffer)
            sys.stdout.flush()
