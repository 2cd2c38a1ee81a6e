from collections import Counter

import pytest

from crowdsense.broker import bans, corrections, presence, stats
from crowdsense.broker.gold import imported, report
from crowdsense.errors import Conflict
from crowdsense.schemas import limits
from tests.bench import Bench
from tests.scene import refused

EVERYONE = {"policy": {"name": "everyone"}, "stop_when_settled": False}


@pytest.fixture
def make(database, monkeypatch):
    """A project with gold items g0, g1, ..., all `yes`, and work items 0, 1, ..."""
    made = []

    def make(gold, work, names="abc", **settings):
        made.append(bench := Bench(database, monkeypatch, names, **EVERYONE | settings))
        bench.post(*(f"g{n}" for n in range(gold)), gold="yes")
        bench.post(*map(str, range(work)))
        return bench

    yield make
    assert [bench.differences() for bench in made] == [[]] * len(made)


def golden(items):
    return [item for item in items if item.startswith("g")]


def score(bench, name):
    found = bench.labeler(name).gold
    return found.right, found.votes


@pytest.mark.parametrize("routing", ["roster", "pull"])
def test_gold_comes_at_the_set_rate_and_never_twice(make, routing):
    bench = make(12, 60, "ab", min_labelers=2, gold_rate=0.25, routing=routing)
    done = []
    while found := bench.take("a"):
        done.append(bench.vote(found[0], a="yes").id)
        bench.replica = len(done) % 2
        if len(done) % 17 == 0:
            bench.restart()
    assert len(golden(done[:40])) in (9, 10, 11)
    assert sorted(golden(done)) == sorted(f"g{n}" for n in range(12))
    assert golden(done) != sorted(golden(done), key=lambda name: int(name[1:]))
    assert bench.fetch("a").reason == "waiting_on_others"


def test_gold_reaches_a_capped_labeler_with_a_long_queue(make):
    bench = make(5, 20, max_open_asks=1, gold_rate=0.5, policy={"name": "random", "n": 1})
    assert len(golden(bench.work("a"))) == 5


def test_in_a_batch_gold_has_no_place_of_its_own(make):
    bench, places = make(20, 100, gold_rate=0.2), set()
    while batch := bench.take("a", 10):
        assert bench.take("a", 10) == batch
        places |= {batch.index(item) for item in golden(batch)}
        for item in batch:
            bench.vote(item, a="yes")
    assert len(places) > 5


def test_an_ask_that_expired_or_was_skipped_is_not_made_again(make):
    bench = make(2, 6, gold_rate=1, ask_timeout_seconds=10)
    bench.vote("0", a="yes")
    first, second = golden(bench.take("a", 10))
    bench.skip(first, "a")
    bench.wait(11)
    assert bench.item(second).asks == []
    bench.run(presence.renew, "a")
    assert golden(bench.work("a")) == []
    bench.vote(second, a="yes")
    assert score(bench, "a") == (1, 1)


@pytest.mark.parametrize("routing", ["roster", "pull"])
def test_releasing_asks_is_no_way_around_gold(make, routing):
    bench, done = make(4, 20, gold_rate=0.25, routing=routing, max_open_asks=1), []
    while True:
        bench.run(presence.release, "a")
        bench.replica = len(done) % 2
        if not (found := bench.take("a")):
            break
        done.append(bench.vote(found[0], a="yes").id)
    assert sorted(golden(done)) == ["g0", "g1", "g2", "g3"]


def test_voting_again_after_an_undo_draws_no_more_gold(make):
    bench, number = make(9, 20, gold_rate=0.2), 0
    while not golden(bench.take("a", 50)):
        bench.vote(str(number := number + 1), a="yes")
    for _ in range(3):
        bench.undo("a", str(number))
        bench.vote(str(number), a="yes")
    assert len(golden(bench.take("a", 50))) == 1


def test_where_one_vote_ends_work_a_vote_on_gold_is_final_too(make):
    bench = make(1, 1, "a", min_labelers=1, gold_rate=1, policy={"name": "random", "n": 1})
    for item in bench.work("a"):
        with pytest.raises(Conflict, match="no longer open"):
            bench.undo("a", item)
    assert score(bench, "a") == (1, 1)


def test_an_item_that_was_asked_as_work_still_comes_as_gold(make):
    bench = make(0, 6, gold_rate=1)
    bench.run(lambda space: imported.give({"0": "yes", "1": "yes"}, space))
    bench.work("a")
    assert score(bench, "a") == (2, 2)


def test_a_file_of_gold_can_pause_someone_while_it_takes_queued_items(make):
    bench = make(0, 5, "abcd", max_open_items=1, gold_bar=0.5, gold_min_votes=1, gold_rate=0)
    bench.vote("0", a="yes", b="yes", c="yes", d="no")
    bench.vote("1", a="yes", b="yes", c="yes")
    bench.run(lambda space: imported.give({"0": "yes", "2": "yes"}, space))
    assert bench.labeler("d").paused
    assert (bench.item("2").asks, bench.ids("open")) == ([], ["3"])


def test_retiring_gold_neither_resumes_a_labeler_nor_extends_their_grace(make):
    bench = make(3, 9, "abcd", gold_rate=1, gold_bar=0.9, gold_min_votes=3)
    first, *others = golden(bench.work("a", "no"))
    bench.run(corrections.cancel, first)
    assert bench.labeler("a").paused
    bench.change_labeler("a", active=True)
    for item in others:
        bench.run(corrections.cancel, item)
    bench.post(*(f"gx{n}" for n in range(9)), gold="yes")
    assert len(golden(bench.work("a", "no"))) == 3


def test_a_shrunken_crowd_ends_an_item_only_as_its_threshold_allows(make):
    threshold = {"label": "yes", "share": 0.2}
    bench = make(0, 2, "abcde", min_labelers=5, threshold=threshold)
    bench.vote("0", a="no", b="no", c="no")
    bench.vote("1", a="yes", b="no", c="no")
    for name in "de":
        bench.change_labeler(name, active=False)
    assert (bench.item("0").status, bench.item("1").decision.label) == ("queued", "yes")


def test_a_new_threshold_does_not_judge_past_decisions(make):
    bench = make(0, 1, "abcde")
    bench.vote("0", a="yes", b="yes", c="no", d="no", e="no")
    bench.change(audit_rate=1, policy={"name": "random", "n": 1})
    bench.post("audited")
    bench.vote("audited", **{bench.item("audited").asks[0]: "no"})
    bench.change(threshold={"label": "yes", "share": 0.2})
    assert bench.item("audited").audit.state == "dropped"
    effect = bench.read(bans.preview, "a", "changed", 0, 10).data[0]
    assert (effect.label_without, effect.reopens) == ("no", False)


def test_accuracy_is_by_label_and_apart_from_agreement(make):
    bench = make(3, 4, gold_rate=1, prices={"a": 2})
    bench.post("gn", gold="no")
    for name in "abc":
        bench.work(name, "no")
    assert bench.counts() == dict.fromkeys("abc", (4, 4))
    first = bench.read(report.page, 0, 1).data[0]
    assert (first.id, first.accuracy.value) == ("a", 0.25)
    assert {label: (s.right, s.votes) for label, s in first.by_label.items()} == {
        "yes": (0, 3),
        "no": (1, 1),
    }
    overall, sums = bench.read(report.overall), bench.read(stats.read)
    assert (overall.items, overall.accuracy.votes, overall.by_label["no"].value) == (4, 12, 1)
    assert (sums.items_ended, sums.gold.votes, sums.gold.money, sums.other.votes) == (4, 12, 8, 0)
    assert sums.saved.votes == -12


def test_a_labeler_below_the_bar_is_paused_until_the_gold_is_corrected(make):
    bench = make(8, 9, "abcd", gold_rate=1, gold_bar=0.5, gold_min_votes=3)
    missed = golden(bench.work("a", "no"))
    paused = bench.labeler("a")
    assert (len(missed), paused.active, paused.paused) == (3, False, True)
    assert bench.fetch("a").reason == "deactivated"
    assert not any("a" in item.asks for item in bench.items())

    bench.work("b")
    bench.set_gold(missed[0], "no")
    assert (score(bench, "a"), score(bench, "b")) == ((1, 3), (7, 8))
    assert bench.labeler("a").paused
    corrected = bench.set_gold(missed[1], "no")
    assert (corrected.gold, corrected.earlier_decisions[0].label) == ("no", "yes")
    assert bench.labeler("a").active
    assert bench.take("a")

    bench.change(gold_bar=0.8)
    assert [bench.labeler(name).paused for name in "abc"] == [True, True, False]
    bench.change_labeler("b", active=False)
    bench.change(gold_bar=None)
    assert [bench.labeler(name).active for name in "ab"] == [True, False]


def test_whom_an_admin_resumes_has_as_many_votes_again_to_do_better(make):
    bench = make(9, 9, "abcd", gold_rate=1, gold_bar=0.9, gold_min_votes=3)
    bench.work("a", "no")
    bench.change_labeler("a", active=True)
    assert len(golden(bench.work("a", "no"))) == 3
    assert bench.labeler("a").paused


def test_a_decided_item_can_become_gold_and_ordinary_again(make):
    bench = make(0, 1)
    bench.vote("0", a="yes", b="yes", c="no")
    item = bench.set_gold("0", "no")
    assert (item.status, item.decision.reason, item.decision.label) == ("decided", "gold", "no")
    assert bench.counts() == dict.fromkeys("abc", (0, 0))
    assert [score(bench, name) for name in "abc"] == [(0, 1), (0, 1), (1, 1)]
    assert bench.set_gold("0", "no") == item

    assert bench.reopen("0").decision.label == "yes"
    assert (bench.counts()["a"], score(bench, "a")) == ((1, 1), (0, 0))


def test_retiring_undoing_and_banning_take_votes_out_of_the_score(make):
    bench = make(3, 2, gold_rate=1, ask_timeout_seconds=10)
    first, second, third = golden(bench.work("a"))
    bench.run(corrections.cancel, first)
    bench.undo("a", second)
    assert (score(bench, "a"), bench.take("a")) == ((1, 1), [second])
    bench.wait(11)
    with pytest.raises(Conflict, match="no longer open"):
        bench.undo("a", third)
    bench.ban("a")
    bench.wait(0)
    assert (score(bench, "a"), bench.project().totals.gold) == ((0, 0), 2)


def test_gold_holds_to_the_budget_and_to_its_own_crowd(make):
    bench = make(9, 1, prices={"a": 1}, gold_rate=1, budget=3)
    bench.post("gb", gold="no", labelers=["b"])
    assert len(bench.work("a")) == 3
    assert "gb" in bench.work("b")
    assert "gb" not in bench.work("c")


def test_there_is_a_limit_to_gold(make, monkeypatch):
    monkeypatch.setattr(limits, "GOLD_ITEMS", 2)
    bench = make(2, 1)
    for attempt in (lambda: bench.post("g", gold="no"), lambda: bench.set_gold("0", "no")):
        with pytest.raises(Conflict, match="2 gold items"):
            attempt()
    assert bench.set_gold("g0", "no").gold == "no"


def test_over_http_nothing_tells_a_labeler_which_ask_is_gold(scene, connect, http):
    project = scene(gold_rate=1)
    admin, worker = project.admin, connect(project.tokens["a"])
    admin.post_item(project.id, "g", {"text": "t"}, gold="no")
    admin.post_item(project.id, "w", {"text": "t"})
    work = worker.next_ask(project.id).ask
    gold = worker.vote_and_next(project.id, "w", "yes").ask
    assert dict(gold) == dict(work) | {"item": "g"}
    headers = {"Authorization": f"Bearer {project.tokens['a']}"}
    receipt = http.post(f"{project.url}/votes", json={"item": "g", "label": "yes"}, headers=headers)
    assert receipt.json() == {"item": "g", "labeler": "a", "label": "yes"}
    assert [each.accuracy.value for each in admin.gold_scores(project.id)] == [0, None, None]
    assert admin.override(project.id, "g", "yes").gold == "yes"
    assert admin.gold(project.id).accuracy.value == 1


def test_posting_gold_is_safe_to_repeat_and_never_lost(scene):
    project = scene()

    def post(name, gold):
        return project.admin.post_item(project.id, name, {}, gold=gold)

    post("g", "no"), post("w", None)
    project.admin.set_gold(project.id, "g", "yes")
    assert post("g", "no").gold == post("g", None).gold == "yes"
    with refused(409, "item_conflict", "without this gold answer"):
        post("w", "no")
    with refused(422, "invalid", "'maybe' is not one of"):
        post("x", "maybe")
    for field, value in (("priority", -1), ("deadline", "2100-01-01T00:00:00Z")):
        with refused(422, "invalid", f"A gold item takes no {field}"):
            batch = [{"id": "x", "payload": {}}, {"id": "y", "payload": {}, "gold": "no"}]
            project.admin.post_items(project.id, [batch[0], batch[1] | {field: value}])
    with refused(409, "item_conflict"):
        twice = ({"id": "y", "payload": {}, "gold": gold} for gold in ("yes", "no"))
        project.admin.post_items(project.id, twice)
    assert [item.id for item in project.admin.items(project.id)] == ["g", "w"]


def test_gold_recommends_a_threshold_that_the_project_then_decides_at(scene):
    project = scene("abcde", **EVERYONE, gold_rate=0)
    admin = project.admin
    assert admin.calibrate_threshold(project.id).threshold_accuracy is None
    # A shy crowd: only two of five say yes where that is right.
    project.post_many(range(30))
    said = [(str(n), who, n % 2 and who in "ab") for n in range(30) for who in "abcde"]
    admin.vote_batch(
        project.id,
        (
            {"item": item, "labeler": who, "label": "yes" if yes else "no"}
            for item, who, yes in said
        ),
    )
    assert Counter(item.decision.label for item in admin.items(project.id)) == {"no": 30}
    for n in range(30):
        admin.set_gold(project.id, str(n), "yes" if n % 2 else "no")

    found = admin.calibrate_threshold(project.id)
    assert (found.items, found.majority_accuracy, found.threshold_accuracy) == (30, 0.5, 1)
    assert 0 < found.recommended.share <= 0.4
    at = {point.threshold: point for point in found.curve}
    assert (at[0.4].precision, at[0.4].recall, at[0.5].recall) == (1, 1, 0)

    threshold = {"label": "yes", "share": 0.4}
    admin.change_project(
        project.id, threshold=threshold, stop_when_settled=True, policy={"name": "lead", "d": 9}
    )
    for name, label, votes in (("y", "yes", 2), ("n", "no", 4)):
        decision = project.finish(project.post(name).id, label).decision
        assert (decision.label, decision.reason, len(decision.votes)) == (label, "settled", votes)
    with refused(422, "invalid", "exactly two labels"):
        admin.change_project(project.id, labels=["yes", "no", "maybe"])
    with refused(409, "wrong_kind"):
        admin.calibrate_numbers(project.id)
