"""What a request costs Postgres, for working out where one server ends."""

from argparse import Namespace
from collections.abc import Callable

import psycopg

from benchmarks.targets.rates import Rows, loaded
from benchmarks.usage import cpu_seconds
from crowdsense.cli.child import running_service

_READINGS = """
    SELECT pg_current_wal_lsn() - '0/0', pg_database_size(current_database()),
        (SELECT sum((totals ->> 'votes')::int) FROM projects)
"""


def capacity(new_database: Callable[[], str], options: Namespace) -> Rows:
    if options.database != "postgres":
        return
    url, seconds = new_database(), 5 * options.seconds
    with running_service(url) as service, psycopg.connect(url, autocommit=True) as connection:
        [(pid_file,)] = connection.execute("SELECT pg_read_file('postmaster.pid')")

        def readings() -> list[float]:
            pids = (service.process.pid, int(pid_file.split()[0]))
            return [*map(cpu_seconds, pids), *map(float, next(connection.execute(_READINGS)))]

        for clients in (1, 8, 64):
            load = loaded(service, str(clients), clients)
            load.run(1)
            before, done = readings(), load.run(seconds)
            own, postgres, log, size, votes = (
                b - a for a, b in zip(before, readings(), strict=True)
            )
            requests = votes * done.requests_a_second / done.votes_a_second
            costs = f"{1e6 * own / requests:,.0f}, {1e6 * postgres / requests:,.0f}"
            yield f"CPU for a request at {clients}, µs: service, Postgres", costs
        yield "Bytes for a vote: stored, logged", f"{size / votes:,.0f}, {log / votes:,.0f}"
