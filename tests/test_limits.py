"""Each limit on a field or a count: at it, just over it, and far over it."""

from functools import reduce
from urllib.parse import quote

import pytest

from crowdsense.schemas import limits
from tests.capped import capped_service, heavy, on_linux, refusal, taken

pytestmark = on_linux


@pytest.fixture(scope="module")
def capped(new_database):
    with capped_service(new_database()) as running:
        yield running


def names(count):
    return [str(number) for number in range(count)]


def text(length):
    return "é" * length


def negative(number):
    return -number


def one_name(length):
    return [text(length)]


ITEM = {"id": "x", "payload": {}}
# A request, the field, its value for a size, the largest size, and one far above.
FIELDS = [
    ("POST /items", ITEM, "priority", int, limits.PRIORITY, 10**400),
    ("POST /items", ITEM, "priority", negative, limits.PRIORITY, 10**400),
    ("POST /items", ITEM, "id", "x".__mul__, limits.ID_BYTES, 30_000_000),
    ("POST /items", ITEM, "labelers", names, limits.ITEM_LABELERS, limits.BODY_VALUES - 10),
    ("POST /labelers", {}, "id", "x".__mul__, limits.ID_BYTES, 1_000_000),
    ("POST /labelers", {"id": "d"}, "price", int, limits.PRICE, 10**400),
    ("POST /invitations", {}, "max_uses", int, limits.INVITATION_USES, 10**400),
    ("POST /invitations", {}, "note", text, limits.NOTE_CHARACTERS, 500_000),
    ("POST /skips", {"item": "i", "labeler": "a"}, "reason", text, limits.NOTE_CHARACTERS, 500_000),
    ("PATCH ", {}, "budget", str, limits.BUDGET, 10**400),
    ("PATCH ", {}, "ask_timeout_seconds", int, limits.TIMEOUT_SECONDS, 10**400),
    ("PATCH ", {}, "wait_timeout_seconds", int, limits.TIMEOUT_SECONDS, 10**400),
    ("PATCH ", {}, "labels", lambda n: ["yes", "no", *names(n - 2)], limits.LABELS, 100_000),
    ("PATCH ", {}, "labels", lambda n: ["yes", "no", text(n)], limits.LABEL_CHARACTERS, 500_000),
    ("PATCH ", {}, "question", text, limits.QUESTION_CHARACTERS, 500_000),
    ("PATCH ", {}, "instructions", text, limits.QUESTION_CHARACTERS, 500_000),
    ("PATCH ", {}, "hidden_fields", names, limits.HIDDEN_FIELDS, 100_000),
    ("PATCH ", {}, "hidden_fields", one_name, limits.LABEL_CHARACTERS, 500_000),
    ("PATCH ", {}, "max_open_items", int, limits.OPEN_ITEMS, 10**400),
    ("PATCH ", {}, "audit_panel", int, limits.AUDIT_PANEL, 10**400),
]


@pytest.mark.parametrize(
    ("route", "rest", "field", "value", "most", "far"),
    FIELDS,
    ids=[f"{route}-{field}-{most}" for route, _, field, _, most, _ in FIELDS],
)
def test_a_field(capped, route, rest, field, value, most, far):
    url, (method, path) = capped.project(), route.split(" ")
    taken(capped.http.post(f"{url}/items", json=ITEM | {"id": "i"}))

    def send(size):
        return capped.http.request(method, url + path, json=rest | {field: value(size)})

    with capped.unchanged(url):
        for answer in map(send, (most + 1, far)):
            assert refusal(answer) == (422, "invalid")
            assert answer.json()["errors"][0]["field"].partition("[")[0] == field
    assert taken(send(most))[field] == value(most)


def test_the_most_labels_at_their_longest_work_together(capped):
    labels = [name.ljust(limits.LABEL_CHARACTERS, "x") for name in names(limits.LABELS)]
    url = capped.project(labels=labels, policy={"name": "adaptive"})
    item = taken(capped.http.post(f"{url}/items", json=ITEM))
    while item["asks"]:
        vote = {"item": "x", "labeler": item["asks"][0], "label": labels[-1]}
        item = taken(capped.http.post(f"{url}/votes", json=vote))
    assert item["decision"]["label"] == labels[-1]


def test_the_widest_and_finest_scale(capped):
    most, step = limits.NUMBER, 2 * limits.NUMBER // limits.STEPS
    scale = {"min": -most, "max": most, "step": step}
    url = capped.project(kind="number", scale=scale)
    with capped.unchanged(url):
        for over in ({"max": most + 1}, {"min": -1e300}, {"step": step - 1}, {"step": 1e-300}):
            new = {"id": "never", "kind": "number", "scale": scale | over}
            assert refusal(capped.http.post("/v1/projects", json=new)) == (422, "invalid")
    item = taken(capped.http.post(f"{url}/items", json=ITEM))
    while item["asks"]:
        vote = {"item": "x", "labeler": item["asks"][0], "label": most - step}
        item = taken(capped.http.post(f"{url}/votes", json=vote))
    assert item["decision"]["label"] == most - step


def test_batches_and_pages(capped):
    http, most = capped.http, limits.BATCH_ASKS
    url = capped.project("ab", max_open_items=limits.OPEN_ITEMS)
    own = capped.labeler(url, "c")

    def items(count):
        return {"items": [ITEM | {"id": name} for name in names(count)]}

    def votes(count):
        return {"votes": [{"item": name, "label": "yes"} for name in names(count)]}

    assert taken(http.post(f"{url}/items/batch", json=items(most + 1)))["created"] == most + 1
    with capped.unchanged(url):
        for answer in (
            http.post(f"{url}/items/batch", json=items(limits.BODY_VALUES // 4 - 10)),
            http.post(f"{url}/votes/batch", json=votes(most + 1), headers=own),
            http.post(f"{url}/votes/batch", json=votes(30_000), headers=own),
            http.post(f"{url}/asks/batch", json={"limit": most + 1}, headers=own),
            http.post(f"{url}/asks/batch", json={"holding": names(100_000)}, headers=own),
            http.post(f"{url}/asks/next?wait={limits.WAIT_SECONDS + 1}", headers=own),
            http.get(f"{url}/events?wait=1e300"),
            http.get(f"{url}/items?limit={10**400}"),
        ):
            assert refusal(answer) == (422, "invalid")
    longest = f"{url}/asks/batch?wait={limits.WAIT_SECONDS}"
    assert len(taken(http.post(longest, json={"limit": most}, headers=own))["asks"]) == most
    assert taken(http.post(f"{url}/votes/batch", json=votes(most), headers=own))["refused"] == 0
    page = taken(http.get(f"{url}/items?limit={limits.PAGE_ROWS}"))
    assert [len(item["votes"]) for item in page["data"]] == [1] * limits.PAGE_ROWS
    assert page["next"]


def test_candidates(capped):
    url = capped.project(kind="pair")

    def add(candidates=(), **more):
        return capped.http.post(f"{url}/candidates", json={"candidates": [*candidates], **more})

    def listing(count, length=1):
        return [{"id": name.ljust(length, "x")} for name in names(count)]

    def weighing(size):
        return {"id": "large", "payload": {"t": "x" * (size - len('{"t":""}'))}}

    with capped.unchanged(url):
        for answer in (
            *(add(listing(count)) for count in (limits.CANDIDATES + 1, limits.BODY_VALUES // 3)),
            *(add(listing(1, length)) for length in (limits.CANDIDATE_CHARACTERS + 1, 30_000_000)),
            *(add([weighing(size)]) for size in (limits.CANDIDATE_BYTES + 1, 30_000_000)),
            *(add(comparisons=budget) for budget in (limits.COMPARISONS + 1, 10**400)),
        ):
            assert refusal(answer) == (422, "invalid")
        assert refusal(add(listing(1_000_000))) == (413, "body_too_large")
    full = [
        *listing(limits.CANDIDATES - 1, limits.CANDIDATE_CHARACTERS),
        weighing(limits.CANDIDATE_BYTES),
    ]
    contest = taken(add(full, comparisons=limits.COMPARISONS))
    assert (contest["candidates"], contest["comparisons"]) == (len(full), limits.COMPARISONS)
    assert len(taken(capped.http.get(f"{url}/ranking"))["data"]) == len(full)


def test_the_longest_ids_fit_in_a_url_beside_long_headers(capped):
    name, url = "é" * (limits.ID_BYTES // 2), capped.project()
    taken(capped.http.post(f"{url}/items", json=ITEM | {"id": name}))
    path = f"{url}/items/{quote(name)}"
    padding = {"X-Padding": "x" * (limits.HEAD_BYTES - len(path) - 500)}
    assert taken(capped.http.get(path, headers=padding))["id"] == name


def test_nesting_in_a_candidate_leaves_room_for_its_pair(capped):
    url = capped.project(kind="pair")
    deepest = reduce(lambda inner, _: {"a": inner}, range(limits.NESTING), 1)
    listed = [{"id": name, "payload": deepest} for name in "xy"]
    taken(capped.http.post(f"{url}/candidates", json={"candidates": listed, "comparisons": 1}))
    feed = f"{url}/events?type=items.posted&wait=60"
    assert taken(capped.http.get(feed))["data"]
    (pair,) = taken(capped.http.get(f"{url}/items"))["data"]
    assert pair["payload"]["left"]["a"] == deepest["a"]


@heavy
@pytest.mark.parametrize("gold", [None, "yes"], ids=["open", "gold"])
def test_the_most_open_or_gold_items(new_database, gold):
    with capped_service(new_database()) as capped:
        http, most = capped.http, limits.GOLD_ITEMS if gold else limits.OPEN_ITEMS
        url = capped.project(max_open_items=limits.OPEN_ITEMS)
        items = [ITEM | {"id": name, "gold": gold} for name in names(most)]
        taken(http.post(f"{url}/items/batch", json={"items": items}))
        if gold:
            with capped.unchanged(url):
                more = http.post(f"{url}/items", json=ITEM | {"gold": gold})
                assert refusal(more) == (409, "too_much_gold")
            assert taken(http.post(f"{url}/items", json=ITEM))["status"] == "open"
        else:
            assert taken(http.post(f"{url}/items", json=ITEM))["status"] == "queued"
        assert taken(http.get(url))["totals"]["gold" if gold else "open"] == most
