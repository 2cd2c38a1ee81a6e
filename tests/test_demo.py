"""The demo once it is live. test_cli.py has its first run."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from itertools import islice
from types import SimpleNamespace

import pytest

from crowdsense.cli import demo_crowd, demo_task
from crowdsense.client import Client, join
from crowdsense.replay.simulation import Simulation
from tests.postgres import free_port
from tests.visitor import Visitor

COMMAND = [sys.executable, "-m", "crowdsense", "demo"]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It signals a process group")


@contextmanager
def demo(scratch, *arguments):
    with subprocess.Popen(
        [*COMMAND, *arguments],
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def printed_until(process, text):
    printed = ""
    while text not in printed:
        line = process.stdout.readline()
        assert line, process.stderr.read()
        printed += line
    return printed


def links(process):
    printed = printed_until(process, "Ctrl-C")
    url, token = re.search(r"(\S+)/sign-in\?next=/projects/demo#token=(\S+)", printed).groups()
    return SimpleNamespace(
        url=url, token=token, join=re.search(r"the crowd +(http\S+)", printed)[1]
    )


def check_gone(process, scratch, status):
    _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors.strip()) == (status, "")
    assert [*scratch.iterdir()] == []
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)


def until(condition):
    deadline = time.monotonic() + 90
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def test_a_visitor_gets_work_and_the_crowd_goes_on_without_them(tmp_path):
    port = free_port()
    with demo(tmp_path, "--items", "10", "--port", str(port)) as process:
        live = links(process)
        assert live.url == f"http://127.0.0.1:{port}"
        with closing(Visitor(live.url, live.token)) as browser:
            assert "Is this message spam?" in browser.read("/")
        me = join(live.join)
        with Client(live.url, live.token) as admin, Client(live.url, me.token) as person:
            ask = person.next_ask("demo").ask
            assert (ask.payload.keys(), bool(ask.instructions)) == ({"from", "text"}, True)
            admin.post_item("demo", "my own", {"text": "Hello"}, priority=1)
            admin.ban("demo", "labeler-01")
            # More than were there at the start. The last stays unanswered.
            for _ in range(80):
                answer = admin.item("demo", ask.item).payload.get("simulated_answer", "no")
                person.vote("demo", ask.item, answer)
                ask = person.next_ask("demo", wait=60).ask
            decided = admin.project("demo").totals.decided
            until(lambda: admin.project("demo").totals.decided > decided)
            until(lambda: admin.labeler("demo", me.labeler).c >= 3)
        process.terminate()
        check_gone(process, tmp_path, 0)


@pytest.mark.parametrize(("after", "items", "status"), [("Ctrl-C", 1, 0), ("through", 9999, 130)])
def test_ctrl_c_leaves_nothing_behind(tmp_path, after, items, status):
    with demo(tmp_path, "--items", str(items), "--labelers", "3") as process:
        printed_until(process, after)
        os.killpg(process.pid, signal.SIGINT)
        check_gone(process, tmp_path, status)


def test_a_port_in_use_is_named(tmp_path):
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        demo(tmp_path, "--port", str(taken.getsockname()[1])) as process,
    ):
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, [*tmp_path.iterdir()]) == (1, [])
    assert "address already in use" in errors
    assert "Traceback" not in errors


def test_the_messages_vary_and_name_only_example_addresses():
    cases = [*islice(Simulation(10**9, 3, 1, demo_task.LABELS).cases(), 2000)]
    payloads = [demo_task.item(case).payload for case in cases]
    assert [each["simulated_answer"] for each in payloads] == [case.truth for case in cases]
    assert len({each["text"] for each in payloads}) > 1000
    text = " ".join(f"{each['from']} {each['text']}" for each in payloads)
    assert set(re.findall(r"(\w+)\.[a-z]{2,}", text)) == {"example"}


def test_prices_differ_and_nobody_is_free():
    prices = {demo_crowd.price(*each) for each in Simulation(1, 15, 1).skills.items()}
    assert len(prices) > 3
    assert min(prices) > 0
