"""A steady load of callers, and several such loads measured in turns."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from statistics import median, quantiles
from time import perf_counter

import uvloop

from benchmarks.harness import Connection
from benchmarks.throughput import Turn


@dataclass(frozen=True)
class Round:
    requests_a_second: float
    votes_a_second: float
    vote_p99_ms: float


@dataclass(frozen=True)
class Load:
    url: str
    clients: int
    turn: Turn

    def run(self, seconds: float) -> Round:
        until = perf_counter() + seconds
        return self.run_until(lambda: perf_counter() > until)

    def run_until(self, done: Callable[[], bool]) -> Round:
        return uvloop.run(self._run(done))

    async def _run(self, done: Callable[[], bool]) -> Round:
        connections = [await Connection.open(self.url) for _ in range(self.clients)]

        async def loop(number: int) -> None:
            while not done():
                await self.turn(connections[number], number)
            connections[number].close()

        began = perf_counter()
        await asyncio.gather(*map(loop, range(self.clients)))
        elapsed = perf_counter() - began
        requests = sum(len(each.seconds) for each in connections)
        votes = [seconds for each in connections for seconds in each.vote_seconds]
        tail = 1000 * quantiles(votes, n=100)[98] if votes else 0
        return Round(requests / elapsed, len(votes) / elapsed, tail)


def in_turns(loads: Mapping[str, Load], rounds: int, seconds: float) -> dict[str, list[Round]]:
    """The machine's speed drifts, so each ratio is taken within a round. The first warms up."""
    taken = [{name: load.run(seconds) for name, load in loads.items()} for _ in range(rounds + 1)]
    return {name: [each[name] for each in taken[1:]] for name in loads}


def spread(values: Sequence[float], form: str = ".2f") -> str:
    """The median, and the range."""
    return f"{median(values):{form}} ({min(values):{form}} to {max(values):{form}})"


def ratio(these: Sequence[Round], those: Sequence[Round], figure: str = "requests_a_second") -> str:
    pairs = zip(these, those, strict=True)
    return spread([getattr(this, figure) / getattr(that, figure) for this, that in pairs])
