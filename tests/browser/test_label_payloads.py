"""How the labeling page shows an item."""

from playwright.sync_api import expect

from tests.browser.labeling import FETCHES, answer, button, card, says, shows, start, until
from tests.browser.steps import MARKUP, check_sound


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
