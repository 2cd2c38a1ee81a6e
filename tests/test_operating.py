"""Metrics, the log, and the two probes."""

import json
import os
import signal
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from io import BytesIO
from pathlib import Path

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from tenacity import Retrying, retry_if_result, stop_after_delay, wait_fixed

from crowdsense.cli.child import running_service
from crowdsense.client import Client
from tests.postgres import running_postgres
from tests.receiver import eventually


def samples(http):
    answer = http.get("/metrics")
    assert answer.headers["content-type"].startswith("text/plain; version=0.0.4")
    return {
        (sample.name, *sorted(sample.labels.values())): sample.value
        for family in text_string_to_metric_families(answer.text)
        for sample in family.samples
    }


def test_metrics_count_requests_by_route_and_votes_once(scene, http):
    project = scene()
    project.post("a zquix name")
    before = samples(http)
    project.vote("a zquix name", a="yes", b="yes")
    project.vote("a zquix name", a="yes")
    http.request("BREW", "/a zquix name")
    http.request("PUT", "/a zquix name")
    after = samples(http)

    def rise(*key):
        return after[key] - before.get(key, 0)

    votes = "/v1/projects/{project}/votes"
    assert rise("crowdsense_request_seconds_count", votes, "200", "POST") == 3
    assert rise("crowdsense_events_total", "vote.cast") == 2
    assert after["crowdsense_database_up",] == 1 <= after["crowdsense_requests_in_hand",]
    assert not any(word in str(after) for word in ("zquix", "BREW", "PUT", f"'{project.id}'"))


def test_a_viewer_of_all_projects_can_read_the_metrics(admin, http):
    bearer = {"Authorization": f"Bearer {admin.issue_token('viewer').token}"}
    assert "crowdsense_long_polls" in http.get("/metrics", headers=bearer).text


@pytest.mark.parametrize("path", ["/v1/projects", "/v1/projects/none", "/nowhere", "/sign-in"])
def test_every_answer_has_a_request_id(http, path):
    def answered(given):
        return http.get(path, headers={"X-Request-Id": given}).headers["x-request-id"]

    assert answered("proxy-1:a") == "proxy-1:a"
    made = {answered(unfit) for unfit in ("", 'a" b', "x" * 200)}
    assert len(made) == 3
    assert all(len(each) < 30 and each.replace("-", "").isalnum() for each in made)


def log_of(tmp_path, act, **settings):
    with (
        (tmp_path / "log").open("w") as log,
        running_service(f"sqlite:///{tmp_path}/test.db", log, **settings) as service,
        Client(service.url, service.token, retries=0) as admin,
        httpx.Client(base_url=service.url, headers={"X-Request-Id": "mine"}) as http,
    ):
        admin.create_project("p", ["yes", "no"])
        http.headers["Authorization"] = f"Bearer {service.token}"
        secrets = [service.token, *act(admin, http)]
    text = (tmp_path / "log").read_text()
    assert not any(secret in text for secret in secrets)
    return [*map(json.loads, text.splitlines())]


def test_at_info_each_request_is_a_line_without_secrets_or_names(tmp_path):
    def act(admin, http):
        code = admin.invite("p").link.rpartition("/")[2]
        token = http.post(f"/v1/join/{code}", json={"name": "somebody"}).json()["token"]
        http.get("/v1/projects/p/labelers/somebody-else")
        return code, token, "somebody"

    *_, joined, missed = log_of(tmp_path, act, log_level="INFO")
    assert (joined["route"], joined["status"]) == ("/v1/join/{code}", 201)
    assert missed.pop("ms") > 0
    assert missed.pop("timestamp").endswith("Z")
    assert missed == {
        "event": "request",
        "level": "info",
        "request_id": "mine",
        "method": "GET",
        "route": "/v1/projects/{project}/labelers/{labeler}",
        "project": "p",
        "status": 404,
        "code": "labeler_not_found",
    }


@pytest.mark.parametrize("path", ["/v1/projects/p", "/v1/join/{code}"])
def test_by_default_only_a_failure_is_logged_with_its_id_and_traceback(tmp_path, path):
    def act(admin, http):
        code = admin.invite("p").link.rpartition("/")[2]
        with closing(sqlite3.connect(tmp_path / "test.db", autocommit=True)) as file:
            file.execute("UPDATE projects SET settings = '{}', last_event = 0")
        answer = http.get(path.format(code=code))
        assert (answer.json()["code"], answer.headers["x-request-id"]) == ("internal_error", "mine")
        return [code]

    [line] = log_of(tmp_path, act)
    assert (line["level"], line["status"], line["request_id"]) == ("error", 500, "mine")
    assert line["exception"].startswith("Traceback")


def comes_to(url, status):
    unlike = retry_if_result(lambda answer: answer.status_code != status)
    patiently = Retrying(retry=unlike, stop=stop_after_delay(30), wait=wait_fixed(0.05))
    return patiently(httpx.get, url, verify=False)


@pytest.mark.usefixtures("postgres")
def test_readiness_follows_the_database_and_the_drain_and_liveness_neither():
    with ExitStack() as stack:
        server = stack.enter_context(running_postgres())
        service = stack.enter_context(running_service(server.new_database(), drain_seconds="5"))
        ready, live = f"{service.url}/readyz", f"{service.url}/healthz"
        assert httpx.get(ready).status_code == 200
        server.stop()
        try:
            assert comes_to(ready, 503).json()["code"] == "database_unavailable"
            assert httpx.get(live).status_code == 200
        finally:
            server.start()
        comes_to(ready, 200)
        # The first write after the outage does not meet a connection from before it.
        with Client(service.url, service.token, retries=0) as admin:
            admin.create_project("p", ["yes", "no"])
            service.process.terminate()
            assert comes_to(ready, 503).json()["code"] == "stopping"
            assert admin.post_item("p", "x", {}).id == "x"


def test_a_poll_that_comes_during_a_drain_waits_a_little(tmp_path):
    with (
        running_service(f"sqlite:///{tmp_path}/test.db", drain_seconds="10") as service,
        Client(service.url, service.token, retries=0) as admin,
    ):
        admin.create_project("p", ["yes", "no"])
        own = {"Authorization": f"Bearer {admin.add_labeler('p', 'a').token}"}
        service.process.terminate()
        comes_to(f"{service.url}/readyz", 503)
        poll = partial(httpx.post, f"{service.url}/v1/projects/p/asks/next?wait=100", headers=own)
        with pytest.raises(httpx.ReadTimeout):
            poll(timeout=httpx.Timeout(10, read=0.3))
        assert poll(timeout=30).json()["reason"] == "no_items"
        service.process.kill()


@pytest.mark.skipif(sys.platform != "linux", reason="It finds the child in /proc")
def test_an_import_survives_a_signal_to_the_process_that_reads_it(tmp_path):
    """systemd stops a service by signalling all of its processes."""
    file = b"id,text\n" + b"".join(b"%d,x\n" % number for number in range(50_000))
    with (
        running_service(f"sqlite:///{tmp_path}/test.db") as service,
        Client(service.url, service.token) as admin,
        ThreadPoolExecutor(1) as pool,
    ):
        admin.create_project("p", ["yes", "no"])
        importing = pool.submit(admin.import_items, "p", BytesIO(file))
        children = Path(f"/proc/{service.process.pid}/task/{service.process.pid}/children")
        eventually(children.read_text)
        os.kill(int(children.read_text()), signal.SIGTERM)
        # While it is still starting, the signal does end it.
        if refusal := importing.exception():
            assert (refusal.status, refusal.code) == (503, "stopping")
        else:
            assert importing.result().created == 50_000
