"""Votes a second for each kind of question, against plain labels, and the time of what reads them.

Each client is a labeler who pulls work and gets the next ask with each vote. The projects take
turns in short rounds, so that the machine's slow spells fall on all alike.
"""

import argparse
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial
from itertools import product
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

import uvloop

from benchmarks.harness import PAYLOAD, Connection, databases, table_head, table_row
from benchmarks.throughput import WAIT_SECONDS, Turn, measure
from crowdsense.cli.child import running_service
from crowdsense.client import Client
from tests.visitor import Visitor

LABELS = {"labels": ["yes", "no"]}
NUMBERS = {"kind": "number", "scale": {"min": -10, "max": 10, "tolerance": 0.5}}
PAIRS = {"kind": "pair", "policy": {"name": "random", "n": 1}}
# The settings, the gold items, and the candidates to choose among.
PROJECTS: dict[str, tuple[dict[str, Any], int, int]] = {
    "labels": (LABELS, 0, 0),
    "labels, gold": (LABELS, 5_000, 0),
    "numbers": (NUMBERS, 0, 0),
    "numbers, gold": (NUMBERS, 5_000, 0),
    "pairs, posted": ({"kind": "pair"}, 0, 0),
    "pairs, chosen among 100": (PAIRS, 0, 100),
    "pairs, chosen among 1,000": (PAIRS, 0, 1_000),
}


def truth(name: str) -> float:
    return Random(name).uniform(-3, 3)


def answer(kind: str, value: float) -> str | float:
    if kind == "number":
        return round(min(max(value, -10), 10), 1)
    return (("left", "right") if kind == "pair" else ("yes", "no"))[value < 0]


def prepare(admin: Client, name: str, case: str, labelers: int, backlog: int) -> Turn:
    settings, gold, candidates = PROJECTS[case]
    kind = admin.create_project(name, seed=1, routing="pull", **settings).kind
    tokens = [admin.add_labeler(name, f"w{n}").token for n in range(labelers)]
    rng, held = Random(1), dict[int, Any]()

    def payload() -> dict[str, str]:
        sides = {side: f"c{rng.randrange(100)}" for side in ("left", "right")}
        return PAYLOAD | sides if kind == "pair" else PAYLOAD

    if candidates:
        admin.add_candidates(name, (f"c{n}" for n in range(candidates)), comparisons=backlog)
    else:
        admin.post_items(name, ({"id": str(n), "payload": payload()} for n in range(backlog)))
    known = {f"g{n}": answer(kind, truth(f"g{n}")) for n in range(gold)}
    admin.post_items(name, ({"id": g, "payload": PAYLOAD, "gold": known[g]} for g in known))

    async def turn(connection: Connection, number: int) -> None:
        if not (ask := held.get(number)):
            found = await connection.next_ask(name, tokens[number], WAIT_SECONDS)
        else:
            sides = [truth(ask["payload"][side]) for side in ("left", "right") if kind == "pair"]
            value = sides[0] - sides[1] if sides else truth(ask["item"])
            label = answer(kind, rng.gauss(value, 0.3 + number % 5 * 0.3))
            vote = {"item": ask["item"], "label": label, "next": True}
            found = await connection.post(f"/v1/projects/{name}/votes", tokens[number], vote)
            found = found["next"]
        held[number] = found["ask"]

    return turn


def reads(
    admin: Client, browser: Visitor, names: dict[str, str]
) -> dict[str, Callable[[], object]]:
    labels, numbers = names["labels, gold"], names["numbers, gold"]
    voted = max(admin.items(labels, "decided"), key=lambda item: len(item.votes) * bool(item.gold))
    return {
        "Accuracy on gold, every labeler": lambda: [*admin.gold_scores(labels)],
        "Correcting a gold answer": partial(
            admin.set_gold, labels, voted.id, "no" if voted.gold == "yes" else "yes"
        ),
        "The threshold": partial(admin.calibrate_threshold, labels),
        "A calibrated item, after gold changed": partial(admin.calibrated, numbers, "0"),
        "The next one": partial(admin.calibrated, numbers, "1"),
        "Calibration, cross-validated": partial(admin.calibrate_numbers, numbers),
        "Exporting number decisions": lambda: [*admin.export(numbers, "decisions")],
        "A new tolerance": partial(admin.change_project, numbers, scale={"tolerance": 1}),
        "Ranking 100": partial(admin.ranking, names["pairs, chosen among 100"]),
        "Ranking 1,000": partial(admin.ranking, names["pairs, chosen among 1,000"]),
        "The Gold page, for labels": partial(browser.read, f"/projects/{labels}/gold"),
        "The Gold page, for numbers": partial(browser.read, f"/projects/{numbers}/gold"),
        "A labeler's page, with their line": partial(
            browser.read, f"/projects/{numbers}/labelers/w0"
        ),
        "The Ranking page, of 1,000": partial(
            browser.read, f"/projects/{names['pairs, chosen among 1,000']}/ranking"
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--labelers", type=int, default=16)
    parser.add_argument("--backlog", type=int, default=30_000)
    parser.add_argument("--rounds", type=int, default=7)
    options = parser.parse_args()
    with ExitStack() as stack:
        database = stack.enter_context(databases(options.database))()
        service = stack.enter_context(running_service(database))
        admin = stack.enter_context(Client(service.url, service.token, trust_env=False))
        names = {case: f"p{number}" for number, case in enumerate(PROJECTS)}
        size = options.labelers, options.backlog
        turns = {case: prepare(admin, name, case, *size) for case, name in names.items()}
        rates, tails = ({case: list[float]() for case in PROJECTS} for _ in range(2))
        for _, case in product(range(options.rounds), PROJECTS):
            before, began = admin.project(names[case]).totals.votes, perf_counter()
            *_, tail = uvloop.run(measure([service.url], options.labelers, 2, turns[case]))
            votes = admin.project(names[case]).totals.votes - before
            rates[case].append(votes / (perf_counter() - began))
            tails[case].append(tail)
        print(table_head("Project", "Votes a second", "Against labels", "p99 ms"))
        for case, found in rates.items():
            ratio = median(own / base for own, base in zip(found, rates["labels"], strict=True))
            cells = f"{median(found):,.0f}", f"{ratio:.2f}", f"{median(tails[case]):.0f}"
            print(table_row(case, *cells))
        print(f"\nVotes on gold: {admin.gold(names['numbers, gold']).accuracy.votes:,}\n")
        print(table_head("Request", "ms"))
        browser = stack.enter_context(closing(Visitor(service.url, service.token)))
        for title, call in reads(admin, browser, names).items():
            began = perf_counter()
            call()
            print(table_row(title, f"{1000 * (perf_counter() - began):,.0f}"))


if __name__ == "__main__":
    main()
