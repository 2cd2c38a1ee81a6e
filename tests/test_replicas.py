"""Two processes on one database."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import pytest

from crowdsense.client import ApiError
from crowdsense.replay.simulation import Simulation
from tests.scene import Scene, refused


def test_32_voters_lose_and_double_nothing(scene, connect, service, replica):
    crowd = Simulation(250, 8, seed=5).crowd()
    project = scene(crowd.labelers, max_open_items=30, audit_rate=0.2)
    project.admin.post_items(project.id, ({"id": item, "payload": {}} for item in crowd.votes))

    def work(number):
        # Four voters share each labeler, two on each process, so most votes are sent twice or more.
        labeler = crowd.labelers[number % 8]
        client = connect(project.tokens[labeler], (service, replica)[number // 8 % 2])
        acknowledged = []
        while (found := client.next_ask(project.id, wait=0.3)).reason != "finished":
            if found.ask:
                label = crowd.votes[found.ask.item][labeler]
                client.vote(project.id, found.ask.item, label)
                acknowledged.append((found.ask.item, labeler, label))
        return acknowledged

    with ThreadPoolExecutor(32) as pool:
        acknowledged = [vote for votes in pool.map(work, range(32)) for vote in votes]
    items = project.check_books()
    stored = [(item.id, vote.labeler, vote.label) for item in items for vote in item.votes]
    assert sorted(stored) == sorted(set(acknowledged))
    assert len(acknowledged) > len(stored)
    assert all(item.decision for item in items)
    audited = {item.id: item.audit.label for item in items if item.audit}
    assert audited == {name: crowd.majorities.get(name) for name in audited} != {}


def test_of_two_racing_votes_exactly_one_is_kept(scene, connect, service, replica):
    project = scene()
    project.post_many(range(30))
    clients = {"yes": project.admin, "no": connect(service.token, replica)}

    def race(label):
        won = set()
        for number in range(30):
            with suppress(ApiError):
                clients[label].vote_for(project.id, str(number), "a", label)
                won.add((str(number), label))
        return won

    with ThreadPoolExecutor(2) as pool:
        won = set().union(*pool.map(race, clients))
    assert len(won) == 30
    assert won == {(item.id, vote.label) for item in project.check_books() for vote in item.votes}


@pytest.mark.parametrize("seed", range(4))
def test_alternating_between_processes_gives_what_one_process_gives(
    scene, connect, service, replica, seed
):
    """Each process keeps state in memory. Nothing may depend on which of them answers."""
    clients = [connect(service.token), connect(service.token, replica)]
    options = {"max_open_items": 4, "audit_rate": seed % 2}
    alone, shared = scene("ab", **options), scene("ab", **options)
    rng, which = Random(seed), Random(seed)
    outcomes = Counter()
    for number in range(150):
        move = _random_move(rng, number, [i for i in alone.admin.items(alone.id) if i.asks])
        answer = _attempt(move, alone)
        assert _attempt(move, Scene(which.choice(clients), shared.id, {})) == answer
        outcomes[answer.get("status")] += 1
    assert outcomes["decided"] > 2
    items = alone.check_books()
    assert [_timeless(item) for item in shared.check_books()] == [_timeless(i) for i in items]
    assert (stats := alone.admin.stats(alone.id)) == alone.admin.stats(shared.id)
    if any(item.waiting and item.waiting.reason == "max_open_items" for item in items):
        settings = alone.admin.project(alone.id)
        assert settings.totals.open + stats.audits.pending >= settings.max_open_items


def _random_move(rng, number, open_items):
    labeler, earlier = rng.choice("abcdef"), str(rng.randrange(number + 1))
    crowd = rng.sample("abcdef", rng.randint(1, 4)) if rng.random() < 0.4 else None
    active, room = rng.random() < 0.6, rng.randint(1, 6)
    if open_items and rng.random() < 0.5:
        item = rng.choice(open_items)
        vote = {rng.choice(item.asks): rng.choice(["yes", "yes", "no"])}
        return lambda p: p.vote(item.id, **vote)
    moves = [
        lambda p: p.post(str(number), crowd),
        lambda p: p.admin.add_labeler(p.id, labeler),
        lambda p: p.admin.change_labeler(p.id, labeler, active=active),
        lambda p: p.admin.cancel_item(p.id, earlier),
        lambda p: p.admin.change_project(p.id, max_open_items=room).totals,
        lambda p: p.item(earlier),
    ]
    return rng.choices(moves, [8, 2, 3, 3, 1, 2])[0]


def _attempt(move, project):
    try:
        return _timeless(move(project))
    except ApiError as error:
        if error.status not in (404, 409):
            raise
        return error.problem.model_dump()


def _timeless(model):
    fields = dict.fromkeys(("token", "created_at", "worked_at", "seconds_per_vote"), True)
    return model.model_dump(exclude={**fields, "decision": {"decided_at"}})


def test_a_long_poll_hears_of_an_ask_made_by_the_other_process(scene, connect, replica):
    project = scene()
    worker = connect(project.tokens["a"], replica)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(worker.next_ask, project.id, wait=100)
        with pytest.raises(TimeoutError):
            waiting.result(timeout=0.3)
        project.post("x")
        assert waiting.result(timeout=30).ask.item == "x"


def test_a_revoked_token_is_refused_by_the_other_process_at_once(scene, connect, replica):
    project = scene()
    issued = project.admin.issue_token("viewer", project.id)
    viewer = connect(issued.token, replica)
    assert viewer.project(project.id).id == project.id
    project.admin.revoke_token(issued.id)
    with refused(401, "invalid_token"):
        viewer.project(project.id)
