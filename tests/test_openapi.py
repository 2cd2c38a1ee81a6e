import re

import httpx


def test_the_reference_page_needs_no_token_and_no_other_host(service):
    with httpx.Client(base_url=service.url) as stranger:
        assert stranger.get("/healthz").json() == {"status": "ok"}
        page = stranger.get("/docs").text
        links = re.findall(r'(?:src|href)="([^"]+)"', page)
        assert "//" not in "".join(links)
        assert {stranger.get(link).status_code for link in [*links, "/openapi.json"]} == {200}


def test_every_error_is_typed_and_every_reference_resolves(http):
    answer = http.get("/openapi.json")
    document = answer.json()
    used = set(re.findall(r"#/components/schemas/([^\"]+)", answer.text))
    assert used == document["components"]["schemas"].keys()
    for path, methods in document["paths"].items():
        for operation in methods.values():
            errors = {s: r for s, r in operation["responses"].items() if s >= "400"}
            assert (
                path in ("/healthz", "/readyz", "/v1/join/{code}")
                or {"401", "403", "422", "503"} <= errors.keys()
            )
            assert all(list(r["content"]) == ["application/problem+json"] for r in errors.values())


def test_the_examples_work_in_order(http):
    schemas = http.get("/openapi.json").json()["components"]["schemas"]
    for method, path, schema in [
        ("POST", "/v1/projects", "NewProject"),
        ("PATCH", "/v1/projects/spam", "ProjectChange"),
        ("POST", "/v1/projects/spam/labelers", "NewLabeler"),
        ("POST", "/v1/projects/spam/items", "NewItem"),
        ("POST", "/v1/projects/spam/items/batch", "NewItems"),
        ("POST", "/v1/projects/spam/votes", "NewVote"),
        ("PATCH", "/v1/projects/spam/labelers/judge-1", "LabelerChange"),
        ("POST", "/v1/tokens", "NewToken"),
    ]:
        answer = http.request(method, path, json=schemas[schema]["examples"][0])
        assert answer.is_success, answer.text
