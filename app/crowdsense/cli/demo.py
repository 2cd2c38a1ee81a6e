"""`crowdsense demo`."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx
from rich.console import Console
from rich.progress import track
from rich.table import Table

from crowdsense.cli import demo_crowd, demo_task
from crowdsense.cli.child import Service, running_service
from crowdsense.cli.demo_task import PROJECT
from crowdsense.cli.options import fail
from crowdsense.client import Client, Labeler
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.scores import agreement
from crowdsense.replay.simulation import Simulation

_AUDIT_RATE = 0.1
_STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def run(items: int, labelers: int, epsilon: float, seed: int, port: int, live: bool) -> None:
    simulation = Simulation(items, labelers, seed, demo_task.LABELS)
    console = Console(highlight=False)
    _exit_on_signal(130)
    with _scratch_service(port) as (service, client):
        console.print(f"{items:,} items and {labelers} simulated labelers, through {service.url}")
        client.create_project(
            PROJECT,
            simulation.labels,
            policy={"epsilon": epsilon},
            seed=seed,
            audit_rate=_AUDIT_RATE,
            **demo_task.SETTINGS,
        )
        tokens = {
            name: client.add_labeler(PROJECT, name, price=demo_crowd.price(name, skill)).token
            for name, skill in simulation.skills.items()
        }
        _first_run(client, simulation, console)
        if live:
            later = islice(replace(simulation, items=sys.maxsize).cases(), items, None)
            with demo_crowd.LiveCrowd(client, service.url, tokens, later, seed) as crowd:
                # From here on, stopping is how the demo is meant to end.
                _exit_on_signal(0)
                _announce(service, crowd.invitation())
                crowd.work()


def _exit_on_signal(status: int) -> None:
    def stop(*_: object) -> None:
        # A second Ctrl-C must not cut the clearing up short.
        for each in _STOPS:
            signal.signal(each, signal.SIG_IGN)
        sys.exit(status)

    for each in _STOPS:
        signal.signal(each, stop)


@contextmanager
def _scratch_service(port: int) -> Iterator[tuple[Service, Client]]:
    with (
        TemporaryDirectory(prefix="crowdsense-demo-") as folder,
        running_service(f"sqlite:///{Path(folder, 'demo.db')}", port=port) as service,
        # A proxy from the environment would not reach a port on this machine's loopback.
        Client(service.url, service.token, retries=2, trust_env=False) as client,
    ):
        try:
            yield service, client
        except httpx.TransportError:
            fail("The demo's service has stopped.")


def _first_run(client: Client, simulation: Simulation, console: Console) -> None:
    crowd = simulation.crowd()
    client.post_items(PROJECT, map(demo_task.item, simulation.cases()))
    decisions = {
        item: _answer_asks(client, crowd, item)
        for item in track(crowd.votes, "Voting", console=console)
    }
    stats = client.stats(PROJECT)
    spent, full = stats.work.votes, crowd.total_votes
    console.print(_weights(list(client.labelers(PROJECT)), simulation.skills))
    console.print(
        f"Votes asked for: {spent:,} of {full:,}, or {spent / len(decisions):.2f} an item"
    )
    console.print(f"Votes saved: [bold]{1 - spent / full:.1%}")
    if (agreed := agreement(crowd, decisions)) is not None:
        console.print(f"Agreement with the full crowd: [bold]{agreed:.1%}")
    if stats.audit.votes:
        console.print(f"Votes for audits, on top of those: {stats.audit.votes:,}")


def _announce(service: Service, invitation: str) -> None:
    # Not through rich, which would break a long link over two lines.
    print(
        "\nThe project is live, and the crowd goes on voting.",
        f"  Watch it         {service.url}/sign-in?next=/projects/{PROJECT}#token={service.token}",
        f"  Join the crowd   {invitation}",
        "Press Ctrl-C to stop. The demo's data is then removed.",
        sep="\n",
        flush=True,
    )


def _answer_asks(client: Client, crowd: Crowd, name: str) -> str | None:
    item = client.item(PROJECT, name)
    while item.asks:
        labeler = item.asks[0]
        item = client.vote_for(PROJECT, name, labeler, crowd.votes[name][labeler])
    return str(item.decision.label) if item.decision and item.decision.label else None


def _weights(labelers: list[Labeler], skills: dict[str, float]) -> Table:
    table = Table("Labeler", title="The labelers' weights")
    for heading in ("Agreed (a)", "Voted (c)", "Weight", "Simulated skill"):
        table.add_column(heading, justify="right")
    for each in sorted(labelers, key=lambda labeler: -labeler.quality):
        figures = (str(each.a), str(each.c), f"{each.quality:.3f}", f"{skills[each.id]:.2f}")
        table.add_row(each.id, *figures)
    return table
