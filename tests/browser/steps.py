"""What several browser tests do."""

from axe_playwright_python.sync_playwright import Axe

# Were any of it taken as markup, the page would have an element of the class `injected`.
MARKUP = """"'></textarea></title><img class="injected" src=x><b class=injected>{{7*7}}&amp;"""


def sign_in(page, token):
    page.goto("/sign-in")
    page.get_by_label("Token").fill(token)
    with page.expect_navigation():
        page.get_by_role("button", name="Sign in").click()
    return page


def check_sound(page):
    """axe finds nothing serious, nothing is wider than the window, and no markup got in."""
    # axe would fetch the style sheets itself, which the page's policy may refuse.
    found = Axe().run(page, options={"resultTypes": ["violations"], "preload": False}).response
    serious = [
        (each["id"], [node["html"][:200] for node in each["nodes"][:3]])
        for each in found["violations"]
        if each["impact"] in ("serious", "critical")
    ]
    assert serious == [], page.url
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], page.url
    assert page.locator(".injected").count() == 0, page.url
