"""Replicas under load, for a fault to be done to, and the check of the books afterwards."""

import asyncio
import json
import os
import secrets
import subprocess
import sys
from collections.abc import Coroutine, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from random import Random
from tempfile import TemporaryFile
from threading import Thread
from time import monotonic, sleep
from typing import Any

from benchmarks.faults.callers import Callers, Ledger
from benchmarks.faults.relay import Relay
from crowdsense.cli.child import Service, running_service
from crowdsense.client import Client
from tests.postgres import free_port

RECOVERY_SECONDS = 90


@dataclass(frozen=True)
class Report:
    ledger: Ledger
    lost: int
    doubled: int
    # From the end of a fault until every replica has committed for both projects again.
    recovery_seconds: float
    verified: bool
    # Lines of the replicas' logs.
    errors: list[str]

    @property
    def sound(self) -> bool:
        trouble = self.lost or self.doubled or self.ledger.wrong or self.ledger.failures["hung"]
        return self.verified and not trouble and not self.errors


class Rig:
    callers: Callers

    def __init__(self, stack: ExitStack) -> None:
        self.stack, self.rng = stack, Random(1)
        self.replicas: dict[int, Service] = {}
        self._recovery = 0.0
        self._token = secrets.token_urlsafe()
        self._log = stack.enter_context(TemporaryFile("a+"))  # noqa: SIM115
        self._loop = stack.enter_context(_loop_in_thread())

    def do[T](self, step: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(step, self._loop).result()

    def relay(self, port: int) -> Relay:
        relay = self.do(Relay(port).start())
        self.stack.callback(lambda: self.do(relay.close()))
        return relay

    def start(self, database: str, *, relayed: bool = False, **settings: str) -> list[Relay]:
        """Two replicas and their callers. Returns any relays between them."""
        self._database, self._settings = database, {"admin_token": self._token, **settings}
        self.stack.callback(self._stop_replicas)
        self._running: dict[int, ExitStack] = {}
        for _ in range(2):
            self.restart(free_port())
        relays = [self.relay(port) for port in self.replicas] if relayed else []
        ports = [relay.port for relay in relays] or self.replicas
        with self.admin() as admin:
            self.callers = Callers(admin, [f"http://127.0.0.1:{port}" for port in ports])
        self._load = asyncio.run_coroutine_threadsafe(self.callers.run(), self._loop)
        self.stack.callback(self._load.cancel)
        self.recover()
        self._recovery = 0
        return relays

    def restart(self, port: int) -> None:
        if port in self._running:
            self._running[port].close()
        self._running[port] = ExitStack()
        service = running_service(self._database, self._log, port=port, **self._settings)
        self.replicas[port] = self._running[port].enter_context(service)

    def admin(self) -> Client:
        return Client(next(iter(self.replicas.values())).url, self._token, trust_env=False)

    def pause(self) -> None:
        """So that a fault comes at a random moment of a transaction."""
        sleep(self.rng.uniform(0.05, 0.5))

    def until(self, reached: Any, what: str) -> float:
        began = monotonic()
        while not reached():
            if self._load.done():
                self._load.result()
            if monotonic() > began + RECOVERY_SECONDS:
                raise TimeoutError(f"No {what}. Failures: {self.callers.ledger.failures}")
            sleep(0.01)
        return monotonic() - began

    def refusals(self) -> None:
        """Wait until a caller has been told that the database is away."""
        failures = self.callers.ledger.failures
        before = failures["database_unavailable"]
        self.until(lambda: failures["database_unavailable"] > before, "503")

    def recover(self) -> None:
        since, sent_at = monotonic(), self.callers.ledger.sent_at
        lines = 2 * len(self.replicas)
        waited = self.until(lambda: sum(at > since for at in [*sent_at.values()]) == lines, "work")
        self._recovery = max(self._recovery, waited)

    def stop(self) -> None:
        self.callers.stopping = True
        self._load.result(RECOVERY_SECONDS)

    def report(self) -> Report:
        self.stop()
        with self.admin() as admin:
            self.until(lambda: not admin.project("pull").refit_due, "fit")
            lost, doubled = self.callers.ledger.losses(admin)
        verify = subprocess.run(
            [sys.executable, "-m", "crowdsense", "verify"],
            env=os.environ | {"CROWDSENSE_DATABASE_URL": self._database},
            stdout=subprocess.DEVNULL,
        )
        self._log.seek(0)
        errors = [line for line in self._log if _is_error(line)]
        clean = verify.returncode == 0
        return Report(self.callers.ledger, lost, doubled, self._recovery, clean, errors)

    def _stop_replicas(self) -> None:
        for running in self._running.values():
            running.close()


def _is_error(line: str) -> bool:
    return not line.startswith("{") or json.loads(line)["level"] == "error"


@contextmanager
def _loop_in_thread() -> Iterator[asyncio.AbstractEventLoop]:
    loop, done = asyncio.new_event_loop(), asyncio.Event()

    def run() -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            runner.run(done.wait())

    thread = Thread(target=run)
    thread.start()
    try:
        yield loop
    finally:
        loop.call_soon_threadsafe(done.set)
        thread.join()
