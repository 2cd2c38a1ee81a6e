import html
import json
import os
import re
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from crowdsense.cli.child import running_service
from crowdsense.client import Client
from crowdsense.engine.guards import Guards
from crowdsense.replay import sweep
from crowdsense.replay.simulation import Simulation
from crowdsense.replay.trials import run_once
from crowdsense.web import replay_job
from tests.visitor import Visitor, words

USUAL = Guards(stop_when_settled=True, max_votes=100)
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It looks at processes in /proc")


def votes(items, labelers=5):
    rows = Simulation(items, labelers, 1).rows()
    lines = [f"{item},{name},{label}" for item, _, cast in rows for name, label in cast.items()]
    return "\n".join(["item,labeler,label", *lines])


def send(person, project, data, more=(), **options):
    files = {name: (f"{name}.csv", text.encode()) for name, text in [("file", data), *more]}
    return person.send_form(f"/projects/{project}/replay", "replay", files, **options)


def test_the_advice_is_the_commands_and_one_button_applies_it(scene, visitor, tmp_path):
    project, person = scene(policy={"name": "random", "n": 99}), visitor()
    answer = send(person, project.id, votes(12))
    runs = re.search(r"Means of (\d) runs|One run", words(answer))[1] or "1"
    (tmp_path / "votes.csv").write_text(votes(12))
    command = [sys.executable, "-m", "crowdsense", "replay", "votes.csv", "--json", "--runs", runs]
    report = json.loads(subprocess.check_output(command, cwd=tmp_path, timeout=120))
    assert report["recommendation"]["text"] in words(answer)
    assert answer.text.count('<th scope="row">') == len(report["results"])
    assert "random sample" not in words(answer)
    assert project.admin.project(project.id).totals.votes == 0
    assert set(project.counts().values()) == {(0, 0)}

    setting = html.unescape(re.search(r'name="setting" value="([^"]*)"', answer.text)[1])
    applied = person.send_form(f"/projects/{project.id}/replay", "apply", setting=setting)
    assert "The project now uses" in words(applied)
    policy = project.admin.project(project.id).policy.model_dump()
    assert policy == report["recommendation"]["project"]["policy"]


def test_prices_known_answers_and_the_target_count(scene, visitor):
    prices = "labeler,price\n" + "".join(f"labeler-{n},0.0{n}\n" for n in range(1, 6))
    more = [("prices", prices), ("gold", "item,label\nitem-1,yes\nitem-2,no\n")]
    shown = words(send(visitor(), scene().id, votes(6), more, target="91.5"))
    for text in ("For 91.5% agreement", "target=0.915", "Money saved", "cost 0.150", "Accuracy"):
        assert text in shown


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        (votes(5, labelers=1), {}, "No item has three votes"),
        ("item,labeler,label\n1,a,x\n1,b,y\n1,c,z\n", {}, "Every item is a tie"),
        ("", {}, "file.csv: "),
        (votes(5), {"label_column": "vote"}, "Set “Label column” to one of"),
        (votes(5), {"more": [("prices", "labeler,price\nlabeler-1,1\n")]}, "prices.csv: It has no"),
        (votes(5), {"target": "0.98"}, "Target: "),
        (votes(5), {"target": "nan"}, "Target: "),
    ],
    ids=["few votes", "ties", "empty", "column", "prices", "a share", "no number"],
)
def test_a_file_that_shows_nothing_is_told_why(scene, visitor, data, options, message):
    answer = send(visitor(), scene().id, data, **options)
    assert answer.status_code == 422
    assert message in words(answer)


@pytest.mark.parametrize("setting", ["", "{", "[]", '{"policy": {"name": "best"}}'])
def test_a_setting_that_no_project_can_run_is_refused(scene, visitor, setting):
    project = scene()
    answer = visitor().send_form(f"/projects/{project.id}/replay", "apply", setting=setting)
    assert answer.status_code == 422
    assert project.admin.project(project.id).policy.name == "crowdsense"


@pytest.mark.parametrize(
    ("items", "labelers", "seconds", "expected"),
    [(40, 5, 60, (40, 5)), (3000, 5, 7, (500, 1)), (3000, 5, 0, (100, 1)), (60, 500, 0, (20, 1))],
)
def test_time_goes_to_items_and_then_to_runs(monkeypatch, items, labelers, seconds, expected):
    """On a clock by which a round takes a second for a hundred items."""
    spent = []

    def timed(crowd, *rest):
        spent.append(len(crowd.votes) / 100)
        return run_once(crowd, *rest)

    monkeypatch.setitem(sweep.GROUPS, "usual", ["everyone"])
    monkeypatch.setattr(replay_job, "run_once", timed)
    monkeypatch.setattr(replay_job, "monotonic", lambda: sum(spent))
    whole = Simulation(items, labelers, 1).crowd()
    crowd, results = replay_job.fit_in(whole, {}, 0.98, USUAL, seconds)
    assert (len(crowd.votes), len(results[0].runs)) == expected
    assert crowd == whole.sample(len(crowd.votes), 0)


def test_a_round_that_runs_out_of_time_is_dropped(monkeypatch):
    # The first round takes a second, and the next stalls after its first setting.
    ticks = iter([0, 0, 0, 1, 1, 100])
    monkeypatch.setitem(sweep.GROUPS, "usual", ["everyone", "mean"])
    monkeypatch.setattr(replay_job, "monotonic", lambda: next(ticks))
    crowd, results = replay_job.fit_in(Simulation(300, 5, 1).crowd(), {}, 0.98, USUAL, 10)
    assert (len(crowd.votes), [len(result.runs) for result in results]) == (100, [1, 1])


def test_the_pages_load_no_plotting_or_fitting():
    probe = "import sys, crowdsense.server; print({'matplotlib', 'scipy'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"


@pytest.fixture
def alone(tmp_path):
    with running_service(f"sqlite:///{tmp_path}/test.db") as service:
        with Client(service.url, service.token) as admin:
            admin.create_project("p", ["yes", "no"])
        yield service


@pytest.fixture
def person(alone):
    with closing(Visitor(alone.url, alone.token)) as signed_in:
        yield signed_in


def jobs_of(service):
    tasks = Path(f"/proc/{service.process.pid}/task")
    return [int(pid) for file in tasks.glob("*/children") for pid in file.read_text().split()]


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


@contextmanager
def waiting_for_a_replay(person):
    """Hangs up at the end."""
    form, files = (
        {"csrf": person.proof(), "do": "replay"},
        {"file": ("v.csv", votes(3000).encode())},
    )
    request = person.build_request("POST", "/projects/p/replay", data=form, files=files)
    head = [b"POST /projects/p/replay HTTP/1.1", *map(b": ".join, request.headers.raw)]
    with socket.create_connection((request.url.host, request.url.port)) as connection:
        connection.sendall(b"\r\n".join([*head, b"", request.read()]))
        yield


@on_linux
def test_replays_take_turns_at_low_priority_and_end_with_their_browser(alone, person):
    with waiting_for_a_replay(person):
        [first] = until(lambda: jobs_of(alone))
        with waiting_for_a_replay(person):
            usual = os.getpriority(os.PRIO_PROCESS, 0)
            until(lambda: os.getpriority(os.PRIO_PROCESS, first) == min(usual + 10, 19))
            assert jobs_of(alone) == [first]
    # Well before it would have ended by itself.
    until(lambda: not jobs_of(alone), seconds=8)


@on_linux
def test_stopping_the_service_ends_a_replay(alone, person):
    with ThreadPoolExecutor(1) as pool:
        answer = pool.submit(send, person, "p", votes(3000))
        [job] = until(lambda: jobs_of(alone))
        alone.process.terminate()
        assert "The service is stopping" in words(answer.result())
    assert not Path(f"/proc/{job}").exists()
