import pytest
from playwright.sync_api import expect

from crowdsense.client import NewItem
from crowdsense.web import links
from tests.browser.steps import MARKUP, check_sound, sign_in
from tests.chromium import DESKTOP, PHONE

LONG = "w" * 300


@pytest.fixture(scope="module")
def marked(admin):
    """A project with markup, or a word too long for any line, wherever users write."""
    name, labels = f"project{MARKUP}", [f"label{MARKUP}", LONG]
    admin.create_project(name, labels, question=MARKUP + LONG, audit_rate=1, hidden_fields=[MARKUP])
    for labeler in (f"labeler{MARKUP}", LONG, "c", "d", "e"):
        admin.add_labeler(name, labeler, price=1)
    for number, item in enumerate((f"item{MARKUP}", LONG, "..", "a/b c?d#e%2F")):
        now = admin.post_item(name, item, {MARKUP: MARKUP, "long": LONG, "link": "javascript:1"})
        while now.asks:
            dissents = number == 1 and now.asks[0] == f"labeler{MARKUP}"
            now = admin.vote_for(name, item, now.asks[0], labels[dissents])
    admin.override(name, f"item{MARKUP}", labels[1], note=MARKUP)
    admin.post_item(name, f"stuck{MARKUP}", {}, labelers=[MARKUP + LONG])
    return name


@pytest.mark.parametrize(
    "looks",
    [DESKTOP | {"color_scheme": "light"}, PHONE | {"color_scheme": "dark"}],
    ids=["desk", "phone"],
)
def test_markup_stays_text_and_axe_finds_nothing_serious(new_page, service, marked, scene, looks):
    page = new_page(**looks)
    page.goto("/")
    check_sound(page)
    sign_in(page, service.token)
    check_sound(page)
    for steps in [
        (),
        ("stuck",),
        ("items",),
        ("items", f"item{MARKUP}"),
        ("items", LONG),
        ("labelers",),
        ("labelers", f"labeler{MARKUP}"),
        ("labelers", LONG),
        ("items", f"missing{MARKUP}"),
    ]:
        page.goto(links.project(marked, *steps))
        expect(page.locator("main")).to_contain_text("></textarea></title>")
        check_sound(page)
    page.goto(links.project(marked, "items", search=MARKUP, labeler=MARKUP))
    expect(page.get_by_label("Search")).to_have_value(MARKUP)
    check_sound(page)
    empty = scene("").id
    for steps in ((), ("stuck",), ("items",), ("labelers",)):
        page.goto(links.project(empty, *steps))
        check_sound(page)


def test_a_link_reaches_an_item_whatever_its_id(dashboard, marked):
    for name in ("..", "a/b c?d#e%2F"):
        dashboard.goto(links.project(marked, "items"))
        dashboard.get_by_role("link", name=name, exact=True).click()
        expect(dashboard.get_by_role("heading", level=1)).to_have_text(f"{name} decided")
    expect(dashboard.locator("#payload")).to_contain_text(MARKUP)


def test_the_overview_follows_the_votes_until_it_is_told_not_to(dashboard, scene):
    project = scene()
    project.post_many("xy")
    dashboard.clock.install()
    dashboard.goto(links.project(project.id))
    progress = dashboard.locator("#progress")
    project.finish("x")
    expect(progress).to_contain_text("50% of 2 items")

    dashboard.context.set_offline(True)
    expect(dashboard.locator("#live")).to_have_text("Reconnecting")
    dashboard.context.set_offline(False)
    dashboard.locator("#live").click()
    project.finish("y")
    fetched = []
    dashboard.on("request", lambda request: fetched.append(request.url))
    dashboard.clock.run_for(60_000)
    assert (fetched, "50%" in progress.inner_text()) == ([], True)
    dashboard.locator("#live").click()
    expect(progress).to_contain_text("100% of 2 items")
    expect(dashboard.get_by_role("link", name="Download results")).to_be_visible()


def test_a_page_that_updates_keeps_what_is_being_typed(dashboard, scene):
    project = scene()
    project.post("x")
    dashboard.goto(links.project(project.id, "items", "x"))
    dashboard.get_by_label("Note").fill("Half a thou")
    project.vote("x", a="no")
    expect(dashboard.locator("#story")).to_contain_text("no leads by 0.50")
    expect(dashboard.get_by_label("Note")).to_have_value("Half a thou")
    dashboard.get_by_label("Label", exact=True).select_option("yes")
    dashboard.get_by_role("button", name="Override").click()
    expect(dashboard.locator("#story")).to_contain_text("An admin overrode it. Half a thou")


def test_a_search_goes_on_by_itself_past_the_time_of_one_request(dashboard, scene, admin):
    project = scene("")
    admin.post_items(project.id, [NewItem(id=str(n), payload={"t": "hay"}) for n in range(60)])
    admin.post_item(project.id, "last", {"t": "A NEEDLE"})
    page = links.project(project.id, "items", search="needle")

    def stop_early(route):
        """How far one request gets depends on the machine, so this one is made to get nowhere."""
        answer = route.fetch(url=route.request.url.replace("needle", "nothing"))
        onward = (
            f'<div id="onward" class="row apart"><a rel="next" href="{page}&cursor=30">Further</a>'
        )
        route.fulfill(
            response=answer,
            body=answer.text().replace('<div id="onward" class="row apart">', onward),
        )

    dashboard.route(lambda url: url.endswith("needle"), stop_early)
    dashboard.goto(page)
    expect(dashboard.get_by_role("rowheader")).to_have_text(["lastA NEEDLE"])
    expect(dashboard.get_by_text("No item matches")).to_be_hidden()


def test_a_link_fills_in_the_token_and_signing_in_goes_on_to_its_page(new_page, service, scene):
    page, home = new_page(), links.project(scene("").id)
    page.goto(f"/sign-in?next={home}#token={service.token}")
    expect(page.get_by_label("Token")).to_have_value(service.token)
    assert service.token not in page.url
    page.keyboard.press("Enter")
    expect(page).to_have_url(home)
    assert page.evaluate("document.cookie") == ""
    page.get_by_role("button", name="Sign out").click()
    page.wait_for_url("**/sign-in")
