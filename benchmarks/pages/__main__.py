"""Time every page on a very large project, then the votes with and without an open dashboard.

A watcher stands for an open overview. It fetches the page every two seconds, which is as often as
the page's script ever does. Rounds with and without watchers take turns. They are short and many,
so that a change in the machine's speed reaches both alike.
"""

import argparse
import asyncio
import re
from contextlib import ExitStack, closing
from html import unescape
from math import exp, log, sqrt
from statistics import fmean, median, stdev
from time import perf_counter

import httpx
import uvloop

from benchmarks.harness import Connection, databases, in_background, table_head, table_row
from benchmarks.pages import project
from crowdsense.cli.child import Service, running_service
from crowdsense.client import Client
from crowdsense.store.database import open_database
from crowdsense.store.migrate import migrate
from tests.visitor import Visitor

HOME = f"/projects/{project.NAME}"
PAUSE_SECONDS = 2
REPEATS = 20
VOTERS = 8


def addresses(admin: Client, ended: int) -> dict[str, str]:
    crowd = sorted(admin.labelers(project.NAME), key=lambda each: each.votes)
    longest = max(map(str, range(1, 200)), key=lambda n: len(admin.item(project.NAME, n).votes))
    # Paused at once, so that nothing is ever sent.
    webhook = admin.create_webhook(project.NAME, "http://127.0.0.1:9/").id
    admin.change_webhook(project.NAME, webhook, active=False)
    return {
        "Sign in": "/sign-in",
        "Projects": "/",
        "Overview": HOME,
        "Stuck items": f"{HOME}/stuck",
        "Labelers": f"{HOME}/labelers",
        "Labelers, last page by speed": f"{HOME}/labelers?sort=speed&cursor={len(crowd) - 50}",
        "The busiest labeler": f"{HOME}/labelers/{crowd[-1].id}",
        "A usual labeler": f"{HOME}/labelers/{crowd[len(crowd) // 2].id}",
        "Items": f"{HOME}/items",
        "Items that are open": f"{HOME}/items?status=open",
        "Items that are queued": f"{HOME}/items?status=queued",
        "Items by decision, far in": f"{HOME}/items?label=no&cursor={ended // 2}",
        "Items by labeler, newest first": f"{HOME}/items?labeler={crowd[0].id}&order=newest",
        "Items whose audit was dropped": f"{HOME}/items?audit=dropped",
        "Search by id": f"{HOME}/items?search={ended}",
        "Search, no match": f"{HOME}/items?search=nowhere",
        "Search, all filters": f"{HOME}/items?search=nowhere&label=no&labeler={crowd[-1].id}",
        "An item with many votes": f"{HOME}/items/{longest}",
        **{
            step.capitalize(): f"{HOME}/{step}"
            for step in ("files", "invite", "replay", "settings", "webhooks")
        },
        "A webhook": f"{HOME}/webhooks/{webhook}",
        "Tokens": "/tokens",
        "Labeling page": "/label",
    }


def milliseconds(visitor: Visitor, address: str) -> float:
    began = perf_counter()
    visitor.get(address).raise_for_status()
    return 1000 * (perf_counter() - began)


def time_pages(visitor: Visitor, pages: dict[str, str]) -> None:
    print(table_head("Page", "First, ms", "Median", "Slowest"))
    for name, address in pages.items():
        first, *later = (milliseconds(visitor, address) for _ in range(1 + REPEATS))
        print(
            table_row(name, *(f"{each:.0f}" for each in (first, median(later), max(later)))),
            flush=True,
        )
    began, address, requests = perf_counter(), pages["Search, no match"], 0
    while address:
        found = re.search(r'rel="next" href="([^"]+)"', visitor.get(address).text)
        address, requests = found and unescape(found[1]), requests + 1
    print(f"\nSearching every item took {perf_counter() - began:.1f} s, in {requests} requests.")


async def votes_a_second(
    service: Service, cookies: httpx.Cookies, watchers: int, seconds: float
) -> float:
    """Each voter takes an open item and answers its asks, on the labelers' behalf."""
    path, cast = f"/v1/projects/{project.NAME}", 0
    taken: set[str] = set()
    waiting: list[dict] = []
    turn = asyncio.Lock()

    async def next_item(connection: Connection) -> dict:
        async with turn:
            while not waiting:
                page = await connection.get(f"{path}/items?status=open", service.token)
                if not page["data"]:
                    raise RuntimeError("Every item has ended. Take more --items or fewer --rounds.")
                waiting.extend(item for item in page["data"] if item["id"] not in taken)
                taken.update(item["id"] for item in waiting)
            return waiting.pop()

    async def vote(until: float) -> None:
        nonlocal cast
        with closing(await Connection.open(service.url)) as connection:
            while perf_counter() < until:
                item = await next_item(connection)
                while item["asks"]:
                    name, labeler = item["id"], item["asks"][0]
                    ballot = {
                        "item": name,
                        "labeler": labeler,
                        "label": project.vote_of(name, labeler),
                    }
                    item = await connection.post(f"{path}/votes", service.token, ballot)
                    cast += 1

    async def watch(number: int) -> None:
        await asyncio.sleep(PAUSE_SECONDS * (number + 0.5) / watchers)
        while True:
            (await browser.get(HOME)).raise_for_status()
            await asyncio.sleep(PAUSE_SECONDS)

    options = {"base_url": service.url, "cookies": cookies, "trust_env": False, "verify": False}
    async with httpx.AsyncClient(**options) as browser, in_background(map(watch, range(watchers))):
        began = perf_counter()
        await asyncio.gather(*(vote(began + seconds) for _ in range(VOTERS)))
        return cast / (perf_counter() - began)


def time_votes(service: Service, visitor: Visitor, options: argparse.Namespace) -> None:
    def rate(watchers: int) -> float:
        return uvloop.run(votes_a_second(service, visitor.cookies, watchers, options.seconds))

    print(f"\n{table_head('Open dashboards', 'Votes/s', 'With none', 'Ratio', '95% interval')}")
    rate(0)
    for watchers in options.watchers:
        pairs = [(rate(watchers), rate(0)) for _ in range(options.rounds)]
        logs = [log(watched / alone) for watched, alone in pairs]
        mean, error = fmean(logs), 2 * stdev(logs) / sqrt(len(logs))
        rates = (f"{fmean(each):,.0f}" for each in zip(*pairs, strict=True))
        interval = f"{exp(mean - error):.2f} to {exp(mean + error):.2f}"
        print(table_row(watchers, *rates, f"{exp(mean):.2f}", interval), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--policy", choices=["crowdsense", "adaptive"], default="crowdsense")
    parser.add_argument("--items", type=int, default=1_000_000, help="nine in ten have ended")
    parser.add_argument("--labelers", type=int, default=1_000)
    parser.add_argument("--watchers", type=int, nargs="*", default=[1, 3])
    parser.add_argument("--rounds", type=int, default=40, help="with watchers, and without")
    parser.add_argument("--seconds", type=float, default=PAUSE_SECONDS, help="of one round")
    options = parser.parse_args()
    queued = options.items // 10
    with ExitStack() as stack:
        url = stack.enter_context(databases(options.database))()
        with closing(open_database(url)) as database:
            migrate(database)
            project.build(
                database, options.items - queued, queued, options.labelers, options.policy
            )
        service = stack.enter_context(running_service(url, webhook_allow_private="true"))
        admin = stack.enter_context(Client(service.url, service.token, trust_env=False))
        visitor = stack.enter_context(closing(Visitor(service.url, service.token)))
        print(f"{admin.project(project.NAME).totals}\n", flush=True)
        time_pages(visitor, addresses(admin, options.items - queued))
        time_votes(service, visitor, options)


if __name__ == "__main__":
    main()
