"""Projects with something for every route to act on."""

from dataclasses import dataclass
from itertools import count

from tests.receiver import eventually

LABELERS = "abcd"
SETTINGS = {
    "label": {"labels": ["yes", "no"]},
    "number": {"scale": {"min": 0, "max": 100}},
    "pair": {},
}
ANSWERS = {"label": ["yes", "no"], "number": [40, 55], "pair": ["left", "right"]}
PAYLOAD = {"left": {"id": "tea"}, "right": {"id": "coffee"}}
# `open` has a's vote and awaits the others. `gold` and `known` have everybody's votes.
ITEMS = ["open", "fresh", "ended", "gold", "known"]
_numbers = count(1)


@dataclass
class Playground:
    id: str
    kind: str
    # By role. The labeler's is b's.
    tokens: dict
    # Values for the parameters of paths.
    token: int
    invitation: int
    code: str
    webhook: int
    delivery: int


def playground(http, kind, receiver):
    name = f"{kind}-{next(_numbers)}"
    url, answers = f"/v1/projects/{name}", ANSWERS[kind]

    def post(path, **body):
        answer = http.post(path, json=body)
        assert answer.is_success, answer.text
        return answer.json()

    def vote(item, labelers):
        votes = [{"item": item, "labeler": each, "label": answers[0]} for each in labelers]
        assert post(f"{url}/votes/batch", votes=votes)["refused"] == 0

    rule = {"policy": {"name": "everyone"}, "stop_when_settled": False, "gold_rate": 0}
    post("/v1/projects", id=name, kind=kind, seed=1, **rule, **SETTINGS[kind])
    joined = {each: post(f"{url}/labelers", id=each, price=1)["token"] for each in LABELERS}
    webhook = post(f"{url}/webhooks", url=receiver.url, types=["item.decided"])["id"]
    post(f"{url}/items/batch", items=[{"id": item, "payload": PAYLOAD} for item in ITEMS])
    vote("open", "a")
    for item in ("ended", "gold", "known"):
        vote(item, LABELERS)
    for item, answer in zip(("gold", "known"), answers, strict=True):
        post(f"{url}/items/{item}/gold", label=answer)
    issued = {role: post("/v1/tokens", role=role, project=name) for role in ("requester", "viewer")}
    invitation = post(f"{url}/invitations")
    log = eventually(lambda: http.get(f"{url}/webhooks/{webhook}/deliveries").json()["data"])
    return Playground(
        id=name,
        kind=kind,
        tokens={role: each["token"] for role, each in issued.items()} | {"labeler": joined["b"]},
        token=post("/v1/tokens", role="viewer", project=name)["id"],
        invitation=invitation["id"],
        code=invitation["link"].rpartition("/")[2],
        webhook=webhook,
        delivery=log[0]["id"],
    )
