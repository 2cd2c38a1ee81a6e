import csv
import json
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO, StringIO

import openpyxl
import psycopg
import pytest

from crowdsense.cli.child import running_service
from crowdsense.client import Client
from crowdsense.files.votes import read_votes
from crowdsense.schemas.files import VoteOptions
from crowdsense.schemas.limits import FILE_BYTES, FILE_LINES
from tests.scene import Scene, refused
from tests.test_cli import run

AWKWARD = [
    *(
        "00417",
        "NA",
        "na",
        "1e5",
        "🎉",
        "two\nlines",
        "cr\r\nlf\r",
        " padded ",
        "Jose\u0301",
        "Total",
    ),
    *(
        "=1+1",
        "+1",
        "-1",
        "-1+2",
        "@SUM(A1)",
        "\t=1",
        "'=1",
        "'",
        'say "hi"',
        "a,b;=c",
        "a\\.",
        "ñ",
    ),
]


def numbered(numbers, text="x"):
    return "id,text\n" + "".join(f"{number},{text}\n" for number in numbers)


def send(project, text, kind="items", **options):
    call = getattr(project.admin, f"import_{kind}")
    return call(project.id, BytesIO(text if isinstance(text, bytes) else text.encode()), **options)


def export(project, *what, **options):
    return b"".join(project.admin.export(project.id, *what, **options))


def table(data):
    return list(csv.DictReader(StringIO(data.decode("utf-8-sig"), newline="")))


def test_an_import_opens_items_and_a_second_adds_only_what_is_new(scene):
    project = scene(max_open_items=2)
    first = send(project, numbered([*range(2500), 7]))
    assert (first.created, first.existing) == (2500, 1)
    assert project.ids("open") == ["0", "1"]
    second = send(project, numbered(range(-5, 2505)))
    assert (second.created, second.existing) == (10, 2500)
    assert project.admin.post_items(project.id, [{"id": "9", "payload": {"text": "x"}}]).existing
    project.finish("0")
    assert project.ids("open") == ["1", "2"]
    ids = [str(number) for number in (*range(2500), *range(-5, 0), *range(2500, 2505))]
    assert [item.id for item in project.check_books()] == ids
    assert [row["item"] for row in table(export(project, "decisions"))] == ids


def test_bad_rows_are_listed_and_nothing_is_stored(scene, http):
    project = scene()
    text = numbered(range(1500)) + ",orphan\n" * 30
    problem = http.post(f"{project.url}/import/items", content=text).json()
    assert (problem["status"], problem["code"]) == (422, "bad_file")
    assert problem["detail"].endswith("Bad rows in all: 30. Nothing was stored.")
    assert [each["field"] for each in problem["errors"]] == [f"line {n}" for n in range(1502, 1522)]
    assert project.check_books() == []


def test_a_taken_id_late_in_the_file_stores_nothing_either(scene):
    project = scene()
    project.post("1499")
    with refused(422, "bad_file", "Line 1501: The id '1499' is already taken"):
        send(project, numbered(range(1500)))
    assert len(project.check_books()) == 1


def test_two_replicas_importing_one_file_store_it_once(scene, connect, service, replica):
    project = scene()

    def through(process):
        file = BytesIO(numbered(range(6000)).encode())
        return connect(service.token, process).import_items(project.id, file).created

    with ThreadPoolExecutor(2) as pool:
        assert sum(pool.map(through, (service, replica))) == 6000
    assert len(project.check_books()) == 6000


@pytest.mark.parametrize("form", ["csv", "jsonl"])
def test_our_exports_read_back_unchanged(scene, form):
    labels, labelers = ["=yes", "=YES", " no"], ["@a", "b ", "B"]
    project, copy = scene(labelers, labels), scene(labelers, labels)
    # Over 50 at once, so that Postgres takes them by COPY.
    names = [*AWKWARD, *map(str, range(40))]
    items = [{"id": name, "payload": {name: [name, 1.5, None, "\0"]}} for name in names]
    items[1]["labelers"] = labelers[:2]
    items[2]["payload"]["large"] = "=" * 200_000
    project.admin.post_items(project.id, items)
    for number, name in enumerate(AWKWARD):
        project.finish(name, labels[number % 3])
    held = project.check_books()

    assert send(copy, export(project, "decisions", form)).created == len(items)
    contents = [(item["id"], item["payload"], item.get("labelers")) for item in items]
    assert [(item.id, item.payload, item.labelers) for item in copy.check_books()] == contents
    assert send(project, export(project, "decisions", form)).created == 0

    votes = export(project, "votes", form)
    cast = {item.id: {v.labeler: v.label for v in item.votes} for item in held if item.votes}
    assert read_votes(votes, VoteOptions()).by_item == cast
    assert send(copy, votes, "votes").created == sum(map(len, cast.values()))
    assert send(project, votes, "votes").created == 0
    project.check_books()


def test_no_cell_is_a_formula(scene):
    project = scene(["=a", "+b", "@c"], ["-1", "-x"])
    for name in AWKWARD:
        project.post(name)
        project.finish(name, "-x" if name == "NA" else "-1")
    files = [table(export(project, what)) for what in ("decisions", "votes", "labelers")]
    cells = {cell for rows in files for row in rows for cell in row.values()}
    assert {cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))} == {"-1"}
    assert {"'=1+1", "'-x", "'=a", "00417"} <= cells


def test_the_columns_of_each_export(scene):
    project = scene(max_open_items=1)
    project.admin.change_labeler(project.id, "b", price=0.25)
    project.post_many(["x", "y", "z"])
    decided_at = project.vote("x", a="yes", b="no", c="yes").decision.decided_at
    at = decided_at.isoformat().replace("+00:00", "Z")

    def lines(what, **options):
        return [*map(json.loads, export(project, what, "jsonl", **options).splitlines())]

    decided = {"item": "x", "status": "decided", "label": "yes", "reason": "settled", "votes": 3}
    decided |= {"confidence": None, "decided_at": at, "labelers": None, "payload": {}, "gold": None}
    assert lines("decisions", status="decided") == [decided]
    assert [row["status"] for row in lines("decisions")] == ["decided", "open", "queued"]
    vote = {"task": "x", "worker": "c", "label": "yes", "voted_at": at, "gold": None}
    assert lines("votes")[2] == vote
    labeler = {"labeler": "b", "a": 0, "c": 1, "quality": 100 / 201, "active": True, "price": 0.25}
    labeler |= {"gold_votes": 0, "gold_right": 0, "paused": False}
    assert lines("labelers")[1] == labeler
    assert table(export(project, "labelers"))[1] == {k: str(v).lower() for k, v in labeler.items()}
    assert table(export(project, "decisions"))[0]["decided_at"] == at
    with refused(422, "invalid"):
        export(project, "votes", status="open")


def test_an_export_of_payloads_larger_than_a_page_is_whole(scene):
    project = scene()
    for name in "xyz":
        project.admin.post_item(project.id, name, {"text": name * 12_000_000})
    rows = map(json.loads, export(project, "decisions", "jsonl").splitlines())
    assert [row["payload"]["text"] == row["item"] * 12_000_000 for row in rows] == [True] * 3


def test_past_votes_warm_up_labelers_present_and_future(scene, connect, service, replica):
    project = scene("abcd")
    other = connect(service.token, replica)
    assert other.labeler(project.id, "d").c == 0
    past = "item,a,c,d,e\n1,no,yes,yes,yes\n2,,no,no,yes\n3,yes,no,yes,no\n4,yes,yes,,\n"
    result = send(project, past, "votes")
    assert (result.created, result.labelers_warmed, result.labelers_unknown) == (13, 3, 1)
    warm = {"a": (0, 1), "b": (0, 0), "c": (2, 2), "d": (2, 2)}
    assert project.counts() == warm
    assert (send(project, past, "votes").existing, project.counts()) == (13, warm)
    assert other.post_item(project.id, "new", {}).asks[:2] == ["c", "d"]
    added = project.admin.add_labeler(project.id, "e")
    assert (added.a, added.c) == (1, 2)


def test_a_name_respelt_between_two_imports_is_one_labeler(scene):
    project, past = scene(["ana", "bo"]), "item,ana,bo,Cy\n1,yes,yes,no\n2,no,no,no\n"
    assert "Not in the project: 'Cy'" in send(project, past, "votes").notes[-1]
    project.admin.add_labeler(project.id, "cy")
    for _ in range(2):
        assert send(project, past, "votes").created == 0
        assert project.counts() == {"ana": (2, 2), "bo": (2, 2), "cy": (1, 2)}
    assert "which stands: 2." in send(project, past.replace("yes", "no"), "votes").notes[-1]


def test_an_import_that_breaks_off_says_how_far_it_got(postgres):
    url, text = postgres.new_database(), numbered(range(2500))
    with (
        running_service(url, log=subprocess.DEVNULL) as service,
        Client(service.url, service.token) as admin,
        psycopg.connect(url, autocommit=True) as database,
    ):
        project = Scene(admin, admin.create_project("p", ["yes", "no"]).id, {})
        database.execute("""
            CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NEW; END';
            CREATE TRIGGER cut BEFORE INSERT ON items
                FOR EACH ROW WHEN (NEW.name = '1500') EXECUTE FUNCTION cut()
        """)
        with refused(503, "import_interrupted", "before line 1002 are stored"):
            send(project, text)
        database.execute("DROP TRIGGER cut ON items")
        again = send(project, text)
        assert (again.created, again.existing, len(project.check_books())) == (1500, 1000, 2500)


def test_past_votes_in_parts_count_as_they_do_together(scene):
    rows = ["1,a,no", "1,c,yes", "1,d,yes", "2,a,no", "2,c,no", "1,b,no", "2,b,yes", "1,e,no"]
    whole, parts = scene("abcde"), scene("abcde")
    send(whole, "\n".join(["item,labeler,label", *rows]), "votes")
    for part in (rows[:4], rows[3:6], [*rows[6:], "1,a,yes"]):
        send(parts, "\n".join(["item,labeler,label", *part]), "votes")
    assert parts.counts() == whole.counts()
    assert whole.counts() == {"a": (2, 2), "b": (1, 2), "c": (1, 2), "d": (0, 1), "e": (1, 1)}


def test_options_reach_the_reader(scene):
    project = scene(labels=["NA", "x"])
    assert send(project, "item,a,b\n1,NA,NA\n", "votes", missing=[""]).created == 2
    assert send(project, "ref,Body\n1,é\n".encode("cp1252"), id_column="ref", encoding="cp1252")
    assert project.item("1").payload == {"body": "é"}
    with refused(422, "invalid", "label_column"):
        send(project, numbered([1]), label_column="x")
    with refused(422, "bad_file", "not an encoding"):
        send(project, numbered([1]), encoding="hex")


def test_what_is_too_large_or_no_file_is_refused(scene, http, service):
    project = scene()
    url = f"{project.url}/import/items"
    assert http.post(url, files={"file": numbered([1])}).json()["code"] == "not_a_file"
    with refused(413, "file_too_large", "lines"):
        send(project, "\n" * (FILE_LINES + 1))
    assert http.post("/v1/projects/absent/import/items", content="x").status_code == 404
    head = f"POST {url} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {service.token}\r\n"
    with socket.create_connection((http.base_url.host, http.base_url.port), timeout=10) as raw:
        raw.sendall(f"{head}Content-Length: {FILE_BYTES + 1}\r\n\r\n".encode())
        assert raw.recv(100).startswith(b"HTTP/1.1 413")
    assert project.check_books() == []


@pytest.mark.parametrize("corner", ["AZ1000000", "ZZ1000000"])
def test_a_small_workbook_that_unfolds_to_gigabytes_is_refused(scene, corner):
    book, file = openpyxl.Workbook(), BytesIO()
    book.active["A1"] = book.active[corner] = "id"
    book.save(file)
    with refused(422, "bad_file", "cells"):
        send(scene(), file.getvalue())


def test_the_commands(scene, service, tmp_path):
    project, source, result = scene(), tmp_path / "items.csv", tmp_path / "out.jsonl"
    at = {"url": service.url, "token": service.token}
    source.write_text(numbered("ab") + ",x\n,y\n")
    failed = run("import", project.id, source, **at)
    assert (failed.returncode, failed.stdout) == (1, "")
    assert failed.stderr.endswith("Nothing was stored.\n  line 5: The item has no id.\n")
    source.write_text(numbered("ab"))
    assert "items stored: 2. Already there: 0." in run("import", project.id, source, **at).stdout

    assert run("export", project.id, "-o", result, **at).returncode == 0
    assert [json.loads(line)["item"] for line in result.read_text().splitlines()] == ["a", "b"]
    before = result.read_bytes()
    assert "no project 'absent'" in run("export", "absent", "-o", result, **at).stderr
    assert (result.read_bytes(), sorted(tmp_path.iterdir())) == (
        before,
        [source, result],
    )

    source.write_text("item,a,b,c\n1,yes,yes,no\n")
    warmed = run("import", project.id, source, "--votes", "--json", **at)
    assert json.loads(warmed.stdout)["labelers_warmed"] == 3
    assert '"c",0,1,' in run("export", project.id, "labelers", **at).stdout
