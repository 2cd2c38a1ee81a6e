"""Signing in to the labeling page, and out of it."""

import httpx
from playwright.sync_api import expect

from tests.browser.labeling import (
    VOTES,
    alerts,
    answer,
    button,
    is_away,
    says,
    shows,
    sign_out,
    start,
    stored,
    votes,
)


def test_an_invitation_redirects_only_those_who_ask_for_html(solo, admin):
    link = admin.invite(solo().id).link
    for accept, location in [
        ("application/xml, Text/HTML;q=0.9", f"/label#join={link.rpartition('/')[2]}"),
        ("*/*", None),
        ("text/html; q=0.0, application/json", None),
    ]:
        got = httpx.get(link, headers={"Accept": accept}, verify=False)
        assert (got.headers.get("location"), got.is_success) == (location, not location)
        assert "Accept" in got.headers["vary"].split(", ")


def test_without_scripts_the_form_sends_the_token_nowhere(new_page):
    page = new_page(java_script_enabled=False)
    assert "default-src 'none'" in page.goto("/label").headers["content-security-policy"]
    page.get_by_label("Link or token").fill("secret")
    with page.expect_navigation() as sent:
        page.keyboard.press("Enter")
    assert "secret" not in f"{sent.value.url} {sent.value.request.post_data}"
    alerts(page, "needs JavaScript")


def test_signing_in_and_out(new_page, solo, service, admin):
    project, page = solo("one", "two"), new_page()
    viewer = admin.issue_token("viewer").token
    page.goto("/label")
    for pasted, complaint in [("nope", "unknown"), (viewer, "role viewer"), ("нет", "unknown")]:
        page.get_by_label("Link or token").fill(pasted)
        button(page, "Sign in").click()
        alerts(page, complaint)
    assert viewer not in stored(page)
    link = f"{service.url}/label#token={project.tokens['a']}"
    page.get_by_label("Link or token").fill(link)
    button(page, "Sign in").click()
    shows(page, "one")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    button(page, "Menu").click()
    button(page, "Copy link").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == link
    button(page, "Close").click()

    button(page, "no").click()
    sign_out(page)
    assert (votes(project), is_away(project)) == ({"one": ["no"]}, True)
    assert project.tokens["a"] not in stored(page)
    page.reload()
    says(page, "Sign in to label")


def test_a_revoked_token_signs_out_and_a_new_one_sends_what_was_left(new_page, solo, admin):
    project = solo("one")
    page = start(new_page(), project)
    shows(page, "one")
    page.route(VOTES, lambda route: route.abort())
    page.keyboard.press("1")
    expect(page.get_by_text("1 answer waiting")).to_be_visible()
    admin.revoke_token(next(admin.tokens(project.id, "a")).id)
    page.unroute(VOTES)
    alerts(page, "revoked")
    page.goto(f"/label#token={admin.issue_token('labeler', project.id, 'a').token}")
    says(page, "All done")
    assert votes(project) == {"one": ["yes"]}


def test_each_tab_keeps_its_labeler_and_a_labeler_works_in_one_tab(new_page, solo):
    cats, dogs = solo("tabby", "manx"), solo("beagle")
    first = start(new_page(), cats)
    shows(first, "tabby")
    second = start(first.context.new_page(), dogs)
    shows(second, "beagle")
    first.reload()
    answer(first, "tabby", "1")

    start(second, cats)
    shows(second, "manx")
    assert "#" not in second.url
    says(first, "You are labeling in another tab")
    button(first, "Continue here").click()
    says(second, "You are labeling in another tab")
    answer(first, "manx", "2")
    says(first, "All done")
    assert (votes(cats), votes(dogs)) == ({"tabby": ["yes"], "manx": ["no"]}, {})
