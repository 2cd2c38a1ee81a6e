"""Resident memory under a long, mixed load. It is read from Linux's /proc."""

from argparse import Namespace
from collections.abc import Callable
from time import perf_counter

from benchmarks.harness import Connection
from benchmarks.targets.loads import Load
from benchmarks.targets.rates import Rows, loaded
from benchmarks.usage import resident_megabytes
from crowdsense.cli.child import running_service

STRETCHES = 10


def soak(new_database: Callable[[], str], options: Namespace) -> Rows:
    """Half of 64 clients work under the default policy, and half under the adaptive one."""
    with running_service(new_database()) as service:
        halves = [loaded(service, name, 32, policy=name) for name in ("crowdsense", "adaptive")]

        async def turn(connection: Connection, number: int) -> None:
            await halves[number % 2].turn(connection, number)

        load, readings, began, requests = Load(service.url, 64, turn), [], perf_counter(), []
        for _ in range(STRETCHES):
            requests.append(load.run(options.soak / STRETCHES).requests_a_second)
            readings.append(resident_megabytes(service.process.pid))
        seconds = perf_counter() - began
    own, together = zip(*readings, strict=True)
    for name, values in (
        (f"Memory of the service in each tenth of {seconds:.0f} s, MB", own),
        ("With the process that fits models, MB", together),
        ("Requests a second meanwhile", requests),
    ):
        yield name, ", ".join(f"{value:.0f}" for value in values)
