"""The pages about a project, its labelers and its items, over plain HTTP."""

import re
import time
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import pytest

from crowdsense.schemas.policies import POLICY_NAMES
from crowdsense.web import charts, formats, links
from tests.visitor import words


def names_in(answer, kind):
    return re.findall(rf'scope="row"[^>]*><a href="/projects/[^/]+/{kind}/([^"]+)"', answer.text)


def test_the_overview_gives_the_figures_of_the_api(scene, admin, visitor):
    project = scene("", audit_rate=1)
    for name in "abcdefghij":
        admin.add_labeler(project.id, name, price=0.5)
    for name in "wxyz":
        project.post(name)
        project.finish(name)
    project.post("late", ["nobody"])
    page, stats = visitor().read(links.project(project.id)), admin.stats(project.id)
    paid = stats.work.votes + stats.audit.votes
    assert f"Saved {1 - paid / 40:.0%} of the votes {paid / 4:.1f} votes an item" in page
    assert f"It has cost {paid / 2:.2f} in place of 20.00" in page
    assert f"in 4 audits. The 95% interval is {stats.agreement.low:.1%} to 100.0%" in page
    assert "Best labeler a agreed with 100% of 4 decisions" in page
    assert "Progress 80% of 5 items" in page
    assert "late 0 This item's list names labelers who are not in the project: 'nobody'" in page


@pytest.mark.parametrize("policy", POLICY_NAMES["label"])
def test_every_page_shows_under_every_policy(scene, visitor, policy):
    project, browser = scene("abcde", policy={"name": policy}), visitor()
    for name in "xyz":
        project.post(name)
        voter = project.finish(name).votes[0].labeler
    project.await_refit()
    assert "100% of 3 items" in browser.read(links.project(project.id))
    assert "Agreement by difficulty" in browser.read(links.project(project.id, "labelers", voter))
    assert "Decided yes" in browser.read(links.project(project.id, "items", "z"))
    assert len(names_in(browser.get(links.project(project.id, "labelers")), "labelers")) == 5


def test_labelers_sort_both_ways_with_the_unknown_last_and_come_in_pages(scene, admin, visitor):
    project, browser = scene("abcd"), visitor()
    for name, dissenter in zip("xyz", "bcc", strict=True):
        project.post(name, "abc")
        project.vote(name, **dict.fromkeys("abc", "yes") | {dissenter: "no"})

    def order(**query):
        return names_in(browser.get(links.project(project.id, "labelers", **query)), "labelers")

    assert order() == [*"abdc"]
    assert order(sort="agreement") == [*"cbad"]
    assert order(sort="-agreement") == [*"abcd"]
    assert order(sort="-name") == [*"dcba"]
    assert [order(sort=key)[-1] for key in ("speed", "-speed", "seen", "-c", "-share")] == [
        *"ddddd"
    ]
    for number in range(50):
        admin.add_labeler(project.id, f"n{number:02}")
    assert order(sort="name", cursor=50) == ["n46", "n47", "n48", "n49"]
    assert order(search="N49") == ["n49"]


def test_an_item_is_overridden_reopened_and_cancelled_from_its_page(scene, visitor):
    project, browser = scene("abcd", labels=["yes", " 50%\r\nsure "]), visitor()
    project.post("x")
    page = links.project(project.id, "items", "x")
    option = re.findall(r'<option value="([^"]+)"', browser.get(page).text)[1]
    assert "is overridden" in words(browser.send_form(page, "override", label=option, note="Seen"))
    decision = project.item("x").decision
    assert (decision.label, decision.note) == (" 50%\r\nsure ", "Seen")
    assert "is overridden" not in browser.read(page)
    browser.send_form(page, "override", label=option, note="Seen again")
    assert project.item("x").decision.note == "Seen again"

    refused = browser.send_form(page, "cancel")
    assert (refused.status_code, "has already ended" in words(refused)) == (409, True)
    refused = browser.send_form(page, "reopen", more_votes="many")
    assert (refused.status_code, 'value="many"' in refused.text) == (422, True)
    assert "no longer in force" in words(browser.send_form(page, "reopen", more_votes="2"))
    assert project.item("x").status == "open"
    browser.send_form(page, "cancel")
    assert project.item("x").status == "cancelled"


def test_a_labeler_is_priced_deactivated_relinked_and_banned(scene, admin, visitor, connect):
    project, browser = scene("abcd"), visitor()
    project.post("x")
    project.finish("x")
    page = links.project(project.id, "labelers", "a")
    browser.send_form(page, "save", price="0.00000015", max_open_asks="2")
    assert 'value="0.00000015"' in browser.get(page).text
    browser.send_form(page, "save", price="0", max_open_asks="")
    assert 'value="0"' in browser.get(page).text
    browser.send_form(page, "deactivate")
    changed = admin.labeler(project.id, "a")
    assert (changed.price, changed.max_open_asks, changed.active) == (0, None, False)
    browser.send_form(page, "activate")
    token = re.search(r"/label#token=([\w-]+)", browser.send_form(page, "link").text)[1]
    assert connect(token).next_ask(project.id).reason == "finished"

    browser.send_form(page, "ban", reopen="none")
    deadline = time.monotonic() + 30
    while not admin.labeler(project.id, "a").ban.done:
        assert time.monotonic() < deadline
        time.sleep(0.05)
    assert "Banned: 1 vote voided and 0 decisions reopened" in browser.read(page)


def test_a_new_project_takes_the_forms_choices(visitor, admin):
    form = {"id": " made here ", "labels": "cat\r\n\r\n dog \r\n", "label_policy": "adaptive"}
    answer = visitor().send_form("/", "create", routing="pull", audit_rate="0.05", **form)
    made = admin.project("made here")
    assert answer.url.path == "/projects/made here"
    assert (made.labels, made.policy.name, made.routing) == (["cat", "dog"], "adaptive", "pull")
    assert (made.audit_rate, made.question) == (0.05, None)


def test_hidden_fields_reach_no_labeler_and_stay_in_the_item(scene, admin, connect):
    project = scene(hidden_fields=["Gold "], instructions="Read it all.")
    admin.post_item(project.id, "x", {"text": "Hi", "gold": "yes"})
    ask = connect(project.tokens["a"]).next_ask(project.id).ask
    assert (ask.payload, ask.instructions) == ({"text": "Hi"}, "Read it all.")
    assert project.item("x").payload["gold"] == "yes"


def test_figures_are_not_rounded_into_something_else():
    shares = [formats.percent(each) for each in (0, 0.001, 0.007, 0.999, 1, -0.25)]
    assert shares == ["0%", "<1%", "1%", "99%", "100%", "-25%"]
    amounts = [formats.money(Decimal(each)) for each in ("0", "0.00000015", "0.5", "1234.5", "-2")]
    assert amounts == ["0.00", "0.00000015", "0.50", "1,234.50", "-2.00"]
    assert [formats.brief(each) for each in (0, 0.25, 999.9, 1_500, 2e6)] == [
        "0",
        "0.25",
        "1k",
        "1.5k",
        "2M",
    ]


@pytest.mark.parametrize(
    "values", [(0, 0), (1, 1), (0.975, 1), (3, 1e9), (1e-9, 2e-9), (-2, 1), (0.5, 0.50001)]
)
@pytest.mark.parametrize("least", [0, None])
def test_a_chart_holds_its_values_on_a_scale_whose_marks_differ(values, least):
    start = datetime(2030, 1, 1, tzinfo=UTC)
    series = charts.Series("It", [(start + timedelta(days=n), v) for n, v in enumerate(values)])
    chart = charts.over_time([series], formats.brief, least)
    coordinates = [float(each) for each in re.split("[ ,]", chart.shapes[0][1])]
    assert all(0 <= each <= 100 for each in coordinates)
    assert 2 <= len({wording for _, wording in chart.ticks}) == len(chart.ticks) <= 7
