"""What the benchmarks share: databases, real crowds, and an HTTP client that costs little CPU."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Coroutine, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

from crowdsense.cli.replay_run import crowd_of
from crowdsense.files.votes import read_votes
from crowdsense.replay.crowds import Crowd
from crowdsense.schemas.files import VoteOptions
from tests.postgres import running_postgres

# The label that a labeler gives, from the item's id and the labeler's.
LabelOf = Callable[[str, str], str]
PAYLOAD = {"text": "A short message, of the kind that a moderator reads. " * 4}


@contextmanager
def databases(kind: str) -> Iterator[Callable[[], str]]:
    """A function that returns the URL of a new, empty database."""
    if kind == "postgres":
        with running_postgres() as server:
            yield server.new_database
    else:
        with TemporaryDirectory() as folder:
            yield lambda: f"sqlite:///{Path(folder, uuid4().hex)}"


def read_crowd(folder: Path) -> Crowd:
    return crowd_of(read_votes((folder / "votes.csv").read_bytes(), VoteOptions()))


def table_row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def table_head(*titles: str) -> str:
    return f"{table_row(*titles)}\n{'|---' * len(titles)}|"


class Refused(RuntimeError):
    def __init__(self, path: str, head: bytes, problem: bytes) -> None:
        super().__init__(f"{path}: {problem.decode()}")
        self.status, self.says_when = int(head[9:12]), b"\r\nretry-after: " in head
        self.code: str = json.loads(problem)["code"]


class Connection:
    """One keep-alive connection. httpx would take more of a shared CPU than the service does."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader = reader
        self._writer = writer
        self.seconds: list[float] = []
        self.vote_seconds: list[float] = []
        self._head = b""

    @property
    def ended(self) -> bool:
        """Whether the service has closed the connection, or has said that it will."""
        return self._reader.at_eof() or b"\r\nconnection: close" in self._head

    @classmethod
    async def open(cls, url: str) -> Connection:
        address = urlsplit(url)
        return cls(*await asyncio.open_connection(address.hostname, address.port))

    async def get(self, path: str, token: str | None) -> Any:
        return await self._send("GET", path, token, b"")

    async def post(self, path: str, token: str | None, body: object = None) -> Any:
        content = b"" if body is None else json.dumps(body).encode()
        return await self._send("POST", path, token, content)

    async def _send(self, method: str, path: str, token: str | None, content: bytes) -> Any:
        authorization = f"authorization: Bearer {token}\r\n" if token else ""
        head = (
            f"{method} {path} HTTP/1.1\r\nhost: localhost\r\n{authorization}"
            f"content-type: application/json\r\ncontent-length: {len(content)}\r\n\r\n"
        )
        started = perf_counter()
        self._writer.write(head.encode() + content)
        answer = self._head = await self._reader.readuntil(b"\r\n\r\n")
        length = int(answer.partition(b"content-length:")[2].partition(b"\r")[0])
        content = await self._reader.readexactly(length)
        self.seconds.append(perf_counter() - started)
        if path.endswith("/votes"):
            self.vote_seconds.append(self.seconds[-1])
        if not answer.startswith(b"HTTP/1.1 2"):
            raise Refused(path, answer, content)
        return json.loads(content)

    async def post_and_answer(self, project: str, token: str, new: dict, label_of: LabelOf) -> None:
        """Post an item, then vote on behalf of whoever is asked until it ends."""
        item = await self.post(f"/v1/projects/{project}/items", token, new)
        while item["asks"]:
            labeler = item["asks"][0]
            vote = {"item": new["id"], "labeler": labeler, "label": label_of(new["id"], labeler)}
            item = await self.post(f"/v1/projects/{project}/votes", token, vote)

    async def next_ask(self, project: str, token: str, wait: float) -> dict[str, Any]:
        return await self.post(f"/v1/projects/{project}/asks/next?wait={wait:.3f}", token)

    async def fetch_and_vote(
        self, project: str, labeler: str, token: str, wait: float, label_of: LabelOf
    ) -> str | None:
        """Answer the labeler's next ask. If there is none, return the reason."""
        found = await self.next_ask(project, token, wait)
        if ask := found["ask"]:
            vote = {"item": ask["item"], "label": label_of(ask["item"], labeler)}
            await self.post(f"/v1/projects/{project}/votes", token, vote)
        return found["reason"]

    def close(self) -> None:
        self._writer.close()


@asynccontextmanager
async def in_background(work: Iterable[Coroutine[Any, Any, None]]) -> AsyncIterator[None]:
    """The work is cancelled when the block ends. If any of it fails, so does the block."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each) for each in work]
        yield
        for task in tasks:
            task.cancel()
