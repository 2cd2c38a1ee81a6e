"""The largest bodies and files. Each test has a service of its own, and so its own peak."""

import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest

from crowdsense.schemas import limits
from tests.capped import MIB, capped_service, heavy, on_linux, refusal, taken

pytestmark = on_linux
ROOM = limits.ITEMS_BODY_BYTES - 100


@pytest.fixture
def capped(new_database):
    with capped_service(new_database()) as running:
        yield running


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def spaces(size):
    """Sent in chunks, so that no declared length gives it away."""
    for _ in range(size // MIB):
        yield b" " * MIB


def test_each_routes_limit_on_a_body(capped):
    http, url, pairs = capped.http, capped.project(), capped.project(kind="pair")
    link = taken(http.post(f"{url}/invitations", json={}))["link"]
    for path, body, most in (
        (link, {}, limits.OPEN_BODY_BYTES),
        (f"{url}/labelers", {"id": "d"}, limits.BODY_BYTES),
        (f"{url}/items", {"id": "x", "payload": {}}, limits.ITEMS_BODY_BYTES),
        (f"{url}/items/batch", {"items": []}, limits.ITEMS_BODY_BYTES),
        (f"{pairs}/candidates", {}, limits.ITEMS_BODY_BYTES),
    ):
        with capped.unchanged(url):
            for over in (compact(body).ljust(most + 1), spaces(most + 64 * MIB)):
                assert refusal(http.post(path, content=over)) == (413, "body_too_large")
        taken(http.post(path, content=compact(body).ljust(most)))


def test_far_too_many_values_or_levels(capped):
    url = capped.project()
    with capped.unchanged(url):
        for body in (b"[" * ROOM, b"[" + b"[]," * (ROOM // 3), b"[" + b'"ab",' * (ROOM // 5)):
            assert refusal(capped.http.post(f"{url}/items", content=body)) == (
                413,
                "body_too_large",
            )


def test_many_large_bodies_at_once_take_the_memory_of_one(capped):
    url, senders = capped.project(), 16
    body = compact({"id": "x", "payload": {"text": "x" * ROOM}})
    with ThreadPoolExecutor(senders) as pool:
        sent = [pool.submit(status_of, capped, f"{url}/items", body) for _ in range(senders)]
    assert sorted(each.result() for each in sent) == [200] * (senders - 1) + [201]


def test_many_middling_bodies_at_once_fit_under_the_cap(capped):
    url, senders = capped.project(), 100
    body = compact({"id": "x", "payload": {"all": [{"a": 0}] * 100_000}})
    assert limits.SMALL_BODY_BYTES < len(body) < limits.BODY_BYTES
    capped.allow(700 * MIB)
    with ThreadPoolExecutor(senders) as pool:
        sent = [pool.submit(capped.http.post, f"{url}/items", content=body) for _ in range(senders)]
    assert {201} <= {each.result().status_code for each in sent} <= {200, 201, 503}


def status_of(capped, path, body):
    """On a slow machine the last of many wait too long for their turn, and are to come again."""
    statuses = (capped.http.post(path, content=body).status_code for _ in range(5))
    return next(status for status in statuses if status != 503)


def test_the_largest_batch_comes_back_in_parts(capped):
    http, url = capped.http, capped.project("ab")
    own, payload = capped.labeler(url, "c"), {"text": "x" * MIB}
    for batch in "pq":
        items = [{"id": f"{batch}{number}", "payload": payload} for number in range(31)]
        assert taken(http.post(f"{url}/items/batch", json={"items": items}))["created"] == 31
    asks = taken(http.post(f"{url}/asks/batch", json={"limit": 62}, headers=own))["asks"]
    assert len(asks) in (31, 32)
    assert all(ask["payload"] == payload for ask in asks)


# With the memory that each may take. Python holds all of a text with one emoji in four bytes a
# character, and a value in some hundred.
PAYLOADS = {
    "text": (lambda: {"text": "x" * ROOM}, 300),
    "emoji": (lambda: {"text": "x" * ROOM + "😀"}, 700),
    "numbers": (lambda: {"all": [n + 0.5 for n in range(limits.BODY_VALUES - 10)]}, 200),
    "keys": (lambda: {f"{n:x}": "ab" for n in range(limits.BODY_VALUES - 10)}, 300),
}


@heavy
@pytest.mark.parametrize("shape", PAYLOADS)
def test_the_largest_payload(capped, shape):
    make, mebibytes = PAYLOADS[shape]
    url, payload = capped.project(), make()
    capped.allow(mebibytes * MIB)
    taken(capped.http.post(f"{url}/items", content=compact({"id": "x", "payload": payload})))
    assert taken(capped.http.get(f"{url}/items/x"))["payload"] == payload


@heavy
def test_the_most_items_in_the_largest_batch(capped):
    url, most = capped.project(), limits.BATCH_ITEMS
    items = [{"id": str(n), "payload": {"t": "x" * (ROOM // most - 35)}} for n in range(most)]
    assert taken(capped.http.post(f"{url}/items/batch", json={"items": items}))["created"] == most


@heavy
def test_the_most_candidates_at_their_largest(capped):
    url, payload = capped.project(kind="pair"), {"t": "x" * (limits.CANDIDATE_BYTES - 8)}
    listed = [{"id": str(n), "payload": payload} for n in range(limits.CANDIDATES)]
    for half in (listed[::2], listed[1::2]):
        taken(capped.http.post(f"{url}/candidates", json={"candidates": half}))
    taken(capped.http.post(f"{url}/candidates", json={"comparisons": limits.COMPARISONS}))
    assert taken(capped.http.get(f"{url}/events?type=items.posted&wait=120"))["data"]


@heavy
def test_the_largest_file(capped):
    url, width = capped.project(), 64 * 1024
    rows = limits.FILE_BYTES // width

    def file(rows):
        yield b"id,text\n"
        for number in range(rows):
            yield f"{number},".encode().ljust(width - (1 if number else 9), b"x") + b"\n"

    with capped.unchanged(url):
        over = capped.http.post(f"{url}/import/items", content=file(2 * rows))
        assert refusal(over) == (413, "body_too_large")
    assert taken(capped.http.post(f"{url}/import/items", content=file(rows)))["created"] == rows


@heavy
def test_the_most_lines(capped):
    url, rows, distinct = capped.project(), limits.FILE_LINES - 1, 100_000
    with capped.unchanged(url):
        over = capped.http.post(f"{url}/import/items", content=b"\n" * limits.FILE_BYTES)
        assert refusal(over) == (413, "file_too_large")
    # Mostly repeats, since it is the reading that is limited.
    file = b"id,text\n" + b"".join(b"%d,x\n" % (n % distinct) for n in range(rows))
    done = taken(capped.http.post(f"{url}/import/items", content=file))
    assert (done["created"], done["existing"]) == (distinct, rows - distinct)


@heavy
def test_a_small_file_whose_rows_come_to_too_much(capped):
    url = capped.project()
    file = b"id," + b"h" * MIB + b"\n" + b"".join(b"%d,x\n" % n for n in range(100_000))
    with capped.unchanged(url):
        over = capped.http.post(f"{url}/import/items", content=file)
        assert refusal(over) == (413, "file_too_large")


def workbook(rows):
    """Written directly, since a library would take many minutes over millions of cells."""
    file = BytesIO()
    link = '<Relationships><Relationship Id="r" Type="{}" Target="{}"/></Relationships>'
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    sheets = '<sheets><sheet name="Sheet" sheetId="1" r:id="r"/></sheets>'
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("_rels/.rels", link.format(f"{kinds}/officeDocument", "xl/workbook.xml"))
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{kinds}">{sheets}</workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", link.format(f"{kinds}/worksheet", "s/s.xml"))
        with book.open("xl/s/s.xml", "w") as sheet:
            sheet.write(b"<worksheet><sheetData>")
            sheet.writelines(row.encode() for row in rows)
            sheet.write(b"</sheetData></worksheet>")
    return file.getvalue()


def headings(width):
    names = ["id", *(f"c{n}" for n in range(1, width))]
    return f"<row>{''.join(f'<c t="inlineStr"><is><t>{n}</t></is></c>' for n in names)}</row>"


def test_a_sheet_that_spans_far_too_many_cells(capped):
    url = capped.project()
    corners = workbook([headings(2), '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'])
    with capped.unchanged(url):
        over = capped.http.post(f"{url}/import/items", content=corners)
        assert refusal(over) == (422, "bad_file")
        assert "Cell limit" in over.text


@heavy
def test_the_most_cells(capped):
    url, width = capped.project(), 1_000
    rows, cells = limits.SHEET_CELLS // width - 1, "<c><v>1</v></c>" * (width - 1)
    last = f'<row r="{rows + 2}"><c r="ALL{rows + 2}"><v>1</v></c></row>'
    with capped.unchanged(url):
        over = capped.http.post(f"{url}/import/items", content=workbook([headings(width), last]))
        assert refusal(over) == (422, "bad_file")
        assert f"{limits.SHEET_CELLS:,} cells" in over.text
    full = (
        f"<row><c><v>{n}</v></c>{cells}</row>" if n else headings(width) for n in range(rows + 1)
    )
    assert taken(capped.http.post(f"{url}/import/items", content=workbook(full)))["created"] == rows
