import re
import time
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module
from pkgutil import iter_modules

import httpx
import pytest
import sqlalchemy as sa
from fastapi import APIRouter

from crowdsense import api
from crowdsense.cli.child import running_service
from crowdsense.store import tables
from crowdsense.store.database import open_database
from tests.playground import playground
from tests.receiver import eventually, receiving
from tests.scene import refused

ADMIN, READERS = {"admin"}, {"admin", "requester", "viewer"}
POSTERS = {"admin", "requester"}
# Written out, so that a new route, or a role added to one, fails until someone has thought it over.
ROLES = {
    "create_project": ADMIN,
    "list_projects": READERS,
    "read_project": READERS,
    "read_stats": READERS,
    "change_project": ADMIN,
    "delete_project": ADMIN,
    "erase_labeler": ADMIN,
    "add_labeler": ADMIN,
    "list_labelers": READERS,
    "read_labeler": READERS,
    "change_labeler": ADMIN,
    "post_item": POSTERS,
    "post_items": POSTERS,
    "list_items": READERS,
    "read_item": READERS,
    "cancel_item": POSTERS,
    "change_item": POSTERS,
    **dict.fromkeys(["vote", "vote_batch", "skip", "undo_vote"], POSTERS | {"labeler"}),
    **dict.fromkeys(["renew_asks", "release_asks"], POSTERS | {"labeler"}),
    **dict.fromkeys(["next_ask", "next_asks"], frozenset({"labeler"})),
    **dict.fromkeys(["override_item", "reopen_item", "preview_ban", "ban_labeler"], ADMIN),
    **dict.fromkeys(["invite", "list_invitations", "revoke_invitation"], ADMIN),
    "set_gold": ADMIN,
    **dict.fromkeys(["read_gold", "list_gold_scores", "read_calibrated", "read_ranking"], READERS),
    **dict.fromkeys(["calibrate_threshold", "calibrate_numbers"], READERS),
    "add_candidates": POSTERS,
    "list_events": READERS,
    **dict.fromkeys(["create_webhook", "list_webhooks", "read_webhook", "change_webhook"], ADMIN),
    **dict.fromkeys(["delete_webhook", "rotate_webhook_secret"], ADMIN),
    **dict.fromkeys(["list_deliveries", "redeliver", "redeliver_failed"], ADMIN),
    **dict.fromkeys(["import_items", "import_candidates"], POSTERS),
    **dict.fromkeys(["import_votes", "import_gold"], ADMIN),
    "export": READERS,
    "issue_token": ADMIN,
    "identify": {"admin", "requester", "viewer", "labeler"},
    "list_tokens": ADMIN,
    # And a viewer of all projects.
    "read_metrics": ADMIN,
    "revoke_token": ADMIN,
}


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def test_every_route_with_every_role(scene, http):
    mine, other = scene(), scene()
    tokens = {
        "admin": mine.admin.issue_token("admin").token,
        "requester": mine.admin.issue_token("requester", mine.id).token,
        "viewer": mine.admin.issue_token("viewer", mine.id).token,
        "labeler": mine.tokens["a"],
    }
    paths = http.get("/openapi.json").json()["paths"]
    del paths["/healthz"], paths["/readyz"], paths["/v1/join/{code}"]
    routes = {spec["operationId"]: (m, p) for p in paths for m, spec in paths[p].items()}
    assert routes.keys() == ROLES.keys()

    def status(method, path, project, headers):
        url = re.sub(r"{\w+}", "0", path.replace("{project}", project.id))
        return http.request(method, url, json={}, headers=headers).status_code

    # It would take the project and its tokens from the routes after it.
    routes["delete_project"] = routes.pop("delete_project")
    tokens["admin"] = tokens.pop("admin")
    for name, (method, path) in routes.items():
        for stranger in ({"Authorization": ""}, bearer("wrong"), {"Authorization": "Basic YTph"}):
            assert status(method, path, mine, stranger) == 401, name
        for role, token in tokens.items():
            expected = (200, 201, 404, 409, 422) if role in ROLES[name] else (403,)
            assert status(method, path, mine, bearer(token)) in expected, (name, role)
            if role != "admin" and "{project}" in path:
                assert status(method, path, other, bearer(token)) == 403, (name, role)


def test_a_token_for_one_project_lists_no_other(scene, connect):
    mine, other = scene(), scene()
    tied = connect(mine.admin.issue_token("viewer", mine.id).token)
    assert [project.id for project in tied.projects()] == [mine.id]
    free = connect(mine.admin.issue_token("viewer").token)
    assert {mine.id, other.id} <= {project.id for project in free.projects()}


def test_a_labeler_learns_nothing_of_other_votes_or_the_decision(scene, http):
    project = scene("abcd")
    project.post("x", "abc")
    project.vote("x", a="yes", b="yes")

    def vote(holder, **body):
        headers = bearer(project.tokens[holder])
        return http.post(f"{project.url}/votes", json={"label": "no", **body}, headers=headers)

    assert vote("d", item="x", labeler="c").status_code == 403
    while_open = vote("d", item="x")
    assert vote("c", item="x").json() == {"item": "x", "labeler": "c", "label": "no"}
    assert while_open.status_code == 409
    assert while_open.text == vote("d", item="x").text
    assert while_open.text == vote("d", item="absent").text.replace("absent", "x")


def test_a_labelers_token_can_be_replaced(scene, connect):
    project = scene()
    old = connect(project.tokens["a"])
    assert old.next_ask(project.id).ask is None
    (listed,) = project.admin.tokens(project.id, "a")
    new = connect(project.admin.issue_token("labeler", project.id, "a").token)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(old.next_ask, project.id, wait=100)
        revoked = project.admin.revoke_token(listed.id)
        project.post("x")
        with refused(401, "invalid_token"):
            waiting.result(timeout=30)
    assert revoked.revoked_at is not None
    assert project.admin.revoke_token(listed.id) == revoked
    assert new.vote(project.id, "x", "yes").labeler == "a"


@pytest.mark.parametrize(
    ("role", "project", "labeler"),
    [("requester", None, None), ("labeler", "p", None), ("admin", "p", None), ("viewer", "p", "a")],
)
def test_a_tokens_scope_must_fit_its_role(admin, role, project, labeler):
    with refused(422, "invalid", role):
        admin.issue_token(role, project, labeler)


def test_no_token_is_stored(scene, service, database_url):
    secrets = [scene().tokens["a"], service.token]
    database = open_database(database_url)
    with database.reader.connect() as connection:
        stored = repr(connection.execute(sa.select(tables.tokens)).all())
    database.close()
    assert "labeler" in stored
    assert not any(secret in stored for secret in secrets)


def test_only_the_listed_origins_may_call_from_a_browser(http, replica):
    def preflight(origin, base=""):
        asking = {"Access-Control-Request-Headers": "authorization, content-type"}
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST", **asking}
        answer = http.options(f"{base}/v1/projects", headers=headers)
        return answer.is_success and answer.headers.get("access-control-allow-origin")

    assert preflight("https://app.example") == "https://app.example"
    assert not preflight("https://other.example")
    assert not preflight("https://app.example", base=replica.url)
    refusal = http.get("/v1/projects", headers={"Origin": "https://app.example", **bearer("wrong")})
    assert refusal.headers["access-control-allow-origin"] == "https://app.example"


def test_a_token_revoked_while_its_body_is_on_the_way_is_refused(scene, http):
    project = scene()
    issued = project.admin.issue_token("requester", project.id)

    def slow_body():
        yield b'{"id": "x", '
        time.sleep(0.2)
        project.admin.revoke_token(issued.id)
        yield b'"payload": {}}'

    headers = {"Content-Type": "application/json", **bearer(issued.token)}
    assert (
        http.post(f"{project.url}/items", content=slow_body(), headers=headers).status_code == 401
    )
    assert project.ids(None) == []


def test_a_token_can_ask_what_it_is_for(scene, admin, connect):
    project = scene()
    own = connect(project.tokens["b"]).identify()
    assert (own.role, own.project, own.labeler) == ("labeler", project.id, "b")
    assert admin.identify().model_dump() == {"role": "admin", "project": None, "labeler": None}


def test_no_route_of_the_api_is_missing_from_the_document():
    """One that is would escape the table of roles."""
    modules = [import_module(f"{api.__name__}.{each.name}") for each in iter_modules(api.__path__)]
    routers = [
        each for module in modules for each in vars(module).values() if isinstance(each, APIRouter)
    ]
    assert {route.include_in_schema for router in routers for route in router.routes} == {True}


def test_no_id_reaches_into_another_project(new_database):
    with (
        receiving() as receiver,
        running_service(new_database(), webhook_allow_private="true") as service,
        httpx.Client(base_url=service.url, headers=bearer(service.token), timeout=30) as http,
    ):
        mine, other = (playground(http, "number", receiver) for _ in range(2))
        url = f"/v1/projects/{other.id}"
        http.post(f"{url}/labelers", json={"id": "theirs"})
        http.post(f"{url}/items", json={"id": "theirs", "payload": {}})
        http.post(f"{url}/items/theirs/override", json={"label": 1})
        log = f"{url}/webhooks/{other.webhook}/deliveries"
        (delivery,) = eventually(
            lambda: [
                d["id"] for d in http.get(log).json()["data"] if d["event"]["item"] == "theirs"
            ]
        )
        # Numbers start afresh in each project, so these are ones that only the other has.
        theirs = {
            "item": "theirs",
            "labeler": "theirs",
            "webhook": http.post(f"{url}/webhooks", json={"url": receiver.url}).json()["id"],
            "id": http.post(f"{url}/invitations", json={}).json()["id"],
            "delivery": delivery,
        }
        tried = set()
        for path, methods in http.get("/openapi.json").json()["paths"].items():
            first, *nested = re.findall(r"{(\w+)}", path) or [None]
            if first != "project" or nested in ([], ["what"]):
                continue
            ids = {"project": mine.id, "webhook": mine.webhook, nested[-1]: theirs[nested[-1]]}
            body = {"label": 1} if path.endswith(("/gold", "/override")) else {}
            noun = {"id": "invitation"}.get(nested[-1], nested[-1])
            for method in methods:
                answer = http.request(method, path.format_map(ids), json=body)
                assert answer.json().get("code") == f"{noun}_not_found", (method, path)
                tried.add(nested[-1])
        assert tried == theirs.keys()
