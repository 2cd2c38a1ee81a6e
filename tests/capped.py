"""A service under a cap on memory, for the tests of limits. `HEAVY=1` adds the slow ones."""

import os
import re
import resource
import sys
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import httpx
import pytest

from crowdsense.cli.child import Service, running_service

MIB = 2**20
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="The cap needs prlimit")
_numbers = count(1)


def heavy(test):
    """Left out rather than skipped, since a skip here means that something is not installed."""
    test.__test__ = bool(os.environ.get("HEAVY"))
    return test


@dataclass
class Capped:
    service: Service
    http: httpx.Client

    def memory(self, name):
        status = Path(f"/proc/{self.service.process.pid}/status").read_text()
        return 1024 * int(re.search(rf"{name}:\s+(\d+)", status)[1])

    def allow(self, more):
        """Only the soft limit, which the process that reads a file raises for itself."""
        limit = (self.memory("VmData") + more, resource.RLIM_INFINITY)
        resource.prlimit(self.service.process.pid, resource.RLIMIT_DATA, limit)

    def project(self, labelers="abc", **settings):
        name = f"p{next(_numbers)}"
        labels = {} if "kind" in settings else {"labels": ["yes", "no"]}
        taken(self.http.post("/v1/projects", json={"id": name, **labels, **settings}))
        for labeler in labelers:
            taken(self.http.post(f"/v1/projects/{name}/labelers", json={"id": labeler}))
        return f"/v1/projects/{name}"

    def labeler(self, url, name):
        """Adds one, and gives their headers."""
        token = taken(self.http.post(f"{url}/labelers", json={"id": name}))["token"]
        return {"Authorization": f"Bearer {token}"}

    @contextmanager
    def unchanged(self, url):
        """Every change records an event. Reading them also shows that the service still answers."""

        def state():
            projects = taken(self.http.get("/v1/projects?limit=1000"))["data"]
            latest = taken(self.http.get(f"{url}/events?cursor=now"))["cursor"]
            return [each["id"] for each in projects], latest

        before = state()
        yield
        assert state() == before


@contextmanager
def capped_service(database_url, more=400 * MIB):
    with running_service(database_url) as service:
        headers = {"Authorization": f"Bearer {service.token}", "Content-Type": "application/json"}
        with httpx.Client(base_url=service.url, headers=headers, timeout=900) as http:
            capped = Capped(service, http)
            capped.allow(more)
            idle = capped.memory("VmRSS")
            yield capped
            print(f"\nResident: {idle // MIB} MiB idle, {capped.memory('VmHWM') // MIB} at most")


def taken(answer):
    assert answer.is_success, answer.text[:500]
    return answer.json()


def refusal(answer):
    """The status and the code. The answer is short, however long the request was."""
    assert answer.headers["content-type"] == "application/problem+json", answer.text[:500]
    assert len(answer.content) < 10_000
    return answer.status_code, answer.json()["code"]
