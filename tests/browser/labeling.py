"""Steps on the labeling page, for its tests."""

import re
import time

from playwright.sync_api import expect

VOTES = re.compile(r"/votes$")


FETCHES = re.compile(r"/asks/batch")


PICTURE = b"""<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400">
<rect width="640" height="400" fill="teal"/></svg>"""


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
