"""Who gets which page, and what keeps a form from being forged."""

from contextlib import closing
from datetime import UTC, datetime

import pytest
import sqlalchemy as sa

from crowdsense.cli.child import running_service
from crowdsense.store import tables
from crowdsense.store.database import open_database
from crowdsense.web.site import PAGES
from tests.visitor import Visitor, words

# Written out, so that a new page or action fails until someone has thought its roles over.
ADMIN_ONLY = {"/tokens", "invite", "replay", "webhooks", "webhooks/{webhook}"}
REQUESTER_ACTIONS = {
    ("items/{item}", "cancel"),
    ("files", "items"),
    ("ranking", "candidates"),
    ("files", "candidates"),
}


def short(page):
    return page.path.removeprefix("/projects/{project}/")


@pytest.fixture
def project(scene, admin):
    """Of the kind that has every page."""
    made = scene(labels=(), kind="pair")
    admin.post_item(made.id, "x", {"left": "tea", "right": "coffee"})
    made.webhook = admin.create_webhook(made.id, "https://app.example/", types=["votes.voided"]).id
    return made


def address(page, project):
    names = {"item": "x", "labeler": "a", "webhook": project.webhook}
    return page.path.format(project=project.id, **names)


def test_without_a_session_every_page_leads_to_signing_in(project, visitor):
    stranger = visitor(None)
    for page in PAGES:
        answers = [stranger.get(address(page, project))]
        answers += [stranger.send_form(address(page, project), each) for each in page.actions]
        for answer in answers:
            assert answer.url.path == "/sign-in", page.path
            for hop in (*answer.history, answer):
                policy = hop.headers["content-security-policy"]
                assert "default-src 'none'; script-src 'self'" in policy
                assert "frame-ancestors 'none'" in policy
                assert "unsafe" not in policy


@pytest.mark.parametrize("role", ["viewer", "requester"])
def test_a_role_gets_the_pages_and_forms_that_the_api_gives_it(project, visitor, admin, role):
    other = visitor(admin.issue_token(role, project.id).token)
    for page in PAGES:
        answer = other.get(address(page, project))
        assert answer.status_code == (403 if short(page) in ADMIN_ONLY else 200), page.path
        if role == "viewer":
            assert 'name="do"' not in answer.text, page.path
        for action in page.actions:
            allowed = role == "requester" and (short(page), action) in REQUESTER_ACTIONS
            sent = other.send_form(address(page, project), action)
            assert (sent.status_code != 403) == allowed, (page.path, action)


def test_a_token_for_one_project_opens_no_other(project, scene, visitor, admin):
    own = scene()
    requester = visitor(admin.issue_token("requester", own.id).token)
    assert requester.get("/").url.path == f"/projects/{own.id}"
    for page in (page for page in PAGES if "{project}" in page.path):
        assert requester.get(address(page, project)).status_code == 403, page.path
    assert requester.send_form(f"/projects/{project.id}/items/x", "cancel").status_code == 403
    assert project.item("x").status == "open"


def test_a_form_needs_its_own_sessions_proof_and_its_own_site(project, visitor):
    browser, path = visitor(), f"/projects/{project.id}/items/x"
    for page in PAGES:
        for action in page.actions:
            assert browser.post(address(page, project), data={"do": action}).status_code == 403
    form = {"do": "cancel", "csrf": browser.proof()}
    assert browser.post(path, data=form | {"csrf": visitor().proof()}).status_code == 403
    assert browser.post(path, data=form | {"csrf": "é"}).status_code == 403
    for site in ("cross-site", "same-site"):
        assert browser.post(path, data=form, headers={"Sec-Fetch-Site": site}).status_code == 403
    assert browser.get(path, params=form).status_code == 200
    assert browser.post("/sign-out").status_code == 403
    assert project.item("x").status == "open"
    assert browser.post(path, data=form).status_code == 200
    assert project.item("x").status == "cancelled"


def test_the_cookie_is_new_at_signing_in_hidden_from_scripts_and_no_token(visitor, service):
    browser = visitor(None)
    form = {"csrf": browser.proof(), "token": f" {service.token}\n"}
    (before,) = browser.cookies.values()
    assert browser.post("/sign-in", data={"token": service.token}).status_code == 403
    cookie = browser.post("/sign-in", data=form).history[0].headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    assert before not in cookie
    assert service.token not in cookie
    assert "Secure" not in cookie
    behind_tls = browser.get("/sign-in", headers={"X-Forwarded-Proto": "https"})
    assert "Secure" in behind_tls.headers["set-cookie"]


def test_a_session_is_no_bearer_token_and_the_api_takes_no_cookie(visitor):
    browser = visitor()
    (secret,) = browser.cookies.values()
    assert browser.get("/v1/projects").status_code == 401
    assert (
        browser.get("/v1/projects", headers={"Authorization": f"Bearer {secret}"}).status_code
        == 401
    )


def test_a_wrong_token_and_a_labelers_are_told_apart(project, visitor):
    browser = visitor(None)
    for token, cause in (("nope", "unknown or revoked"), (project.tokens["a"], "labeling page")):
        answer = browser.post("/sign-in", data={"csrf": browser.proof(), "token": token})
        assert (answer.status_code, cause in words(answer)) == (403, True)
        assert token not in answer.text


@pytest.mark.parametrize(
    ("wanted", "reached"),
    [
        ("/tokens?project=a", "/tokens?project=a"),
        ("//app.example", "/"),
        ("/\\app.example", "/"),
        ("https://app.example", "/"),
    ],
)
def test_signing_in_leads_on_to_the_dashboards_own_pages_only(visitor, service, wanted, reached):
    browser = visitor(None)
    form = {"csrf": browser.proof(), "token": service.token}
    answer = browser.post("/sign-in", params={"next": wanted}, data=form, follow_redirects=False)
    assert answer.headers["location"] == reached


def test_a_session_holds_on_a_replica_and_ends_with_its_token(visitor, admin, service, replica):
    token = admin.issue_token("viewer")
    (secret,) = visitor(token.token).cookies.values()
    elsewhere = visitor(None, replica)
    elsewhere.cookies.set(f"crowdsense-session-{elsewhere.base_url.port}", secret)
    assert elsewhere.get("/").url.path == "/"
    admin.revoke_token(token.id)
    assert elsewhere.get("/").url.path == "/sign-in"


def test_a_copy_of_the_cookie_is_worthless_after_signing_out(visitor):
    browser, copy = visitor(), visitor(None)
    copy.cookies.update(browser.cookies)
    assert copy.get("/").url.path == "/"
    browser.post("/sign-out", data={"csrf": browser.proof()})
    assert copy.get("/").url.path == "/sign-in"


def test_a_session_ends_with_time_and_with_a_new_admin_token(new_database):
    url = new_database()
    with (
        running_service(url) as old,
        running_service(url) as new,
        closing(Visitor(old.url, old.token)) as browser,
        closing(Visitor(new.url)) as later,
        closing(open_database(url)) as database,
    ):
        (secret,) = browser.cookies.values()
        later.cookies.set(f"crowdsense-session-{later.base_url.port}", secret)
        assert (browser.get("/").url.path, later.get("/").url.path) == ("/", "/sign-in")
        with database.writer.begin() as connection:
            connection.execute(sa.update(tables.sessions).values(expires_at=datetime.now(UTC)))
        assert browser.get("/").url.path == "/sign-in"


def test_odd_requests_get_a_page_that_names_the_cause(project, visitor):
    browser, home = visitor(), f"/projects/{project.id}"
    for path, status, cause in [
        ("/projects/nobody", 404, "no project 'nobody'"),
        ("/projects/%00", 404, "no project"),
        (f"{home}/items/%ff", 404, "no item"),
        (f"{home}/labelers/z", 404, "no labeler 'z'"),
        (f"{home}/labelers/z%00", 404, "no labeler"),
        (f"{home}/items?cursor=-1", 422, "cursor"),
        (f"{home}/items?status=lost", 422, "Status"),
        (f"{home}/items?search=%00", 422, "NUL"),
        (f"{home}/items?labeler=z", 200, "no labeler 'z'"),
        (f"{home}/items?path=1&self=2&cursor=2000000000", 200, "No further item"),
        (f"{home}/labelers?sort=", 422, "sorted by"),
        (f"{home}/nothing", 404, "no page"),
    ]:
        answer = browser.get(path)
        assert (answer.status_code, cause in words(answer)) == (status, True), path
    assert browser.send_form("/", "nothing").status_code == 422
    assert browser.post("/sign-in", data={"token": "x" * 5_000}).status_code == 413
    torn = {"content": b"--", "headers": {"Content-Type": "multipart/form-data"}}
    assert browser.post("/", **torn).status_code == 400
