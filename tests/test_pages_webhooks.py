"""The pages of webhooks, over plain HTTP, with receivers on loopback."""

import re
from contextlib import ExitStack

import pytest

from crowdsense.cli.child import running_service
from tests.receiver import eventually, receiving
from tests.test_pages_invite import older, secret
from tests.test_webhooks import Hooked
from tests.visitor import words

ONE_ATTEMPT_TO_LOOPBACK = {"webhook_allow_private": "true", "webhook_retry_seconds": "0"}


@pytest.fixture(scope="module")
def sender(new_database):
    with running_service(new_database(), **ONE_ATTEMPT_TO_LOOPBACK) as service:
        yield service


@pytest.fixture
def project(sender):
    with ExitStack() as stack:
        yield Hooked(sender, stack)


@pytest.fixture
def browser(visitor, sender):
    return visitor(sender.token, sender)


@pytest.fixture
def receiver():
    with receiving() as listening:
        yield listening


def listed(answer):
    return [int(number) for number in re.findall(r"Event (\d+) ·", words(answer))]


def test_the_secret_is_shown_once_and_signs_the_deliveries(project, browser, receiver):
    path = f"/projects/{project.id}/webhooks"
    project.cancel(["before"])
    answer = browser.send_form(path, "create", url=receiver.url, types="item.cancelled", cursor="0")
    first = secret(answer, "secret")
    assert eventually(lambda: receiver.accepted)[0].verified(first)["data"]["item"] == "before"
    second = secret(browser.send_form(f"{path}/1", "rotate"), "secret")
    assert second != first
    project.cancel(["after"])
    assert eventually(lambda: receiver.accepted[1:])[0].verified(second)["data"]["item"] == "after"
    for shown in (browser.get(path).text, browser.get(f"{path}/1").text):
        assert first not in shown
        assert second not in shown


def test_a_webhook_is_edited_paused_resumed_and_deleted(project, browser, receiver):
    hook = project.hook(receiver.url, note="old")
    path = f"/projects/{project.id}/webhooks/{hook.id}"
    assert "paused" in words(browser.send_form(path, "pause"))
    types = ["item.decided", "vote.cast"]
    browser.send_form(path, "edit", url=f"{receiver.url}/new", types=types, note="")
    now = project.read(hook)
    assert (now.url, now.types, now.note, now.active) == (f"{receiver.url}/new", types, None, False)
    browser.send_form(path, "resume")
    assert project.read(hook).active
    assert "is deleted" in words(browser.send_form(path, "delete"))
    assert list(project.admin.webhooks(project.id)) == []
    assert browser.get(path).status_code == 404


def test_a_password_in_the_url_is_only_in_the_form_that_edits_it(project, browser, receiver):
    hook = project.hook(receiver.url.replace("//", "//user:open@sesame@") + "/a@b")
    path = f"/projects/{project.id}/webhooks"
    assert "sesame" not in browser.get(path).text
    assert receiver.url.replace("//", "//•••@") + "/a@b" in browser.read(path)
    assert "sesame" not in browser.read(f"{path}/{hook.id}")


def test_the_log_is_paged_from_the_newest(project, browser, receiver):
    hook = project.hook(receiver.url)
    project.cancel(range(27))
    sent = [delivery.id for delivery in project.settled(hook, 27)]
    path = f"/projects/{project.id}/webhooks/{hook.id}"
    for query in ("", "?state=delivered"):
        first = browser.get(path + query)
        assert listed(first) + listed(browser.get(older(first))) == sent[::-1]
    assert "No failed deliveries" in browser.read(f"{path}?state=failed")
    assert "Redeliver all failed" not in browser.read(path)


def test_failed_deliveries_show_their_attempts_and_can_be_sent_again(project, browser, receiver):
    receiver.answer = lambda _: 500
    hook = project.hook(receiver.url)
    project.cancel("ab")
    one, other = project.settled(hook, 2, "failed")
    path = f"/projects/{project.id}/webhooks/{hook.id}"
    assert "failing" in browser.read(f"/projects/{project.id}/webhooks")
    browser.send_form(path, "redeliver", delivery=one.id)
    eventually(lambda: len(project.log(hook)[0].attempts) == 2)
    assert "HTTP 500, 2 times" in browser.read(path)
    receiver.answer = lambda _: 204
    browser.send_form(path, "redeliver", delivery=one.id)
    project.settled(hook, 1)
    assert listed(browser.get(f"{path}?state=failed")) == [other.id]
    assert "1 failed delivery will" in words(browser.send_form(path, "redeliver_failed"))
    project.settled(hook, 2)
    assert receiver.items() == ["a", "b"]


def test_a_private_address_is_refused_as_in_the_api(scene, admin, visitor, receiver):
    project = scene("")
    path = f"/projects/{project.id}/webhooks"
    answer = visitor().send_form(path, "create", url=receiver.url, types="vote.cast")
    assert answer.status_code == 422
    assert "URL: 127.0.0.1 is not a public address" in words(answer)
    assert f'value="{receiver.url}"' in answer.text
    assert re.findall(r'name="types" value="([\w.]+)" checked', answer.text) == ["vote.cast"]
    assert list(admin.webhooks(project.id)) == []


def test_bad_input_changes_nothing(project, browser, receiver):
    hook = project.hook(receiver.url)
    path = f"/projects/{project.id}/webhooks"
    for typed, message in (
        ({"url": receiver.url}, "Events: Choose at least one"),
        ({"url": "no scheme", "types": "vote.cast"}, "URL: The URL must start with"),
    ):
        assert message in words(browser.send_form(f"{path}/{hook.id}", "edit", **typed))
    assert project.read(hook).url == receiver.url
    for step, status in (("x", 404), ("9" * 20, 404), ("1?state=x", 422), ("1?cursor=x", 422)):
        assert browser.get(f"{path}/{step}").status_code == status
    assert browser.send_form(f"{path}/1", "redeliver", delivery=2**63 - 1).status_code == 404
