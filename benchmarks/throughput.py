"""Requests a second, beside an empty FastAPI route driven by the same client in the same run.

`writes`: each client posts an item and answers its asks, so every request is a durable commit.
`workers`: each client is a labeler who fetches an ask and votes, on a backlog.
`pull` and `roster`: as `workers`, under that routing, and each vote returns the next ask.

With --webhook, every decision goes to a receiver in another process. `behind` is how many it
still lacks when the load stops, and `catch-up s` is how long those take to arrive.
"""

import argparse
import asyncio
import subprocess
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import count, product
from math import inf
from statistics import quantiles
from time import perf_counter

import uvloop

from benchmarks.harness import PAYLOAD, Connection, databases
from crowdsense.cli.child import running_service
from crowdsense.client import Client
from crowdsense.replay.crowds import Crowd
from crowdsense.replay.simulation import Simulation
from crowdsense.schemas.policies import POLICY_NAMES
from tests.postgres import free_port

# One turn of a client's loop, given its connection and its number.
Turn = Callable[[Connection, int], Awaitable[None]]
PATTERNS = 2_000
WAIT_SECONDS = 0.2
CATCH_UP_SECONDS = 120


async def measure(urls: list[str], clients: int, seconds: float, turn: Turn) -> list[float]:
    """Requests a second, then the median and the 99th percentile of latency in milliseconds."""
    connections = [await Connection.open(urls[n % len(urls)]) for n in range(clients)]

    async def loop(number: int, until: float) -> None:
        while perf_counter() < until:
            await turn(connections[number], number)

    for duration in (1, seconds):  # The first round warms up.
        for connection in connections:
            connection.seconds.clear()
        started = perf_counter()
        await asyncio.gather(*(loop(n, started + duration) for n in range(clients)))
    elapsed = perf_counter() - started
    for connection in connections:
        connection.close()
    latencies = [1000 * each for connection in connections for each in connection.seconds]
    percentiles = quantiles(latencies, n=100)
    return [len(latencies) / elapsed, percentiles[49], percentiles[98]]


def vote_of(crowd: Crowd, item: str, labeler: str) -> str:
    return crowd.votes[f"item-{int(item.rpartition('-')[2]) % PATTERNS + 1}"][labeler]


def writes(project: str, token: str, crowd: Crowd) -> Turn:
    numbers = count()

    async def turn(connection: Connection, _: int) -> None:
        new = {"id": str(next(numbers)), "payload": PAYLOAD}
        await connection.post_and_answer(project, token, new, partial(vote_of, crowd))

    return turn


def workers(project: str, tokens: dict[str, str], crowd: Crowd) -> Turn:
    async def turn(connection: Connection, number: int) -> None:
        labeler = crowd.labelers[number]
        label_of = partial(vote_of, crowd)
        await connection.fetch_and_vote(project, labeler, tokens[labeler], WAIT_SECONDS, label_of)

    return turn


def chained(project: str, tokens: dict[str, str], crowd: Crowd) -> Turn:
    held: dict[str, dict | None] = {}

    async def turn(connection: Connection, number: int) -> None:
        labeler = crowd.labelers[number]
        token = tokens[labeler]
        if ask := held.get(labeler):
            item = ask["item"]
            vote = {"item": item, "label": vote_of(crowd, item, labeler), "next": True}
            found = (await connection.post(f"/v1/projects/{project}/votes", token, vote))["next"]
        else:
            found = await connection.next_ask(project, token, WAIT_SECONDS)
        held[labeler] = found["ask"]

    return turn


async def empty(connection: Connection, _: int) -> None:
    await connection.post("/empty", "none")


@contextmanager
def server(module: str) -> Iterator[str]:
    port = str(free_port())
    command = [sys.executable, "-m", "uvicorn", f"benchmarks.{module}:app", "--port", port]
    with subprocess.Popen([*command, "--no-access-log"], stderr=subprocess.PIPE) as process:
        try:
            next(line for line in process.stderr or () if b"Uvicorn running" in line)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.terminate()


async def delivery_lag(receiver: str, project: str, decisions: int) -> tuple[int, float]:
    """How many decisions the receiver lacks now, and the seconds until it has them all."""
    started = perf_counter()
    with closing(await Connection.open(receiver)) as connection:
        behind = lacking = decisions - await connection.get(f"/{project}", None)
        while lacking > 0:
            if perf_counter() - started > CATCH_UP_SECONDS:
                return behind, inf
            await asyncio.sleep(0.02)
            lacking = decisions - await connection.get(f"/{project}", None)
    return behind, perf_counter() - started


def prepare(
    admin: Client, project: str, loop: str, clients: int, options: argparse.Namespace
) -> Turn:
    crowd = Simulation(PATTERNS, options.labelers if loop == "writes" else clients, seed=1).crowd()
    routing = "pull" if loop == "pull" else "roster"
    policy = {"name": options.policy}
    admin.create_project(project, crowd.labels, seed=1, routing=routing, policy=policy)
    tokens = {name: admin.add_labeler(project, name).token for name in crowd.labelers}
    if loop == "writes":
        return writes(project, admin.issue_token("requester", project).token, crowd)
    admin.post_items(project, ({"id": str(n), "payload": PAYLOAD} for n in range(options.backlog)))
    return (workers if loop == "workers" else chained)(project, tokens, crowd)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    loops = ["writes", "workers", "pull", "roster"]
    parser.add_argument("--loop", choices=loops, nargs="+", default=["writes"])
    parser.add_argument("--policy", choices=POLICY_NAMES["label"], default="crowdsense")
    parser.add_argument("--clients", type=int, nargs="+", help="default: 1 8 64, or 8 64")
    parser.add_argument("--labelers", type=int, default=15, help="for `writes`")
    parser.add_argument("--backlog", type=int, default=30_000, help="items, for the other loops")
    parser.add_argument("--replicas", type=int, default=1)
    parser.add_argument("--seconds", type=float, default=10)
    parser.add_argument("--webhook", action="store_true")
    options = parser.parse_args()
    only_writes = {*options.loop} == {"writes"}
    options.clients = options.clients or ([1, 8, 64] if only_writes else [8, 64])
    if not only_writes and min(options.clients) < 3:
        parser.error("every loop but `writes` needs at least 3 clients")
    return options


def main() -> None:
    options = read_options()
    with ExitStack() as stack:
        yardstick = stack.enter_context(server("empty_route"))
        receiver = stack.enter_context(server("receiver")) if options.webhook else None
        database = stack.enter_context(databases(options.database))()
        settings = {"webhook_allow_private": "true"} if receiver else {}
        first = stack.enter_context(running_service(database, **settings))
        urls = [first.url] + [
            stack.enter_context(running_service(database, admin_token=first.token, **settings)).url
            for _ in range(options.replicas - 1)
        ]
        admin = stack.enter_context(Client(first.url, first.token, trust_env=False))
        head = "loop     clients  requests/s  votes/s  p50 ms  p99 ms  empty route/s  ratio"
        print(head + ("  decisions  behind  catch-up s" if receiver else ""))
        for number, (clients, loop) in enumerate(product(options.clients, options.loop)):
            project = f"{loop}-{number}"
            turn = prepare(admin, project, loop, clients, options)
            if receiver:
                admin.create_webhook(project, f"{receiver}/{project}")
            started = perf_counter()
            rate, median, tail = uvloop.run(measure(urls, clients, options.seconds, turn))
            totals = admin.project(project).totals
            votes = totals.votes / (perf_counter() - started)
            lag = ""
            if receiver:
                decisions = totals.decided + totals.undecided
                behind, seconds = uvloop.run(delivery_lag(receiver, project, decisions))
                lag = f"  {decisions:9,}  {behind:6,}  {seconds:10.2f}"
            base, *_ = uvloop.run(measure([yardstick], clients, options.seconds / 2, empty))
            print(
                f"{loop:7}  {clients:7}  {rate:10,.0f}  {votes:7,.0f}  {median:6.1f}  {tail:6.1f}"
                f"  {base:13,.0f}  {rate / base:5.2f}{lag}",
                flush=True,
            )
            if loop != "writes" and not totals.queued:
                print("The backlog ran out, so these rates are too low.", file=sys.stderr)


if __name__ == "__main__":
    main()
