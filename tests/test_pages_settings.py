"""The settings page, over plain HTTP."""

from decimal import Decimal
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from starlette.datastructures import FormData

from crowdsense.schemas import limits
from crowdsense.schemas.policies import MODELS, POLICY_NAMES, read_policy
from crowdsense.web import quantities
from crowdsense.web.forms import Form
from tests.visitor import words

CARDS = ("task", "policy", "crowd", "audits", "threshold", "gold", "budget")


class Filled(HTMLParser):
    """What a browser would send for each form of a page, by the form's action."""

    def __init__(self, answer):
        super().__init__()
        self.forms, self.within = {}, None
        self.feed(answer.text)

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "form":
            self.fields = {}
        elif tag == "input" and has["name"] == "do":
            self.forms[has["value"]] = self.fields
        elif tag == "input" and (has.get("type") not in ("checkbox", "radio") or "checked" in has):
            self.fields.setdefault(has["name"], []).append(has.get("value", ""))
        elif tag in ("select", "textarea"):
            self.name = has["name"]
        elif tag == "option" and (self.name not in self.fields or "selected" in has):
            self.fields[self.name] = has.get("value")
        self.within = tag

    def handle_endtag(self, tag):
        self.within = None

    def handle_data(self, text):
        if self.within == "textarea":
            lines = text.replace("\r\n", "\n").replace("\r", "\n").removeprefix("\n")
            self.fields[self.name] = lines.replace("\n", "\r\n")
        elif self.within == "option" and self.fields[self.name] is None:
            self.fields[self.name] = text


class Settings:
    def __init__(self, scene, browser):
        self.scene, self.browser, self.path = scene, browser, f"/projects/{scene.id}/settings"

    def form(self, card):
        return Filled(self.browser.get(self.path)).forms[card]

    def save(self, card, loaded=None, **changed):
        return self.browser.send_form(self.path, card, **(loaded or self.form(card)) | changed)

    @property
    def stored(self):
        return self.scene.admin.project(self.scene.id)


@pytest.fixture
def settings(scene, visitor):
    return lambda **options: Settings(scene(**options), visitor())


def test_saving_a_card_untouched_changes_nothing(settings):
    page = settings(
        labels=[" yes \n", "no\r\nway"],
        question="\n Spam?\r\n",
        instructions="a\rb\nc ",
        hidden_fields=[" gold", "a\r\nb", "100%41", "é"],
        policy={"name": "crowdsense-1q", "epsilon": 0.1 + 0.2, "k": 0.01},
        stop_when_settled=False,
        routing="pull",
        max_open_asks=7,
        ask_timeout_seconds=5400.000001,
        wait_timeout_seconds=5400,
        audit_rate=0.07,
        gold_rate=0.29,
        gold_bar=0,
        threshold={"label": "no\r\nway", "share": 0.335},
        budget="999999999999999.000000000000000000000000000001",
    )
    before = page.stored
    for card in CARDS:
        assert page.save(card).status_code == 200
        assert page.stored == before, card


@pytest.mark.parametrize(
    ("card", "typed", "changed"),
    [
        ("task", {"question": " Ham? ", "instructions": ""}, {"question": "Ham?"}),
        ("task", {"labels": "maybe\r\n\r\nyes\r\n maybe"}, {"labels": ["yes", "no", "maybe"]}),
        ("policy", {"stop_when_settled": []}, {"stop_when_settled": False}),
        ("policy", {"max_votes": " 9 ", "target": "not chosen"}, {"max_votes": 9}),
        (
            "crowd",
            {"routing": "pull", "max_open_asks": ""},
            {"routing": "pull", "max_open_asks": None},
        ),
        (
            "crowd",
            {"ask_timeout_seconds": "1.1", "ask_timeout_seconds_unit": "hours"},
            {"ask_timeout_seconds": 3960},
        ),
        ("audits", {"audit_rate": "7 %"}, {"audit_rate": 0.07}),
        ("budget", {"budget": "0.10"}, {"budget": Decimal("0.1")}),
        ("budget", {"budget": "0"}, {"budget": 0}),
        ("budget", {"budget": " "}, {"budget": None}),
        ("gold", {"gold_rate": "0", "gold_bar": "70"}, {"gold_rate": 0, "gold_bar": 0.7}),
        ("gold", {"gold_min_votes": "4"}, {"gold_min_votes": 4}),
        ("pause", {}, {"paused": True}),
    ],
)
def test_a_card_changes_only_what_was_typed(settings, card, typed, changed):
    page = settings(labelers="", budget="5", max_open_asks=2)
    before = page.stored
    assert page.save(card, **typed).status_code == 200
    assert page.stored == before.model_copy(update=changed)


@pytest.mark.parametrize(
    ("card", "field", "typed", "message"),
    [
        ("budget", "budget", "1,5", "Budget: Enter a number without commas"),
        ("budget", "budget", "1,000", "Budget: Enter a number without commas"),
        ("budget", "budget", "nan", "Budget: "),
        ("budget", "budget", "-1", "Budget: "),
        ("policy", "epsilon", "-1", "Lead needed (epsilon): "),
        ("policy", "max_votes", "", "Most votes per item: Enter a whole number"),
        ("crowd", "min_labelers", "1.5", "Labelers needed to start: Enter a whole number"),
        ("crowd", "ask_timeout_seconds", "0e999999999", "Time to answer: Enter more than 0"),
        ("crowd", "wait_timeout_seconds", "3651", "at most 3650 days"),
        ("crowd", "wait_timeout_seconds", "1e999999999", "Time to wait for more labelers: "),
        ("audits", "audit_rate", "101", "Items to audit (%): Enter a percentage"),
        ("audits", "audit_rate", "0,5", "Items to audit (%): Enter a number without commas"),
        ("gold", "gold_bar", "101", "Pause below this accuracy (%): Enter a percentage"),
        ("task", "labels", "x" * 501, "Add labels: "),
        ("task", "hidden_fields", "a\0", "Hide other fields: "),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_refused_card_comes_back_as_filled_in(settings, card, field, typed, message):
    page = settings(labelers="")
    before = page.stored
    answer = page.save(card, **{field: typed})
    assert answer.status_code == 422
    assert message in words(answer)
    assert Filled(answer).forms[card][field] in (typed, [typed])
    assert answer.text.count('aria-invalid="true"') == 1
    assert page.stored == before


def test_every_policy_can_be_chosen(settings):
    page = settings(labelers="")
    for name in POLICY_NAMES["label"]:
        plain = next(each for each in MODELS if MODELS[each] is MODELS[name])
        assert page.save("policy", policy=plain, variant=name).status_code == 200
        assert page.stored.policy.model_dump() == read_policy({"name": name}).model_dump()
    page.save("policy", policy="lead", d="5", variant="crowdsense-0q")
    assert page.stored.policy.model_dump() == {"name": "lead", "d": 5}
    page.save("policy", d="")
    assert page.stored.policy.model_dump() == {"name": "lead", "d": 3}


def test_fields_of_recent_items_are_offered_and_a_misspelt_one_is_pointed_out(settings):
    page = settings(labelers="")
    payload = {"text": "x" * 10_000, "gold label": "yes", "": 1}
    page.scene.admin.post_item(page.scene.id, "one", payload)
    assert 'name="hide" value="gold%20label"' in page.browser.get(page.path).text
    shown = words(page.save("task", hide="gold%20label", hidden_fields="txet"))
    assert "no recent item has a field “txet”" in shown
    assert "txet No recent item has this field" in shown
    assert page.stored.hidden_fields == ["gold label", "txet"]
    page.save("task", hide="gold%20label")
    assert page.stored.hidden_fields == ["gold label"]


def test_an_old_form_keeps_what_was_added_since(settings):
    page = settings(labelers="", hidden_fields=["a"])
    old = page.form("task")
    page.scene.admin.change_project(
        page.scene.id, hidden_fields=["a", "b"], labels=["yes", "no", "maybe"]
    )
    refused = page.save("task", old, labels="x" * 501)
    page.save("task", Filled(refused).forms["task"], labels="")
    page.save("task", old, labels="other")
    assert page.stored.hidden_fields == ["a", "b"]
    assert page.stored.labels == ["yes", "no", "maybe", "other"]


def test_the_budget_shows_what_is_left_and_cannot_go_below_what_is_spent(settings):
    page = settings(labelers="", budget="1")
    for name in "abc":
        page.scene.admin.add_labeler(page.scene.id, name, price=Decimal("0.1"))
    page.scene.post("one")
    page.scene.vote("one", a="yes")
    assert "Spent 0.1 Reserved 0.2 Left 0.7" in page.browser.read(page.path)
    answer = page.save("budget", budget="0.05")
    assert answer.status_code == 409
    assert "Budget: The project has already spent 0.1" in words(answer)


def test_a_paused_project_can_be_resumed(settings):
    page = settings(labelers="", paused=True)
    assert "running again" in words(page.save("resume"))
    assert not page.stored.paused


def test_a_viewer_reads_the_settings_and_gets_no_form(scene, admin, visitor):
    project = scene(question="Spam?", ask_timeout_seconds=3600, hidden_fields=["gold"])
    browser = visitor(admin.issue_token("viewer", project.id).token)
    answer = browser.get(f"/projects/{project.id}/settings")
    for text in ("Question Spam?", "Time to answer 1 hour ", "(epsilon) 0.2", "labelers gold"):
        assert text in words(answer)
    assert Filled(answer).forms == {}


@given(st.floats(0, limits.TIMEOUT_SECONDS, exclude_min=True), st.floats(0, 1))
def test_times_and_shares_come_back_from_their_fields_exactly(seconds, share):
    span = quantities.span(seconds)
    form = Form(FormData(t=span.amount, t_unit=span.unit, s=quantities.percentage(share)))
    assert (quantities.seconds(form, "t"), quantities.share(form, "s")) == (seconds, share)
