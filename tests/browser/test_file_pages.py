import csv
from io import StringIO

from playwright.sync_api import expect

from tests.browser.steps import MARKUP, check_sound, sign_in
from tests.chromium import DESKTOP, PHONE

# matplotlib would fail on this, were it taken as a formula.
LABELS = [MARKUP, r"$\nothing{$"]
_REPLAY_MS = 180_000


def table(*rows):
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode()


def past_votes():
    names = [f"{MARKUP}{n}" for n in range(3)]
    rows = [
        (f"{MARKUP}{item}", name, LABELS[(item + (item == n)) % 2])
        for item in range(6)
        for n, name in enumerate(names)
    ]
    return table(("item", "labeler", MARKUP), *rows)


def send(page, label, button, data):
    file = {"name": f"{MARKUP}.csv", "mimeType": "text/csv", "buffer": data}
    page.get_by_label(label).set_input_files(file)
    with page.expect_navigation(timeout=_REPLAY_MS):
        page.get_by_role("button", name=button).click(timeout=_REPLAY_MS)


def looks(page):
    for device in (PHONE, DESKTOP):
        for scheme in ("dark", "light"):
            page.set_viewport_size(device["viewport"])
            page.emulate_media(color_scheme=scheme)
            yield


def check_every_look(page):
    for _ in looks(page):
        check_sound(page)


def test_the_files_page_empty_refused_and_full(dashboard, scene):
    page, project = dashboard, scene("", LABELS)
    page.goto(f"/projects/{project.id}/files")
    check_every_look(page)

    items = table(("sku", MARKUP, "w" * 200), (MARKUP, "a", "b"))
    send(page, "File of items", "Upload items", items)
    expect(page.get_by_role("alert")).to_contain_text("“Id column”")
    check_every_look(page)

    page.get_by_label("Id column").fill("sku")
    send(page, "File of items", "Upload items", items)
    expect(page.get_by_role("status")).to_have_text("1 item added.")
    expect(page.get_by_role("link", name="Invite labelers")).to_be_visible()
    page.get_by_text("Warm up the labelers").click()
    page.get_by_text("Only the items with one status").click()
    check_every_look(page)

    send(page, "File of past votes", "Import votes", past_votes())
    expect(page.get_by_role("status")).to_contain_text("18 past votes added.")
    check_sound(page)


def test_files_go_in_and_out_without_scripts(new_page, service, scene):
    page, project = sign_in(new_page(java_script_enabled=False), service.token), scene("")
    page.goto(f"/projects/{project.id}/files")
    send(page, "File of items", "Upload items", b"id,text\nfirst,a\n")
    with page.expect_download() as everything:
        page.get_by_role("link", name="Download decisions").click()
    assert everything.value.suggested_filename == "decisions.csv"
    assert b'"first","queued"' in everything.value.path().read_bytes()
    page.get_by_text("Only the items with one status").click()
    with page.expect_download() as decided:
        page.get_by_role("button", name="Download these").click()
    assert b"first" not in decided.value.path().read_bytes()


def test_the_replay_page_empty_refused_and_full(dashboard, scene):
    page, project = dashboard, scene("", LABELS, policy={"name": "random", "n": 99})
    page.goto(f"/projects/{project.id}/replay")
    check_every_look(page)

    page.get_by_text("Options for reading the file").click()
    page.get_by_label("Label column").fill(f"no {MARKUP}")
    send(page, "File of past votes", "Run the replay", past_votes())
    expect(page.get_by_role("alert")).to_contain_text("“Label column”")
    check_every_look(page)

    page.get_by_label("Label column").fill("")
    send(page, "File of past votes", "Run the replay", past_votes())
    plot, seen = page.get_by_role("img", name="A plot of votes per item"), [0]
    for _ in looks(page):
        # Each look has a picture of its own.
        for _ in range(1000):
            if (shown := plot.evaluate("it => it.naturalWidth && it.currentSrc")) not in seen:
                break
            page.wait_for_timeout(20)
        assert shown not in seen
        seen.append(shown)
        picture, table = plot.bounding_box(), page.get_by_text("Settings tried").bounding_box()
        assert picture["y"] + picture["height"] < table["y"]
        check_sound(page)

    page.get_by_role("button", name="Use this setting").click()
    expect(page.get_by_role("status")).to_contain_text("The project now uses")
    assert project.admin.project(project.id).policy.model_dump() != {"name": "random", "n": 99}
