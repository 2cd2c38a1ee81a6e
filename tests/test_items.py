from urllib.parse import quote

import pytest

from crowdsense.schemas import limits
from tests.scene import refused

IDS = [
    *("00417", "NA", "1e5", "null", "batch", ".", "..", " padded ", "a/b c", "x/cancel", "a%2Fb"),
    *("https://example.org/a?b=c&d=%20#e", "two\nlines\n", "Zoë 🙂", "'; DROP TABLE items; --"),
    "é" * (limits.ID_BYTES // 2),
]


def test_an_item_as_it_is_posted(scene, http):
    project = scene()
    answer = http.post(f"{project.url}/items", json={"id": "00417", "payload": {"text": "Win"}})
    assert answer.status_code == 201
    expected = {"id": "00417", "status": "open", "payload": {"text": "Win"}, "decision": None}
    assert answer.json().items() >= (expected | {"asks": ["a", "b", "c"], "votes": []}).items()


def test_ids_are_the_users_own_text(admin, http):
    for name in IDS:
        admin.create_project(name, ["yes", "no"], min_labelers=1)
        admin.add_labeler(name, name)
        admin.post_item(name, name, {})
        assert admin.labeler(name, name).id == name
        assert admin.item(name, name).asks == [name]
        assert admin.cancel_item(name, name).id == name
    encoded = quote("a/b c", safe="")
    assert http.get(f"/v1/projects/{encoded}/items/{encoded}").json()["id"] == "a/b c"


@pytest.mark.parametrize("size", [0, 100_000])
def test_a_payload_comes_back_as_it_was_sent(scene, connect, size):
    project = scene()
    payload = {
        "z": "nul \x00, \\u0000, \u2028 and 🙂" + "x" * size,
        "a": [1, 1.0, 0.1, 1e300, 2**80, True, None, {"": []}],
    }
    project.admin.post_item(project.id, "x", payload)
    copies = [
        connect(project.tokens["a"]).next_ask(project.id).ask.payload,
        project.finish("x").payload,
        project.item("x").payload,
        next(project.admin.items(project.id)).payload,
    ]
    assert [repr(copy) for copy in copies] == [repr(payload)] * 4


def test_the_same_item_again_changes_nothing(scene, http):
    project = scene()
    first = {"id": "x", "payload": {"a": 1, "b": 2}, "labelers": ["a", "b"]}
    again = {"id": "x", "payload": {"b": 2.0, "a": 1}, "labelers": ["b", "a"]}
    assert http.post(f"{project.url}/items", json=first).status_code == 201
    ended = project.finish("x")
    answer = http.post(f"{project.url}/items", json=again)
    assert (answer.status_code, answer.json()) == (200, ended.model_dump(mode="json"))
    assert len(project.check_books()) == 1


@pytest.mark.parametrize(
    ("payload", "crowd"), [({"n": 2}, None), ({"n": True}, None), ({"n": 1}, ["a"])]
)
def test_the_same_id_with_other_content_is_a_conflict(scene, payload, crowd):
    project = scene()
    before = project.admin.post_item(project.id, "x", {"n": 1})
    with refused(409, "item_conflict", "'x'"):
        project.admin.post_item(project.id, "x", payload, labelers=crowd)
    assert project.item("x") == before


def test_a_batch_counts_what_is_new(scene):
    project = scene()
    project.post_many([1, 2])
    assert dict(project.post_many([2, 3, 3, 4])) == {"created": 2, "existing": 2}
    assert project.ids(None) == ["1", "2", "3", "4"]


@pytest.mark.parametrize("clash", ["old", "new"])
def test_a_batch_with_a_conflict_stores_nothing(scene, http, clash):
    project = scene()
    project.post("old")
    batch = [{"id": "new", "payload": {}}, {"id": clash, "payload": {"other": 1}}]
    answer = http.post(f"{project.url}/items/batch", json={"items": batch})
    assert (answer.status_code, answer.json()["errors"][0]["field"]) == (409, "items[1].id")
    assert project.ids(None) == ["old"]


def test_pages_cover_the_largest_batch_once_and_in_order(scene, http):
    project = scene()
    names = [str(n) for n in range(limits.BATCH_ITEMS)]
    batch = {"items": [{"id": name, "payload": {}} for name in names]}
    assert http.post(f"{project.url}/items/batch", json=batch).json()["created"] == len(names)
    assert project.ids(None) == names
    assert project.ids("queued") == names[100:]
    page = http.get(f"{project.url}/items", params={"status": "open", "limit": 100}).json()
    assert (len(page["data"]), page["next"]) == (100, None)


def test_large_payloads_shorten_a_page(scene, http):
    project = scene()
    for name in "xyz":
        project.admin.post_item(project.id, name, {"text": name * (limits.PAGE_PAYLOAD_BYTES // 3)})
    assert len(http.get(f"{project.url}/items").json()["data"]) == 2
    assert project.ids(None) == ["x", "y", "z"]


def test_cancelling_keeps_the_votes_frees_the_place_and_changes_no_counts(scene):
    project = scene(max_open_items=1)
    project.post_many([1, 2, 3])
    project.vote("1", a="yes")
    project.admin.cancel_item(project.id, "2")
    item = project.admin.cancel_item(project.id, "1")
    assert (item.status, item.asks, len(item.votes)) == ("cancelled", [], 1)
    assert (item.decision.label, item.decision.reason) == (None, "cancelled")
    assert project.admin.cancel_item(project.id, "1") == item
    assert project.ids("open") == ["3"]
    with refused(409, "ask_withdrawn", "cancelled"):
        project.vote("1", b="yes")
    assert set(project.counts().values()) == {(0, 0)}


def test_an_ended_item_cannot_be_cancelled(scene):
    project = scene()
    project.post("x")
    project.finish("x")
    with refused(409, "item_ended"):
        project.admin.cancel_item(project.id, "x")
    with refused(404, "item_not_found"):
        project.admin.cancel_item(project.id, "y")


def test_an_item_that_waits_for_an_unknown_labeler_can_be_cancelled(scene, admin):
    project = scene()
    project.post("x", ["a", "nobody"])
    assert admin.cancel_item(project.id, "x").status == "cancelled"
