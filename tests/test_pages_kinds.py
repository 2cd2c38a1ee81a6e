"""The dashboard under each kind of question and with gold, over plain HTTP."""

import re
from collections import Counter

import pytest

from crowdsense.schemas.policies import POLICY_NAMES
from crowdsense.schemas.questions import Scale
from crowdsense.web import formats, links, plots
from crowdsense.web.site import PAGES
from tests import showcase
from tests.test_pages_project import names_in
from tests.test_pages_settings import Filled
from tests.visitor import words

WORKED = {
    "label": showcase.shy_labels,
    "number": showcase.biased_numbers,
    "pair": showcase.ranked_pairs,
}
QUESTIONS = {
    "label": {},
    "number": {"labels": (), "scale": {"min": -1.5, "max": 10, "step": 0.5, "tolerance": 0}},
    "pair": {"labels": ()},
}


def at(project, *steps, **query):
    return links.project(project.id, *steps, **query)


def submit(browser, address, action, **changed):
    """The form as the page has it."""
    form = Filled(browser.get(address)).forms[action]
    return browser.send_form(address, action, **form | changed)


@pytest.mark.parametrize("kind", WORKED)
def test_every_page_shows_empty_and_full_and_a_viewer_has_no_form(scene, admin, visitor, kind):
    browser, viewer = visitor(), visitor(admin.issue_token("viewer").token)
    empty, full = scene(kind=kind, **QUESTIONS[kind]), WORKED[kind](scene)
    admin.post_item(empty.id, "i0", {"left": "x", "right": "y"})
    admin.change_project(full.id, gold_bar=0.9, gold_min_votes=1)
    paths = [
        page.path
        for page in PAGES
        if re.fullmatch(r".*project}(?!.*(webhook}|download)).*", page.path)
    ]
    for project in (empty, full):
        addresses = [path.format(project=project.id, item="i0", labeler="c") for path in paths]
        gold = [item.id for item in admin.items(project.id) if item.gold is not None]
        for address in (*addresses, *(at(project, "items", name) for name in gold[:1])):
            absent = address.endswith("/ranking") and kind != "pair"
            answer = browser.get(address)
            assert answer.status_code == (409 if absent else 200), address
            assert ('/ranking"' in answer.text) == (kind == "pair"), address
            seen = viewer.get(address)
            assert seen.status_code in (answer.status_code, 403), address
            assert 'name="do"' not in seen.text, address
    assert "No gold yet" in browser.read(at(empty, "gold"))


@pytest.mark.parametrize("kind", WORKED)
def test_the_new_project_form_takes_only_the_chosen_kinds_fields(visitor, admin, kind):
    answer = submit(visitor(), "/", "create", id=f"new {kind}", kind=kind, min="-2", step="0.5")
    made = admin.project(f"new {kind}")
    proposed = {"label": "crowdsense", "number": "median", "pair": "random"}[kind]
    assert (answer.status_code, made.kind, made.policy.name) == (200, kind, proposed)
    assert (made.labels, made.scale and made.scale.model_dump()) == {
        "label": (["yes", "no"], None),
        "number": ([], {"min": -2, "max": 100, "step": 0.5, "tolerance": 10.2}),
        "pair": (["left", "right", "tie"], None),
    }[kind]


def test_a_refused_new_project_names_the_cause_and_keeps_its_kind(visitor):
    browser = visitor()
    for typed, cause in [
        ({"kind": "label", "labels": "one"}, "Labels: Give at least two labels"),
        ({"kind": "number", "max": "1,5"}, "Highest: Enter a number without commas"),
        ({"kind": "number", "min": ""}, "Lowest: Fill this in"),
        ({"kind": "number", "min": "100"}, "Range: max must be greater than min"),
        ({"kind": "number", "number_policy": "lead"}, "The policies of a number project"),
    ]:
        answer = submit(browser, "/", "create", id="refused", **typed)
        assert (answer.status_code, cause in words(answer)) == (422, True), words(answer)
        assert Filled(answer).forms["create"]["kind"] == [typed["kind"]]
    assert submit(browser, "/", "create", id="refused", kind="essay").status_code == 422


@pytest.mark.parametrize("kind", ["number", "pair"])
def test_each_card_of_the_settings_saves_and_offers_the_kinds_policies(scene, admin, visitor, kind):
    project, browser = scene("", kind=kind, gold_bar=0.5, **QUESTIONS[kind]), visitor()
    page, before = at(project, "settings"), admin.project(project.id)
    cards = Filled(browser.get(page)).forms.keys() - {"pause", "delete"}
    assert ("scale" in cards, "threshold" in cards) == (kind == "number", False)
    for card in cards:
        assert submit(browser, page, card).status_code == 200
        # A first fit of the model may come in between.
        assert dict(admin.project(project.id), refit_due=before.refit_due) == dict(before), card
    offered = re.findall(r'name="policy" value="([^"]+)"', browser.get(page).text)
    assert offered == [name for name in POLICY_NAMES[kind] if "-" not in name]
    for name in reversed(offered):
        submit(browser, page, "policy", policy=name)
        assert admin.project(project.id).policy.name == name


def test_a_scale_widens_but_does_not_narrow(scene, admin, visitor):
    project, browser = scene("", kind="number", **QUESTIONS["number"]), visitor()
    page = at(project, "settings")
    assert "Range: The range cannot be narrowed" in words(submit(browser, page, "scale", min="0"))
    submit(browser, page, "scale", min="-10", step="", tolerance="")
    wanted = {"min": -10, "max": 10, "step": None, "tolerance": 2}
    assert admin.project(project.id).scale.model_dump() == wanted


def test_a_threshold_is_recommended_applied_typed_and_taken_back(scene, admin, visitor):
    project, browser = showcase.shy_labels(scene, ("50%25\r\nsure", "no")), visitor()
    page, advice = at(project, "gold"), admin.calibrate_threshold(project.id)
    assert "Majority 50.0% Fitted threshold 100.0%" in browser.read(page)
    assert "40% 100% 100% 100% 50% 50% \N{EN DASH} 0%" in browser.read(page)
    assert "from which no wins" in browser.read(at(project, "gold", label="no"))
    assert "Go back" not in browser.read(page)
    applied = words(submit(browser, page, "threshold"))
    assert admin.project(project.id).threshold == advice.recommended
    assert "Decide at" not in applied

    settings = at(project, "settings")
    assert "from 0.1 to 99.9" in words(submit(browser, settings, "threshold", share="100"))
    third = words(submit(browser, settings, "task", labels="maybe"))
    assert "threshold: A threshold needs a project with exactly two labels" in third
    assert "(threshold): threshold" not in third
    submit(browser, settings, "threshold", winner="no", share="70")
    story = browser.read(at(project, "items", "i0"))
    assert "a vote for it counts 0.60 times its weight, and one against it 1.40" in story
    browser.send_form(page, "threshold")
    assert admin.project(project.id).threshold is None


def test_gold_is_no_progress_and_stays_apart_from_agreement(scene, admin, visitor):
    project, browser = showcase.shy_labels(scene), visitor()
    project.post("open")
    overview = browser.read(at(project))
    assert "Progress 67% of 3 items 2 decided" in overview
    assert "Gold has taken 110 votes" in overview
    assert "60.0 votes an item, with gold" in overview
    assert names_in(browser.get(at(project, "items", gold="without")), "items") == [
        "i0",
        "i1",
        "open",
    ]
    only = browser.get(at(project, "items", gold="only"))
    assert (len(names_in(only, "items")), "i2 i2 i2 gold yes" in words(only)) == (22, True)

    assert "yes 40% 28% to 53% 22 of 55 no 100% 93% to 100%" in browser.read(at(project, "gold"))
    table = browser.get(at(project, "labelers", sort="gold"))
    assert names_in(table, "labelers") == [*"cdeab"]
    assert "2 2 100% 50% 31% to 69%" in words(table)

    admin.change_project(project.id, gold_bar=0.7)
    page = at(project, "labelers", "e")
    assert "3 paused" in browser.read(at(project))
    assert "e paused" in browser.read(at(project, "labelers"))
    assert "11 right of 22 votes on gold, which is below the bar of 70%" in browser.read(page)
    assert "yes 0% 0% to 26% 0 of 11" in browser.read(page)
    assert "Paused" not in words(submit(browser, page, "activate"))
    assert admin.labeler(project.id, "e").active


def test_the_gold_page_is_bounded_in_labelers_and_labels(scene, admin, visitor):
    labels, names = [f"l{n}" for n in range(22)], [f"n{n:02}" for n in range(51)]
    project = scene(names, labels, policy={"name": "everyone"}, stop_when_settled=False)
    for label in labels:
        project.post(label, names if label == "l0" else names[:1])
    showcase.work(project, lambda item, _: "l0" if item.id == "l21" else item.id)
    for label in labels:
        admin.set_gold(project.id, label, label)
    browser = visitor()
    first = browser.get(at(project, "gold"))
    assert "The 20 weakest of 22 labels" in words(first)
    assert "Right l21 0%" in words(first)
    assert "21 of 22 l21 0 of 1 right" in words(first)
    second = browser.get(re.search(r'rel="next" href="([^"]+)"', first.text)[1])
    assert (names_in(first, "labelers"), names_in(second, "labelers")) == (names[:50], names[50:])


def test_a_number_is_overridden_made_gold_corrected_and_retired(scene, admin, visitor):
    project, browser = scene(kind="number", **QUESTIONS["number"]), visitor()
    project.post("x")
    project.finish("x", 0)
    page = at(project, "items", "x")
    assert "outside the project's range" in words(submit(browser, page, "override", label="11"))
    assert "Decision 0.25" in words(submit(browser, page, "override", label=" 0.25"))
    made = words(submit(browser, page, "gold", label="0"))
    assert (project.item("x").gold, "Known answer 0" in made, "0 right" in made) == (0, True, True)
    assert "0 wrong" in words(submit(browser, page, "gold", label="-1.5"))
    submit(browser, page, "cancel")
    assert (project.item("x").status, admin.gold(project.id).items) == ("cancelled", 0)
    submit(browser, page, "gold", label="1")
    assert submit(browser, page, "reopen").status_code == 200
    assert project.item("x").gold is None


def test_the_pages_of_numbers_give_the_figures_of_the_api(scene, admin, visitor):
    project, browser = showcase.biased_numbers(scene), visitor()
    scale, fitted = admin.project(project.id).scale, admin.calibrate_numbers(project.id)
    page = at(project, "items", "i0")
    assert "Median 0 Quartiles -2 to 2 Probable error 2" in browser.read(page)
    assert "Decided 0" in browser.read(page)
    value = formats.figure(admin.calibrated(project.id, "i0").calibrated, scale)
    assert f"Calibrated value {value} " in browser.read(page)
    assert "Calibrated" not in browser.get(page, headers={"Live-Update": "1"}).text

    gold, line = browser.read(at(project, "gold")), fitted.labelers[-1]
    assert f"mean error {formats.figure(fitted.rmse['offset'], scale)} " in gold
    equation = (
        f"{line.slope:.2f} \N{MULTIPLICATION SIGN} truth + {formats.figure(line.intercept, scale)}"
    )
    own = browser.get(at(project, "labelers", "e"))
    assert (equation in gold, equation in words(own)) == (True, True)
    assert own.text.count("<circle") == 12
    assert "Answers against decisions" not in own.text
    # b is off by 2, and e by 4, where the tolerance is 3.
    assert "i0" in names_in(own, "items")
    assert "i0" not in names_in(browser.get(at(project, "labelers", "b")), "items")


def test_candidates_are_added_and_ranked(scene, admin, visitor):
    project = showcase.ranked_pairs(scene)
    browser, page = (
        visitor(admin.issue_token("requester", project.id).token),
        at(project, "ranking"),
    )
    shown = browser.read(page)
    assert "8 of 8 comparisons chosen" in shown
    for each in admin.ranking(project.id).data:
        figures = f"{each.score:.2f} {each.low:.2f} to {each.high:.2f} {each.wins} {each.losses}"
        assert f"{each.candidate} {each.wins} won, {each.losses} lost, 0 tied {figures}" in shown
    assert "Decision left tea Left tea Right coffee" in browser.read(at(project, "items", "i0"))
    assert "tea vs coffee" in browser.read(at(project, "items"))

    for typed, cause in [
        ({"candidates": "x" * 251}, "has over 250 characters"),
        ({"comparisons": "1,000"}, "Comparisons in all: Enter a whole number"),
    ]:
        assert cause in words(submit(browser, page, "candidates", **typed))
    added = words(submit(browser, page, "candidates", candidates=" milk \r\n\r\ntea\r\nmilk"))
    assert "5 candidates and a budget of 8 comparisons. Raise the budget" in added
    assert "milk \N{EN DASH} Not compared yet" in added
    assert "groups" not in added
    admin.post_item(project.id, "apart", {"left": "ale", "right": "wine"})
    project.finish("apart", "tie")
    assert "joins these 2 groups" in browser.read(page)
    submit(browser, page, "candidates", comparisons="108")
    assert "Progress 9% of 110 items" in browser.read(at(project))


def test_an_answer_keeps_its_digits_and_an_estimate_those_that_matter():
    wide, fine = Scale(min=0, max=3000), Scale(min=0, max=3000, tolerance=0.01)
    assert [formats.figure(each, wide) for each in ("1984", 0.0, -0.0, "3.14159", 1e-7)] == [
        "1984",
        "0",
        "0",
        "3.14159",
        "0.0000001",
    ]
    assert (formats.figure(1000 / 3, wide), formats.figure(1000 / 3, fine)) == ("333", "333.3333")
    assert formats.figure(-1 / 3e9, fine) == "0"


@pytest.mark.parametrize(
    "values", [[0], [5] * 40, [-1e12, 1e12], [0.3, 0.1 + 0.2], [0, 5e-324], [1990, 1991.5]]
)
def test_a_strip_holds_every_vote_within_its_frame(values):
    dots = plots.strip(values, [], str).dots
    assert Counter(dots).total() == len(values)
    assert all(0 <= position <= 100 for dot in dots for position in dot)
