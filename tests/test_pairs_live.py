"""Pair projects, over HTTP."""

import pytest
from scipy.stats import spearmanr

from crowdsense.schemas import limits
from tests.scene import refused

ONE_VOTE = {"policy": {"name": "random", "n": 1}, "min_labelers": 1}


@pytest.fixture
def pairs(scene):
    return lambda labelers="abc", **options: scene(labelers, (), kind="pair", **options)


def stronger(ask):
    left, right = (ask.payload[side]["strength"] for side in ("left", "right"))
    return "left" if left > right else "right"


def work(client, project, answer=stronger):
    """Until the project says that it is finished."""
    for _ in range(1000):
        found = client.next_ask(project.id)
        if found.reason == "finished":
            return
        if ask := found.ask or client.next_ask(project.id, wait=0.2).ask:
            client.vote(project.id, ask.item, answer(ask))
    raise AssertionError("It never finishes.")


def standings(project):
    found = project.admin.ranking(project.id)
    return {each.candidate: (each.wins, each.losses, each.ties) for each in found.data}


@pytest.mark.parametrize("policy", ["crowdsense", "adaptive", "everyone"])
def test_a_vote_is_for_the_side_as_it_was_shown(pairs, connect, policy):
    project = pairs(policy={"name": policy})
    sides = {"left": {"id": "weak", "strength": 1}, "right": {"id": "strong", "strength": 2}}
    project.admin.post_items(project.id, ({"id": str(n), "payload": sides} for n in range(12)))
    workers, said = [connect(token) for token in project.tokens.values()], []
    while asks := [(each, ask) for each in workers for ask in each.next_asks(project.id).asks]:
        for worker, ask in asks:
            assert "id" not in ask.payload["left"]
            said.append(worker.vote(project.id, ask.item, stronger(ask)).label)
    assert 0.2 < said.count("left") / len(said) < 0.8
    items = project.check_books()
    assert {vote.label for item in items for vote in item.votes} == {"right"}
    assert standings(project) == {"strong": (12, 0, 0), "weak": (0, 12, 0)}


def test_a_labeler_hears_of_their_vote_as_they_cast_it(pairs, connect):
    project = pairs()
    worker = connect(project.tokens["a"])
    for n in range(9):
        project.admin.post_item(project.id, str(n), {"left": "tea", "right": "coffee"})
    asks = worker.next_asks(project.id).asks
    item = next(ask.item for ask in asks if ask.payload["left"] == "coffee")
    worker.vote(project.id, item, "left")
    assert project.vote(item, a="right").votes[0].label == "right"
    with refused(409, "vote_conflict", "voted 'left'"):
        worker.vote(project.id, item, "right")
    assert worker.undo(project.id).label == "left"


def test_the_ranking_follows_corrections_and_leaves_out_gold(pairs):
    project = pairs("a", **ONE_VOTE, gold_rate=0)
    admin, essay = project.admin, "An essay. " * 999
    for name, right in (("1", "y"), ("2", "y"), ("3", essay), ("self", "x")):
        admin.post_item(project.id, name, {"left": "x", "right": right})
        project.vote(name, a="left")
    assert standings(project)["x"] == (3, 0, 0)
    admin.override(project.id, "1", "tie")
    admin.set_gold(project.id, "2", "right")
    admin.reopen(project.id, "3", discard_votes=True)
    assert standings(project) == {"x": (0, 0, 1), "y": (0, 0, 1)}


def test_it_chooses_pairs_up_to_the_budget_across_replicas(pairs, connect, replica):
    project = pairs("a", **ONE_VOTE)
    admin, strengths = project.admin, {f"c{n}": n * 7 % 20 for n in range(20)}
    admin.post_item(project.id, "pair-2", {"left": "c0", "right": "c1"}, gold="tie", labelers=["z"])
    listed = [{"id": name, "payload": {"strength": each}} for name, each in strengths.items()]
    for _ in range(2):
        assert admin.add_candidates(project.id, listed, comparisons=45).candidates == 20
    work(connect(project.tokens["a"], replica), project)
    assert admin.ranking(project.id).decisions == 45
    admin.add_candidates(project.id, comparisons=80)
    work(connect(project.tokens["a"]), project)
    found = admin.ranking(project.id)
    assert (found.chosen, found.decisions, admin.project(project.id).totals.votes) == (80, 80, 80)
    assert all(each.low < each.score < each.high for each in found.data)
    scores = [(each.score, strengths[each.candidate]) for each in found.data]
    assert spearmanr(scores).statistic > 0.95


def test_what_cannot_be_compared_is_refused(pairs, scene):
    project = pairs()
    admin = project.admin
    for payload in (
        {"left": "x"},
        {"left": {"text": "x"}, "right": "y"},
        {"left": [], "right": ""},
    ):
        with refused(422, "invalid", "in its payload"):
            admin.post_item(project.id, "x", payload)
    with refused(422, "invalid", "two candidates"):
        admin.add_candidates(project.id, ["x"], comparisons=5)
    admin.add_candidates(project.id, ["x"])
    with refused(409, "candidate_conflict"):
        admin.add_candidates(project.id, ["y", {"id": "x", "payload": {"text": "x"}}])
    with refused(422, "invalid", "1,000 candidates"):
        admin.add_candidates(project.id, map(str, range(limits.CANDIDATES)))
    assert standings(project) == {"x": (0, 0, 0)}
    with refused(409, "wrong_kind"):
        admin.ranking(scene().id)
