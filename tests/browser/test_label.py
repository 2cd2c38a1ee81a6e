"""The labeling page, as a labeler meets it."""

import io
import re
import threading
import time
import wave
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from playwright.sync_api import Error, expect

from tests.browser.steps import MARKUP, check_sound
from tests.chromium import DESKTOP, PHONE

VOTES = re.compile(r"/votes$")
FETCHES = re.compile(r"/asks/batch")
PICTURE = b"""<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400">
<rect width="640" height="400" fill="teal"/></svg>"""


@pytest.fixture
def solo(scene):
    """A project whose one labeler, `a`, ends an item with each vote."""

    def make(*items, labelers="a", **options):
        project = scene(labelers, **{"min_labelers": 1, "question": "Is it so?"} | options)
        for each in items:
            project.post(each)
        return project

    return make


@pytest.fixture
def media_host():
    """Its address, and the path and headers of each request that it has had."""
    sound, requests = io.BytesIO(), []
    with wave.open(sound, "wb") as writer:
        writer.setparams((1, 1, 8000, 0, "NONE", ""))
        writer.writeframes(b"\x80" * 80_000)
    files = {"/cat": ("image/svg+xml", PICTURE), "/purr.wav": ("audio/wav", sound.getvalue())}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append((self.path, self.headers))
            kind, body = files.get(self.path, ("text/plain", b""))
            self.send_response(200 if body else 404)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield f"http://127.0.0.1:{server.server_port}", requests
        server.shutdown()


def start(page, project, labeler="a"):
    page.goto(f"/label#token={project.tokens[labeler]}")
    return page


def card(page):
    return page.get_by_role("article", name="Item")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shows(page, text):
    """The item is on show, and the page takes an answer to it."""
    expect(card(page)).to_contain_text(text)
    expect(button(page, "Skip")).to_be_enabled()


def answer(page, text, key):
    shows(page, text)
    page.keyboard.press(key)


def says(page, heading):
    expect(page.get_by_role("heading", name=heading)).to_be_visible()


def alerts(page, text):
    expect(page.get_by_role("alert").filter(has_text=text)).to_be_visible()


def sign_out(page):
    button(page, "Menu").click()
    button(page, "Sign out").click()
    alerts(page, "You are signed out")


def until(page, holds):
    """Waits through the page, since its routes are served only meanwhile."""
    deadline = time.monotonic() + 20
    while not holds():
        assert time.monotonic() < deadline
        page.wait_for_timeout(25)


def stored(page):
    return page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def votes(project):
    items = project.admin.items(project.id)
    return {item.id: [vote.label for vote in item.votes] for item in items if item.votes}


def events(project, kind):
    return [*project.admin.events(project.id, types=[kind])]


def is_away(project):
    return project.admin.labeler(project.id, "a").away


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


def test_markup_stays_text_and_only_web_addresses_are_links(new_page, admin):
    admin.create_project(
        MARKUP, [MARKUP, "no"], question=MARKUP, instructions=MARKUP, min_labelers=1
    )
    payload = {
        MARKUP: [MARKUP, {MARKUP: MARKUP}],
        "link": "javascript:alert(1)",
        "image": "data:text/html,<b class=injected>",
        "source": "https://example.org/a?b=1",
    }
    admin.post_item(MARKUP, "x", payload)
    page = new_page()
    page.goto(admin.invite(MARKUP).link)
    page.get_by_label("Your name").fill(MARKUP)
    assert page.locator("#join").inner_text().count(MARKUP) == 3
    button(page, "Start labeling").click()
    shows(page, "javascript:alert(1)")
    # The project, the labeler, the question, the instructions, four in the payload, and the label.
    parts = page.locator("header, #work, #labels").all_inner_texts()
    assert "".join(parts).count(MARKUP) == 9
    expect(card(page).locator("img")).to_have_count(0)
    expect(card(page).locator("a")).to_have_attribute("href", payload["source"])
    expect(card(page).locator("a")).to_have_attribute("rel", "noopener noreferrer")
    check_sound(page)
    button(page, MARKUP).click()
    says(page, "All done")
    expect(page.locator("#outcome")).to_contain_text(MARKUP)
    check_sound(page)
    assert admin.item(MARKUP, "x").decision.label == MARKUP


def test_a_payload_reads_as_written_without_hidden_fields_or_the_id(new_page, solo, admin):
    project, page, bodies = solo(hidden_fields=["gold"]), new_page(), []
    written = {"z": 2**70, "2": 1.0, "1": 'a\n"b\\', "__proto__": [None, True], "gold": "sesame"}
    huge = {"text": "x" * 30_000 + "end", "rows": [*range(5000)]}
    for name, payload in [("telltale", written), ("empty", {}), ("huge", huge)]:
        admin.post_item(project.id, name, payload)

    def record(route):
        response = route.fetch()
        bodies.append(response.text())
        route.fulfill(response=response)

    page.route(FETCHES, record, times=1)
    shows(start(page, project), "true")
    read = ["z", str(2**70), "2", "1.0", "1", "a", '"b\\', "__proto__", "null", "true"]
    assert [*filter(None, card(page).inner_text().splitlines())] == read
    assert "telltale" in bodies[0]
    assert "sesame" not in bodies[0]
    assert "telltale" not in page.content()
    page.keyboard.press("1")
    answer(page, "nothing to show", "1")
    button(page, "Show all 30,003 characters").click()
    expect(card(page)).to_contain_text("xend")
    before = card(page).get_by_role("listitem").count()
    page.get_by_role("button", name="Show more").click()
    assert before < card(page).get_by_role("listitem").count() < 1000


def test_media_is_loaded_ahead_and_learns_of_no_token(new_page, solo, admin, media_host):
    (host, requests), project, page, addresses = media_host, solo("first"), new_page(), []
    payload = {"photoUrl": f"{host}/cat", "b": f"{host}/purr.wav", "c": f"{host}/gone.png"}
    admin.post_item(project.id, "media", payload)
    page.on("request", lambda request: addresses.append(request.url.partition("#")[0]))
    shows(start(page, project), "first")
    until(page, lambda: "/cat" in dict(requests))
    page.keyboard.press("1")
    shows(page, f"This image could not be loaded: {host}/gone.png")
    expect(card(page).get_by_role("img")).to_have_js_property("naturalWidth", 640)
    expect(card(page).locator("audio")).to_have_js_property("duration", 10)
    page.keyboard.press("p")
    expect(card(page).locator("audio")).to_have_js_property("paused", False)
    with page.context.expect_page() as opened:
        card(page).get_by_role("link").click()
    until(page, lambda: [path for path, _ in requests].count("/gone.png") > 1)
    opened.value.close()
    assert not any("Referer" in each or "Authorization" in each for _, each in requests)
    assert project.tokens["a"] not in " ".join([*addresses, page.url])


def test_the_next_items_show_while_the_network_is_held_back(new_page, solo):
    project, held = solo(*"ABCDEFGH", routing="pull"), []
    page = start(new_page(), project)
    shows(page, "A")
    assert sum(bool(item.asks) for item in project.admin.items(project.id)) == 3
    page.route("**/v1/**", lambda route: held.append(route))
    answer(page, "A", "1")
    answer(page, "B", "2")
    shows(page, "C")
    assert held
    assert votes(project) == {}


def test_a_late_undo_works_and_a_fetch_in_flight_brings_no_answered_item_back(new_page, solo):
    project, names, late = solo(labelers="ab"), ["one", "two", "three", "four", "five"], []
    for name in names:
        project.post(name, "ab")
    page = start(new_page(), project)
    answer(page, "one", "1")
    answer(page, "two", "1")
    until(page, lambda: '"one' not in stored(page))
    page.route(FETCHES, lambda route: late.append(route), times=1)
    answer(page, "three", "1")
    # The last undo opens an ask that the waiting fetch does not name as held.
    for name in ("three", "two", "one"):
        page.keyboard.press("u")
        shows(page, name)
    assert votes(project) == {}
    stale = late[0].fetch()
    assert [ask["item"] for ask in stale.json()["asks"]] == ["one"]
    answer(page, "one", "2")
    late[0].fulfill(response=stale)
    for name in names[1:]:
        answer(page, name, "2")
    says(page, "Nothing for you right now")
    assert votes(project) == {name: ["no"] for name in names}


@pytest.mark.parametrize("lost", ["request", "response", "proxy"])
def test_a_vote_that_meets_trouble_counts_once(new_page, solo, lost):
    project, page, tries = solo("one"), new_page(), []

    def meddle(route):
        tries.append(route.request.post_data)
        if len(tries) > 2:
            return route.continue_()
        if lost == "response":
            route.fetch()
        return route.fulfill(status=502, body="<html>") if lost == "proxy" else route.abort()

    page.route(VOTES, meddle)
    answer(start(page, project), "one", "2")
    says(page, "All done")
    assert len(tries) == 3
    assert (votes(project), len(events(project, "vote.cast"))) == ({"one": ["no"]}, 1)


def test_answers_given_offline_outlast_a_reload(new_page, solo):
    project = solo("one", "two", "three")
    page = start(new_page(), project)
    shows(page, "one")
    # What a page sends as it unloads escapes the browser's offline mode.
    page.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()); }")
    page.context.set_offline(True)
    for name, key in [("one", "1"), ("two", "s"), ("three", "2")]:
        answer(page, name, key)
    expect(page.get_by_text("You are offline. 3 answers waiting")).to_be_visible()
    with pytest.raises(Error, match="ERR_INTERNET_DISCONNECTED"):
        page.reload()
    later = page.context.new_page()
    page.close()
    later.context.set_offline(False)
    later.route("**/v1/**", lambda route: route.abort())
    later.goto("/label")
    expect(later.get_by_text("3 answers waiting")).to_be_visible()
    assert votes(project) == {}
    later.unroute("**/v1/**")
    says(later, "All done")
    assert votes(project) == {"one": ["yes"], "three": ["no"]}
    assert (len(events(project, "vote.cast")), len(events(project, "ask.skipped"))) == (2, 1)


def test_leaving_the_page_sends_the_answer_that_was_held(new_page, solo):
    project = solo("one", "two")
    page = start(new_page(), project)
    answer(page, "one", "1")
    page.goto("about:blank")
    until(page, lambda: votes(project))
    assert votes(project) == {"one": ["yes"]}


def test_an_answer_sent_on_leaving_is_no_new_vote_after_it_was_discarded(new_page, solo, admin):
    project = solo("one", "two")
    page = start(new_page(), project)
    answer(page, "one", "1")
    shows(page, "two")
    page.goto("/healthz")
    until(page, lambda: votes(project))
    admin.reopen(project.id, "one", discard_votes=True)
    page.goto("/label")
    until(page, lambda: "outbox" not in stored(page))
    assert (votes(project), project.item("one").asks) == ({}, ["a"])
    # Either can come first: the refusal races with the page's first fetch.
    first = card(page).inner_text().strip()
    keys = {"one": "2", "two": "1"}
    answer(page, first, keys.pop(first))
    answer(page, *keys.popitem())
    until(page, lambda: votes(project) == {"one": ["no"], "two": ["yes"]})


def test_leaving_hands_the_asks_back_and_a_reload_carries_on(new_page, solo):
    project = solo("one", "two")
    page = start(new_page(), project)
    shows(page, "one")
    page.goto("/healthz")
    until(page, lambda: is_away(project))
    page.go_back()
    shows(page, "one")
    page.reload()
    answer(page, "one", "1")
    answer(page, "two", "2")
    until(page, lambda: votes(project) == {"one": ["yes"], "two": ["no"]})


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
