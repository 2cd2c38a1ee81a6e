"""More requests than the service can take, and sharing it among projects."""

import asyncio
import resource
import threading
from collections import Counter
from contextlib import closing

import pytest

from benchmarks.harness import Connection, Refused
from crowdsense.api.line import Line
from crowdsense.broker import fairness, threads
from crowdsense.broker.access import Access
from crowdsense.broker.dispatch import Dispatcher
from crowdsense.errors import TooMany, Unauthorized, Unavailable
from crowdsense.schemas import limits
from crowdsense.store import load
from crowdsense.store.database import open_database


def test_a_flood_is_shed_and_what_was_refused_is_not_stored(scene, service, database_url):
    resource.setrlimit(resource.RLIMIT_NOFILE, [resource.getrlimit(resource.RLIMIT_NOFILE)[1]] * 2)
    project, other, excess = scene(), scene(), 200
    other.post("x")
    outcomes = {}

    async def post(name):
        with closing(await Connection.open(service.url)) as connection:
            try:
                path = f"/v1/projects/{project.id}/items"
                await connection.post(path, service.token, {"id": name, "payload": {}})
                outcomes[name] = 201
            except Refused as refusal:
                outcomes[name] = refusal.status if refusal.says_when else None

    async def flood(database):
        async with asyncio.timeout(60), asyncio.TaskGroup() as group:
            with database.writer.begin() as frozen:
                load.last_change(frozen, project.id, lock=True)
                for number in range(limits.PROJECT_REQUESTS + excess):
                    group.create_task(post(str(number)))
                while len(outcomes) < excess:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
                assert other.item("x").status == "open"

    with closing(open_database(database_url)) as database:
        asyncio.run(flood(database))
    statuses = Counter(outcomes.values())
    assert statuses[429] == excess
    assert statuses[201] + statuses[503] == limits.PROJECT_REQUESTS
    stored = {item.id for item in project.check_books()}
    assert stored == {name for name, status in outcomes.items() if status == 201} != set()


def test_a_process_takes_only_so_many_requests_whatever_their_projects():
    async def fill():
        sharing = fairness.Fairness()
        turns = [await sharing.turn(str(n % 10)) for n in range(limits.PROCESS_REQUESTS)]
        with pytest.raises(Unavailable):
            await sharing.turn("another")
        turns[0].end()
        turns[0].end()
        await sharing.turn("another")
        with pytest.raises(Unavailable):
            await sharing.turn("another")

    asyncio.run(fill())


@pytest.mark.parametrize("voters", [None, "busy", "quiet"])
def test_a_busy_project_is_held_back_only_for_a_quiet_one_that_votes(monkeypatch, voters):
    monkeypatch.setattr(fairness, "WAVE_SECONDS", 60)
    monkeypatch.setattr(fairness, "LATELY_SECONDS", 60)

    async def let_in():
        sharing = fairness.Fairness()
        await sharing.turn("quiet")
        if voters:
            sharing.note_votes(voters)
        waiting = [asyncio.create_task(sharing.turn("busy")) for _ in range(100)]
        waves = []
        while waiting:
            await asyncio.sleep(0.01)
            wave = [task for task in waiting if task.done()]
            waves.append(len(wave))
            for task in wave:
                waiting.remove(task)
                task.result().end()
            (await sharing.turn("quiet")).end()
        return waves

    first, *later = asyncio.run(let_in())
    if voters == "quiet":
        assert first == fairness.MODEST + fairness.WAVE
        assert max(later) == fairness.WAVE
    else:
        assert first == 100


def test_a_busy_project_gets_the_time_that_the_voters_leave(monkeypatch):
    monkeypatch.setattr(fairness, "WAVE_SECONDS", 60)
    monkeypatch.setattr(fairness, "LATELY_SECONDS", 60)

    async def let_in():
        sharing = fairness.Fairness()
        sharing.note_votes("quiet")
        await asyncio.sleep(2 * fairness.LULL_SECONDS)
        waiting = [asyncio.create_task(sharing.turn("busy")) for _ in range(100)]
        await asyncio.wait(waiting, timeout=0.2)
        return sum(task.done() for task in waiting)

    assert asyncio.run(let_in()) == fairness.MODEST + fairness.WAVE_IN_A_LULL


def test_a_request_that_gives_up_while_held_back_frees_its_place():
    async def give_up():
        sharing = fairness.Fairness()
        await sharing.turn("quiet")
        sharing.note_votes("quiet")
        waiting = [asyncio.create_task(sharing.turn("busy")) for _ in range(1_001)]
        await asyncio.sleep(0)
        assert isinstance(waiting.pop().exception(), TooMany)
        gone = sum(task.cancel() for task in waiting)
        await asyncio.wait(waiting)
        assert sharing.in_hand == 1 + 1_000 - gone < 100

    asyncio.run(give_up())


def test_a_job_that_has_waited_too_long_is_refused_unrun():
    ran = []
    with closing(threads.Threads(1, "test")) as pool, pytest.raises(Unavailable):
        asyncio.run(pool.run(lambda: ran.append(1), since=threads.monotonic() - 11))
    assert not ran


def test_a_large_job_takes_small_portions_only_while_somebody_votes(monkeypatch):
    sharing = fairness.Fairness()
    assert sharing.portion(1_000) == 1_000
    sharing.note_votes("p")
    assert 1 == sharing.portion(1) < sharing.portion(1_000) <= 100
    monkeypatch.setattr(fairness, "LATELY_SECONDS", 0)
    assert sharing.portion(1_000) == 1_000


def test_slow_reads_do_not_hold_up_the_check_of_a_token(database):
    async def identify():
        dispatcher, gate = Dispatcher(database), threading.Event()
        access = Access(dispatcher, "root")
        slow = [asyncio.create_task(dispatcher.read(lambda _: gate.wait(30))) for _ in range(8)]
        try:
            with pytest.raises(Unauthorized):
                await asyncio.wait_for(access.identify("unknown"), 20)
        finally:
            gate.set()
            await asyncio.gather(*slow)
            dispatcher.close()

    asyncio.run(identify())


def test_answers_that_are_held_do_not_wait_for_a_slow_group(scene, database_url):
    project = scene()

    async def submit():
        dispatcher, gate = Dispatcher(open_database(database_url)), threading.Event()
        commands = [lambda _: "quick"] * 30 + [lambda _: gate.wait(30)] * 30
        tasks = [asyncio.create_task(dispatcher.submit(project.id, each)) for each in commands]
        try:
            assert await asyncio.wait_for(asyncio.gather(*tasks[:30]), 20) == ["quick"] * 30
        finally:
            gate.set()
            await asyncio.gather(*tasks)
            dispatcher.close()

    asyncio.run(submit())


def test_a_line_refuses_when_it_is_full_or_slow_and_then_serves_again(monkeypatch):
    monkeypatch.setattr(limits, "QUEUE_SECONDS", 0.05)

    async def use():
        line = Line(at_once=1, length=1)

        async def enter():
            async with line.turn():
                return "served"

        async with line.turn():
            waiting = asyncio.create_task(enter())
            await asyncio.sleep(0)
            with pytest.raises(Unavailable):
                await enter()
            assert not waiting.done()
            with pytest.raises(Unavailable):
                await waiting
        return await enter()

    assert asyncio.run(use()) == "served"
