"""Callers who send everything again until it is acknowledged, and keep their own record.

One project is fed and answered with a requester's token. In the other, labelers fetch leases with
their own tokens under the adaptive policy, so models are fitted too.
"""

import asyncio
import csv
import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from random import Random
from time import monotonic
from typing import Any

from benchmarks.harness import PAYLOAD, Connection, Refused
from crowdsense.client import Client

LABELERS = [f"judge-{number}" for number in range(8)]
REQUESTERS = 8
# The client's own timeout. A request that takes longer counts as a hang.
PATIENCE_SECONDS = 30

# Project, item, labeler and label.
Vote = tuple[str, str, str, str]


@dataclass
class Ledger:
    items: set[tuple[str, str]] = field(default_factory=set)
    # An ask that comes again after its vote was acknowledged shows here as a count of 2.
    votes: Counter[Vote] = field(default_factory=Counter)
    # Refusals by their code, `unreachable`, `broken` for no answer, and `hung`.
    failures: Counter[str] = field(default_factory=Counter)
    # Refusals that are not a 429 or a 503 with Retry-After.
    wrong: list[str] = field(default_factory=list)
    longest_seconds: float = 0
    # When the latest write that was acknowledged had been sent, by address and project.
    sent_at: dict[tuple[str, str], float] = field(default_factory=dict)

    def losses(self, admin: Client) -> tuple[int, int]:
        """How many items and votes are lost, and how many votes are there without being sent."""
        items, votes = set(), Counter[Vote]()
        for project in ("roster", "pull"):
            items.update((project, row["item"]) for row in _export(admin, project, "decisions"))
            for row in _export(admin, project, "votes"):
                votes[project, row["task"], row["worker"], row["label"]] += 1
        return len(self.items - items) + (self.votes - votes).total(), (votes - self.votes).total()


def _export(admin: Client, project: str, what: str) -> csv.DictReader:
    text = b"".join(admin.export(project, what)).decode("utf-8-sig")
    return csv.DictReader(io.StringIO(text))


class Callers:
    def __init__(self, admin: Client, urls: Sequence[str]) -> None:
        self.ledger, self.urls, self.stopping = Ledger(), urls, False
        self._numbers = count()
        admin.create_project("roster", ["yes", "no"], seed=1)
        admin.create_project("pull", ["yes", "no"], routing="pull", policy={"name": "adaptive"})
        self._requesters = {p: admin.issue_token("requester", p).token for p in ("roster", "pull")}
        for name in LABELERS:
            admin.add_labeler("roster", name)
        self._tokens = {name: admin.add_labeler("pull", name).token for name in LABELERS}

    async def run(self) -> None:
        async with asyncio.TaskGroup() as group:
            for number in range(REQUESTERS):
                group.create_task(self._request(_Line(self, number)))
            for number, name in enumerate(LABELERS):
                group.create_task(self._label(_Line(self, number), name))

    async def _request(self, line: _Line) -> None:
        while not self.stopping:
            item = await self._post(line, "roster")
            while item["asks"]:
                token = self._requesters["roster"]
                item = await self._vote(line, "roster", item["id"], item["asks"][0], token)
        line.close()

    async def _label(self, line: _Line, labeler: str) -> None:
        token = self._tokens[labeler]
        while not self.stopping:
            if ask := (await line.post("pull", "asks/next?wait=0.02", token))["ask"]:
                await self._vote(line, "pull", ask["item"], labeler, token)
            else:
                await self._post(line, "pull")
        line.close()

    async def _post(self, line: _Line, project: str) -> Any:
        new = {"id": str(next(self._numbers)), "payload": PAYLOAD}
        item = await line.post(project, "items", self._requesters[project], new)
        self.ledger.items.add((project, item["id"]))
        return item

    async def _vote(self, line: _Line, project: str, item: str, labeler: str, token: str) -> Any:
        label = "yes" if Random(f"{item} {labeler}").random() < 0.8 else "no"
        vote = {"item": item, "labeler": labeler, "label": label}
        answer = await line.post(project, "votes", token, vote)
        self.ledger.votes[project, item, labeler, label] += 1
        return answer


class _Line:
    """A caller's connections. Each request goes to any of the replicas, as from a load balancer."""

    def __init__(self, callers: Callers, seed: int) -> None:
        self._callers, self._rng = callers, Random(seed)
        self._open: dict[str, Connection] = {}

    async def post(self, project: str, route: str, token: str, body: object = None) -> Any:
        ledger, path = self._callers.ledger, f"/v1/projects/{project}/{route}"
        while True:
            url, began = self._rng.choice(self._callers.urls), monotonic()
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    answer = await (await self._connection(url)).post(path, token, body)
                if body:
                    ledger.sent_at[url, project] = began
                return answer
            except Refused as refusal:
                ledger.failures[refusal.code] += 1
                if not (refusal.status in (429, 503) and refusal.says_when):
                    ledger.wrong.append(str(refusal))
                    raise
            except (OSError, asyncio.IncompleteReadError) as error:
                connection = self._open.pop(url, None)
                cause = "broken" if connection else "unreachable"
                ledger.failures["hung" if isinstance(error, TimeoutError) else cause] += 1
                if connection:
                    connection.close()
            finally:
                ledger.longest_seconds = max(ledger.longest_seconds, monotonic() - began)
            await asyncio.sleep(0.02)

    async def _connection(self, url: str) -> Connection:
        if url in self._open and self._open[url].ended:
            self._open.pop(url).close()
        if url not in self._open:
            self._open[url] = await Connection.open(url)
        return self._open[url]

    def close(self) -> None:
        for connection in self._open.values():
            connection.close()
