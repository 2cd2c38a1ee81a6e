"""Settings, invitations, tokens and webhooks in a browser."""

from decimal import Decimal
from itertools import count
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from crowdsense.cli.child import running_service
from crowdsense.client import Client
from crowdsense.web import links
from tests.browser.steps import MARKUP, check_sound, sign_in
from tests.chromium import DESKTOP, PHONE
from tests.receiver import eventually, receiving
from tests.test_pages_webhooks import ONE_ATTEMPT_TO_LOOPBACK

_numbers = count(1)


@pytest.fixture(scope="module")
def sender(new_database):
    with running_service(new_database(), **ONE_ATTEMPT_TO_LOOPBACK) as service:
        yield service


@pytest.fixture(scope="module")
def api(sender):
    with Client(sender.url, sender.token, verify=False) as client:
        yield client


@pytest.fixture
def enter(new_page, sender):
    return lambda token=sender.token, **options: sign_in(
        new_page(base_url=sender.url, **options), token
    )


@pytest.fixture
def project(api):
    return api.create_project(f"{next(_numbers)}{MARKUP}", ["yes", "no"]).id


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def check_every_way(page):
    for scheme, device in (("dark", PHONE), ("light", DESKTOP)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size(device["viewport"])
        check_sound(page)


def test_settings(enter, api, project):
    page = enter()
    page.goto(links.project(project, "settings"))
    check_every_way(page)
    texts = {"question": MARKUP, "instructions": f"\n{MARKUP}\r\n", "hidden_fields": [" a\r\nb"]}
    api.change_project(project, labels=["yes", "no", f"{MARKUP}\n "], budget="2", **texts)
    api.post_item(project, "one", {MARKUP: 1, "x" * 300: 2})
    page.reload()
    page.get_by_role("checkbox", name=MARKUP).check()
    page.get_by_label("Add labels").fill("maybe")
    press(page, "Save task")
    expect(page.get_by_label("Agreement (target)")).to_be_hidden()
    page.get_by_role("radio", name="Fixed lead").check()
    page.get_by_label("Lead in votes").fill("4")
    press(page, "Save policy")
    page.get_by_label("Time to answer", exact=True).fill("2")
    page.get_by_label("Time to answer: unit").select_option("hours")
    press(page, "Save crowd")
    page.get_by_role("textbox", name="Budget").press_sequentially("1,5")
    press(page, "Save budget")
    expect(page.get_by_role("alert")).to_contain_text("Budget: Enter a number without commas")
    check_every_way(page)
    page.get_by_role("textbox", name="Budget").fill("1.5")
    press(page, "Save budget")
    press(page, "Pause project")

    now = api.project(project)
    assert (now.question, now.instructions) == (texts["question"], texts["instructions"])
    assert now.labels == ["yes", "no", f"{MARKUP}\n ", "maybe"]
    assert now.hidden_fields == [" a\r\nb", MARKUP]
    assert now.policy.model_dump() == {"name": "lead", "d": 4}
    assert (now.ask_timeout_seconds, now.budget, now.paused) == (7200, Decimal("1.5"), True)

    viewer = enter(api.issue_token("viewer", project).token)
    viewer.goto(page.url)
    expect(viewer.locator("main :is(input, textarea, select, button)")).to_have_count(0)
    check_every_way(viewer)


def test_inviting(enter, api, project):
    page = enter()
    page.goto(links.project(project, "invite"))
    check_every_way(page)
    page.get_by_label("Note").fill(MARKUP)
    press(page, "Create link")
    assert "/v1/join/" in page.get_by_label("Invitation link").input_value()
    check_every_way(page)
    page.get_by_label("Name").fill(MARKUP)
    press(page, "Add labeler")
    token = page.get_by_label("Token").input_value()
    assert page.get_by_label("Personal link").input_value().endswith(token)
    check_every_way(page)
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Revoke")
    assert next(api.invitations(project)).revoked_at
    assert [labeler.id for labeler in api.labelers(project)] == [MARKUP]


def test_tokens(enter, api, project):
    page = enter()
    page.goto(links.with_query("/tokens", project=project))
    check_every_way(page)
    page.get_by_text("New token").click()
    page.get_by_role("radio", name="Requester").check()
    page.get_by_label("Note").fill(MARKUP)
    press(page, "Issue token")
    assert page.get_by_label("Token", exact=True).input_value().startswith("cs_")
    check_every_way(page)
    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Revoke").click()
    assert next(api.tokens(project)).revoked_at is None
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Revoke")
    assert next(api.tokens(project)).revoked_at
    api.add_labeler(project, MARKUP)
    page.get_by_label("Filter by labeler").fill(MARKUP)
    press(page, "Filter")
    expect(page.get_by_role("link", name=MARKUP[:40])).to_have_count(2)
    check_every_way(page)


def test_webhooks(enter, api, project):
    page = enter()
    page.goto(links.project(project, "webhooks"))
    check_every_way(page)
    with receiving(lambda _: 500) as receiver:
        page.get_by_label("URL").fill(f"{receiver.url}/{quote(MARKUP, safe='<>=')}")
        page.get_by_label("Note").fill(MARKUP)
        press(page, "Create webhook")
        assert page.get_by_label("Signing secret").input_value().startswith("whsec_")
        check_every_way(page)
        with page.expect_navigation():
            page.get_by_role("link", name="See its deliveries").click()
        check_every_way(page)

        api.post_item(project, MARKUP, {})
        api.cancel_item(project, MARKUP)
        expect(page.locator("#log")).to_contain_text("HTTP 500")
        # A region that is replaced while axe reads it has no colours.
        page.get_by_role("button", name="Live", exact=True).click()
        page.get_by_text("Edit, rotate").click()
        check_every_way(page)
        receiver.answer = lambda _: 204
        press(page, "Redeliver all failed")
        assert eventually(receiver.items) == [MARKUP]

        page.on("dialog", lambda dialog: dialog.accept())
        page.get_by_text("Edit, rotate").click()
        press(page, "Delete webhook")
    assert list(api.webhooks(project)) == []


def test_the_forms_need_no_script(enter, api, project):
    page = enter(java_script_enabled=False)
    page.goto(links.project(project, "settings"))
    page.get_by_role("radio", name="Fixed panel").check()
    page.get_by_label("Panel size").fill("5")
    press(page, "Save policy")
    assert api.project(project).policy.model_dump() == {"name": "random", "n": 5}
