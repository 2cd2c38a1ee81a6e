"""The page that invites labelers, over plain HTTP."""

import html
import re
from datetime import timedelta
from decimal import Decimal

import pytest

from crowdsense.web.pages.invite import is_local
from tests.visitor import words


def secret(answer, id):
    return html.unescape(re.search(rf'<input id="{id}"[^>]* value="([^"]*)"', answer.text)[1])


def older(answer):
    found = re.search(r'rel="next" href="([^"]*)"', answer.text)
    return found and html.unescape(found[1])


def test_a_link_is_shown_once_and_works_until_it_is_revoked(scene, admin, visitor):
    project, browser = scene(""), visitor()
    path = f"/projects/{project.id}/invite"
    answer = browser.send_form(
        path,
        "invite",
        max_uses="2",
        valid_seconds="1.5",
        valid_seconds_unit="hours",
        price="0.05",
        note="class",
    )
    link = secret(answer, "invitation-link")
    assert "works only on this machine" in words(answer)
    assert "CROWDSENSE_PUBLIC_URL" in words(answer)
    assert link not in browser.get(path).text
    [made] = admin.invitations(project.id)
    assert (made.max_uses, made.price, made.note) == (2, Decimal("0.05"), "class")
    assert made.expires_at - made.created_at == timedelta(minutes=90)
    assert browser.post(link, json={}).status_code == 201
    assert "open 1 of 2 0.05" in browser.read(path)
    assert "revoked 1 of 2" in words(browser.send_form(path, "revoke", invitation=made.id))
    assert browser.post(link, json={}).status_code == 403


def test_a_labeler_gets_a_link_and_a_token(scene, admin, visitor, service, http):
    project, browser = scene("a"), visitor()
    path = f"/projects/{project.id}/invite"
    assert "needs 2 more" in browser.read(path)
    answer = browser.send_form(path, "add", id=" judge ", price="0.002")
    token = secret(answer, "token")
    assert secret(answer, "personal-link") == f"{service.url}/label#token={token}"
    holder = http.get("/v1/tokens/self", headers={"Authorization": f"Bearer {token}"}).json()
    assert holder == {"role": "labeler", "project": project.id, "labeler": "judge"}
    assert admin.labeler(project.id, "judge").price == Decimal("0.002")
    assert "needs 1 more" in words(answer)
    assert "enough to start" in words(browser.send_form(path, "add", id="c"))
    admin.change_labeler(project.id, "c", active=False)
    assert "needs 1 more" in browser.read(path)


@pytest.mark.parametrize(
    ("action", "typed", "status", "message"),
    [
        ("invite", {"max_uses": "0"}, 422, "How many can join: "),
        ("invite", {"valid_seconds": "-1", "valid_seconds_unit": "days"}, 422, "Valid for: "),
        ("invite", {"price": "0,5"}, 422, "Price per vote: Enter a number without commas"),
        ("add", {"id": " "}, 422, "Name: Fill this in"),
        ("add", {"id": "a"}, 409, "Name: A labeler has this name already"),
        ("revoke", {"invitation": "9" * 30}, 404, "There is no invitation"),
    ],
)
def test_a_refusal_names_the_field(scene, admin, visitor, action, typed, status, message):
    project = scene("a")
    answer = visitor().send_form(f"/projects/{project.id}/invite", action, **typed)
    assert answer.status_code == status
    assert message in words(answer)
    assert list(admin.invitations(project.id)) == []
    assert len(list(admin.labelers(project.id))) == 1


def test_invitations_are_paged_from_the_newest(scene, visitor):
    project, browser = scene(""), visitor()
    path = f"/projects/{project.id}/invite"
    for _ in range(27):
        project.admin.invite(project.id)
    first = browser.get(path)
    second = browser.get(older(first))
    shown = re.findall(r"Link (\d+) Created", words(first) + words(second))
    assert shown == [str(n) for n in range(27, 0, -1)]
    assert older(second) is None


def test_only_a_link_to_this_machine_is_called_local():
    here = ["localhost", "app.localhost.", "127.0.0.2", "[::1]", "0.0.0.0"]
    elsewhere = ["crowd.example", "notlocalhost", "localhost.example", "192.0.2.1"]
    assert [host for host in here + elsewhere if is_local(f"http://{host}:8000")] == here
