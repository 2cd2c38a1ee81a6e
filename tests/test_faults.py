"""Each fault of the benchmark, once or a few times."""

import os
from contextlib import ExitStack, closing

import psycopg
import pytest
import sqlalchemy as sa

from benchmarks.faults.rig import Rig
from benchmarks.faults.scenarios import SCENARIOS, NoSmallDisk, run
from crowdsense.store.database import OUTAGES, open_database
from crowdsense.store.driver import take_time
from tests.pgbouncer import NO_PGBOUNCER, find_pgbouncer, running_pgbouncer

pytestmark = pytest.mark.usefixtures("postgres")


@pytest.fixture
def pgbouncer():
    if find_pgbouncer() is None:
        (pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip)(NO_PGBOUNCER)


def survive(fault, times=1):
    """Returns the callers' failures, by kind."""
    report = run(SCENARIOS[fault][0], times)
    assert report.sound, report
    assert {project for project, *_ in report.ledger.votes} == {"roster", "pull"}
    return report.ledger.failures


@pytest.mark.parametrize("fault", ["kill", "kill-sqlite"])
def test_replicas_are_killed(fault):
    assert survive(fault, 3)["unreachable"]


def test_a_replica_drains_without_failing_a_request():
    assert not survive("drain")


def test_a_replica_that_is_told_to_stop_answers_what_has_begun():
    assert survive("sigterm")["unreachable"]


@pytest.mark.parametrize("fault", ["crash", "silence"])
def test_postgres_is_away_and_every_request_is_answered(fault):
    assert (
        {"database_unavailable"} <= survive(fault).keys() <= {"database_unavailable", "overloaded"}
    )


def test_connections_are_cut():
    assert survive("cut", 3)["broken"]


@pytest.mark.parametrize("fault", ["disk", "disk-sqlite"])
def test_the_disk_is_full(fault):
    try:
        assert survive(fault).keys() == {"database_unavailable"}
    except NoSmallDisk as cause:
        pytest.skip(f"A small disk cannot be mounted: {cause}")


@pytest.mark.usefixtures("pgbouncer")
def test_replicas_work_and_recover_behind_pgbouncer():
    assert survive("pgbouncer")["database_unavailable"]


def test_the_check_notices_a_vote_that_is_lost_or_changed(postgres):
    url = postgres.new_database()
    with ExitStack() as stack:
        rig = Rig(stack)
        rig.start(url)
        rig.until(lambda: rig.callers.ledger.votes.total() > 100, "votes")
        rig.stop()
        with psycopg.connect(url) as connection:
            first = "(SELECT min(item_id) FROM votes WHERE project_id = 1 AND id = 2)"
            where = f"WHERE project_id = 1 AND item_id = {first} AND id ="
            connection.execute(f"DELETE FROM votes {where} 1")
            flip = "CASE answer WHEN 'yes' THEN 'no' ELSE 'yes' END"
            connection.execute(f"UPDATE votes SET answer = {flip} {where} 2")
        report = rig.report()
    assert (report.lost, report.doubled, report.verified) == (2, 1, False)


@pytest.mark.usefixtures("pgbouncer")
def test_timeouts_hold_behind_pgbouncer_and_reach_no_other_client(postgres):
    with running_pgbouncer(postgres) as bouncer:
        url = bouncer.url(postgres.new_database())
        with closing(open_database(url)) as database, database.writer.begin() as connection:
            assert connection.scalar(sa.text("SHOW lock_timeout")) == "10s"
            ours = connection.scalar(sa.text("SELECT pg_backend_pid()"))
        with psycopg.connect(url) as other:
            query = "SELECT pg_backend_pid(), current_setting('lock_timeout')"
            assert other.execute(query).fetchone() == (ours, "0")


def test_only_a_transaction_that_asks_for_time_gets_it(postgres):
    slow = sa.text("SELECT 1 FROM pg_sleep(2)")
    with closing(open_database(postgres.new_database(), patience=1)) as database:
        with database.writer.begin() as connection:
            take_time(connection)
            assert connection.scalar(slow) == 1
        with pytest.raises(OUTAGES), database.writer.begin() as connection:
            connection.scalar(slow)
        with database.writer.begin() as connection:
            sleeping = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
            assert connection.scalar(sa.text(sleeping)) == 0


def test_a_primary_that_turns_read_only_is_an_outage(postgres):
    with closing(open_database(postgres.new_database())) as database:
        connection = database.writer.connect()
        connection.execute(sa.text("SET TRANSACTION READ ONLY"))
        with pytest.raises(OUTAGES) as raised, connection:
            connection.execute(sa.text("CREATE TABLE t (n int)"))
    assert raised.value.connection_invalidated
