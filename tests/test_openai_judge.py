"""The example, as a process of its own between the real service and a stand-in for a model."""

import json
import os
import signal
import subprocess
import sys
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest

from examples.openai_judge import label_in
from tests.receiver import eventually, receiving

SCRIPT = Path(__file__).parents[1] / "examples" / "openai_judge.py"
KEY = "sk-made-up"
on_sqlite = pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)


def reply(content=None, finish_reason="stop", refusal=None):
    message = {"role": "assistant", "content": content, "refusal": refusal}
    return 200, {}, {"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}]}


def error(status, code, headers=None):
    return status, headers or {}, {"error": {"code": code, "message": f"Your key is {KEY}"}}


class Model(BaseHTTPRequestHandler):
    """Gives an item the replies of its script in turn, and the last one from then on.

    A reply can be a function of the payload.
    """

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"], body))
        payload = json.loads(body["messages"][1]["content"])
        script = self.server.scripts[payload["text"]]
        turn = script.pop(0) if len(script) > 1 else script[0]
        status, headers, answer = turn(payload) if callable(turn) else turn
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def run(scene, service):
    with ThreadingHTTPServer(("127.0.0.1", 0), Model) as model, ExitStack() as stack:
        Thread(target=model.serve_forever, args=(0.01,), daemon=True).start()
        stack.callback(model.shutdown)

        def start(scripts, *arguments, settings=None, fields=None, **variables):
            model.scripts, model.requests = scripts, []
            project = scene("a", min_labelers=1, **settings or {"question": "Is it spam?"})
            for item in scripts:
                project.admin.post_item(project.id, item, {"text": item} | (fields or {}))
            variables = {
                "JUDGE_BASE_URL": f"http://127.0.0.1:{model.server_port}/v1",
                "JUDGE_API_KEY": KEY,
                "CROWDSENSE_TOKEN": project.tokens["a"],
            } | variables
            options = ["--url", service.url, "--project", project.id, "--model", "judge-1"]
            process = subprocess.Popen(
                [sys.executable, SCRIPT, *options, *arguments],
                env=os.environ | variables,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return project, process, model.requests

        yield start


@on_sqlite
def test_it_votes_skips_refusals_and_keeps_the_key_to_the_endpoint(run):
    with receiving() as elsewhere:
        scripts = {
            "plain": [reply(' "Yes". ')],
            "limited": [error(429, "rate_limit_exceeded", {"Retry-After": "1"}), reply("no")],
            "wordy": [reply("yes, or maybe no"), reply("no")],
            "cut": [reply("yes", "length"), reply("no")],
            "moved": [error(307, None, {"Location": elsewhere.url}), reply("yes")],
            "refused": [reply(refusal="I cannot help with that.")],
            "filtered": [reply(finish_reason="content_filter")],
            "blocked": [error(400, "content_filter")],
        }
        project, process, requests = run(scripts, "--until-finished")
        printed = process.communicate(timeout=60)[0]
    assert "voted=5, skipped=3" in printed
    assert "Rate limited for 1 s" in printed
    assert {item.id: item.decision.label for item in project.admin.items(project.id)} == {
        **{"plain": "yes", "limited": "no", "wordy": "no", "cut": "no", "moved": "yes"},
        **dict.fromkeys(["refused", "filtered", "blocked"]),
    }
    assert (KEY in printed, elsewhere.requests, len(requests)) == (False, [], 12)
    for path, authorization, body in requests:
        assert (path, authorization) == ("/v1/chat/completions", f"Bearer {KEY}")
        assert body["model"] == "judge-1"
        assert [message["role"] for message in body["messages"]] == ["system", "user"]
        assert "Is it spam?" in body["messages"][0]["content"]
        assert '["yes", "no"]' in body["messages"][0]["content"]


@on_sqlite
def test_it_gives_a_number_on_the_scale_or_asks_again(run):
    scripts = {
        "zero": [reply("0")],
        "wrapped": [reply(' "\N{MINUS SIGN}1.5". ')],
        "wordy": [reply("2 out of 1000000"), reply("1")],
        "beyond": [reply("-3"), reply("-2")],
        "between": [reply("0.7"), reply(".5")],
        "grouped": [reply("1,000"), reply("1000")],
    }
    settings = {"kind": "number", "labels": (), "scale": {"min": -2, "max": 10**6, "step": 0.5}}
    project, process, requests = run(scripts, "--until-finished", settings=settings)
    assert "voted=6, skipped=0" in process.communicate(timeout=60)[0]
    decided = {item.id: item.decision.label for item in project.admin.items(project.id)}
    assert decided == dict(zip(scripts, [0, -1.5, 1, -2, 0.5, 1000], strict=True))
    assert "from -2 to 1000000 in steps of 0.5" in requests[0][2]["messages"][0]["content"]


@on_sqlite
def test_it_picks_a_candidate_on_whichever_side_it_is_shown(run):
    def tea(payload):
        return reply("Left." if payload["left"] == "tea" else "`right`")

    scripts = {f"round {n}": [tea] for n in range(8)} | {"even": [reply("Tie")]}
    settings, fields = {"kind": "pair", "labels": ()}, {"left": "mud", "right": "tea"}
    project, process, requests = run(scripts, "--until-finished", settings=settings, fields=fields)
    assert "voted=9, skipped=0" in process.communicate(timeout=60)[0]
    decided = {item.id: item.decision.label for item in project.admin.items(project.id)}
    assert decided == dict.fromkeys(scripts, "right") | {"even": "tie"}
    shown = [json.loads(body["messages"][1]["content"]) for _, _, body in requests]
    assert {each["left"] for each in shown if each["text"] != "even"} == {"tea", "mud"}
    assert "Which of the two" in requests[0][2]["messages"][0]["content"]


@on_sqlite
def test_a_wrong_key_skips_nothing(run):
    project, process, _ = run({item: [error(401, "invalid_api_key")] for item in "pqrs"})
    eventually(lambda: [*project.admin.events(project.id, types=["labeler.away"])])
    process.terminate()
    printed = process.communicate(timeout=60)[0]
    assert "invalid_api_key" in printed
    assert "voted=0, skipped=0, lost=0, unsent=0, reason='stopped'" in printed


@on_sqlite
def test_ctrl_c_hands_the_asks_back(run, request):
    # A shell's background job ignores SIGINT, and would pass that on to the example.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, before))
    project, process, _ = run({"first": [reply("yes")]})
    eventually(lambda: project.ids("decided"))
    process.send_signal(signal.SIGINT)
    assert "reason='interrupted'" in process.communicate(timeout=60)[0]
    assert (process.returncode, project.post("later").asks) == (0, [])


@on_sqlite
def test_the_base_url_has_no_default(run):
    _, process, _ = run({}, JUDGE_BASE_URL="")
    assert "required: --base-url" in process.communicate(timeout=60)[0]


@pytest.mark.parametrize(
    ("said", "label"),
    [
        ("\u201cNot  Spam.\u201d\n", "not spam"),
        ("'spam'.", "spam"),
        ("us.", "us"),
        ('"US"', "US"),
        ("etc.", "etc."),
        ("Us", None),
        ("It is spam", None),
        ("", None),
    ],
)
def test_a_reply_must_be_one_label_and_no_more(said, label):
    labels = ["spam", "not spam", "us", "US", "etc."]
    found = label_in(said, labels)
    assert (found if found in labels else None) == label
