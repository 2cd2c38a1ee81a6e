"""The page of tokens, over plain HTTP."""

import re

import pytest

from tests.scene import refused
from tests.test_pages_invite import older, secret
from tests.visitor import words


def listed(answer):
    return [int(number) for number in re.findall(r'class="hint">Token (\d+)', answer.text)]


def test_a_token_is_shown_once_and_works_until_it_is_revoked(scene, admin, visitor, connect):
    project, browser = scene(""), visitor()
    answer = browser.send_form("/tokens", "issue", role="viewer", project=project.id, note="wall")
    token = secret(answer, "token")
    [issued] = admin.tokens(project.id)
    assert (issued.role, issued.note) == ("viewer", "wall")
    assert listed(answer)[0] == issued.id
    assert token not in browser.get("/tokens").text
    assert connect(token).project(project.id).id == project.id
    assert "is revoked" in words(browser.send_form("/tokens", "revoke", token=issued.id))
    with refused(401, "invalid_token"):
        connect(token).project(project.id)


def test_a_labeler_gets_a_new_personal_link(scene, admin, visitor):
    project = scene([" a "])
    answer = visitor().send_form(
        "/tokens", "issue", role="labeler", project=project.id, labeler=" a "
    )
    assert secret(answer, "personal-link").endswith(f"#token={secret(answer, 'token')}")
    assert len(list(admin.tokens(project.id, " a "))) == 2


def test_the_labelers_tokens_are_listed_apart(scene, admin, visitor):
    project, browser = scene(""), visitor()
    viewer = admin.issue_token("viewer", project.id).id
    for number in range(52):
        admin.add_labeler(project.id, f"w{number}")
    theirs = [token.id for token in admin.tokens(project.id) if token.labeler]
    path = f"/tokens?project={project.id}"
    assert listed(browser.get("/tokens"))[0] == viewer
    assert listed(browser.get(f"{path}&labeler=")) == [viewer]
    assert listed(browser.get(f"{path}&labeler=w0")) == theirs[:1]
    first = browser.get(f"{path}&role=labeler")
    assert listed(first) + listed(browser.get(older(first))) == theirs[::-1]
    assert "No tokens match" in browser.read(f"{path}&labeler=nobody")


@pytest.mark.parametrize(
    ("typed", "status", "message"),
    [
        ({"role": "admin"}, 422, "Project: A token for the role admin cannot be tied"),
        ({"role": "requester", "project": ""}, 422, "Project: A token for the role requester"),
        ({"role": "viewer", "project": "absent"}, 404, "Project: There is no project 'absent'"),
        ({"role": "labeler", "labeler": "z"}, 404, "Labeler: There is no labeler 'z'"),
        ({"role": "boss"}, 422, "Role: "),
    ],
)
def test_a_refused_token_comes_back_as_filled_in(scene, admin, visitor, typed, status, message):
    project = scene("")
    fields = {"project": project.id, "note": "never issued"} | typed
    answer = visitor().send_form("/tokens", "issue", **fields)
    assert answer.status_code == status
    assert message in words(answer)
    assert 'value="never issued"' in answer.text
    assert "never issued" not in [token.note for token in admin.tokens()]


def test_odd_addresses_and_numbers_are_refused(visitor):
    browser = visitor()
    for query in ("project=%00", "cursor=x", f"cursor={2**31}"):
        assert browser.get(f"/tokens?{query}").status_code == 422
    for number in ("", "x", "0", str(2**31 - 1), str(2**31)):
        assert browser.send_form("/tokens", "revoke", token=number).status_code == 404
