import subprocess
import sys
from contextlib import suppress

import httpx
import pytest

from crowdsense.client import ApiError, Client, NewItem


class Faulty(httpx.HTTPTransport):
    """The real service, behind a network that spoils the first requests."""

    def __init__(self, *faults):
        super().__init__(verify=False)
        self.faults = list(faults)
        self.requests = []

    def handle_request(self, request):
        self.requests.append(request)
        fault = self.faults.pop(0) if self.faults else None
        if fault == "unreachable":
            raise httpx.ConnectError(fault)
        if fault == "bad gateway":
            return httpx.Response(502, text="<html>Bad gateway</html>")
        response = super().handle_request(request)
        if fault == "answer lost":
            response.close()
            raise httpx.ReadError(fault)
        return response


def test_a_vote_is_retried_and_counts_once(scene, service):
    project = scene()
    project.post("x")
    network = Faulty("unreachable", "answer lost", "bad gateway")
    with Client(service.url, service.token, transport=network) as client:
        assert len(client.vote_for(project.id, "x", "a", "yes").votes) == 1
    assert len(network.requests) == 4


@pytest.mark.parametrize(("fault", "sent"), [("unreachable", 2), ("answer lost", 1)])
def test_a_call_that_makes_a_token_is_retried_only_if_it_never_left(scene, service, fault, sent):
    project, network = scene(""), Faulty(fault)
    with Client(service.url, service.token, transport=network) as client, suppress(httpx.ReadError):
        client.add_labeler(project.id, "a")
    assert (len(network.requests), list(project.counts())) == (sent, ["a"])


def test_retries_end_and_a_refusal_gets_none(service):
    network = Faulty("bad gateway", "bad gateway")
    with Client(service.url, service.token, retries=1, transport=network) as client:
        with pytest.raises(ApiError, match="502 http: <html>Bad gateway"):
            client.project("absent")
        with pytest.raises(ApiError, match="404 project_not_found"):
            client.project("absent")
    assert len(network.requests) == 3


def test_a_long_poll_may_outlast_the_timeout(scene, service):
    project, network = scene(), Faulty()
    with Client(service.url, project.tokens["a"], timeout=7, transport=network) as client:
        project.post("x")
        client.next_ask(project.id, wait=60)
    assert network.requests[0].extensions["timeout"] == {
        "connect": 7,
        "read": 67,
        "write": 7,
        "pool": 7,
    }


def test_items_are_split_into_batches_by_number_and_size(scene, service):
    project, network = scene(), Faulty()
    small = [NewItem(id=str(n), payload={}) for n in range(1500)]
    large = [{"id": name, "payload": {"text": "x" * 3_000_000}} for name in "xy"]
    with Client(service.url, service.token, transport=network) as client:
        assert client.post_items(project.id, [*small, *large]).created == 1502
    assert len(network.requests) == 4


def test_importing_the_client_loads_nothing_of_the_server():
    code = "import sys, crowdsense.client; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "httpx" in loaded
    assert not loaded & {"fastapi", "starlette", "sqlalchemy", "uvicorn", "crowdsense.broker"}


def test_an_error_counts_from_the_start_of_the_callers_items(scene):
    project = scene()
    items = [{"id": "" if n == 1203 else str(n), "payload": {}} for n in range(1500)]
    with pytest.raises(ApiError, match=r"first 1000 items are stored. items\[1203\].id") as caught:
        project.admin.post_items(project.id, items)
    assert caught.value.problem.errors[0].field == "items[1203].id"


def test_a_batch_never_has_more_values_than_the_service_takes(scene):
    project, dense = scene(), {"all": [[]] * 1_000}
    items = ({"id": str(number), "payload": dense} for number in range(600))
    assert project.admin.post_items(project.id, items).created == 600
