"""Each kind of question on the labeling page, from item to result."""

import re

import pytest
from playwright.sync_api import expect

from crowdsense.web import links
from tests.browser.labeling import (
    alerts,
    answer,
    button,
    card,
    events,
    says,
    shows,
    start,
    until,
    votes,
)
from tests.browser.steps import MARKUP, check_sound
from tests.chromium import DESKTOP, PHONE

devices = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


@pytest.fixture
def numbers(solo):
    def make(low, high, step, *items, **options):
        scale = {"min": low, "max": high, "step": step}
        return solo(*items, kind="number", labels=(), scale=scale, **options)

    return make


def field(page):
    return page.get_by_role("textbox", name="A number from")


def side(page, name):
    return page.get_by_role("region", name=name, exact=True)


def enter(page, text, typed):
    shows(page, text)
    expect(field(page)).to_be_focused()
    expect(field(page)).to_have_value("")
    page.keyboard.type(f"{typed}\n")


def items_until(page, heading):
    """The text of each item once it takes an answer, until the page has this heading instead."""
    skip, end = button(page, "Skip"), page.get_by_role("heading", name=heading)
    while True:
        expect(skip.and_(page.locator(":not([aria-disabled])")).or_(end)).to_be_visible()
        if end.is_visible():
            return
        # The page may have taken the item away meanwhile.
        yield from card(page).all_inner_texts()


def post_gold(project, count):
    for n in range(count):
        project.admin.post_item(project.id, f"g{n}", {"text": f"known {n}"}, gold="yes")


@pytest.mark.parametrize("routing", ["roster", "pull"])
def test_gold_comes_at_its_rate_and_is_scored(new_page, dashboard, solo, admin, routing):
    project = solo(*(f"work {n}" for n in range(15)), gold_rate=0.25, routing=routing)
    post_gold(project, 10)
    page, seen = start(new_page(), project), []
    for text in items_until(page, "All done"):
        wrong = "known" in text and not any("known" in each for each in seen)
        seen.append(text)
        page.keyboard.press("2" if wrong else "1")
    places = [place for place, text in enumerate(seen) if "known" in text]
    assert len({*seen}) == len(seen) == 15 + len(places)
    assert abs(len(places) - len(seen) / 4) <= 1
    # In among the work, and not left over for the end.
    assert sum(place < 15 for place in places) >= 3
    (score,) = admin.gold_scores(project.id)
    assert (score.accuracy.votes, score.accuracy.right) == (len(places), len(places) - 1)
    assert admin.project(project.id).totals.decided == 15 + 10
    dashboard.goto(links.project(project.id, "gold"))
    expect(dashboard.locator("main")).to_contain_text(f"{len(places) - 1} right of {len(places)}")


def test_the_gold_bar_stops_a_labeler_until_they_are_let_back(new_page, solo, admin):
    work = [f"work {n}" for n in range(12)]
    project = solo(*work, gold_rate=0.5, gold_bar=0.5, gold_min_votes=1)
    post_gold(project, 1)
    page = start(new_page(), project)
    for _ in items_until(page, "You have been taken off"):
        page.keyboard.press("2")
    assert len(events(project, "labeler.paused")) == 1
    expect(page.locator("#idle")).to_contain_text("if you are let back in")
    expect(page.locator("#count")).to_have_text(f"{len(votes(project))} answered")
    check_sound(page)
    admin.set_gold(project.id, "g0", "no")
    shows(page, "work")


def test_the_asks_in_hand_go_as_soon_as_their_labeler_is_stopped(new_page, solo, admin):
    project = solo("one", "two", "three")
    page = start(new_page(), project)
    shows(page, "one")
    admin.change_labeler(project.id, "a", active=False)
    page.keyboard.press("1")
    says(page, "You have been taken off")
    alerts(page, "was not counted")


def test_typed_numbers_become_a_median_with_quartiles(new_page, dashboard, numbers, admin):
    project = numbers(-50, 50, 0.5, "ox", labelers="abc", min_labelers=3)
    admin.change_project(project.id, scale={"tolerance": 0})
    pages = {name: start(new_page(), project, name) for name in "abc"}
    typed = {"a": "-12,5", "b": "0", "c": "7.5"}
    while asked := project.item("ox").asks:
        enter(pages[asked[0]], "ox", typed[asked[0]])
        until(pages[asked[0]], lambda: asked[0] not in project.item("ox").asks)
    decision = project.item("ox").decision
    assert {vote.labeler: vote.label for vote in decision.votes} == {"a": -12.5, "b": 0, "c": 7.5}
    assert decision.label == 0
    assert [*decision.spread.model_dump().values()] == [-6.25, 0, 3.75, 5]
    dashboard.goto(links.project(project.id, "items", "ox"))
    expect(dashboard.locator("#spread")).to_contain_text(re.compile(r"Median0\s*Quartiles.6.25 to"))


def test_a_number_that_does_not_fit_is_explained_and_not_sent(new_page, numbers):
    project, sent = numbers(-0.3, 2000, 0.1, "one"), []
    page = start(new_page(), project)
    page.on("request", lambda request: re.search("/(votes|skips)", request.url) and sent.append(1))
    shows(page, "one")
    for typed, problem in [
        ("", "Type a number from -0.3 to 2000."),
        ("2000.1", "out of range"),
        ("0,05", "steps of 0.1. Try 0 or 0.1."),
        ("-1", "out of range"),
        ("5 cups", "without units"),
        ("1,500", "Type 1500 or 1.5."),
        ("0x10", "just a number"),
    ]:
        page.keyboard.type(f"{typed}\n")
        alerts(page, problem)
        expect(field(page)).to_have_attribute("aria-invalid", "true")
    check_sound(page)
    assert not sent
    field(page).fill("\N{MINUS SIGN}\N{ARABIC-INDIC DIGIT ZERO},2")
    page.keyboard.press("Enter")
    says(page, "All done")
    assert votes(project) == {"one": [-0.2]}


def test_zero_outlasts_an_undo_and_a_visit_without_the_service(new_page, numbers):
    project = numbers(-1, 1, None, "one", "two", "three")
    page = start(new_page(), project)
    page.route("**/votes", lambda route: route.abort())
    enter(page, "one", "0")
    expect(page.locator("#outcome")).to_have_text(re.compile(r"Answered .*\b0\b"))
    expect(page.get_by_text("1 answered")).to_be_visible()
    page.keyboard.press("u")
    enter(page, "one", "-0")
    answer(page, "two", "s")
    shows(page, "three")
    # With something typed, the letters are keys again outside the field.
    for key in ("5", "Escape", "u"):
        page.keyboard.press(key)
    shows(page, "two")
    card(page).click()
    page.keyboard.type("-1\n")
    answer(page, "three", "s")
    page.reload()
    expect(page.get_by_text("answers waiting")).to_be_visible()
    page.unroute("**/votes")
    until(page, lambda: len(votes(project)) == 2)
    assert votes(project) == {"one": [0], "two": [-1]}


@devices
def test_the_slider_proposes_nothing_and_reaches_both_ends(new_page, numbers, device):
    project = numbers(-2.05, 7.777, None, "one", "two", MARKUP)
    page = start(new_page(**device), project)
    slider = page.get_by_role("slider")
    shows(page, "one")
    expect(field(page)).to_have_attribute("inputmode", "text")
    slider.click(position={"x": 2, "y": 20})
    expect(field(page)).to_have_value("-2.05")
    button(page, "Submit").click()
    shows(page, "two")
    expect(field(page)).to_be_focused()
    expect(slider).to_have_attribute("aria-valuetext", "Not set")
    slider.press("End")
    expect(field(page)).to_have_value("7.777")
    slider.press("ArrowLeft")
    slider.press("Enter")
    shows(page, MARKUP)
    expect(button(page, "Submit")).to_be_in_viewport(ratio=1)
    check_sound(page)
    enter(page, MARKUP, "3.14159")
    says(page, "All done")
    assert votes(project) == {"one": [-2.05], "two": [7.77], MARKUP: [3.14159]}


def test_a_short_scale_has_a_key_for_each_number_until_it_is_widened(new_page, numbers, admin):
    project = numbers(0, 10, 1, "zero", "one", "ten", "typed")
    page = start(new_page(), project)
    shows(page, "zero")
    expect(page.locator("#answers").get_by_role("button")).to_have_count(11)
    check_sound(page)
    for text, keys in [("zero", "0"), ("one", "1"), ("ten", "x"), ("typed", "10")]:
        shows(page, text)
        page.keyboard.type(keys)
    says(page, "All done")
    admin.change_project(project.id, scale={"max": 11})
    project.post("wide")
    enter(page, "wide", "7")
    until(page, lambda: len(votes(project)) == 5)
    assert votes(project) == {"zero": [0], "one": [1], "ten": [10], "typed": [10], "wide": [7]}


def test_digits_are_no_keys_on_a_short_scale_with_a_minus_or_decimals(new_page, numbers):
    project = numbers(-0.3, 0.3, 0.1, "one", "two")
    page = start(new_page(), project)
    shows(page, "one")
    names = page.locator("#labels bdi").all_inner_texts()
    assert names == ["-0.3", "-0.2", "-0.1", "0", "0.1", "0.2", "0.3"]
    page.keyboard.type("-0.1d")
    answer(page, "two", "a")
    says(page, "All done")
    assert votes(project) == {"one": [0], "two": [-0.3]}


def test_chosen_pairs_become_a_ranking_however_they_are_shown(new_page, dashboard, solo, admin):
    project = solo(kind="pair", labels=(), question=None)
    weights = {"mouse": 1, "ox": 4, "cat": 2, "pig": 3}
    listed = [{"id": name, "payload": {"text": f"{weight} kg"}} for name, weight in weights.items()]
    admin.add_candidates(project.id, listed, comparisons=14)
    page, pressed = start(new_page(), project), []
    for text in items_until(page, "All done"):
        assert not any(name in text for name in weights)
        first, second = (side(page, name).locator("p").inner_text() for name in "AB")
        pressed.append("left" if first > second else "right")
        page.keyboard.press("1" if first > second else "3")
    items = [*admin.items(project.id)]
    for item in items:
        heavier = max(("left", "right"), key=lambda each: weights[item.payload[each]["id"]])
        assert item.decision.label == heavier
    # Some were swapped, or the keys would have been the decisions.
    assert pressed != [item.decision.label for item in items]
    assert admin.ranking(project.id).decisions == len(pressed) == 14
    dashboard.goto(links.project(project.id, "ranking"))
    expect(dashboard.locator(".candidate bdi")).to_have_text(["ox", "pig", "cat", "mouse"])


@devices
def test_the_sides_of_a_pair_have_equal_room_below_what_they_share(
    new_page, solo, admin, media_host, device
):
    project, host = solo(kind="pair", labels=(), hidden_fields=["right"]), media_host[0]
    payload = {"left": {"id": "x", MARKUP: MARKUP}, "right": "sesame", "leftover": MARKUP}
    payload |= {"left_text": "Long. " * 40, "rightImage": f"{host}/cat"}
    payload |= {"note_a": "of the long one", "note_b": "of the cat"}
    payload |= {"left_audio": f"{host}/purr.wav", "right_audio": f"{host}/purr.wav"}
    admin.post_item(project.id, "one", payload)
    page = start(new_page(**device), project)
    shows(page, "leftover")
    sides = page.locator(".side")
    expect(sides.filter(has_text="Long.")).to_contain_text(MARKUP)
    expect(sides.filter(has_text="Long.")).to_contain_text("noteof the long one")
    expect(sides.filter(has_not_text="Long.").locator("img")).to_have_js_property(
        "naturalWidth", 640
    )
    expect(sides.filter(has_text=re.compile("left|right|sesame"))).to_have_count(0)
    first, second = (side(page, name).bounding_box() for name in "AB")
    assert card(page).get_by_text("leftover").bounding_box()["y"] < first["y"]
    assert first["width"] == second["width"]
    level, onward = ("x", "y") if device is PHONE else ("y", "x")
    assert (first[level] == second[level], first[onward] < second[onward]) == (True, True)
    for key, playing in [("p", "A"), ("Shift+P", "B")]:
        page.keyboard.press(key)
        for name in "AB":
            player = side(page, name).locator("audio")
            expect(player).to_have_js_property("paused", name != playing)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        check_sound(page)
    button(page, "Tie").click()
    says(page, "All done")
    assert votes(project) == {"one": ["tie"]}
