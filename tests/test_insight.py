"""What the dashboard reads from the broker: stories, stuck items, history, records and search."""

from decimal import Decimal
from itertools import product
from random import Random

import pytest

from crowdsense.broker import (
    corrections,
    history,
    items,
    presence,
    search,
    standings,
    stats,
    story,
    stuck,
    track_record,
)
from crowdsense.engine.agreement import wilson
from crowdsense.engine.difficulty import against_others, levels
from crowdsense.engine.kinds.labels import Labels
from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.schemas.corrections import Override
from crowdsense.schemas.items import NewItem
from crowdsense.schemas.search import ItemFilter
from crowdsense.store import load
from tests.bench import Bench


@pytest.fixture
def bench(database, monkeypatch):
    return lambda *names, **settings: Bench(database, monkeypatch, *names, **settings)


def on_project(bench, query, *arguments):
    return bench.read(lambda at, name: query(at, load.project(at, name), *arguments))


def told(bench, item):
    bench.restart()
    return bench.run(story.tell, item, writes=False)


def outline(steps):
    return [
        (step.decision.reason, step.in_force)
        if isinstance(step, story.Ending)
        else (step.labeler, step.ask.why, step.vote.answer if step.vote else step.ask.state)
        for step in steps
    ]


def answer(bench, item, labeler, label):
    bench.wait(1)
    return bench.vote(item, **{labeler: label})


def test_a_story_tells_why_each_was_asked_and_the_margin_after_each_vote(bench):
    crowd = bench("abcdefghi")
    crowd.post("x")
    drawn = crowd.item("x").asks[2]
    for labeler, label in (("b", "no"), ("a", "yes"), (drawn, "yes")):
        answer(crowd, "x", labeler, label)
    added = []
    while asks := crowd.item("x").asks:
        added.append((asks[0], "next_best", "yes"))
        answer(crowd, "x", asks[0], "yes")
    steps = told(crowd, "x")
    opening = [("b", "leader", "no"), ("a", "leader", "yes"), (drawn, "drawn", "yes")]
    assert outline(steps) == [*opening, *added, (crowd.item("x").decision.reason, True)]
    after = [(step.vote.weight, step.vote.leader, step.vote.margin) for step in steps[:4]]
    assert after == [(0.5, "no", 0.5), (0.5, None, 0), (0.5, "yes", 0.5), (0.5, "yes", 1)]


def test_a_story_keeps_skips_undone_votes_and_earlier_decisions(bench):
    crowd = bench("abcd", policy={"name": "crowdsense-3q"})
    crowd.post("x")
    crowd.skip("x", "c", "Unreadable")
    answer(crowd, "x", "a", "no")
    crowd.undo("a")
    for labeler in "abd":
        answer(crowd, "x", labeler, "yes")
    crowd.wait(1)
    crowd.run(corrections.override, "x", Override(label="no"))
    steps = told(crowd, "x")
    assert outline(steps) == [
        ("c", "leader", "skipped"),
        ("a", "leader", "no"),
        ("a", "leader", "yes"),
        ("b", "leader", "yes"),
        ("d", "in_reach", "yes"),
        ("settled", False),
        ("override", True),
    ]
    assert (steps[0].ask.note, steps[1].vote.retracted) == ("Unreadable", "undone")
    assert (crowd.labeler("a").votes, crowd.differences()) == (1, [])


def test_an_audits_votes_follow_the_decision_and_pull_says_who_came(bench):
    crowd = bench("abcdefg", audit_rate=1, routing="pull")
    crowd.post("x")
    crowd.drain("abcdefg")
    steps = told(crowd, "x")
    assert [each[1:] for each in outline(steps)] == [
        *[("pulled", "yes")] * 3,
        (True,),
        ("pulled", "yes"),
    ]
    assert (steps[-1].ask.purpose, steps[-1].vote.weight) == ("audit", None)


def test_the_adaptive_story_ends_on_the_decisions_confidence(bench):
    crowd = bench("abcdefg", policy={"name": "adaptive"})
    crowd.post("x")
    crowd.drain("abcdefg")
    first, *_, last, ending = told(crowd, "x")
    assert first.ask.why == "informative"
    assert first.vote.confidence < last.vote.confidence == ending.decision.confidence


def stuck_in(bench, limit=10):
    return {each.item: each.waiting.reason for each in bench.run(stuck.find, limit, writes=False)}


def test_waiting_for_a_turn_is_not_being_stuck(bench):
    crowd = bench(max_open_items=2, max_open_asks=1)
    crowd.post(*"vwxyz")
    assert stuck_in(crowd) == {}
    crowd.post("own", labelers=["nobody"])
    assert stuck_in(crowd) == {"own": "unknown_labelers"}
    crowd.change(paused=True)
    assert stuck_in(crowd, 3) == {"v": "paused", "w": "paused", "own": "unknown_labelers"}
    crowd.change(paused=False, min_labelers=4)
    assert stuck_in(crowd)["z"] == "min_labelers"


def test_items_are_stuck_on_the_absent_on_money_and_on_a_labeler_who_only_renews(bench):
    crowd = bench(ask_timeout_seconds=100)
    crowd.post("x")
    crowd.vote("x", a="yes", b="no")
    crowd.wait(60)
    crowd.run(presence.renew, "c")
    assert stuck_in(crowd) == {}
    crowd.wait(60)
    assert stuck_in(crowd) == {"x": "held"}
    crowd.wait(60)
    assert stuck_in(crowd) == {"x": "labelers_away"}

    poor = bench("abc", dict.fromkeys("abc", 1), budget=2)
    poor.post("x")
    poor.vote("x", a="yes", b="no")
    assert stuck_in(poor) == {"x": "budget"}


def test_under_pull_an_item_is_stuck_once_nobody_has_come_for_a_while(bench):
    crowd = bench(routing="pull", ask_timeout_seconds=100)
    crowd.post("x")
    crowd.post("own", labelers=["c"])
    assert stuck_in(crowd) == {}
    crowd.wait(101)
    crowd.post("new", priority=1)
    assert stuck_in(crowd) == {"x": "unclaimed", "own": "unclaimed"}
    crowd.vote(*crowd.take("a"), a="yes")
    assert stuck_in(crowd) == {"own": "unclaimed"}


def test_neither_the_end_of_a_pause_nor_a_budget_that_will_do_makes_items_stuck(bench):
    crowd = bench("abc", dict.fromkeys("abc", 1), budget=30, max_open_asks=1)
    crowd.post(*map(str, range(12)))
    assert crowd.item("11").waiting.reason == "budget"
    assert stuck_in(crowd) == {}
    crowd.change(paused=True)
    crowd.wait(3600)
    crowd.change(paused=False)
    assert stuck_in(crowd) == {}


def test_history_runs_from_the_first_ending_to_the_present_sums(bench):
    crowd = bench("abcdefg", dict.fromkeys("abcdefg", "0.1"), audit_rate=1)
    assert on_project(crowd, history.read) == []
    for number in range(12):
        crowd.wait(3600)
        crowd.post(str(number))
        crowd.drain("abcdefg")
    points, now = on_project(crowd, history.read), crowd.read(stats.read)
    assert [point.ended for point in points] == [*range(1, 13)]
    assert [point.spending.everyone.money for point in points[:2]] == [
        Decimal("0.7"),
        Decimal("1.4"),
    ]
    assert points[0].agreement is None
    assert points[1].agreement.low < points[5].agreement.low < points[-1].agreement.low
    assert points[-1].agreement.low == now.agreement.low
    assert (points[-1].paid.votes, points[-1].at.day) == (
        now.work.votes + now.audit.votes,
        crowd.now.day,
    )


def test_speed_counts_from_the_ask_or_the_vote_before(bench):
    crowd = bench()
    crowd.wait(5_000)
    crowd.post(*"xyz")
    for item, seconds in zip("xyz", (10, 20, 60), strict=True):
        crowd.wait(seconds)
        crowd.vote(item, a="yes")
    crowd.vote("x", b="yes", c="no")
    a, b, c = on_project(crowd, standings.read)
    assert (a.labeler.seconds_per_vote, b.labeler.seconds_per_vote) == (30, 90)
    assert (a.share, a.agreement.value, c.agreement.value) == (3 / 5, 1, 0)
    assert a.quality.low < a.quality.value == a.labeler.quality < a.quality.high


def test_a_late_vote_is_slow_and_an_unknown_labeler_is_not_the_best(bench):
    crowd = bench(policy={"name": "iethresh"})
    crowd.post("x")
    crowd.wait(650)
    crowd.vote("x", a="yes")
    crowd.vote("x", b="yes")
    known, _, unknown = on_project(crowd, standings.read)
    assert known.labeler.seconds_per_vote == 600
    assert unknown.labeler.quality > known.labeler.quality
    assert unknown.quality.value < known.quality.value < known.quality.high


def test_wilsons_interval_matches_scipy():
    from scipy.stats import binomtest

    for hits, size in ((0, 5), (3, 7), (199, 200), (50, 50)):
        ours, theirs = (
            wilson(hits / size, size),
            binomtest(hits, size).proportion_ci(method="wilson"),
        )
        assert (ours.low, ours.high) == pytest.approx(tuple(theirs), abs=1e-12)


def test_a_record_follows_overrides_reopenings_and_leaves_audits_out(bench):
    crowd = bench("abcde", min_labelers=3)
    crowd.post(*"wxyz", labelers=[*"abc"])
    for item in "wxyz":
        crowd.wait(1)
        crowd.vote(item, a="yes", b="yes", c="no" if item == "x" else "yes")
    crowd.run(corrections.override, "y", Override(label="no"))
    crowd.reopen("z", discard_votes=True)
    record = crowd.read(
        lambda at, name: track_record.read(at, load.project(at, name).id, 3, Labels())
    )
    assert [part.item for part in record.latest] == ["y", "x", "w"]
    assert record.answers == {("yes", "yes"): 1, ("no", "yes"): 1, ("yes", "no"): 1}
    assert [(level.difficulty, level.agreed, level.others) for level in record.levels] == [
        ("easy", 1, 1),
        ("medium", 0, 1),
        ("hard", 0, 0),
    ]
    assert crowd.counts()["c"] == (1, len(record.latest))

    crowd.ban("c", "none")
    crowd.wait(1)
    a, c = (
        on_project(crowd, lambda at, p, n: track_record.read(at, p.id, n, Labels()), n)
        for n in (1, 3)
    )
    assert ([len(part.votes) for part in a.latest], c.latest) == ([2, 2, 2], [])


def test_numbers_agree_within_the_tolerance_in_the_levels_of_difficulty():
    decided = [({0: "11", 1: "9", 2: "10.5"}, "10"), ({0: "13", 1: "9", 2: "10"}, "10")]
    found = levels(0, decided, Numbers(0, 20, tolerance=1).agrees)
    assert [(each.difficulty, each.agreed, each.others) for each in found] == [
        ("easy", 1, 1),
        ("medium", 0, 1),
    ]


def test_difficulty_undoes_simpsons_paradox():
    """Labeler 0 gets every item. The better 1 is called in only where the first three split."""
    rng, decided = Random(1), []
    for _ in range(3_000):
        clarity = rng.choice([1, 1, 1, 0.3])
        skills = [0.6, 0.99, 0.8, 0.8, 0.8]
        right = [clarity == 1 or rng.random() < 0.5 + 0.4 * skill**3 for skill in skills]
        asked = [0, 2, 3] if right[0] == right[2] == right[3] else range(5)
        votes = {each: str(right[each]) for each in asked}
        decided.append((votes, max("True", "False", key=[*votes.values()].count)))
    first, better = (
        levels(each, [item for item in decided if each in item[0]], Labels().agrees)
        for each in (0, 1)
    )
    assert against_others(first)[0] > against_others(better)[0]
    assert against_others(first)[0] < against_others(first)[1]
    assert against_others(better)[0] > against_others(better)[1]
    shares = [
        {level.difficulty: level.agreed / level.items for level in each} for each in (first, better)
    ]
    assert all(shares[1][level] > shares[0][level] for level in shares[1])


def found(bench, limit=50, **filters):
    """Goes on until the end, as the page's script does."""
    names, after = [], 0
    while after is not None:
        page = on_project(bench, search.find, ItemFilter(**filters), after, limit)
        assert len(page.rows) <= limit
        names, after = names + [row.id for row in page.rows], page.next
    return names


def test_a_search_takes_its_text_literally_in_either_case(bench):
    crowd = bench("")
    texts = [
        "Ünïcode ΣΟΦΙΑ",
        '100% "sure"',
        "a_b [c] (d) \\e ^f$ .* +? {1} | - # & ~",
        "x" * 5_000 + "far",
        "two\nlines",
        "😀",
    ]
    crowd.run(
        items.post_batch, [NewItem(id=f"ID{n}", payload={"t": t}) for n, t in enumerate(texts)]
    )
    for wanted in (
        "üNÏ",
        "σοφια",
        "%",
        '"SURE"',
        *texts[2].split(),
        "far",
        "o\nl",
        "😀",
        "id1",
        "a.b",
        "***:",
    ):
        expected = [f"ID{n}" for n, t in enumerate(texts) if wanted.lower() in f"id{n} {t.lower()}"]
        assert found(crowd, search=wanted) == expected, wanted


@pytest.mark.parametrize("seconds", [0, 60])
def test_every_mix_of_filters_finds_what_a_plain_walk_finds(bench, monkeypatch, seconds):
    monkeypatch.setattr(search, "SECONDS", seconds)
    monkeypatch.setattr(search, "_FIRST_SPAN", 7)
    crowd, rng = bench("abcde", audit_rate=0.5, max_open_items=5), Random(1)
    crowd.post(*map(str, range(24)))
    for name in map(str, range(14)):
        while asks := crowd.item(name).asks:
            crowd.vote(name, **{asks[0]: rng.choice(["yes", "yes", "no"])})
    crowd.run(corrections.override, "1", Override(label="no"))
    crowd.run(corrections.override, "1", Override(label="yes"))
    crowd.reopen("2", discard_votes=True)
    everything = crowd.items()
    for status, label, labeler, audit, text in product(
        (None, "open"), (None, "yes", "no"), (None, "d"), (None, "agreed"), (None, "1")
    ):
        expected = [
            item.id
            for item in everything
            if status in (None, item.status)
            and label in (None, item.decision and item.decision.label)
            and labeler in (None, *(vote.labeler for vote in item.votes))
            and audit in (None, item.audit and item.audit.state)
            and (text or "") in item.id
        ]
        filters = {
            "status": status,
            "label": label,
            "labeler": labeler,
            "audit": audit,
            "search": text,
        }
        assert found(crowd, 4, **filters) == expected
        assert found(crowd, 4, order="newest", **filters) == expected[::-1]
