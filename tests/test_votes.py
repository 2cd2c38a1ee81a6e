from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.scene import refused


def test_a_decision_keeps_the_weights_of_its_moment(scene):
    project = scene()
    project.post_many([1, 2, 3])
    project.vote("1", a="yes", b="yes", c="no")
    decision = project.vote("2", a="no", b="yes", c="yes").decision
    project.finish("3")
    project.admin.change_project(project.id, policy={"k": 5})

    assert project.item("2").decision == decision
    assert (decision.label, decision.reason, decision.policy.k) == ("yes", "settled", 100)
    assert [(v.labeler, v.label, v.weight, v.a, v.c) for v in decision.votes] == [
        ("a", "no", 101 / 201, 1, 1),
        ("b", "yes", 101 / 201, 1, 1),
        ("c", "yes", 100 / 201, 0, 1),
    ]
    assert decision.scores == pytest.approx({"yes": 1, "no": 101 / 201})
    assert project.admin.labeler(project.id, "b").quality == (3 + 5) / (3 + 10)


def test_a_split_asks_one_more(scene):
    project = scene("abcdefg", labels=["cat", "dog", "fox"])
    first, second, third = project.post("x").asks
    item = project.vote("x", **{first: "cat", second: "dog", third: "fox"})
    assert item.asks == [min(set("cdefg") - {third})]


def test_a_tie_ends_undecided_and_changes_no_counts(scene):
    project = scene()
    project.post("x", "ab")
    item = project.vote("x", a="yes", b="no")
    assert (item.status, item.decision.label, item.decision.reason) == ("undecided", None, "tie")
    assert set(project.counts().values()) == {(0, 0)}


def test_max_votes_also_limits_the_opening_asks(scene):
    project = scene("abcde", max_votes=1)
    assert project.post("x").asks == ["a"]
    assert project.vote("x", a="no").decision.reason == "max_votes"


def test_the_same_vote_again_changes_nothing_even_after_the_decision(scene):
    project = scene()
    project.post("x")
    assert project.vote("x", a="yes") == project.vote("x", a="yes")
    assert project.finish("x") == project.vote("x", a="yes")
    assert set(project.counts().values()) == {(1, 1)}


def test_a_vote_that_cannot_count_says_why(scene):
    project = scene("abcd", max_open_items=1)
    project.post("x", "abc")
    project.post("y")
    before = project.vote("x", a="yes")
    with refused(409, "vote_conflict", "already voted 'yes'"):
        project.vote("x", a="no")
    with refused(409, "not_asked", "It awaits 'b', 'c'"):
        project.vote("x", d="no")
    with refused(409, "not_asked", "It is queued"):
        project.vote("y", a="no")
    with refused(409, "not_asked", "no labeler 'z'"):
        project.vote("x", z="no")
    with refused(422, "invalid", "'yes', 'no'"):
        project.vote("x", b="Yes")
    with refused(422, "invalid", "Name the labeler"):
        project.admin.vote(project.id, "x", "yes")
    with refused(404, "item_not_found"):
        project.vote("z", a="no")
    assert project.item("x") == before


def test_the_next_ask_repeats_until_answered_and_favours_items_under_way(scene, connect):
    project = scene(question="Spam?")
    worker = connect(project.tokens["a"])
    for name in "xyz":
        project.post(name)
    ask = worker.next_ask(project.id).ask
    expected = {"item": "x", "payload": {"text": "x"}, "question": "Spam?", "labels": ["yes", "no"]}
    expected |= {"instructions": None, "round": 0, "kind": "label", "scale": None}
    assert dict(ask) == expected | {"timeout_seconds": 600}
    assert worker.next_ask(project.id).ask == ask
    project.vote("z", b="no")
    order = []
    while ask := worker.next_ask(project.id).ask:
        order.append(worker.vote(project.id, ask.item, "no").item)
    assert order == ["z", "x", "y"]


def test_an_empty_answer_says_why(scene, connect):
    project = scene()
    worker = connect(project.tokens["a"])
    assert worker.next_ask(project.id).reason == "no_items"
    project.post("x")
    project.vote("x", a="yes")
    found = worker.next_ask(project.id, wait=0.05)
    assert (found.ask, found.reason, found.retry_after) == (None, "waiting_on_others", 1)
    project.finish("x")
    assert worker.next_ask(project.id).reason == "finished"
    project.admin.change_labeler(project.id, "a", active=False)
    assert worker.next_ask(project.id).reason == "deactivated"


def test_a_long_poll_returns_with_its_own_labelers_ask(scene, connect):
    project = scene()
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(connect(project.tokens["a"]).next_ask, project.id, wait=100)
        project.post("for others", "bc")
        with pytest.raises(TimeoutError):
            waiting.result(timeout=0.3)
        project.post("x")
        assert waiting.result(timeout=30).ask.item == "x"


def test_a_seed_repeats_a_run(scene):
    def asks(seed):
        project = scene("abcdefgh", seed=seed)
        project.post_many(range(20))
        return [item.asks for item in project.admin.items(project.id)]

    assert asks(1) == asks(1) != asks(2)
