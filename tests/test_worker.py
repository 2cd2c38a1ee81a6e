"""The worker loop against the real service."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Barrier, Event

import httpx
import numpy as np
import pytest

from crowdsense.client import Client, RetryLater, Skip, Tally, work
from tests.receiver import eventually
from tests.scene import refused

# The client cannot tell the databases apart.
pytestmark = pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)
routings = pytest.mark.parametrize("routing", ["roster", "pull"])


class Line(httpx.HTTPTransport):
    """The way to the service. It notes each request, and can fail."""

    def __init__(self):
        super().__init__(verify=False)
        self.sent, self.down, self.answers_to_drop = Counter(), False, 0

    def handle_request(self, request):
        route = request.url.path.split("/", 4)[4]
        down = self.down
        self.sent[route] += 1
        if down:
            raise httpx.ConnectError("down")
        response = super().handle_request(request)
        if route == "votes/batch" and self.answers_to_drop:
            self.answers_to_drop -= 1
            response.close()
            raise httpx.ReadError("cut off")
        return response


class Worker:
    def __init__(self, label_of):
        self.label_of, self.calls, self.line, self.stop = label_of, [], Line(), Event()

    def call(self, ask):
        self.calls.append(ask.item)
        return self.label_of(ask)

    def tally(self):
        return self.running.result(60)


@pytest.fixture
def gate():
    """Holds a call up until the test opens it, or ends."""
    opened = Event()
    yield opened
    opened.set()


@pytest.fixture
def start(service):
    with ThreadPoolExecutor(8) as pool, ExitStack() as stack:

        def run(project, label_of, labeler="a", **options):
            worker = Worker(label_of)
            client = Client(service.url, project.tokens[labeler], retries=0, transport=worker.line)
            options = {"until_finished": True, "backoff_seconds": 0.005} | options
            worker.running = pool.submit(
                work, client, project.id, worker.call, stop=worker.stop, **options
            )
            stack.callback(client.close)
            stack.callback(worker.running.exception, 60)
            stack.callback(worker.stop.set)
            return worker

        yield run


@pytest.fixture
def alone(scene):
    """A project with one labeler, whose vote decides an item."""

    def make(items, **options):
        project = scene("a", min_labelers=1, **options)
        project.post_many(range(items))
        return project

    return make


def skips(project):
    items = project.admin.items(project.id)
    return {item.id: item.skips[0].reason for item in items if item.skips}


def events(project, kind):
    return len([*project.admin.events(project.id, types=[kind])])


def failing_on(*items):
    def label_of(ask):
        if ask.item in items:
            raise RuntimeError("Bad key sk-secret")
        return "yes"

    return label_of


@routings
def test_a_crowd_decides_every_item_with_one_call_for_each_vote(scene, start, routing):
    project = scene(routing=routing)
    project.post_many(range(40))
    workers = [start(project, lambda _: "yes", each, concurrency=4) for each in "abc"]
    tallies = [worker.tally() for worker in workers]
    items = project.check_books()
    assert {item.status for item in items} == {"decided"}
    assert sum(tally.voted for tally in tallies) == sum(len(item.votes) for item in items)
    for worker, tally in zip(workers, tallies, strict=True):
        assert len(worker.calls) == len({*worker.calls}) == tally.voted + tally.lost


def test_a_number_is_a_vote_only_if_it_is_on_the_scale(alone, start):
    fit = [0, -1.5, np.float32(2.5), np.int64(-5), " 5 "]
    unfit = [5.5, 0.2, float("nan"), True, None, "two"]
    # By turns, since three failures in a row would look like an outage.
    answers = [each for pair in zip(unfit, [*fit, 1], strict=True) for each in pair]
    scale = {"min": -5, "max": 5, "step": 0.5}
    project = alone(len(answers), kind="number", labels=(), scale=scale)
    tally = start(project, lambda ask: answers[int(ask.item)]).tally()
    assert (tally.voted, tally.skipped, tally.lost) == (6, 6, 0)
    decided = project.admin.items(project.id, "decided")
    assert [item.decision.label for item in decided] == [0, -1.5, 2.5, -5, 5, 1]
    assert {*skips(project).values()} == {"The worker's answer was not a number on the scale."}


@routings
def test_an_item_whose_answers_the_service_keeps_refusing_is_skipped(alone, start, routing):
    # The low end is on the scale, but no longer once it is cut to 15 digits.
    scale = {"min": 10**11 + 2**-10, "max": 10**11 + 1, "step": 2**-9}
    project = alone(1, kind="number", labels=(), scale=scale, routing=routing)
    worker = start(project, lambda ask: ask.scale.min)
    eventually(lambda: worker.running.done() or len(worker.calls) > 3)
    assert worker.calls == ["0"] * 3
    assert worker.tally() == Tally(skipped=1, lost=3, reason="finished")
    assert skips(project) == {"0": "The service refused the worker's answer as invalid."}


def test_an_answer_on_a_scale_that_has_since_changed_is_tried_again(alone, start):
    project = alone(1, kind="number", labels=(), scale={"min": 0, "max": 4, "step": 1})

    def label_of(ask):
        project.admin.change_project(project.id, scale={"step": 2})
        return ask.scale.step

    assert start(project, label_of).tally() == Tally(voted=1, lost=1, reason="finished")


def test_a_vote_takes_one_request(alone, start):
    worker = start(alone(20), lambda _: "yes")
    assert worker.tally() == Tally(voted=20, reason="finished")
    assert worker.line.sent.total() <= 20 + 3


def test_it_fills_its_slots_and_leases_no_more(alone, start, gate):
    project, together = alone(9, routing="pull"), Barrier(3)

    def label_of(_):
        together.wait(30)
        return gate.wait() and "yes"

    worker = start(project, label_of, concurrency=3)
    eventually(lambda: len(worker.calls) == 3)
    assert events(project, "ask.made") == 3
    gate.set()
    assert worker.tally().voted == 9


def test_a_slow_call_keeps_its_ask(alone, start, gate):
    project = alone(0, ask_timeout_seconds=1.5)
    worker = start(project, lambda _: gate.wait() and "yes")
    project.post("slow")
    eventually(lambda: events(project, "ask.renewed") >= 5)
    gate.set()
    assert worker.tally().voted == 1
    assert events(project, "ask.expired") == 0


def test_a_call_that_hangs_is_given_up_and_not_repeated(alone, start, gate):
    project = alone(3)
    worker = start(
        project, lambda ask: (ask.item != "0" or gate.wait()) and "yes", patience_seconds=0.5
    )
    assert worker.tally() == Tally(voted=2, skipped=1, reason="finished")
    assert skips(project) == {"0": "The worker took over 0.5 s."}
    assert worker.calls.count("0") == 1


def test_a_refusal_is_skipped_at_once_with_a_reason_that_fits(alone, start):
    def refuse(_):
        raise Skip("No\0 \ud83d" + "!" * 600)

    project = alone(4)
    worker = start(project, refuse)
    assert worker.tally().skipped == len(worker.calls) == 4
    assert skips(project)["3"] == "No ?".ljust(500, "!")


def test_a_rate_limit_is_waited_out_and_is_no_failure(alone, start):
    times = []

    def limited(_):
        times.append(time.monotonic())
        if len(times) < 4:
            raise RetryLater(0.1)
        return "yes"

    assert start(alone(1), limited, attempts=1).tally() == Tally(voted=1, reason="finished")
    assert times[3] - times[0] >= 0.3


def test_a_long_rate_limit_hands_the_asks_back(alone, start):
    def limited(_):
        raise RetryLater(3600)

    project = alone(2)
    worker = start(project, limited)
    eventually(lambda: events(project, "ask.expired") == 2)
    worker.stop.set()
    assert (worker.tally(), worker.calls) == (Tally(), ["0"])


@routings
@pytest.mark.parametrize("poison", ["1", "5", "01234"])
def test_items_that_always_fail_are_skipped(alone, start, routing, poison):
    project = alone(6, routing=routing)
    tally = start(project, failing_on(*poison)).tally()
    assert tally == Tally(voted=6 - len(poison), skipped=len(poison), reason="finished")
    assert skips(project) == dict.fromkeys(poison, "The worker failed with RuntimeError.")


def test_an_answer_that_is_no_label_is_tried_again(alone, start):
    answers = iter([None, "Yes!", "no"])
    project = alone(1)
    assert start(project, lambda _: next(answers)).tally().voted == 1
    assert project.item("0").decision.label == "no"


@routings
@pytest.mark.parametrize("concurrency", [1, 4])
def test_an_outage_of_the_model_skips_nothing(alone, start, gate, routing, concurrency):
    project = alone(12, routing=routing)
    worker = start(project, lambda _: "yes" if gate.is_set() else 1 / 0, concurrency=concurrency)
    eventually(lambda: events(project, "labeler.away") >= 3)
    gate.set()
    assert worker.tally() == Tally(voted=12, reason="finished")


def test_an_outage_of_the_service_loses_no_label(alone, start, gate):
    worker = start(alone(2), lambda _: gate.wait() and "yes")
    eventually(lambda: worker.calls)
    worker.line.down, worker.line.answers_to_drop = True, 1
    gate.set()
    eventually(lambda: worker.line.sent["votes/batch"])
    worker.line.down = False
    assert worker.tally() == Tally(voted=2, reason="finished")
    assert worker.calls == ["0", "1"]


def test_a_withdrawn_ask_is_counted_as_lost(alone, start):
    project = alone(2)

    def label_of(ask):
        if ask.item == "0":
            project.admin.cancel_item(project.id, "0")
        return "yes"

    assert start(project, label_of).tally() == Tally(voted=1, lost=1, reason="finished")


def test_a_revoked_token_ends_the_loop(alone, start, admin):
    project = alone(0)
    worker = start(project, lambda _: "yes")
    eventually(worker.line.sent.total)
    admin.revoke_token(next(admin.tokens(project.id, "a")).id)
    with refused(401, "invalid_token"):
        worker.tally()


def test_it_says_why_the_project_has_no_more_work(alone, start, admin):
    project = alone(0, budget=2)
    admin.change_labeler(project.id, "a", price=1)
    project.post_many(range(5))
    assert start(project, lambda _: "yes").tally() == Tally(voted=2, reason="budget_spent")
    admin.change_labeler(project.id, "a", active=False)
    assert start(project, lambda _: "yes").tally() == Tally(reason="deactivated")


@pytest.mark.parametrize("release", [True, False])
def test_a_stop_posts_the_running_calls_vote_and_hands_the_rest_back(alone, start, gate, release):
    project = alone(3)
    worker = start(project, lambda _: gate.wait() and "yes", release=release)
    eventually(lambda: worker.calls)
    worker.stop.set()
    gate.set()
    assert (worker.tally(), worker.calls) == (Tally(voted=1), ["0"])
    assert project.item("2").asks == ([] if release else ["a"])


def test_a_stop_in_a_long_poll_leaves_the_labeler_away(alone, start):
    project = alone(1)
    worker = start(project, lambda _: "yes", until_finished=False)
    eventually(lambda: worker.line.sent["asks/batch"] >= 2)
    worker.stop.set()
    assert worker.tally() == Tally(voted=1)
    assert project.post("later").asks == []


def test_a_stop_waits_neither_for_a_hung_call_nor_for_the_service(alone, start, gate):
    def label_of(ask):
        if ask.item == "0":
            gate.wait()
        eventually(lambda: len(worker.calls) == 2)
        worker.line.down = True
        return "yes"

    project = alone(0)
    worker = start(project, label_of, concurrency=2, grace_seconds=0.2)
    project.post_many(range(2))
    eventually(lambda: worker.line.sent["votes/batch"])
    worker.stop.set()
    assert worker.tally() == Tally(unsent=1)


def test_senseless_options_are_refused(admin):
    for options in ({"concurrency": 0}, {"concurrency": 501}, {"attempts": 0}):
        with pytest.raises(ValueError, match=next(iter(options))):
            work(admin, "none", lambda _: "yes", **options)
