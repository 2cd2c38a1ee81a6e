"""The labeling page loses no vote and doubles none, whatever the connection does."""

import pytest
from playwright.sync_api import Error, expect

from tests.browser.labeling import (
    FETCHES,
    VOTES,
    answer,
    card,
    events,
    is_away,
    says,
    shows,
    start,
    stored,
    until,
    votes,
)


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
