import json
import socket
from urllib.parse import urlsplit

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from crowdsense.schemas import limits

JSON = {"Content-Type": "application/json"}


def nested(levels):
    return '{"a":' * levels + "1" + "}" * levels


def item(payload="{}", name='"x"'):
    return f'{{"id": {name}, "payload": {payload}}}'


def project(**fields):
    return json.dumps({"id": "never", "labels": ["yes", "no"]} | fields)


def problem(answer):
    assert answer.headers["content-type"] == "application/problem+json"
    found = answer.json()
    assert found["status"] == answer.status_code
    return found


CASES = [
    ("/items", "", 400, "body"),
    ("/items", '{"id": "x",}', 400, "body"),
    ("/items", b'{"id": "\xff"}', 400, "body"),
    ("/items", "[]", 422, "body"),
    ("/items", "null", 422, "body"),
    ("/items", '{"id": "x"}', 422, "payload"),
    ("/items", '{"id": "x", "payload": {}, "labeler": ["a"]}', 422, "labeler"),
    ("/items", '{"id": "x", "payload": {}, "labelers": []}', 422, "labelers"),
    ("/items", '{"id": "x", "payload": {}, "labelers": ["a", "a"]}', 422, "labelers"),
    ("/items", '{"id": "x", "payload": {}, "\\ud800": 1}', 422, "body"),
    ("/items", item(name="17"), 422, "id"),
    ("/items", item(name='""'), 422, "id"),
    ("/items", item(name='"a\\u0000"'), 422, "id"),
    ("/items", item(name='"\\ud800"'), 422, "id"),
    ("/items", item(name=json.dumps("é" * (limits.ID_BYTES // 2 + 1))), 422, "id"),
    ("/items", item("[]"), 422, "payload"),
    ("/items", item('{"a": [NaN]}'), 422, "payload"),
    ("/items", item('{"a": 1e999}'), 422, "payload"),
    ("/items", item('{"a": "\\udc00"}'), 422, "payload"),
    ("/items", item('{"\\udc00": 1}'), 422, "payload"),
    ("/items", item(f'{{"a": {"9" * 5000}}}'), 400, "body"),
    ("/items", item(nested(limits.NESTING + 1)), 422, "payload"),
    ("/items", item(nested(200_000)), 400, "body"),
    ("/items/batch", f'{{"items": [{item()}, {item(name="null")}]}}', 422, "items[1].id"),
    (
        "/items/batch",
        json.dumps({"items": [json.loads(item())] * (limits.BATCH_ITEMS + 1)}),
        422,
        "items",
    ),
    ("/items", item(f'{{"a": [{"[]," * limits.BODY_VALUES}[]]}}'), 413, "body"),
    ("/items", json.dumps({"id": "x", "payload": {}} | dict.fromkeys(range(10**5))), 422, "0"),
    ("/votes", '{"item": "x", "labeler": "a", "label": true}', 422, "label"),
    ("/votes", json.dumps({"item": "x" * limits.BODY_BYTES}), 413, "body"),
    ("/labelers", '{"id": "d", "price": -1}', 422, "price"),
    ("/labelers", '{"id": "d", "price": NaN}', 422, "price"),
    ("/labelers", '{"id": "d", "price": "1e-999999"}', 422, "price"),
    (None, project(labels=["yes"]), 422, "labels"),
    (None, project(labels=["yes", "yes"]), 422, "labels"),
    (None, project(labels=[0, 1]), 422, "labels[0]"),
    (None, project(policy={"name": "other"}), 422, "policy.name"),
    (None, project(policy={"k": 0}), 422, "policy.k"),
    (None, project(policy={"epsilon": float("nan")}), 422, "policy.epsilon"),
    (None, project(seed=2**64), 422, "seed"),
    (None, project(max_votes=0), 422, "max_votes"),
    (None, project(question="\x00"), 422, "question"),
]


@pytest.mark.parametrize(("path", "body", "status", "field"), CASES, ids=lambda v: str(v)[:40])
def test_a_bad_body_names_its_field_and_changes_nothing(scene, http, path, body, status, field):
    target = scene("a")
    found = problem(
        http.post(target.url + path if path else "/v1/projects", content=body, headers=JSON)
    )
    assert (found["status"], found["errors"][0]["field"]) == (status, field)
    assert (target.ids(None), list(target.counts())) == ([], ["a"])
    assert http.get("/v1/projects/never").status_code == 404


@pytest.mark.parametrize(
    ("tail", "field"),
    [
        ("/items?limit=0", "limit"),
        ("/items?limit=1001", "limit"),
        ("/items?status=done", "status"),
        ("/items?cursor=abc", "cursor"),
        ("/items?cursor=-1", "cursor"),
        ("/labelers?cursor=9999999999", "cursor"),
        ("/items/%00", "item"),
        ("/items/%FF", "item"),
        ("%00/items", "project"),
    ],
)
def test_a_bad_url_names_its_field(scene, http, tail, field):
    found = problem(http.get(scene("").url + tail))
    assert (found["status"], found["errors"][0]["field"]) == (422, field)


def test_null_is_not_taken_for_leaving_a_field_out(scene, http):
    target = scene()
    for tail, field in (("", "max_votes"), ("", "policy"), ("/labelers/a", "active")):
        found = problem(http.patch(target.url + tail, json={field: None}))
        assert (found["status"], found["errors"][0]["field"]) == (422, field)


def test_the_wrong_route_method_or_content_type(http):
    assert problem(http.get("/v1/nothing"))["code"] == "no_route"
    wrong = http.put("/v1/projects")
    assert (problem(wrong)["status"], wrong.headers["allow"]) == (405, "GET, POST")
    assert "Content-Type" in problem(http.post("/v1/projects", data={"id": "x"}))["detail"]


def test_input_at_the_limits_is_taken(scene, http):
    target = scene()
    deepest = http.post(f"{target.url}/items", content=item(nested(limits.NESTING)), headers=JSON)
    assert deepest.json()["payload"] == json.loads(nested(limits.NESTING))
    prose = json.dumps({"text": '\\",' * (limits.BODY_VALUES + 1)})
    assert http.post(f"{target.url}/items", content=item(prose, '"z"'), headers=JSON).is_success
    # Windows tools write a byte order mark.
    largest = b"\xef\xbb\xbf" + item(name='"y"').encode().ljust(limits.ITEMS_BODY_BYTES - 3)
    assert http.post(f"{target.url}/items", content=largest, headers=JSON).status_code == 201


def send_unfinished(service, request):
    """The status line that comes back although the request never ends."""
    address = urlsplit(service.url)
    with socket.create_connection((address.hostname, address.port), timeout=30) as connection:
        connection.sendall(request.encode())
        return connection.recv(12).decode()


def test_refusals_come_before_the_request_is_read(service):
    start = "POST /v1/projects HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
    known = f"{start}Authorization: Bearer {service.token}\r\n"
    chunk = f"Transfer-Encoding: chunked\r\n\r\nFFFFFFF\r\n{' ' * (limits.BODY_BYTES + 1)}"
    assert send_unfinished(service, f"{start}Content-Length: 10\r\n\r\n") == "HTTP/1.1 401"
    assert send_unfinished(service, f"{known}Content-Length: {2**40}\r\n\r\n") == "HTTP/1.1 413"
    assert send_unfinished(service, known + chunk) == "HTTP/1.1 413"
    assert send_unfinished(service, f"{start}X: {'x' * limits.HEAD_BYTES}") == "HTTP/1.1 431"


def test_an_offer_to_upgrade_is_passed_over(scene, http):
    target = scene()
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": ""}
    for size in (1, 200_000):
        new = {"id": str(size), "payload": {"text": "x" * size}}
        assert (
            http.post(f"{target.url}/items", json=new, headers=offer).json().items() >= new.items()
        )
    assert http.get("/healthz", headers=offer).is_success


@pytest.mark.parametrize("line", ["GET /v1/projects/é", "GET /v1/projects/a b", "CONNECT /"])
def test_broken_http_is_refused(service, line):
    assert send_unfinished(service, f"{line} HTTP/1.1\r\nHost: a\r\n\r\n") == "HTTP/1.1 400"


TEXT = st.text(st.characters() | st.sampled_from("\x00\ud800/%"), max_size=5)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT | st.sampled_from(["a", "yes"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=6,
)
BODIES = {
    ("POST", "/items"): {"id": "x", "payload": {}, "labelers": ["a"]},
    ("POST", "/items/batch"): {"items": []},
    ("POST", "/votes"): {"item": "x", "labeler": "a", "label": "yes"},
    ("POST", "/labelers"): {"id": "d", "price": 1},
    ("PATCH", "/labelers/a"): {"active": True, "price": 1},
    ("PATCH", ""): {"question": "?", "labels": ["yes", "no"], "policy": {}, "max_votes": 5},
}


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(route=st.sampled_from(list(BODIES)), value=VALUES, data=st.data())
def test_no_value_in_any_field_is_a_server_error(scene, http, route, value, data):
    target = scene("a")
    body = BODIES[route] | {data.draw(st.sampled_from(list(BODIES[route]))): value}
    answer = http.request(route[0], target.url + route[1], content=json.dumps(body), headers=JSON)
    assert answer.is_success or problem(answer)["status"] in (404, 409, 422)
