import os
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from crowdsense.cli.child import running_service
from crowdsense.client import Client
from tests.postgres import free_port

COMMAND = [sys.executable, "-m", "crowdsense"]


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("CROWDSENSE_DATA_DIR", str(tmp_path / "my data"))
    return tmp_path / "my data"


def run(*arguments, **settings):
    environment = os.environ | {f"CROWDSENSE_{name.upper()}": v for name, v in settings.items()}
    command = [*COMMAND, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


@contextmanager
def serving():
    command = [*COMMAND, "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield "".join(process.stdout.readline() for _ in range(5))
        finally:
            process.terminate()


def test_with_no_settings_the_data_and_the_token_are_kept_private(data):
    with serving() as banner:
        token = run("admin-token").stdout.strip()
        assert str(data / "crowdsense.db") in banner
        assert f"cat '{data / 'admin-token'}'" in banner
        assert token not in banner
        with Client(banner.split()[4], token) as client:
            client.create_project("kept", ["yes", "no"])
        assert {path.stat().st_mode & 0o077 for path in (data, *data.iterdir())} == {0}
    with serving() as banner, Client(banner.split()[4], token) as client:
        assert client.project("kept").labels == ["yes", "no"]


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("mysql://me:hunter2@127.0.0.1/x", "CROWDSENSE_DATABASE_URL must be"),
        ("hunter2", "CROWDSENSE_DATABASE_URL must be"),
        ("sqlite://", "CROWDSENSE_DATABASE_URL must be"),
        ("postgresql://me:a@hunter2@127.0.0.1/x", "%40"),
        ("postgresql://me:hunter2@127.0.0.1:{port}/x", "cannot be opened"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
    ],
)
def test_a_bad_database_gets_one_message_without_the_password(tmp_path, url, message):
    (tmp_path / "notes.txt").write_text("These are notes. " * 100)
    done = run("serve", "--port", "0", database_url=url.format(port=free_port(), folder=tmp_path))
    assert done.returncode == 1
    assert message in done.stderr
    assert "Traceback" not in done.stderr
    assert "hunter2" not in done.stderr + done.stdout


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = run("serve", "--port", str(taken.getsockname()[1]))
    assert done.returncode != 0
    assert "address already in use" in done.stderr
    assert "serving" not in done.stdout


def test_stopping_answers_the_long_polls(tmp_path):
    with running_service(f"sqlite:///{tmp_path}/test.db") as service:
        with Client(service.url, service.token) as admin:
            admin.create_project("p", ["yes", "no"])
            token = admin.add_labeler("p", "a").token
        with Client(service.url, token, retries=0) as worker, ThreadPoolExecutor(1) as pool:
            worker.next_ask("p")
            waiting = pool.submit(worker.next_ask, "p", wait=100)
            with pytest.raises(TimeoutError):
                waiting.result(timeout=0.5)
            service.process.terminate()
            assert waiting.result(timeout=15).reason == "no_items"


def test_the_demo_reports_its_run_and_leaves_the_users_database_alone(tmp_path, data):
    own = tmp_path / "own.db"
    done = run(
        "demo", "--items", "60", "--labelers", "9", "--no-live", database_url=f"sqlite:///{own}"
    )
    assert done.returncode == 0, done.stderr
    spent = int(re.search(r"Votes asked for: (\d+) of 540", done.stdout)[1])
    rows = re.findall(r"labeler-\d\D+(\d+)\D+(\d+)\D+0\.\d{3}", done.stdout)
    assert len(rows) == 9
    assert sum(int(voted) for _, voted in rows) == spent
    assert f"Votes saved: {1 - spent / 540:.1%}" in done.stdout
    assert float(re.search(r"full crowd: ([\d.]+)%", done.stdout)[1]) > 85
    assert not own.exists()
    assert not data.exists()
