import io
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from crowdsense.broker import erasure, labelers, timeouts, warm_up
from crowdsense.errors import Conflict
from crowdsense.schemas.content import content_of
from crowdsense.schemas.labelers import NewLabeler
from crowdsense.store import load
from tests import sample
from tests.bench import Bench
from tests.receiver import eventually
from tests.scene import Scene, refused
from tests.visitor import words

PSEUDONYM = r"erased-[0-9a-f]{16}"


def places(url, text):
    """Every column of every table that holds it."""
    return {
        f"{table}.{column}"
        for table, found in sample.rows(url).items()
        for row in found
        for column, value in row.items()
        if text.lower() in repr(value).lower()
    }


def url_of(database):
    return database.writer.url.render_as_string(hide_password=False)


def past_votes(*names):
    lines = (f"o{n},{name},yes\n" for n in range(3) for name in names)
    return io.BytesIO(f"item,labeler,label\n{''.join(lines)}".encode())


def test_the_name_is_nowhere_and_all_else_stays(
    scene, admin, connect, service, replica, database_url
):
    name = "zoë.quix@example.org"
    project = scene([name, "b", "c", "d"], gold_rate=0)
    there = Scene(connect(service.token, replica), project.id, {})
    admin.import_votes(project.id, past_votes(name, "b", "c"))
    for item in ("done", "overridden", "skipped", "open"):
        project.post(item, [name, "b", "c"])
    project.finish("done")
    project.vote("open", **{name: "no"})
    admin.post_item(project.id, "gold", {"big": "x" * 5000}, labelers=[name, "b"], gold="yes")
    admin.set_gold(project.id, "gold", "no", note=f"As {name} found")
    admin.override(project.id, "overridden", "no", note=f"{name.upper()}'s call.")
    admin.skip(project.id, "skipped", f"Ask {name}.", labeler="b")
    project.post("parked", [name, "latecomer"])
    admin.issue_token("labeler", project.id, name, note="Quix, at home")
    admin.issue_token("viewer", project.id, note=f"For ({name})")
    admin.invite(project.id, note=name)
    hook = admin.create_webhook(
        project.id, "https://app.invalid/", types=["votes.voided"], note=name
    )
    holders = [connect(project.tokens[name], to) for to in (service, replica)]
    assert {each.identify().labeler for each in holders} == {name}
    before, counts = there.item("done"), there.counts()
    assert places(database_url, "quix") == {
        *("labelers.name", "items.crowd", "past_votes.labeler", "events.data", "asks.note"),
        *("decisions.basis", "tokens.note", "invitations.note", "webhooks.note"),
    }

    erased = admin.erase_labeler(project.id, name)

    assert re.fullmatch(PSEUDONYM, erased.id)
    assert (erased.active, erased.votes) == (False, 2)
    for each in holders:
        with refused(401, "invalid_token"):
            each.next_ask(project.id)
    counts[erased.id] = counts.pop(name)
    for side in (project, there):
        assert side.counts() == counts
        after = side.item("done").model_dump_json()
        assert after == before.model_dump_json().replace(name, erased.id)
        assert side.item("open").labelers == side.item("skipped").labelers == [erased.id, "b", "c"]
        assert side.post("open", [erased.id, "b", "c"]).status == "open"
        with refused(409, "item_conflict"):
            side.post("open", [name, "b", "c"])
    assert admin.webhook(project.id, hook.id).note == erased.id
    there.finish("open")
    project.finish("skipped")
    assert places(database_url, "quix") == set()
    old = content_of("", {"big": "x" * 5000}, [name, "b"]).fingerprint
    assert places(database_url, str(old)) == set()
    assert [e.labeler for e in admin.events(project.id) if e.type == "labeler.erased"] == [
        erased.id
    ]
    assert "no differences" in sample.command(database_url, "verify", project.id).stdout
    with refused(404, "labeler_not_found"):
        admin.erase_labeler(project.id, name)
    newcomer = admin.add_labeler(project.id, name)
    assert (newcomer.c, newcomer.votes) == (0, 0)
    admin.delete_project(project.id)


def test_a_name_that_was_never_registered_is_erased_too(scene, admin, database_url):
    project = scene()
    admin.import_votes(project.id, past_votes("only-voted", "a", "b"))
    assert project.post("x", ["only-listed", "a", "b"]).status == "queued"
    assert "items.waits_for" in places(database_url, "only-listed")
    voted, listed = (admin.erase_labeler(project.id, f"only-{how}") for how in ("voted", "listed"))
    assert (voted.a, voted.c, voted.active, listed.c) == (3, 3, False, 0)
    assert places(database_url, "only-voted") == places(database_url, "only-listed") == set()
    assert eventually(lambda: project.item("x").asks) == ["a", "b"]
    with refused(404, "labeler_not_found"):
        admin.erase_labeler(project.id, "only")
    assert len(project.counts()) == 5
    assert "no differences" in sample.command(database_url, "verify", project.id).stdout


def test_two_replicas_that_erase_at_once_agree(scene, admin, connect, service, replica):
    project, other = scene(), scene()
    with ThreadPoolExecutor(2) as pool:
        calls = [
            pool.submit(each.erase_labeler, project.id, "a")
            for each in (admin, connect(service.token, replica))
        ]
    assert calls[0].result() == calls[1].result()
    assert connect(other.tokens["a"]).identify().labeler == "a"


def test_it_goes_in_steps_with_work_and_restarts_in_between(database, monkeypatch):
    for limit, size in {"_EVENTS": 40, "_ITEMS": 7, "_CROWDS": 3, "_PAST_VOTES": 2}.items():
        monkeypatch.setattr(erasure, limit, size)
    crowd = ["quix", "b", "c"]
    bench = Bench(database, monkeypatch, crowd, max_open_items=8, min_labelers=2, gold_rate=0.5)
    bench.run(warm_up.add_past_votes, {f"o{n}": dict.fromkeys(crowd, "yes") for n in range(5)})
    bench.post(*map(str, range(30)), labelers=crowd)
    bench.post("g1", "g2", labelers=crowd, gold="yes")
    for item in bench.ids("open")[:4]:
        bench.skip(item, "b", "Leave it to quix")
        bench.vote(item, quix="yes")
    number = bench.run(erasure.begin, "quix")
    pseudonym = bench.labeler("quix").id
    with pytest.raises(Conflict, match="already a labeler"):
        bench.run(labelers.add, NewLabeler(id="quix"))
    with pytest.raises(Conflict, match="still being erased"):
        bench.change_labeler(pseudonym, active=True)
    steps = 0
    while bench.read(lambda at, name: load.labeler_page(at, load.project(at, name).id))[0].erasure:
        steps += 1
        assert bench.run(erasure.begin, "quix") == number
        if steps == 9:
            bench.post("late", labelers=crowd)
            bench.run(warm_up.add_past_votes, {"late": dict.fromkeys(crowd, "no")})
        if steps == 5:
            bench.restart()
        bench.now += timedelta(seconds=0.2)
        bench.run(timeouts.sweep)
        bench.replica = steps % 3 % 2
        for labeler in "bc":
            for item in bench.take(labeler):
                bench.vote(item, **{labeler: "yes"})
        assert bench.differences() == []
    assert steps > 15
    for bench.replica in (0, 1):
        for item in bench.items():
            assert bench.item(item.id).labelers == item.labelers == [pseudonym, "b", "c"], item.id
    bench.drain("bc")
    assert bench.ids("queued") == bench.ids("open") == []
    assert (places(url_of(database), "quix"), bench.differences()) == (set(), [])


@pytest.mark.parametrize(
    ("name", "note", "left"),
    [
        (
            "judge-1",
            "Judge-1, judge-10, judge-1-b and my-judge-1",
            "?, judge-10, judge-1-b and my-judge-1",
        ),
        ("a.b (c)", "axb (c) or a.b (c).", "axb (c) or ?."),
        ("ann", "Ann's annual plan - ann", "?'s annual plan - ?"),
        ("田中", "これは田中さんの", "これは?さんの"),
    ],
)
def test_a_note_loses_the_name_only_as_a_whole_word(name, note, left):
    assert erasure._rewriter(name, "?")(note) == left


def test_a_note_keeps_another_labelers_id():
    rewrite = erasure._rewriter("ann", "?", ["ann", "ann.lee", "Ann Smith", "lee.ann", "bo"])
    assert rewrite("ann.lee, Ann Smith, lee.ann, Ann.") == "ann.lee, Ann Smith, lee.ann, ?."


def test_an_old_file_of_votes_counts_nobody_twice(scene, admin, database_url):
    project = scene(["zquix", "b", "c"])
    rows = "".join(f"o{n},zquix,no\no{n},b,yes\no{n},c,yes\n" for n in range(3))
    file = f"item,labeler,label\n{rows}".encode()
    admin.import_votes(project.id, io.BytesIO(file))
    admin.erase_labeler(project.id, "zquix")
    counts = project.counts()
    again = admin.import_votes(project.id, io.BytesIO(file + b"o0,newcomer,yes\n"))
    assert (again.created, again.existing) == (1, 9)
    assert any("erased labeler's: 3" in note for note in again.notes)
    assert project.counts() == counts
    assert not places(database_url, "zquix")


def test_the_dashboard_erases_and_shows_the_pseudonym(scene, visitor):
    project, browser = scene(["quix/1", "b", "c"]), visitor()
    page = f"/projects/{project.id}/labelers/quix%2F1"
    assert "Erase identity" in browser.read(page)
    answer = browser.send_form(page, "erase")
    assert re.search(f"/labelers/{PSEUDONYM}$", answer.url.path)
    assert ("is erased" in words(answer), "quix" in answer.text) == (True, False)
    assert browser.get(page).status_code == 404
    project.admin.delete_project(project.id)
