"""The faults. Each starts what it needs, and does its harm a number of times."""

import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import sleep

import httpx

from benchmarks.faults.rig import Report, Rig
from benchmarks.harness import databases
from crowdsense.cli.child import Service
from tests.pgbouncer import running_pgbouncer
from tests.postgres import running_postgres

Scenario = Callable[[Rig, int], None]


class NoSmallDisk(Exception):
    """Mounting one takes Linux and root."""


def run(scenario: Scenario, times: int) -> Report:
    with ExitStack() as stack:
        rig = Rig(stack)
        scenario(rig, times)
        return rig.report()


def kill_replicas(kind: str, rig: Rig, times: int) -> None:
    rig.start(rig.stack.enter_context(databases(kind))())
    for _ in range(times):
        _kill_one(rig)


def _kill_one(rig: Rig) -> None:
    rig.pause()
    port = rig.rng.choice([*rig.replicas])
    rig.replicas[port].process.kill()
    rig.restart(port)
    rig.recover()


def stop_replicas(rig: Rig, times: int) -> None:
    """As a load balancer would, callers pass over a replica once it says that it is not ready."""
    rig.start(rig.stack.enter_context(databases("postgres"))(), drain_seconds="3")
    urls, probe = rig.callers.urls, rig.stack.enter_context(httpx.Client(trust_env=False))
    for _ in range(times):
        rig.pause()
        port, replica = rig.rng.choice([*rig.replicas.items()])
        replica.process.terminate()
        rig.until(lambda url=replica.url: probe.get(f"{url}/readyz").is_error, "draining")
        rig.callers.urls = [url for url in urls if url != replica.url]
        replica.process.wait()
        rig.restart(port)
        rig.callers.urls = urls
        rig.recover()


def stop_replicas_at_once(rig: Rig, times: int) -> None:
    """With no drain, as by default. A request that has begun is still answered."""
    rig.start(rig.stack.enter_context(databases("postgres"))())
    for number in range(times):
        rig.pause()
        port, replica = rig.rng.choice([*rig.replicas.items()])

        def slow_body(replica: Service = replica, name: str = f"late-{number}") -> Iterator[bytes]:
            yield b'{"payload": {}, '
            sleep(0.5)
            replica.process.terminate()
            sleep(1)
            yield f'"id": "{name}"}}'.encode()

        headers = {"Authorization": f"Bearer {replica.token}", "Content-Type": "application/json"}
        url = f"{replica.url}/v1/projects/roster/items"
        answer = httpx.post(url, content=slow_body(), headers=headers, trust_env=False, timeout=30)
        rig.callers.ledger.items.add(("roster", answer.raise_for_status().json()["id"]))
        rig.restart(port)
        rig.recover()


def crash_postgres(rig: Rig, times: int) -> None:
    server = rig.stack.enter_context(running_postgres())
    rig.start(server.new_database())
    for _ in range(times):
        _interrupt(rig, server.stop, server.start)


def _interrupt(rig: Rig, stop: Callable[[], None], start: Callable[[], None]) -> None:
    rig.pause()
    stop()
    try:
        rig.refusals()
        rig.pause()
    finally:
        start()
    rig.recover()


def cut_connections(rig: Rig, times: int) -> None:
    """In turn those to Postgres and those of the callers."""
    server = rig.stack.enter_context(running_postgres())
    relay = rig.relay(server.port)
    database = server.new_database().replace(f":{server.port}/", f":{relay.port}/")
    fronts = rig.start(database, relayed=True)
    for relays in [[relay], fronts] * times:
        rig.pause()
        for each in relays:
            rig.do(each.cut())
        rig.recover()


def silence_postgres(rig: Rig, times: int) -> None:
    """Neither side learns that the connections are gone, so Postgres keeps their locks."""
    server = rig.stack.enter_context(running_postgres())
    relay = rig.relay(server.port)
    rig.start(server.new_database().replace(f":{server.port}/", f":{relay.port}/"))
    for _ in range(times):
        _interrupt(rig, lambda: rig.do(relay.silence(True)), lambda: rig.do(relay.silence(False)))


def fill_disk(kind: str, rig: Rig, times: int) -> None:
    disk = rig.stack.enter_context(_small_disk())
    server = rig.stack.enter_context(running_postgres(disk)) if kind == "postgres" else None
    rig.start(server.new_database() if server else f"sqlite:///{disk}/crowdsense.db")

    def fill() -> None:
        with suppress(OSError), (disk / "ballast").open("wb", buffering=0) as ballast:
            while True:
                ballast.write(bytes(2**20))

    def free() -> None:
        sleep(1)
        (disk / "ballast").unlink()
        # Without room for its log Postgres stops, and it is for its supervisor to start it.
        if server and not (server.folder / "data" / "postmaster.pid").exists():
            server.start()

    for _ in range(times):
        _interrupt(rig, fill, free)


@contextmanager
def _small_disk() -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        mount = ["mount", "-t", "tmpfs", "-o", "size=400m", "tmpfs", folder]
        if (done := subprocess.run(mount, capture_output=True, text=True)).returncode:
            raise NoSmallDisk(done.stderr)
        try:
            yield Path(folder)
        finally:
            subprocess.run(["umount", folder], check=True)


def behind_pgbouncer(rig: Rig, times: int) -> None:
    """In turn a replica is killed, pgbouncer is, and Postgres crashes."""
    server = rig.stack.enter_context(running_postgres())
    bouncer = rig.stack.enter_context(running_pgbouncer(server))
    rig.start(bouncer.url(server.new_database()))
    for _ in range(times):
        _kill_one(rig)
        _interrupt(rig, bouncer.stop, bouncer.start)
        _interrupt(rig, server.stop, server.start)


# Each with the times that the benchmark does it.
SCENARIOS: dict[str, tuple[Scenario, int]] = {
    "kill": (partial(kill_replicas, "postgres"), 50),
    "kill-sqlite": (partial(kill_replicas, "sqlite"), 20),
    "drain": (stop_replicas, 10),
    "sigterm": (stop_replicas_at_once, 10),
    "crash": (crash_postgres, 10),
    "cut": (cut_connections, 20),
    "silence": (silence_postgres, 2),
    "disk": (partial(fill_disk, "postgres"), 3),
    "disk-sqlite": (partial(fill_disk, "sqlite"), 3),
    "pgbouncer": (behind_pgbouncer, 5),
}
