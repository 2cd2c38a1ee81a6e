"""Schemathesis against the service's own OpenAPI document.

`EXAMPLES=300` makes it search further, and `SEED=2` elsewhere.
"""

import os
import re
from collections import Counter, defaultdict
from random import Random

import httpx
import pytest
import schemathesis
from schemathesis.engine import events, from_schema

from crowdsense.cli.child import running_service
from tests.playground import ANSWERS, ITEMS, LABELERS, PAYLOAD, SETTINGS, playground
from tests.receiver import receiving

EXAMPLES = int(os.environ.get("EXAMPLES", "10"))
SEED = int(os.environ.get("SEED", "1"))
# Each upload that reaches a project starts a process.
FILES_READ = 0.1
CONFIG = {
    "seed": SEED,
    "continue-on-failure": True,
    "request-timeout": 120,
    "suppress-health-check": ["all"],
    "cache": {"enabled": False},
    "generation": {
        "max-examples": EXAMPLES,
        "database": "none",
        "no-shrink": True,
        "with-security-parameters": False,
    },
    # `Aim` supplies the state, which is more than links inferred from the document would reach.
    "phases": {"stateful": {"enabled": False}}
    # Ids picked from earlier answers would let one operation ruin the projects of another.
    | {
        phase: {"extra-data-sources": {"responses": False}}
        for phase in ("examples", "coverage", "fuzzing")
    },
    "checks": {
        # It takes a 403 for a failure, and tests/test_access.py tries every route without a token.
        "ignored_auth": {"enabled": False},
    },
    # Each of these paths also matches one with a parameter, which takes other methods.
    "operations": [
        {
            "include-path-regex": "/(batch|self)$",
            "checks": {
                check: {"enabled": False}
                for check in ("allow_header_conformance", "unsupported_method")
            },
        }
    ],
}
EXPRESSIBLE = re.compile(r"^(Input|String|List) should|^Field req|^Extra|listed twice|be null")
LIST_OF_TEXTS = re.compile(r"`(missing|(skip|item|labeler)_column)` in query - .*ncorrect type")
# Operations that need one kind of project, or an item in one state.
KINDS = {
    "calibrate_threshold": "label",
    **dict.fromkeys(["calibrate_numbers", "read_calibrated"], "number"),
    **dict.fromkeys(["add_candidates", "import_candidates", "read_ranking"], "pair"),
}
ITEM = {"reopen_item": "ended", "read_calibrated": "ended"}


def files(kind):
    answer = ANSWERS[kind][0]
    return {
        "import_items": "id,left,right\nfiled,tea,coffee\n",
        "import_votes": f"item,labeler,label\npast,a,{answer}\npast,b,{ANSWERS[kind][1]}\n",
        "import_gold": f"id,gold\nended,{answer}\n",
        "import_candidates": "name\ntea\ncoffee\n",
    }


class Aim:
    """Points most requests at things that exist, since generated ids would all answer 404.

    An operation that writes gets projects of its own, so it may ruin or delete them.
    """

    def __init__(self, http, receiver):
        self.http, self.receiver = http, receiver
        self.random = Random(SEED)
        self.grounds, self.calls = {}, Counter()

    def __call__(self, _context, case, _kwargs):
        spec = case.operation.definition.raw
        name = spec["operationId"]
        self.disarm(case)
        positive = case.meta.generation.mode.is_positive
        self.calls[name] += positive
        # The first valid requests are aimed in full, so that a success is not left to chance.
        sure = positive and self.calls[name] <= 3
        kind = self.random.choice(list(SETTINGS))
        kind = (
            KINDS.get(name, "label") if sure else self.random.choice([kind, KINDS.get(name, kind)])
        )
        owner = None if case.operation.method.upper() == "GET" else name
        if (owner, kind) not in self.grounds:
            self.grounds[owner, kind] = playground(self.http, kind, self.receiver)
        ground = self.grounds[owner, kind]

        roles = spec.get("x-roles", ["admin"])
        role = roles[0] if sure else self.random.choice(roles)
        token = f"Bearer {ground.tokens[role]}" if role != "admin" else None
        case.headers["Authorization"] = token or self.http.headers["Authorization"]

        real = {
            "project": ground.id,
            "item": ITEM.get(name, "open") if sure else self.random.choice(ITEMS),
            "labeler": self.labeler(name, role, sure),
            "label": self.random.choice(ANSWERS[kind]),
            "webhook": ground.webhook,
            "delivery": ground.delivery,
            "code": ground.code,
        }
        number = ground.token if "/tokens/" in case.operation.path else ground.invitation
        share = 1 if sure else 0.85
        if name in files(kind) and not (sure or self.random.random() < FILES_READ):
            del real["project"]
        spoilt = {at.value for at, part in case.meta.components.items() if part.mode.is_negative}
        if "path" not in spoilt:
            case.path_parameters = self.swap(case.path_parameters, real | {"id": number}, share)
        if "query" not in spoilt:
            needed = {each["name"] for each in spec.get("parameters", ()) if each["required"]}
            query = {k: v for k, v in (case.query or {}).items() if k in needed or not sure}
            case.query = self.swap(query, real, share)
            if sure and name in ("renew_asks", "release_asks"):
                case.query = {"labeler": real["labeler"]}
        if "body" not in spoilt:
            if name in files(kind):
                if sure or self.random.random() < 0.5:
                    case.body = files(kind)[name].encode()
            elif isinstance(case.body, dict):
                if sure and name in ("vote", "skip", "undo_vote"):
                    case.body = case.body | {"item": "", "labeler": ""}
                if name == "create_project" and self.random.random() < share:
                    settings = SETTINGS.get(case.body.get("kind", "label"), {})
                    case.body = case.body | settings | {"id": f"new-{self.calls[name]}"}
                sides = {"payload": PAYLOAD} if kind == "pair" else {}
                case.body = self.swap(case.body, real | sides, share)

    def labeler(self, name, role, sure):
        if role == "labeler":
            return "b"
        return {"undo_vote": "a"}.get(name, "b") if sure else self.random.choice(LABELERS)

    def swap(self, value, real, share):
        """Only text and numbers, where the document asks for one, so valid data stays valid."""
        if isinstance(value, list):
            return [self.swap(each, real, share) for each in value]
        if not isinstance(value, dict):
            return value
        return {
            key: real[key]
            if key in real and self.random.random() < share
            else self.swap(inner, real, share)
            for key, inner in value.items()
        }

    def disarm(self, case):
        """No generated address is ever contacted, and no request waits."""
        if isinstance(case.body, dict) and isinstance(case.body.get("url"), str):
            # Text that is too short or too long stays so, and still names no other host.
            given = case.body["url"]
            pinned = f"{self.receiver.url}/".ljust(len(given), "x") if given else ""
            case.body = case.body | {"url": pinned}
        elif isinstance(case.body, bytes) and "webhooks" in case.operation.path:
            case.body = case.body.replace(b"http", b"")
        if "wait" in (case.query or {}):
            waits = case.query["wait"]
            case.query = case.query | {
                "wait": [*map(brief, waits)] if isinstance(waits, list) else brief(waits)
            }


def brief(wait):
    try:
        return 0.01 if 0.01 < float(wait) <= 120 else wait
    except TypeError, ValueError, OverflowError:
        return wait


def excused(check, answer):
    if check.name == "negative_data_rejection":
        # In a URL, a lone number cannot be told from a list of one text.
        return bool(LIST_OF_TEXTS.search(check.failure_info.failure.message))
    if check.name == "positive_data_acceptance" and answer.status_code == 422:
        # JSON Schema cannot express a rule that rests on what is stored, on another field, on a
        # file's contents, or on the value of an amount in text. The service words those itself.
        return not any(
            EXPRESSIBLE.search(error["message"]) and error["field"] not in ("price", "budget")
            for error in answer.json()["errors"]
        )
    return False


@pytest.fixture
def schema(new_database, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with (
        receiving() as receiver,
        running_service(new_database(), webhook_allow_private="true") as service,
        httpx.Client(
            base_url=service.url, headers={"Authorization": f"Bearer {service.token}"}, timeout=60
        ) as http,
    ):
        aim = Aim(http, receiver)

        # Schemathesis calls only a global hook of this name.
        @schemathesis.hook
        def before_call(context, case, kwargs):
            aim(context, case, kwargs)

        try:
            config = schemathesis.Config.from_dict(CONFIG)
            yield schemathesis.openapi.from_url(f"{service.url}/openapi.json", config=config)
        finally:
            schemathesis.hooks.unregister(before_call)


def test_every_answer_is_as_documented(schema):
    faults, statuses = {}, defaultdict(Counter)
    for event in from_schema(schema).execute():
        if isinstance(event, events.FatalError):
            raise event.exception
        if isinstance(event, events.NonFatalError):
            faults[event.label, repr(event.value)[:300]] = event.info.format()[-1500:]
        if isinstance(event, events.ScenarioFinished):
            recorder = event.recorder
            for case, exchange in recorder.interactions.items():
                answer = exchange.response
                statuses[event.label][answer and answer.status_code] += 1
                for check in recorder.checks.get(case, []):
                    if (found := check.failure_info) and not excused(check, answer):
                        told = (found.failure.message, found.code_sample, answer.text)
                        faults[event.label, check.name, answer.status_code] = "\n".join(
                            part[:600] for part in told
                        )
    total = sum(statuses.values(), Counter())
    print(f"{total.total()} requests: {dict(total)}")
    labels = [result.ok().label for result in schema.get_all_operations()]
    for label in labels:
        if not any(status in range(200, 300) for status in statuses[label]):
            faults[label, "never succeeded"] = dict(statuses[label])
    if faults:
        pytest.fail("\n\n".join(f"{key}\n{told}" for key, told in faults.items()), pytrace=False)
