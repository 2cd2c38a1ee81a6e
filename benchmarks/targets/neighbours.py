"""The p99 of a vote at 8 clients while the same process has other work, over the p99 without.

The other work is asked for by a second process, so that it adds nothing to the callers' own time.
"""

import os
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from types import SimpleNamespace
from typing import Any
from uuid import uuid4

from benchmarks.files import write_items
from benchmarks.pages import project
from benchmarks.targets.loads import ratio, spread
from benchmarks.targets.rates import Rows, filled, loaded
from crowdsense.cli.child import running_service
from crowdsense.client import Client

FLOOD_CLIENTS = 256


# Each returns how much it has done.
def importing(admin: Client, job: Any) -> int:
    name = admin.create_project(uuid4().hex, project.LABELS).id
    with job.file.open("rb") as file:
        return admin.import_items(name, file).created


def importing_into_theirs(admin: Client, job: Any) -> int:
    fresh = job.file.read_bytes().replace(b"\nitem-", f"\n{uuid4().hex[:4]}-".encode())
    return admin.import_items("labelers", BytesIO(fresh)).created


def exporting(admin: Client, job: Any) -> int:
    return sum(piece.count(b"\n") for piece in admin.export(project.NAME, "decisions"))


def refitting(admin: Client, job: Any) -> int:
    """Any past vote makes the model learn anew, from as many items as it ever reads."""
    fits, until = 0, perf_counter() + 2 * job.seconds
    while perf_counter() < until:
        votes = "".join(f"{uuid4().hex},{project.labeler_name(n)},yes\n" for n in range(3))
        admin.import_votes(project.NAME, BytesIO(f"item,labeler,label\n{votes}".encode()))
        while admin.project(project.NAME).refit_due:
            sleep(0.1)
        fits += 1
    return fits


def flooding(admin: Client, job: Any) -> int:
    seconds = 2 * job.seconds
    return round(loaded(job, uuid4().hex, FLOOD_CLIENTS).run(seconds).requests_a_second * seconds)


WORK = {
    "an import": (importing, "items"),
    "an import into their own project": (importing_into_theirs, "items"),
    "an export": (exporting, "rows"),
    "refits": (refitting, "fits"),
    f"{FLOOD_CLIENTS} clients in another project": (flooding, "requests"),
}


def _work(do: Callable[[Client, Any], int], job: Any) -> float:
    began = perf_counter()
    with Client(job.url, job.token, trust_env=False) as admin:
        return do(admin, job) / (perf_counter() - began)


def neighbours(new_database: Callable[[], str], options: Namespace) -> Rows:
    rows = max(options.items // 5, 10_000)
    with (
        running_service(filled(new_database, rows, "adaptive")) as service,
        TemporaryDirectory() as folder,
        ProcessPoolExecutor(1) as other,
    ):
        file = write_items(Path(folder, "items.csv"), rows)
        job = SimpleNamespace(url=service.url, token=service.token, file=file)
        job.seconds, posters = options.seconds, loaded(service, "voters", 8)
        # Behind an import, a poster's own item would only be queued.
        labelers = loaded(service, "labelers", 8, "pull")
        other.submit(os.getpid).result()
        for name, (do, unit) in WORK.items():
            voters = labelers if do is importing_into_theirs else posters
            voters.run(1)
            alone, beside, paces = [], [], []
            for _ in range(max(1, options.rounds // 2)):
                alone.append(voters.run(options.seconds))
                work = other.submit(_work, do, job)
                beside.append(voters.run_until(work.done))
                paces.append(work.result())
            yield f"p99 of a vote beside {name}, over alone", ratio(beside, alone, "vote_p99_ms")
            yield f"Meanwhile, {unit} a second", spread(paces, ",.1f" if unit == "fits" else ",.0f")
