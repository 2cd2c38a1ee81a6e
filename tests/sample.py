"""A small service with something in every table, what it answers, and how work goes on in it.

Its projects are left paused, so that no timeout runs and the answers are the same on any date.
"""

import csv
import io
import json
import os
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime

import httpx
import sqlalchemy as sa

from crowdsense.cli.child import running_service
from crowdsense.client import Client, join
from crowdsense.client.transport import path
from crowdsense.store import tables
from crowdsense.store.database import open_database
from tests.receiver import eventually, receiving
from tests.scene import Scene, refused
from tests.showcase import work
from tests.visitor import Visitor

_FAR = datetime(2999, 1, 2, 3, 4, 5, 678, UTC)
# Keys out of order, floats at their limits, and what a dump or a COPY has to escape.
_AWKWARD = {"z": [0.1, 1e-300, 1.0, 2**62], "a": {"é😀": "tab\t line\n nul\0 \\N 'q' \"q\" 100%"}}
_PAST_VOTES = b"item,labeler,label\no1,a,yes\no1,b,yes\no1,stranger,no\no2,a,no\no2,c,no\no2,d,no\n"


def fill(url):
    """Returns the secrets that work there, and the numbers that have been given out."""
    with (
        receiving(lambda request: 500 if request.event["item"] == "i1" else 204) as receiver,
        running_service(url, webhook_allow_private="true") as service,
        Client(service.url, service.token) as admin,
    ):
        made = [_labels(admin, receiver), _adaptive(admin), _numbers(admin), _pairs(admin)]
        link = admin.invite("labels", max_uses=5, note="Spring intake").link
        joined = join(link)
        made[0].tokens[joined.labeler] = joined.token
        viewer = admin.issue_token("viewer", note="Reports").token
        revoked = admin.issue_token("requester", "labels")
        admin.revoke_token(revoked.id)
        with closing(Visitor(service.url, viewer)) as browser:
            (session,) = browser.cookies.values()
        # The highest numbers belong to rows that are gone.
        admin.create_project("gone", ["yes", "no"])
        last_token = admin.issue_token("requester", "gone").id
        admin.delete_project("gone")
        for project in made:
            project.await_refit()
            admin.change_project(project.id, paused=True)
        eventually(lambda: not _due(url))
    with closing(open_database(url)) as database, database.writer.begin() as connection:
        for table in (tables.sessions, tables.invitations):
            connection.execute(table.update().values(expires_at=_FAR))
    assert [name for name, found in rows(url).items() if not found] == []
    return {
        "labelers": {project.id: project.tokens for project in made},
        "viewer": viewer,
        "revoked": revoked.token,
        "session": session,
        "invitation": link.rpartition("/")[2],
        "last_token": last_token,
    }


def _due(url):
    """So that a service that starts on the data has nothing to write."""
    now = datetime.now(UTC)
    return any(row["due_at"] and row["due_at"] <= now for row in rows(url)["projects"])


def _project(admin, name, labelers, *labels, **options):
    admin.create_project(name, labels, seed=1, **options)
    tokens = {each: admin.add_labeler(name, each, price=0.25).token for each in labelers}
    return Scene(admin, name, tokens)


def _labels(admin, receiver):
    options = {"audit_rate": 0.5, "gold_rate": 0.5, "budget": 1000, "hidden_fields": ["z"]}
    project = _project(admin, "labels", "abcdef", "yes", "no", question="Is it spam?", **options)
    hook = admin.create_webhook("labels", receiver.url, types=["item.decided"], note="Results").id
    admin.import_votes("labels", io.BytesIO(_PAST_VOTES))
    admin.post_item("labels", "known", {"text": "Win a prize"}, gold="yes")
    admin.post_items("labels", ({"id": f"i{n}", "payload": {"n": n}} for n in range(4)))
    work(project, lambda item, labeler: "no" if labeler == "d" else "yes")
    admin.override("labels", "i0", "no", note="Checked again")
    admin.reopen("labels", "i2", discard_votes=True)
    admin.ban("labels", "e")
    admin.post_item("labels", "a/b é", _AWKWARD, labelers=[*"abcf"], priority=5, deadline=_FAR)
    admin.skip("labels", "a/b é", "Unreadable\t\\", labeler=project.item("a/b é").asks[0])
    admin.erase_labeler("labels", "f")
    del project.tokens["e"], project.tokens["f"]
    project.vote("i2", **{(voter := project.item("i2").asks[0]): "no"})
    admin.undo("labels", "i2", labeler=voter)
    project.post("parked", ["a", "latecomer"])
    project.post("cancelled")
    admin.cancel_item("labels", "cancelled")
    eventually(lambda: [*admin.deliveries("labels", hook, "delivered")] and receiver.requests[3:])
    # Paused, and at an address that the default settings refuse, it can reach nobody.
    admin.change_webhook("labels", hook, active=False)
    return project


def _adaptive(admin):
    policy = {"name": "adaptive", "target": 0.9}
    project = _project(admin, "adaptive", "abcd", "yes", "no", policy=policy)
    admin.import_votes("adaptive", io.BytesIO(_PAST_VOTES))
    project.await_refit()
    project.post_many(range(3))
    work(project, lambda *_: "yes")
    project.post("open")
    return project


def _numbers(admin):
    scale = {"min": 0, "max": 100, "tolerance": 5}
    project = _project(admin, "numbers", "abc", kind="number", scale=scale)
    project.post_many(range(3))
    work(project, lambda item, labeler: 20 * int(item.id) + 1.1 * "abc".index(labeler))
    admin.set_gold("numbers", "1", 21.5, note="Measured")
    project.post("open")
    return project


def _pairs(admin):
    project = _project(admin, "pairs", "abc", kind="pair")
    admin.add_candidates("pairs", ["tea", {"id": "coffee", "payload": {"hot": 1}}], comparisons=2)
    eventually(lambda: work(project, lambda *_: "left") or admin.ranking("pairs").decisions == 2)
    admin.post_item("pairs", "open", {"left": "tea", "right": "water"})
    return project


def rows(url):
    """Every row of every table, in an order that does not depend on the engine."""
    with closing(open_database(url)) as database, database.reader.begin() as connection:
        return {
            table.name: sorted(
                (row._asdict() for row in connection.execute(sa.select(table))),
                key=lambda row: [row[column.name] for column in table.primary_key],
            )
            for table in tables.metadata.sorted_tables
        }


def addresses():
    """Of all that there is to read."""
    shared = ["stats", "labelers", "items", "gold", "gold/labelers", "invitations", "webhooks"]
    shared += ["events?limit=1000"]
    shared += [f"export/{what}?format=csv" for what in ("decisions", "votes", "labelers")]
    own = {
        "labels": ["webhooks/1/deliveries", "gold/threshold", "export/decisions?format=jsonl"],
        "adaptive": [],
        "numbers": ["gold/calibration", "items/0/calibrated"],
        "pairs": ["ranking", "export/ranking?format=csv"],
    }
    within = [f"{path('projects', name)}/{rest}" for name in own for rest in shared + own[name]]
    return ["/v1/projects", "/v1/tokens", *within]


def answers(service, wanted):
    headers = {"Authorization": f"Bearer {service.token}"}
    with httpx.Client(base_url=service.url, headers=headers, timeout=60) as http:
        return {each: _parsed(each, http.get(each).raise_for_status()) for each in wanted}


def _parsed(address, answer):
    if address.endswith("csv"):
        return [*csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig"), newline=""))]
    if address.endswith("jsonl"):
        return [json.loads(line) for line in answer.content.splitlines()]
    return answer.json()


def carry_on(service, url, secrets):
    """The old secrets work, the open items end, no number is reused, and the books are right."""
    with Client(service.url, service.token) as admin:
        with Client(service.url, secrets["viewer"]) as viewer:
            assert [each.id for each in viewer.projects()] == [*secrets["labelers"]]
        with Client(service.url, secrets["revoked"]) as ousted, refused(401, "invalid_token"):
            ousted.identify()
        with closing(Visitor(service.url)) as browser:
            browser.proof()
            (cookie,) = browser.cookies.jar
            cookie.value = secrets["session"]
            assert "Is it spam?" in browser.read("/projects/labels/settings")
        for name, tokens in secrets["labelers"].items():
            _finish(service, Scene(admin, name, tokens))
        assert admin.issue_token("viewer").id == secrets["last_token"] + 1
        assert join(f"{service.url}/v1/join/{secrets['invitation']}").project == "labels"
        admin.create_project("new", ["yes", "no"])
        admin.delete_project("new")
    checked = command(url, "verify")
    assert (checked.returncode, checked.stderr) == (0, ""), checked.stdout
    assert f": {len(secrets['labelers'])}. Differences: 0." in checked.stdout


def _finish(service, project):
    admin = project.admin
    kind = admin.change_project(project.id, paused=False).kind
    admin.post_item(project.id, "later", {"left": "tea", "right": "milk"})
    unfinished, answer = project.ids("open"), {"label": "yes", "number": 50, "pair": "tie"}[kind]
    assert len(unfinished) > 1
    while project.ids("open"):
        voted = False
        for token in project.tokens.values():
            with Client(service.url, token, verify=False) as labeler:
                while ask := labeler.next_ask(project.id).ask:
                    voted = labeler.vote(project.id, ask.item, answer)
        assert voted
    assert {*unfinished} <= {*project.ids("decided")}


def start_command(url, *arguments, **environment):
    settings = {"CROWDSENSE_DATABASE_URL": url, "CROWDSENSE_ADMIN_TOKEN": "unused", **environment}
    return subprocess.Popen(
        [sys.executable, "-m", "crowdsense", *arguments],
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def command(url, *arguments, **environment):
    with start_command(url, *arguments, **environment) as process:
        printed = process.communicate()
    return subprocess.CompletedProcess(process.args, process.returncode, *printed)
