from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from threading import Barrier

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from crowdsense.cli.child import running_service
from crowdsense.client import Client
from crowdsense.errors import CannotStart
from crowdsense.store import load, tables
from crowdsense.store.database import OUTAGES, open_database
from crowdsense.store.migrate import VERSION_TABLE, migrate
from tests.postgres import running_postgres
from tests.scene import Scene, refused


def test_the_migrated_schema_is_the_declared_one(database):
    with database.reader.connect() as connection:
        context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
        assert compare_metadata(context, tables.metadata) == []


def test_commits_are_durable(database):
    expected = {
        "sqlite": {"PRAGMA journal_mode": "wal", "PRAGMA synchronous": 2},
        "postgresql": {"SHOW fsync": "on", "SHOW synchronous_commit": "on"},
    }[database.writer.name]
    with database.writer.connect() as connection:
        assert {query: connection.scalar(sa.text(query)) for query in expected} == expected


def test_a_newer_database_is_refused(database):
    with database.writer.begin() as connection:
        connection.execute(sa.text(f"UPDATE {VERSION_TABLE} SET version_num = '9999'"))
    with pytest.raises(CannotStart, match=r"newer CrowdSense \(schema 9999\)"):
        migrate(database)


def test_replicas_can_start_together_on_an_empty_database(new_database):
    url, together = new_database(), Barrier(3)

    def start(name):
        with running_service(url) as service, Client(service.url, service.token) as client:
            client.create_project(name, ["yes", "no"])
            together.wait(60)
            return sorted(project.id for project in client.projects())

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(start, "abc")) == [["a", "b", "c"]] * 3


def test_a_postgres_that_cannot_hold_unicode_is_refused(postgres):
    url = postgres.new_database("ENCODING LATIN1 TEMPLATE template0")
    with closing(open_database(url)) as database, pytest.raises(CannotStart, match="LATIN1"):
        migrate(database)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg"])
def test_a_postgres_url_works_as_people_paste_it(postgres, scheme):
    url = postgres.new_database().replace("postgresql", scheme, 1) + "?sslmode=disable"
    with closing(open_database(url)) as database:
        migrate(database)
        assert postgres.password not in database.location()


@pytest.mark.usefixtures("postgres")
def test_a_database_outage_is_a_503_and_loses_nothing(tmp_path):
    with ExitStack() as stack:
        server = stack.enter_context(running_postgres())
        log = stack.enter_context((tmp_path / "log").open("w"))
        service = stack.enter_context(running_service(server.new_database(), log))
        patient = stack.enter_context(Client(service.url, service.token))
        hasty = stack.enter_context(Client(service.url, service.token, retries=0))
        patient.create_project("p", ["yes", "no"], min_labelers=2)
        token, _ = (patient.add_labeler("p", labeler).token for labeler in "ab")
        project = Scene(patient, "p", {})
        project.post("x")
        project.vote("x", a="yes")

        server.stop()
        try:
            with refused(503, "database_unavailable"):
                hasty.vote_for("p", "x", "b", "yes")
            with (
                Client(service.url, token, retries=0) as worker,
                refused(503, "database_unavailable"),
            ):
                worker.next_ask("p")
        finally:
            server.start()
        assert project.vote("x", b="yes").status == "decided"
        assert project.counts() == {"a": (1, 1), "b": (1, 1)}
    logged = (tmp_path / "log").read_text()
    assert "database_unavailable" in logged
    assert not any(secret in logged for secret in (token, service.token, server.password))


@pytest.mark.usefixtures("postgres")
def test_a_long_poll_that_outlasts_an_outage_is_woken_by_another_replica(tmp_path):
    with ExitStack() as stack:
        server = stack.enter_context(running_postgres())
        url, log = server.new_database(), stack.enter_context((tmp_path / "log").open("w"))
        one, other = (stack.enter_context(running_service(url, log)) for _ in range(2))
        admin = stack.enter_context(Client(other.url, other.token))
        admin.create_project("p", ["yes", "no"], min_labelers=1)
        worker = stack.enter_context(Client(one.url, admin.add_labeler("p", "a").token))
        waiting = stack.enter_context(ThreadPoolExecutor(1)).submit(worker.next_ask, "p", wait=100)
        with pytest.raises(TimeoutError):
            waiting.result(timeout=0.5)
        server.stop()
        server.start()
        admin.post_item("p", "x", {})
        assert waiting.result(timeout=60).ask.item == "x"


def test_a_lock_held_elsewhere_is_a_503_and_stops_no_reading(scene, database_url):
    project, other = scene(), scene()
    other.post("x")
    with (
        closing(open_database(database_url)) as database,
        ThreadPoolExecutor(1) as pool,
        database.writer.begin() as frozen,
    ):
        load.last_change(frozen, project.id, lock=True)
        blocked = pool.submit(project.post, "x")
        assert other.item("x").status == "open"
        assert not blocked.done()
        with refused(503, "database_unavailable"):
            blocked.result()
    assert project.post("x").status == "open"


def test_a_read_only_postgres_counts_as_down(postgres):
    url = postgres.new_database() + "?options=-c%20default_transaction_read_only%3Don"
    with closing(open_database(url)) as database, pytest.raises(OUTAGES, match="read-only"):
        migrate(database)


def test_a_new_postgres_checks_links_by_their_key(postgres):
    linked = {
        key.column.table for each in tables.metadata.sorted_tables for key in each.foreign_keys
    }
    with closing(open_database(postgres.new_database())) as database:
        migrate(database)
        with database.reader.connect() as connection:
            for table in linked:
                where = " AND ".join(f"{column.name} = 1" for column in table.primary_key)
                plan = connection.scalar(
                    sa.text(f"EXPLAIN SELECT 1 FROM {table.name} WHERE {where}")
                )
                assert f"{table.name}_key" in plan


def test_a_postgres_without_an_encoding_keeps_unicode(postgres):
    url = postgres.new_database("ENCODING 'SQL_ASCII' TEMPLATE template0")
    with running_service(url) as service, Client(service.url, service.token) as admin:
        admin.create_project("p", ["yes", "no"])
        admin.post_item("p", "é😀", {"text": "田中 😀"})
        assert [(item.id, item.payload) for item in admin.items("p")] == [
            ("é😀", {"text": "田中 😀"})
        ]
