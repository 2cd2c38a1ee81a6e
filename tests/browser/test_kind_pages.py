import pytest
from playwright.sync_api import expect

from crowdsense.web import links
from tests import showcase
from tests.browser.steps import MARKUP, check_sound, sign_in
from tests.chromium import DESKTOP, PHONE

LONG = "w" * 240
CROWD = (LONG, "b", "c", "d", f"labeler{MARKUP}")


def worked(kind, scene):
    if kind == "label":
        return showcase.shy_labels(scene, (f"label{MARKUP}", LONG), CROWD)
    if kind == "number":
        return showcase.biased_numbers(scene, CROWD)
    return showcase.ranked_pairs(scene, (f"side{MARKUP}", LONG, "c", "d"), CROWD[2:])


@pytest.mark.parametrize(("kind", "gold"), [("label", "i2"), ("number", "i2"), ("pair", "i1")])
def test_markup_stays_text_and_axe_finds_nothing_serious(new_page, service, scene, kind, gold):
    project = worked(kind, scene)
    project.admin.change_project(project.id, gold_bar=0.9, gold_min_votes=1)
    if kind == "label":
        threshold = {"label": f"label{MARKUP}", "share": 0.3}
        project.admin.change_project(project.id, threshold=threshold)
    pages = [("gold",), ("items", "i0"), ("items", gold), ("labelers", CROWD[-1])]
    for looks in (DESKTOP | {"color_scheme": "light"}, PHONE | {"color_scheme": "dark"}):
        page = sign_in(new_page(**looks), service.token)
        for steps in pages + [("ranking",)] * (kind == "pair"):
            page.goto(links.project(project.id, *steps))
            expect(page.locator("main")).to_contain_text("></textarea>")
            check_sound(page)
    for step in ("labelers", "settings"):
        page.goto(links.project(project.id, step))
        check_sound(page)


def test_a_project_of_each_kind_is_made_without_scripts(new_page, service, admin, scene):
    scene("")
    page = sign_in(new_page(java_script_enabled=False), service.token)

    def start(name, choice):
        page.goto("/")
        page.get_by_text("New project").click()
        page.get_by_label("Name", exact=True).fill(name)
        expect(page.get_by_label("Lowest", exact=True)).to_be_hidden()
        page.get_by_role("radio", name=choice).check()
        expect(page.get_by_label("Labels", exact=True)).to_be_hidden()

    start("ox", "A number")
    page.get_by_label("Highest").fill("2000")
    page.get_by_role("radio", name="After three votes").check()
    page.get_by_role("button", name="Create project").click()
    expect(page.get_by_role("status")).to_contain_text("created")
    assert (admin.project("ox").scale.max, admin.project("ox").policy.name) == (2000, "random")

    start("drinks", "The better of two")
    page.get_by_role("button", name="Create project").click()
    page.get_by_role("link", name="Add candidates").click()
    page.get_by_label("Candidates to add").fill("tea\ncoffee\ncocoa")
    page.get_by_label("Comparisons in all").fill("6")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("status")).to_contain_text("3 candidates and a budget of 6")
    assert admin.project("drinks").policy.model_dump() == {"name": "random", "n": 1}


def test_a_live_item_updates_its_strip_and_asks_for_no_fit(dashboard, scene):
    project = scene(labels=(), kind="number", scale={"min": 0, "max": 10})
    asked = project.post("x").asks[0]
    dashboard.goto(links.project(project.id, "items", "x"))
    with dashboard.expect_request(lambda sent: "live-update" in sent.headers):
        project.vote("x", **{asked: 0})
    expect(dashboard.locator("#spread")).to_contain_text("Median0")
    for step in ("gold", "labelers/a"):
        dashboard.goto(f"{links.project(project.id)}/{step}")
        expect(dashboard.locator("#live")).to_have_count(0)
