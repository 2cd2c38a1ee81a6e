"""Working on the labeling page: keys, taps, undo, and waiting."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.labeling import (
    PICTURE,
    alerts,
    answer,
    button,
    card,
    events,
    is_away,
    says,
    shows,
    start,
    until,
    votes,
)
from tests.browser.steps import check_sound
from tests.chromium import DESKTOP, PHONE


def test_the_keyboard_alone_gets_from_an_invitation_to_the_end(new_page, solo, admin):
    project = solo("one", "two", "three", labelers="", instructions="Be fair.")
    link = admin.invite(project.id, max_uses=1).link
    page = new_page()
    page.goto(link)
    expect(page.get_by_label("Your name")).to_be_focused()
    expect(page.locator("#join")).to_contain_text("Is it so?")
    page.keyboard.type("night-shift\n")
    answer(page, "one", "1")
    expect(page.get_by_text("Be fair.")).to_be_visible()
    expect(page.locator("[aria-live]")).to_have_text(re.compile("Answered .*yes.* Item: two"))
    answer(page, "two", "2")
    shows(page, "three")
    expect(card(page)).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    says(page, "All done")
    assert votes(project) == {"one": ["yes"], "two": ["no"], "three": ["yes"]}

    again = page.context.new_page()
    again.goto(link)
    says(again, "All done")
    (labeler,) = admin.labelers(project.id)
    assert labeler.id.startswith("night-shift-")
    stranger = new_page()
    stranger.goto(link)
    alerts(stranger, "has been used up")


def test_neither_a_slow_double_click_nor_an_image_on_its_way_gets_a_vote(new_page, solo, admin):
    project, held = solo("one", "two"), []
    admin.post_item(project.id, "three", {"image": "http://localhost/cat.svg"})
    page = new_page()
    page.route("**/cat.svg", lambda route: held.append(route))
    start(page, project)
    button(page, "yes").click()
    shows(page, "two")
    button(page, "yes").dispatch_event("click", {"detail": 2})
    answer(page, "two", "2")
    answer(page, "image", "1")
    expect(button(page, "yes")).to_be_disabled()
    held[0].fulfill(body=PICTURE, content_type="image/svg+xml")
    button(page, "no").click()
    until(page, lambda: len(votes(project)) == 3)
    assert votes(project) == {"one": ["yes"], "two": ["no"], "three": ["no"]}


def test_a_refused_answer_is_explained(new_page, solo, admin):
    project = solo("one")
    page = start(new_page(), project)
    shows(page, "one")
    admin.cancel_item(project.id, "one")
    page.keyboard.press("1")
    alerts(page, "was not counted: the item was withdrawn")
    says(page, "All done")
    expect(page.get_by_text("1 answered")).to_be_hidden()


def test_an_idle_page_says_why_and_wakes(new_page, solo, admin):
    project = solo(min_labelers=2)
    page = start(new_page(), project)
    says(page, "No items yet")
    project.post("one")
    page.reload()
    says(page, "Waiting for more labelers")
    admin.change_project(project.id, paused=True, min_labelers=1)
    page.reload()
    says(page, "The project is paused")
    admin.change_project(project.id, paused=False)
    answer(page, "one", "1")
    says(page, "All done")
    project.post("two")
    shows(page, "two")


def test_an_immediate_undo_works_for_a_last_vote_and_for_a_skip(new_page, solo):
    project = solo("one", "two")
    page = start(new_page(), project)
    for key in "1s":
        answer(page, "one", key)
        expect(card(page)).to_have_text("two")
        page.keyboard.press("u")
    answer(page, "one", "s")
    answer(page, "two", "2")
    says(page, "All done")
    button(page, "Undo").click()
    alerts(page, "that item is finished, so your answer stays")
    assert votes(project) == {"two": ["no"]}
    assert [len(events(project, kind)) for kind in ("vote.cast", "ask.skipped")] == [1, 1]


def test_only_a_deliberate_key_or_tap_is_a_vote(new_page, solo):
    project = solo("one", "two", "three", "four", "five")
    page = start(new_page(), project)
    shows(page, "one")
    page.keyboard.down("1")
    shows(page, "two")
    page.keyboard.down("1")
    page.keyboard.up("1")
    for key in ("Control+1", "Alt+1", "Meta+1", "Shift+Digit1"):
        page.keyboard.press(key)
    button(page, "no").evaluate("(button) => { button.click(); button.click(); }")
    shows(page, "three")
    # The second key of a French keyboard, and then the S key of a Russian one.
    card(page).dispatch_event("keydown", {"key": "é", "code": "Digit2"})
    shows(page, "four")
    card(page).dispatch_event("keydown", {"key": "\N{CYRILLIC SMALL LETTER YERU}", "code": "KeyS"})
    shows(page, "five")
    button(page, "Menu").click()
    page.keyboard.press("1")
    page.get_by_label("Single-key shortcuts").uncheck()
    page.keyboard.press("Escape")
    page.keyboard.press("1")
    button(page, "no").click()
    says(page, "All done")
    assert votes(project) == {"one": ["yes"], "two": ["no"], "three": ["no"], "five": ["no"]}


def test_a_thousand_labels_can_be_searched(new_page, solo):
    project = solo("one", "two", "three", labels=[f"Café {n}" for n in range(999, -1, -1)])
    page = start(new_page(), project)
    answer(page, "one", "a")
    answer(page, "two", "/")
    page.keyboard.type("cafe 12\n")
    shows(page, "three")
    page.keyboard.type("777\n")
    says(page, "All done")
    assert votes(project) == {"one": ["Café 989"], "two": ["Café 12"], "three": ["Café 777"]}


def test_asks_are_renewed_for_someone_who_is_there_and_else_let_go(new_page, solo):
    project, fetches = solo("one", routing="pull", ask_timeout_seconds=3), []
    page = start(new_page(), project)

    def renewed_twice():
        page.keyboard.press("Enter")
        return len(events(project, "ask.renewed")) >= 2

    until(page, renewed_twice)
    says(page, "Are you still there?")
    page.on("request", lambda request: fetches.append(request.url))
    until(page, lambda: is_away(project))
    assert (fetches, project.item("one").asks) == ([], [])
    project.admin.change_project(project.id, ask_timeout_seconds=600)
    page.keyboard.press("Enter")
    answer(page, "one", "1")
    says(page, "All done")
    assert votes(project) == {"one": ["yes"]}


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_every_state_is_sound(new_page, solo, admin, media_host, device):
    project = solo(labelers="", instructions="Say yes if it is so.\nOtherwise say no.")
    page, host = new_page(**device), media_host[0]
    fields = {"image": f"{host}/cat", "audio": f"{host}/purr.wav", "lost": f"{host}/gone.png"}
    fields |= {"link": f"{host}/{'a' * 90}", "about": {"tags": ["שלום עולם!", 2, {"n": None}]}}

    def check():
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            check_sound(page)

    page.goto("/label#token=wrong")
    alerts(page, "unknown")
    check()
    page.route("**/v1/join/*", lambda route: route.abort())
    page.goto(f"/label#join={admin.invite(project.id).link.rpartition('/')[2]}")
    expect(page.get_by_text("cannot be reached")).to_be_visible()
    check()
    page.unroute("**/v1/join/*")
    page.reload()
    says(page, project.id)
    check()
    button(page, "Start labeling").click()
    says(page, "No items yet")
    check()
    admin.post_item(project.id, "long", {"text": "A line of a long item.\n" * 200})
    shows(page, "A line")
    for name in ("yes", "no", "Skip", "Undo"):
        expect(button(page, name)).to_be_in_viewport(ratio=1)
        assert button(page, name).bounding_box()["height"] >= 44
    check()
    button(page, "Menu").click()
    check()
    button(page, "Close").click()
    # As when the machine wakes from an hour's sleep.
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3600_000; }")
    says(page, "Are you still there?")
    check()
    button(page, "Continue").click()
    shows(page, "A line")
    admin.cancel_item(project.id, "long")
    admin.change_project(project.id, labels=["yes", "no", *(f"Kind {n}" for n in range(40))])
    admin.post_item(project.id, "fields", fields)
    button(page, "yes").click()
    shows(page, "could not be loaded")
    alerts(page, "not counted")
    check()
    page.context.set_offline(True)
    button(page, "no").click()
    says(page, "Waiting for the connection")
    check()
    page.context.set_offline(False)
    says(page, "All done")
    check()
    page.context.new_page().goto("/label")
    says(page, "another tab")
    check()
