"""From an empty service to a file of decisions, with nothing but a browser."""

import csv

from playwright.sync_api import expect

from crowdsense.cli.child import running_service
from tests.browser.steps import check_sound
from tests.chromium import PHONE

MESSAGES = {"m1": "Win a prize now", "m2": "Lunch at noon?", "m3": "A prize awaits <b>you</b>"}


def click(page, role, name):
    page.get_by_role(role, name=name, exact=True).last.click()


def label_by_keyboard(page, invitation, name):
    page.goto(invitation)
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type(name)
    page.keyboard.press("Enter")


def answer_all(page):
    for _ in MESSAGES:
        expect(page.get_by_role("button", name="Skip")).to_be_enabled()
        shown = page.get_by_role("article", name="Item").inner_text()
        assert shown in MESSAGES.values()
        page.keyboard.press("1" if "prize" in shown else "2")
        expect(page.get_by_role("article").filter(has_text=shown)).to_have_count(0)


def test_a_newcomer_runs_a_whole_job(new_page, new_database, tmp_path):
    items = tmp_path / "messages.csv"
    rows = [f"{name},{text},secret" for name, text in MESSAGES.items()]
    items.write_text("\r\n".join(["id,text,source", *rows]), encoding="utf-8-sig")
    with running_service(new_database()) as service:
        admin = new_page(base_url=service.url)
        admin.goto("/")
        admin.get_by_label("Token").fill(service.token)
        click(admin, "button", "Sign in")
        expect(admin.get_by_role("heading", name="Welcome to CrowdSense")).to_be_visible()
        check_sound(admin)
        admin.get_by_label("Name", exact=True).fill("My inbox")
        admin.get_by_label("Question").fill("Is this spam?")
        admin.get_by_label("Labels", exact=True).fill("spam\nfine")
        click(admin, "button", "Create project")

        click(admin, "link", "Upload items")
        admin.get_by_label("File of items").set_input_files(items)
        click(admin, "button", "Upload items")
        expect(admin.locator("main")).to_contain_text("3 items")
        click(admin, "link", "Settings")
        admin.get_by_role("checkbox", name="source").check()
        admin.locator("#task").get_by_role("button").click()
        expect(admin.get_by_role("status")).to_contain_text("saved")

        click(admin, "link", "Overview")
        expect(admin.locator("#stuck")).to_contain_text("needs 3 active labelers")
        admin.locator("[aria-current=step]").get_by_role("link", name="Invite labelers").click()
        click(admin, "button", "Create link")
        invitation = admin.get_by_label("Invitation link", exact=True).input_value()
        click(admin, "link", "Overview")

        crowd = [new_page(**looks) for looks in ({}, PHONE, {"color_scheme": "dark"})]
        label_by_keyboard(crowd[0], invitation, "first")
        expect(crowd[0].get_by_role("heading", name="Waiting for more labelers")).to_be_visible()
        for page in crowd[1:]:
            label_by_keyboard(page, invitation, "next")
        for page in crowd:
            answer_all(page)
        expect(crowd[-1].get_by_role("heading", name="All done")).to_be_visible()

        expect(admin.locator("#progress")).to_contain_text("100% of 3 items")
        check_sound(admin)
        admin.locator("[aria-current=step]").get_by_role("link", name="Download results").click()
        with admin.expect_download() as download:
            click(admin, "link", "Download decisions")
        with download.value.path().open(encoding="utf-8-sig") as file:
            decided = {row["item"]: row["label"] for row in csv.DictReader(file)}
        assert decided == {"m1": "spam", "m2": "fine", "m3": "spam"}
