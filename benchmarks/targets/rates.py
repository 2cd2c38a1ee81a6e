"""Requests a second, against an empty route, and as a project grows."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from itertools import count

from benchmarks import throughput
from benchmarks.harness import PAYLOAD, Connection
from benchmarks.pages import project
from benchmarks.targets.loads import Load, in_turns, ratio, spread
from crowdsense.cli.child import Service, running_service
from crowdsense.client import Client
from crowdsense.store.database import open_database
from crowdsense.store.migrate import migrate

Rows = Iterator[tuple[str, str]]
SMALL = 10_000


def loaded(
    service: Service,
    name: str,
    clients: int,
    loop: str = "writes",
    policy: str = "crowdsense",
    labelers: int = 15,
) -> Load:
    """On a new project of that name."""
    options = Namespace(policy=policy, labelers=labelers, backlog=60_000)
    with Client(service.url, service.token, trust_env=False) as admin:
        return Load(service.url, clients, throughput.prepare(admin, name, loop, clients, options))


def rates(new_database: Callable[[], str], options: Namespace) -> Rows:
    with throughput.server("empty_route") as empty, running_service(new_database()) as service:
        loads = {
            "empty 64": Load(empty, 64, throughput.empty),
            "64": loaded(service, "64", 64),
            "adaptive": loaded(service, "adaptive", 64, policy="adaptive"),
            "many": loaded(service, "many", 64, labelers=1_000),
            "empty 8": Load(empty, 8, throughput.empty),
            "8": loaded(service, "8", 8),
        }
        found = in_turns(loads, options.rounds, options.seconds)
    for clients in ("64", "8"):
        own = found[clients]
        yield (
            f"Requests a second, {clients} clients",
            spread([r.requests_a_second for r in own], ",.0f"),
        )
        yield "The same, as a share of the empty route's", ratio(own, found[f"empty {clients}"])
    yield "p99 of a vote at 8 clients, ms", spread([r.vote_p99_ms for r in found["8"]], ".1f")
    yield "The adaptive policy's rate over the default's", ratio(found["adaptive"], found["64"])
    yield "The rate with 15 labelers over that with 1,000", ratio(found["64"], found["many"])


def routings(new_database: Callable[[], str], options: Namespace) -> Rows:
    """Here each client is a labeler, whose vote returns their next ask."""
    with running_service(new_database()) as service:
        loads = {loop: loaded(service, loop, 64, loop) for loop in ("roster", "pull")}
        roster, pull = in_turns(loads, options.rounds, options.seconds).values()
    yield "Requests a second under `roster` over `pull`", ratio(roster, pull)
    yield "Votes a second under `roster` over `pull`", ratio(roster, pull, "votes_a_second")


def filled(new_database: Callable[[], str], items: int, policy: str = "crowdsense") -> str:
    """A database whose project has so many ended items, and 15 labelers."""
    with closing(open_database(url := new_database())) as database:
        migrate(database)
        project.build(database, items, 0, 15, policy)
    return url


def going_on(service: Service, clients: int) -> Load:
    """More items for the project of `filled`."""
    with Client(service.url, service.token, trust_env=False) as admin:
        token = admin.issue_token("requester", project.NAME).token
    numbers = count(10**8)

    async def turn(connection: Connection, _: int) -> None:
        new = {"id": str(next(numbers)), "payload": PAYLOAD}
        await connection.post_and_answer(project.NAME, token, new, project.vote_of)

    return Load(service.url, clients, turn)


def sizes(new_database: Callable[[], str], options: Namespace) -> Rows:
    """Each size has a database and a service of its own."""
    with ExitStack() as stack:
        urls = {
            name: filled(new_database, n)
            for name, n in [("small", SMALL), ("large", options.items)]
        }
        loads = {
            name: going_on(stack.enter_context(running_service(url)), 64)
            for name, url in urls.items()
        }
        small, large = in_turns(loads, options.rounds, options.seconds).values()
    yield f"The rate with {SMALL:,} items over that with {options.items:,}", ratio(small, large)
