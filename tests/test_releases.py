"""What an earlier release has stored still reads the same, and work goes on in it."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import psycopg
import pytest

from crowdsense.cli.child import running_service
from tests import sample

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("releases/*/sqlite.sql"))
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def load(release, url):
    """Returns what was recorded with the dump."""
    engine = "sqlite" if url.startswith("sqlite") else "postgres"
    dump = (release / f"{engine}.sql").read_text(encoding="utf-8")
    if engine == "sqlite":
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            connection.executescript(dump)
    else:
        with psycopg.connect(url, client_encoding="utf8") as connection:
            connection.execute(dump)
    return json.loads((release / f"{engine}.json").read_text(encoding="utf-8"))


def differences(then, now, place=""):
    """A later release may add fields, and other libraries may round a fit differently."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from differences(value, now.get(key, "(missing)"), f"{place} {key}")
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for index, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{place} {index}")
    elif then != now and not close(then, now):
        yield f"{place}: was {then!r}, is {now!r}"


def close(then, now):
    """A fraction in a CSV file is text."""
    with suppress(TypeError, ValueError):
        if type(then) is type(now) and not float(then).is_integer():
            return float(now) == pytest.approx(float(then), rel=1e-6, abs=1e-9)
    return False


def check(url, recorded):
    with running_service(url) as service:
        now = sample.answers(service, recorded["answers"])
        assert [*differences(recorded["answers"], now)] == []
        sample.carry_on(service, url, recorded["secrets"])


def test_the_comparison_allows_only_added_fields_and_rounding():
    then = {"data": [{"id": "007", "score": 0.1, "gold": None}]}
    assert not [
        *differences(then, {"data": [{"id": "007", "score": 0.1 + 1e-12, "gold": None, "x": 1}]})
    ]
    assert len([*differences(then, {"data": [{"id": "7", "score": 0.11}]})]) == 3
    assert len([*differences(then, {"data": []})]) == 1
    assert RELEASES


@every_release
def test_a_releases_database_is_served(release, new_database):
    check(url := new_database(), load(release, url))


@every_release
def test_a_releases_backup_is_restored(release, new_database, tmp_path):
    recorded = load(release, f"sqlite:///{tmp_path}/backup.db")
    url = new_database()
    assert sample.command(url, "restore", tmp_path / "backup.db").stderr == ""
    check(url, recorded)
