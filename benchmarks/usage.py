"""What processes use, as Linux's /proc has it."""

import asyncio
import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from time import perf_counter

import psycopg

from tests.postgres import Postgres

# Places in /proc/PID/stat, counted from after the command's name.
_PARENT = 1
# User and system time, of the process and of the children that have ended.
_TICKS = slice(11, 15)


def _family(pid: int) -> Iterator[tuple[int, list[str]]]:
    """A process and its children. Postgres has a child for each connection."""
    for path in Path("/proc").glob("[0-9]*/stat"):
        with suppress(FileNotFoundError, ProcessLookupError):
            own, fields = int(path.parent.name), path.read_text().rpartition(")")[2].split()
            if pid in (own, int(fields[_PARENT])):
                yield own, fields


def cpu_seconds(pid: int) -> float:
    ticks = sum(int(each) for _, fields in _family(pid) for each in fields[_TICKS])
    return ticks / os.sysconf("SC_CLK_TCK")


def resident_megabytes(pid: int) -> tuple[float, float]:
    """Of a process, and of it with its children, whose shared pages count only in part."""

    def size(own: int, kind: str) -> float:
        text = Path(f"/proc/{own}/smaps_rollup").read_text()
        return int(text.partition(f"\n{kind}:")[2].split()[0]) * 1024 / 1e6

    return size(pid, "Rss"), sum(size(own, "Pss") for own, _ in _family(pid))


async def core_shares(pids: Sequence[int], seconds: float) -> list[float]:
    started, before = perf_counter(), [*map(cpu_seconds, pids)]
    await asyncio.sleep(seconds)
    elapsed = perf_counter() - started
    return [(cpu_seconds(pid) - used) / elapsed for pid, used in zip(pids, before, strict=True)]


def postgres_pid(server: Postgres) -> int:
    return int((server.folder / "data" / "postmaster.pid").read_text().split()[0])


def postgres_connections(server: Postgres) -> int:
    query = (
        "SELECT count(*) FROM pg_stat_activity"
        " WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"
    )
    with psycopg.connect(server.url()) as connection:
        [(found,)] = connection.execute(query)
    return found
