"""Real services, sending to receivers on loopback."""

import threading
import time
from contextlib import ExitStack, contextmanager
from itertools import count

import pytest
from standardwebhooks import WebhookVerificationError

from crowdsense.cli.child import running_service
from crowdsense.client import Client
from crowdsense.schemas.webhooks import PROJECT_WEBHOOKS
from tests.postgres import running_postgres
from tests.receiver import eventually, receiving
from tests.scene import Scene, refused

_numbers = count(1)


class Hooked:
    """A project of its own on a service."""

    def __init__(self, service, stack, name=None):
        self.id = name or f"hooked{next(_numbers)}"
        self.admin = stack.enter_context(Client(service.url, service.token, verify=False))
        self.scene = Scene(self.admin, self.id, {})
        if name is None:
            self.admin.create_project(self.id, ["yes", "no"], seed=1)

    def hook(self, url, **options):
        return self.admin.create_webhook(self.id, url, **options)

    def cancel(self, items):
        """One event of a default type for each item."""
        names = sorted(map(str, items))
        self.scene.post_many(names)
        for name in names:
            self.admin.cancel_item(self.id, name)
        return names

    def log(self, hook, state=None):
        return list(self.admin.deliveries(self.id, hook.id, state))

    def settled(self, hook, number, state="delivered"):
        eventually(lambda: len(self.log(hook, state)) == number)
        return self.log(hook, state)

    def read(self, hook):
        return self.admin.webhook(self.id, hook.id)


@contextmanager
def serving(database_url, name=None, log=None, **settings):
    settings = {"webhook_allow_private": "true"} | settings
    with running_service(database_url, log, **settings) as service, ExitStack() as stack:
        yield service, Hooked(service, stack, name)


@pytest.fixture(scope="module")
def shared_url(new_database):
    """Not the other tests' database, whose services would take turns with other settings."""
    return new_database()


@pytest.fixture(scope="module")
def sender(shared_url):
    with running_service(shared_url, webhook_allow_private="true") as service:
        yield service


@pytest.fixture
def project(sender):
    with ExitStack() as stack:
        made = Hooked(sender, stack)
        yield made
        # Or its retries could reach whoever gets a receiver's port next.
        for hook in made.admin.webhooks(made.id):
            made.admin.delete_webhook(made.id, hook.id)


def test_a_decision_arrives_signed_and_as_the_feed_shows_it(project):
    for labeler in "abc":
        project.admin.add_labeler(project.id, labeler)
    project.cancel(["before"])
    with receiving() as receiver, receiving() as historian:
        hook = project.hook(f"{receiver.url}/in?key=1", note="inbox")
        project.scene.post("é/1")
        project.scene.finish("é/1")
        history = project.hook(historian.url, cursor=0)
        [delivery] = project.settled(hook, 1)
        project.settled(history, 2)

    [request], [event] = receiver.requests, project.admin.events(project.id, types=["item.decided"])
    shown = event.model_dump(mode="json")
    body = {"type": "item.decided", "timestamp": shown["created_at"], "data": shown}
    assert (request.path, request.verified(hook.secret)) == ("/in?key=1", body)
    with pytest.raises(WebhookVerificationError):
        request.verified(history.secret)
    assert (delivery.event, delivery.message_id) == (event, request.headers["webhook-id"])
    assert [(each.status, each.error) for each in delivery.attempts] == [(204, None)]
    assert historian.items() == ["before", "é/1"]
    assert len({each.headers["webhook-id"] for each in [request, *historian.requests]}) == 3


def test_redelivery_keeps_the_id_and_a_rotation_keeps_the_old_secret_good(project):
    with receiving() as receiver:
        hook = project.hook(receiver.url)
        project.cancel("x")
        [delivery] = project.settled(hook, 1)
        rotated = project.admin.rotate_webhook_secret(project.id, hook.id)
        assert project.admin.redeliver(project.id, hook.id, delivery.id).state == "pending"
        [delivery] = project.settled(hook, 1)
    first, second = receiver.requests
    assert rotated.secret != hook.secret
    assert second.verified(rotated.secret) == second.verified(hook.secret)
    assert (first.body, first.headers["webhook-id"]) == (second.body, second.headers["webhook-id"])
    assert len(delivery.attempts) == 2
    with refused(404, "delivery_not_found"):
        project.admin.redeliver(project.id, hook.id, 2**40)


def test_a_receiver_that_is_down_is_spared_the_backlog_and_then_gets_it_all(project):
    with receiving(listen=False) as receiver:
        hook = project.hook(receiver.url)
        project.admin.change_webhook(project.id, hook.id, active=False)
        items = project.cancel(range(60))
        assert project.log(hook) == []
        project.admin.change_webhook(project.id, hook.id, active=True)
        eventually(lambda: project.read(hook).failures >= 2)
        attempts = [attempt for each in project.log(hook, "pending") for attempt in each.attempts]
        assert 2 <= len(attempts) <= 34
        assert all(each.error.startswith("Could not connect") for each in attempts)
        receiver.listen()
        project.settled(hook, 60)
    assert receiver.items() == items
    assert (project.read(hook).failures, project.read(hook).next_attempt_at) == (0, None)


def test_neither_a_hanging_receiver_nor_a_rejected_event_holds_up_others(project):
    release = threading.Event()
    with (
        receiving(lambda _: release.wait(30) and 204) as hanging,
        receiving(lambda request: 500 if request.event["item"] == "0" else 204) as picky,
    ):
        stuck, hook = project.hook(hanging.url), project.hook(picky.url)
        items = project.cancel(range(20))
        project.settled(hook, 19)
        assert 0 < len(hanging.requests) <= 16
        assert [each.attempts for each in project.log(stuck) if each.attempts] == []
        release.set()
        project.settled(stuck, 20)
    assert (hanging.items(), picky.items()) == (items, items[1:])
    assert project.log(hook, "pending")[0].attempts[0].status == 500


def test_retry_after_is_honoured_and_410_pauses_without_loss(project):
    answers = iter([(429, {"Retry-After": "2"}), 410])
    with receiving(lambda _: next(answers, 204)) as receiver:
        hook = project.hook(receiver.url)
        project.cancel("x")
        eventually(lambda: project.read(hook).gone)
        assert not project.read(hook).active
        project.cancel("y")
        project.admin.change_webhook(project.id, hook.id, url=f"{receiver.url}/new", active=True)
        first, _ = project.settled(hook, 2)
    assert receiver.requests[1].at - receiver.requests[0].at >= 2
    assert [attempt.status for attempt in first.attempts] == [429, 410, 204]
    assert [request.path for request in receiver.accepted] == ["/new", "/new"]


def test_webhooks_are_listed_changed_limited_and_deleted(project):
    calls = project.admin
    with receiving() as receiver:
        hooks = [project.hook(receiver.url, note="old") for _ in range(PROJECT_WEBHOOKS)]
        with refused(409, "too_many_webhooks"):
            project.hook(receiver.url)
        last = hooks[-1].id
        changed = calls.change_webhook(project.id, last, types=["vote.cast"], note=None)
        assert (changed.types, changed.note, changed.url) == (["vote.cast"], None, receiver.url)
        assert list(calls.webhooks(project.id))[-1] == changed
        page = calls._http.get(f"{project.scene.url}/webhooks?limit=3")
        assert (page.json()["next"], "whsec_" in page.text) == ("3", False)
        assert calls.delete_webhook(project.id, last) == calls.delete_webhook(project.id, last)
        with refused(404, "webhook_not_found"):
            calls.webhook(project.id, last)
        with refused(409, "cursor_ahead"):
            project.hook(receiver.url, cursor=99)
        for options in ({"types": []}, {"types": ["item.done"]}, {"cursor": "soon"}):
            with refused(422, "invalid", *options):
                project.hook(receiver.url, **options)
        with refused(422, "invalid", "url"):
            project.hook(f"{receiver.url}/{'x' * 2048}")
        with refused(422, "invalid", "http://"):
            calls.change_webhook(project.id, 1, url=receiver.url.replace("http", "ftp"))
        assert project.hook(receiver.url).id == last + 1


def test_two_replicas_send_each_event_once(project, shared_url):
    def slowly(_):
        # Long enough for the other replica to look while a turn is under way.
        time.sleep(0.03)
        return 204

    with serving(shared_url, project.id) as (_, other), receiving(slowly) as receiver:
        for labeler in "abc":
            project.admin.add_labeler(project.id, labeler)
        project.admin.change_project(project.id, max_open_items=400)
        hook = project.hook(receiver.url, types=["ask.made"])
        project.scene.post_many(range(200))
        other.scene.post_many(range(200, 400))
        asks = [event.id for event in project.admin.events(project.id, types=["ask.made"])]
        project.settled(hook, len(asks))
    assert len(asks) >= 400
    assert sorted(request.event["id"] for request in receiver.requests) == asks


def test_a_server_killed_in_mid_delivery_loses_no_event(new_database):
    url, killed = new_database(), threading.Event()
    with receiving(lambda _: 204 if killed.is_set() else killed.wait(30) and 500) as receiver:
        with serving(url, webhook_timeout_seconds="1") as (service, project):
            items = project.cancel(range(30))
            hook = project.hook(receiver.url, cursor=0)
            cut_off = eventually(lambda: receiver.requests[:])
            service.process.kill()
            service.process.wait()
        killed.set()
        with serving(url, project.id) as (_, project):
            log = project.settled(hook, 30)
    assert sorted(set(receiver.items())) == items
    assert {each.headers["webhook-id"] for each in cut_off} <= {each.message_id for each in log}


def test_what_fails_for_too_long_is_kept_for_redelivery(new_database, tmp_path):
    with (
        (tmp_path / "log").open("w") as log,
        serving(new_database(), log=log, webhook_retry_seconds="0") as (_, project),
        receiving(lambda _: 500) as receiver,
    ):
        items = project.cancel("xy")
        address = receiver.url.replace("//", "//ana:hush@") + "/?key=hush"
        hook = project.hook(address, cursor=0)
        project.settled(hook, 2, "failed")
        receiver.answer = lambda _: 200
        assert project.admin.redeliver_failed(project.id, hook.id).count == 2
        delivered = project.settled(hook, 2)
        receiver.answer = lambda _: 410
        project.cancel("z")
        eventually(lambda: project.read(hook).gone)
        assert len(project.log(hook, "pending")) == 1
    assert receiver.items() == items
    assert [[attempt.status for attempt in each.attempts] for each in delivered] == [[500, 200]] * 2
    assert receiver.accepted[0].headers["Authorization"] == "Basic YW5hOmh1c2g="
    logged = (tmp_path / "log").read_text()
    assert ("410" in logged, "hush" in logged) == (True, False)


def test_by_default_a_service_refuses_loopback(tmp_path):
    url, setting = f"sqlite:///{tmp_path}/refusal.db", "CROWDSENSE_WEBHOOK_ALLOW_PRIVATE"
    with receiving() as receiver:
        with serving(url) as (_, project):
            hook = project.hook(receiver.url)
        with serving(url, project.id, webhook_allow_private="") as (_, project):
            with refused(422, "invalid", setting):
                project.hook(receiver.url)
            project.cancel("x")
            [attempt, *_] = eventually(lambda: [a for d in project.log(hook) for a in d.attempts])
    assert setting in attempt.error
    assert receiver.requests == []


@pytest.mark.usefixtures("postgres")
def test_delivery_goes_on_after_a_database_outage(tmp_path):
    stopped = threading.Event()
    with (
        running_postgres() as server,
        (tmp_path / "log").open("w") as log,
        serving(server.new_database(), log=log, webhook_timeout_seconds="1") as (_, project),
        receiving(lambda _: stopped.wait(30) and 204) as receiver,
    ):
        hook = project.hook(receiver.url)
        project.cancel("x")
        eventually(lambda: receiver.requests)
        server.stop()
        try:
            stopped.set()
            eventually(
                lambda: "Webhooks could not be delivered: " in (tmp_path / "log").read_text()
            )
        finally:
            server.start()
        project.cancel("y")
        project.settled(hook, 2)
    assert set(receiver.items()) == {"x", "y"}
    assert "Traceback" not in (tmp_path / "log").read_text()
