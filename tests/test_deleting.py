import io
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial

import httpx
import pytest
import sqlalchemy as sa

from crowdsense.broker import deletion, projects, refits
from crowdsense.broker.pairs import candidates, rounds
from crowdsense.cli.child import running_service
from crowdsense.client import ApiError, Client, join
from crowdsense.errors import Conflict, NotFound
from crowdsense.schemas.projects import NewProject
from crowdsense.schemas.ranking import Candidate
from crowdsense.store import load, purge, tables
from crowdsense.store.database import open_database
from tests import sample
from tests.bench import Bench
from tests.receiver import eventually, receiving
from tests.scene import Scene, refused
from tests.visitor import Visitor, words


def items_file(count):
    return io.BytesIO(b"id,n\n" + b"".join(b"%d,1\n" % n for n in range(count)))


def without(before, number):
    """The rows that are not this project's."""
    tokens = {row["id"] for row in before["tokens"] if row["project_id"] == number}
    owner = {
        "projects": lambda row: row["id"] == number,
        "sessions": lambda row: row["token_id"] in tokens,
        "deletions": lambda _: False,
    }
    kept = {
        name: [r for r in found if not owner.get(name, lambda r: r["project_id"] == number)(r)]
        for name, found in before.items()
    }
    kept["deletions"] = sorted([*kept["deletions"], {"id": number}], key=lambda row: row["id"])
    return kept


def test_all_of_a_project_goes_and_nothing_of_another(new_database):
    sample.fill(url := new_database())
    with running_service(url) as service, Client(service.url, service.token) as admin:
        Visitor(service.url, admin.issue_token("requester", "labels").token).close()
        stored = sample.rows(url)
        for project in stored["projects"]:
            last = admin.project(project["name"])
            assert admin.delete_project(project["name"]) == last
            stored = without(stored, project["id"])
            assert sample.rows(url) == stored
        with refused(404, "project_not_found"):
            admin.delete_project("labels")
    # The viewer of all projects, and their session.
    left = {name: len(found) for name, found in stored.items() if found}
    assert left == {"deletions": 5, "tokens": 1, "sessions": 1}


def test_no_old_secret_opens_a_new_project_of_the_same_name(
    scene, admin, connect, service, replica, visitor
):
    name = (project := scene()).id
    requester = admin.issue_token("requester", name).token
    link, browser = admin.invite(name, max_uses=9).link, visitor(requester, replica)
    admin.revoke_token(admin.issue_token("viewer", name).id)
    tokens = requester, project.tokens["a"]
    holders = [connect(token, to) for token in tokens for to in (service, replica)]
    assert {each.identify().project for each in holders} == {name}

    def take_the_name():
        # Which keeps the replicas' memory of the tokens as fresh as it can be.
        for each in holders:
            refusal_of(each.identify)
        return refusal_of(partial(admin.create_project, name, ["yes", "no"])) is None

    with ThreadPoolExecutor(1) as pool:
        deleting = pool.submit(admin.delete_project, name)
        eventually(take_the_name)
        admin.add_labeler(name, "a")
        for each in holders:
            with refused(401, "invalid_token"):
                each.identify()
        assert deleting.result().id == name
    assert browser.get(f"/projects/{name}").url.path == "/sign-in"
    with refused(403, "invalid_invitation"):
        join(link)
    assert [each.id for each in connect(service.token, replica).labelers(name)] == ["a"]


def refusal_of(call):
    """The code of its refusal."""
    try:
        call()
    except ApiError as error:
        return error.code
    return None


def test_a_replica_forgets_the_project_that_it_had_in_memory(scene, connect, service, replica):
    project = scene()
    there = Scene(connect(service.token, replica), project.id, {})
    there.post("x")
    project.admin.delete_project(project.id)
    project.admin.create_project(project.id, ["up", "down"])
    with refused(404, "item_not_found"):
        there.item("x")
    assert there.post("x").status == "queued"


def test_long_polls_end_on_every_replica(scene, admin, connect, service, replica):
    project = scene()
    polls = []
    for to in (service, replica):
        polls.append(partial(connect(project.tokens["a"], to).next_ask, project.id, wait=100))
        polls.append(partial(connect(service.token, to).event_page, project.id, "now", wait=100))
    with ThreadPoolExecutor(4) as pool:
        waiting = [pool.submit(refusal_of, poll) for poll in polls]
        time.sleep(0.5)
        admin.delete_project(project.id)
        codes = {each.result(timeout=20) for each in waiting}
    assert codes <= {"invalid_token", "project_not_found"}


@pytest.mark.parametrize(
    ("what", "head", "line"),
    [
        ("items", b"id,n\n", b"y,1\n"),
        ("votes", b"item,labeler,label\n", b"y,a,left\n"),
        ("gold", b"id,gold\n", b"x,left\n"),
        ("candidates", b"id\n", b"tea\n"),
    ],
)
def test_an_import_does_not_run_on_into_a_new_project(scene, admin, http, what, head, line):
    options = {"labels": ("left", "right")} if what != "candidates" else {"kind": "pair"}
    name = scene("", **{"labels": ()} | options).id

    def slow_file():
        yield head
        time.sleep(0.3)
        admin.delete_project(name)
        admin.create_project(name, **options)
        admin.post_item(name, "x", {"left": "tea", "right": "milk"})
        yield line

    answer = http.post(f"/v1/projects/{name}/import/{what}", content=slow_file())
    assert (answer.status_code, answer.json()["code"]) == (404, "project_not_found")
    assert [event.type for event in admin.events(name)] == ["project.created", "items.posted"]


def test_an_export_breaks_off_and_does_not_look_whole(scene, admin):
    name = scene("").id
    admin.post_items(name, ({"id": str(n), "payload": {"text": "x" * 4000}} for n in range(8000)))
    pieces = admin.export(name, "decisions")
    next(pieces)
    admin.delete_project(name)
    with pytest.raises(httpx.RemoteProtocolError):
        b"".join(pieces)


def test_work_under_way_ends_without_a_complaint(new_database, tmp_path):
    def slow(_):
        time.sleep(1.5)
        return 500

    with ExitStack() as stack:
        log, url = stack.enter_context((tmp_path / "log").open("w")), new_database()
        receiver = stack.enter_context(receiving(slow))
        service = stack.enter_context(running_service(url, log, webhook_allow_private="true"))
        admin = stack.enter_context(Client(service.url, service.token, retries=0))
        admin.create_project("p", ["yes", "no"], policy={"name": "adaptive"})
        admin.create_webhook("p", receiver.url, types=["votes.imported"])
        admin.import_votes("p", io.BytesIO(b"item,labeler,label\nx,a,yes\nx,b,yes\nx,c,no\n"))
        eventually(lambda: receiver.requests)
        admin.import_votes("p", io.BytesIO(b"item,labeler,label\ny,a,yes\ny,b,yes\ny,c,no\n"))
        admin.delete_project("p")
        time.sleep(3)
        assert len(receiver.requests) == 1
    assert (tmp_path / "log").read_text() == ""
    assert [name for name, found in sample.rows(url).items() if found] == ["deletions"]


def test_a_fit_or_a_round_is_not_stored_in_a_new_project_of_the_name(database, monkeypatch):
    def listing(bench):
        bench.run(candidates.add, [Candidate(id="tea"), Candidate(id="milk")], 5)
        return bench

    old = listing(Bench(database, monkeypatch, kind="pair"))
    new = listing(Bench(database, monkeypatch, kind="pair"))
    new.run(rounds.post, rounds.choose(database, old.id))
    new.run(refits.store, refits.Fitted(None, b"", old.read(load.project)))
    assert (new.items(), new.read(load.project).model_read) == ([], 0)


def test_a_deletion_that_was_cut_off_shows_nothing_and_is_finished(database, monkeypatch):
    bench = Bench(database, monkeypatch, max_open_items=100)
    bench.post(*map(str, range(120)))
    with database.writer.begin() as connection:
        number = deletion.hide(connection, bench.id).id
        (stage,) = (each for each in purge.STAGES if tables.items in each)
        assert purge.delete_some(connection, number, stage, None, 30) == (91,)
        # From here on each item has three asks, and those end the batch.
        assert purge.delete_some(connection, number, stage, (91,), 30) == (81,)
    with pytest.raises(NotFound):
        bench.post("more")
    with database.writer.begin() as connection:
        assert projects.page(connection, None, 0, 10).data == []
        with pytest.raises(Conflict, match="still being deleted"):
            projects.create(connection, NewProject(id=bench.id, labels=["yes", "no"]))
    url = database.writer.url.render_as_string(hide_password=False)
    with running_service(url), running_service(url):
        eventually(lambda: not sample.rows(url)["projects"])
    assert [name for name, found in sample.rows(url).items() if found] == ["deletions"]


def test_other_projects_vote_while_the_rows_go(scene, admin, database_url):
    large, other = scene(), scene()
    admin.import_items(large.id, items_file(120_000))
    seen, items = set(), tables.items
    with closing(open_database(database_url)) as database, ThreadPoolExecutor(1) as pool:
        with database.reader.begin() as connection:
            its = items.c.project_id == load.project(connection, large.id).id
        deleting = pool.submit(admin.delete_project, large.id)
        while not deleting.done():
            other.finish(other.post(str(time.monotonic())).id)
            with database.reader.begin() as connection:
                seen.add(connection.scalar(sa.select(sa.func.count()).where(its)))
        assert deleting.result().totals.open
    assert seen - {0, 120_000}


def test_every_link_is_checked_along_an_index():
    """But for those to a project, which are checked once."""
    for table in tables.metadata.sorted_tables:
        whole = [each for each in table.indexes if each.dialect_options["sqlite"]["where"] is None]
        for link in table.foreign_key_constraints:
            size, linked = len(link.columns), {*link.column_keys}
            starts = [{*each.columns.keys()[:size]} for each in (table.primary_key, *whole)]
            assert link.referred_table is tables.projects or linked in starts, link.name


def test_the_dashboard_deletes_once_the_id_is_typed(scene, admin, visitor):
    project, browser = scene(), visitor()
    page = f"/projects/{project.id}/settings"
    assert "Delete project" in browser.read(page)
    assert "Delete" not in visitor(admin.issue_token("requester", project.id).token).read(page)
    for typed in ("", project.id.upper(), f"{project.id}0"):
        answer = browser.send_form(page, "delete", id=typed)
        assert (answer.status_code, "Nothing was deleted" in words(answer)) == (422, True)
    answer = browser.send_form(page, "delete", id=project.id)
    assert (answer.url.path, "is deleted" in words(answer)) == ("/", True)
    with refused(404, "project_not_found"):
        admin.project(project.id)
