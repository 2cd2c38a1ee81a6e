import io
import os
import shutil
import sqlite3
import subprocess
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from crowdsense.cli.child import running_service
from crowdsense.client import Client
from crowdsense.errors import CannotStart
from crowdsense.store import backups, raw_rows, tables
from crowdsense.store.database import open_database
from crowdsense.store.migrate import VERSION_TABLE, migrate, require_current
from tests import sample
from tests.postgres import find_binaries
from tests.receiver import eventually
from tests.sample import command, rows
from tests.scene import Scene
from tests.visitor import Visitor


class Original:
    def __init__(self, url):
        self.url, self.secrets = url, sample.fill(url)
        with running_service(url) as service:
            self.answers = sample.answers(service, sample.addresses())
        self.rows = rows(url)

    def check_copy(self, url):
        # As text, so that the order of keys counts, and 1 differs from 1.0.
        for name, found in rows(url).items():
            assert repr(found) == repr(self.rows[name])
        with closing(open_database(url)) as database, database.reader.connect() as connection:
            context = MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE})
            assert compare_metadata(context, tables.metadata) == []
        with running_service(url) as service:
            assert repr(sample.answers(service, self.answers)) == repr(self.answers)
            sample.carry_on(service, url, self.secrets)


@pytest.fixture(scope="module")
def original(new_database):
    return Original(new_database())


@pytest.fixture(scope="module")
def backup(original, tmp_path_factory):
    path = tmp_path_factory.mktemp("backups") / "a b?#%.db"
    done = command(original.url, "backup", path, PGTZ="Pacific/Kiritimati", TZ="Asia/Kathmandu")
    assert (done.stderr, done.returncode) == ("", 0)
    assert "Projects: 4." in done.stdout
    return path


def restore(path, url):
    with closing(open_database(url)) as database:
        return backups.restore(path, database)


def edited(backup, folder, statement):
    copy = Path(shutil.copy(backup, folder / "edited.db"))
    with closing(sqlite3.connect(copy, autocommit=True)) as connection:
        connection.execute(statement)
    return copy


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
def test_a_backup_restores_to_either_engine(original, backup, engine, request, tmp_path):
    url = f"sqlite:///{tmp_path}/new/restored.db"
    if engine == "postgres":
        url = request.getfixturevalue("postgres").new_database()
    before = backup.read_bytes()
    done = command(url, "restore", backup, PGTZ="America/St_Johns", TZ="Asia/Kathmandu")
    assert (done.stderr, done.returncode) == ("", 0)
    assert [*backup.parent.iterdir()] == [backup]
    assert (backup.read_bytes(), backup.stat().st_mode & 0o777) == (before, 0o600)
    original.check_copy(url)


def test_pg_dump_and_pg_restore_keep_everything(original, postgres, tmp_path):
    source, url, dump = original.url, postgres.new_database(), tmp_path / "crowdsense.dump"
    if source.startswith("sqlite"):
        restore(Path(source.removeprefix("sqlite:///")), source := postgres.new_database())
    subprocess.run([find_binaries() / "pg_dump", "-Fc", "-f", dump, source], check=True)
    options = "--no-owner", "--single-transaction", "-d", url
    subprocess.run([find_binaries() / "pg_restore", *options, dump], check=True)
    original.check_copy(url)


def test_the_default_file_moves_to_postgres_with_its_log(postgres, tmp_path):
    file, url = tmp_path / "crowdsense.db", postgres.new_database()
    folder = {"CROWDSENSE_DATA_DIR": str(tmp_path), "CROWDSENSE_ADMIN_TOKEN": ""}
    token = command("", "admin-token", **folder).stdout.strip()
    with running_service("", admin_token="", data_dir=str(tmp_path)) as service:
        with Client(service.url, token) as admin:
            admin.create_project("p", ["yes", "no"])
            Scene(admin, "p", {}).post_many(range(100))
        assert "admin-token" in command("", "backup", tmp_path / "copy.db", **folder).stdout
        service.process.kill()
    stored = {path: path.read_bytes() for path in (file, Path(f"{file}-wal"))}
    assert all(stored.values())
    assert "Items: 100." in command(url, "restore", file, **folder).stdout
    assert stored == {path: path.read_bytes() for path in stored}
    assert rows(url) == rows(f"sqlite:///{file}")
    with closing(open_database(url)) as database, database.reader.connect() as connection:
        assert connection.scalar(sa.text("SELECT count(*) FROM pg_stats WHERE tablename = 'items'"))
    with (
        running_service(url, admin_token="", data_dir=str(tmp_path)) as service,
        Client(service.url, token) as admin,
    ):
        assert admin.project("p").totals.queued == 100


def test_a_backup_beside_a_busy_service_is_of_one_moment(new_database, tmp_path):
    stop = Event()
    with (
        running_service(url := new_database()) as service,
        Client(service.url, service.token, retries=0) as admin,
        ThreadPoolExecutor(1) as pool,
    ):
        admin.create_project("p", ["yes", "no"])
        project = Scene(admin, "p", {name: admin.add_labeler("p", name) for name in "abc"})
        admin.import_items(
            "p", io.BytesIO(b"id,n\n" + b"".join(b"%d,1\n" % n for n in range(20_000)))
        )

        def vote():
            for number in range(20_000):
                project.finish(str(number))
                if stop.is_set():
                    break
            return number

        voting = pool.submit(vote)
        done = command(url, "backup", tmp_path / "live.db")
        stop.set()
        assert (done.stderr, voting.result() > 0) == ("", True)
    assert "Differences: 0." in command(f"sqlite:///{tmp_path}/live.db", "verify").stdout


def test_verifying_a_backup_leaves_it_as_it_was(backup):
    before = backup.read_bytes()
    address = sa.URL.create("sqlite", database=str(backup)).render_as_string()
    assert command(address, "verify").returncode == 0
    assert backup.read_bytes() == before


def test_a_backup_never_replaces_a_file(original, tmp_path, monkeypatch):
    (taken := tmp_path / "taken.db").write_text("precious")
    (tmp_path / "link.db").symlink_to(tmp_path / "nowhere")
    (tmp_path / "stale.db-wal").write_text("log")
    with closing(open_database(original.url)) as database:
        for name in ("taken.db", "link.db", "stale.db"):
            with pytest.raises(CannotStart, match="never replaces"):
                backups.write(database, tmp_path / name)
        with pytest.raises(CannotStart, match="no folder"):
            backups.write(database, tmp_path / "absent" / "backup.db")
        late = tmp_path / "late.db"
        monkeypatch.setattr(os, "fsync", lambda _: late.write_text("precious"))
        with pytest.raises(CannotStart, match="never replaces"):
            backups.write(database, late)
    assert taken.read_text() == late.read_text() == "precious"
    assert len([*tmp_path.iterdir()]) == 4


def test_a_backup_that_is_stopped_leaves_no_file(original, tmp_path):
    with sample.start_command(original.url, "backup", tmp_path / "backup.db") as process:
        eventually(lambda: [*tmp_path.iterdir()])
        process.terminate()
    # If it was quicker than the signal, the file is whole.
    for path in [*tmp_path.iterdir()]:
        assert (path.name, rows(f"sqlite:///{path}")) == ("backup.db", original.rows)


def test_a_database_with_data_is_refused(original, backup):
    done = command(original.url, "restore", backup)
    assert (done.returncode, "already holds data" in done.stderr) == (1, True)
    assert rows(original.url) == original.rows


def test_a_database_that_was_only_started_counts_as_empty(original, backup, new_database):
    with running_service(url := new_database()) as service:
        Visitor(service.url, service.token).close()
    assert rows(url)["sessions"]
    restore(backup, url)
    assert rows(url) == original.rows


def test_another_applications_tables_are_left_alone(backup, new_database, tmp_path):
    with closing(open_database(url := new_database())) as database:
        with database.writer.begin() as connection:
            connection.execute(sa.text("CREATE TABLE theirs AS SELECT 7 AS id"))
        backups.restore(backup, database)
        assert backups.write(database, tmp_path / "b.db").keys() == tables.metadata.tables.keys()
        with database.reader.begin() as connection:
            assert connection.scalar(sa.text("SELECT id FROM theirs")) == 7
    assert rows(url)["items"]


def test_a_bad_file_restores_nothing(backup, new_database, tmp_path):
    url, whole = new_database(), backup.read_bytes()
    (tmp_path / "text.db").write_text("item,labeler,label\n" * 100)
    (tmp_path / "empty.db").touch()
    (tmp_path / "cut.db").write_bytes(whole[: len(whole) // 2])
    for name, why in [
        ("absent.db", "There is no file"),
        ("text.db", "not a database"),
        ("empty.db", "not a CrowdSense database"),
        ("cut.db", "malformed"),
    ]:
        done = command(url, "restore", tmp_path / name)
        assert (done.returncode, done.stderr.count("\n"), why in done.stderr) == (1, 1, True), name
    with pytest.raises(CannotStart, match="newer CrowdSense"):
        restore(edited(backup, tmp_path, f"UPDATE {VERSION_TABLE} SET version_num = '9999'"), url)
    done = command(url, "restore", edited(backup, tmp_path, "DELETE FROM items WHERE id = 2"))
    assert "foreign key" in done.stderr.lower()
    with closing(open_database(url)) as database:
        assert sa.inspect(database.reader).get_table_names() == []


def test_an_older_schema_is_backed_up_as_it_is_and_restored_up_to_date(new_database, tmp_path):
    with closing(open_database(new_database())) as old:
        migrate(old, "0007")
        with old.writer.begin() as connection:
            connection.execute(
                sa.text(
                    "INSERT INTO projects (name, settings, totals, last_item, last_event,"
                    " created_at, changed_at) VALUES ('p', '{}', '{}', 0, 0, :at, :at)"
                ),
                {"at": "2026-01-02 03:04:05.000000"},
            )
        assert "gold_counts" not in backups.write(old, tmp_path / "old.db")
    with closing(open_database(url := new_database())) as new:
        migrate(new)
        backups.restore(tmp_path / "old.db", new)
        require_current(new)
    (project,) = rows(url)["projects"]
    assert (project["name"], project["settings"]["kind"]) == ("p", "label")


def test_large_payloads_are_streamed(backup, new_database, tmp_path):
    count = len(rows(f"sqlite:///{shutil.copy(backup, tmp_path / 'count.db')}")["items"])
    size = raw_rows._COPY_CHARACTERS // 4
    large = edited(backup, tmp_path, f"UPDATE items SET payload = hex(zeroblob({size // 2}))")
    with closing(open_database(new_database())) as database:
        tracemalloc.start()
        try:
            assert backups.restore(large, database)["items"] == count
            assert backups.write(database, tmp_path / "again.db")["items"] == count
            assert tracemalloc.get_traced_memory()[1] < count * size / 2
        finally:
            tracemalloc.stop()
