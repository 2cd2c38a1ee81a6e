"""`python -m tests.releases` writes this version's folder. A released one is never written again.

All of the data is made up, and the tokens in it open nothing else.
"""

import json
import re
import sqlite3
import subprocess
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from crowdsense.cli.child import running_service
from tests import sample
from tests.postgres import find_binaries, running_postgres


def record(url, path):
    secrets = sample.fill(url)
    with running_service(url) as service:
        answers = sample.answers(service, sample.addresses())
    entries = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in answers.items())
    text = f'{{"secrets": {json.dumps(secrets)},\n"answers": {{\n{",\n".join(entries)}\n}}}}\n'
    path.write_text(text, encoding="utf-8")


def dump_sqlite(path):
    with closing(sqlite3.connect(path)) as connection:
        return "\n".join(connection.iterdump()) + "\n"


def dump_postgres(url):
    options = "--no-owner", "--no-privileges", "--rows-per-insert=1000", "--encoding=UTF8"
    dump = subprocess.check_output([find_binaries() / "pg_dump", *options, url], encoding="utf-8")
    # Settings differ between versions of Postgres, and only psql knows the backslash commands.
    return re.sub(r"(?m)^(--.*|SET \w+ = .*;|\\(un)?restrict .*|)\n", "", dump)


def main():
    folder = Path(__file__).parent / version("crowdsense")
    folder.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        record(f"sqlite:///{scratch}/sample.db", folder / "sqlite.json")
        (folder / "sqlite.sql").write_text(dump_sqlite(f"{scratch}/sample.db"), encoding="utf-8")
    with running_postgres() as server:
        record(url := server.new_database(), folder / "postgres.json")
        (folder / "postgres.sql").write_text(dump_postgres(url), encoding="utf-8")
    print(f"Wrote {folder}")


if __name__ == "__main__":
    main()
