"""A throwaway Postgres from the system's binaries, with its default, durable settings."""

import os
import shutil
import socket
import subprocess
import uuid
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg


def find_binaries():
    """The folder that holds initdb, or None. Debian keeps it off the PATH."""
    if initdb := shutil.which("initdb"):
        return Path(initdb).resolve().parent
    installed = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    newest = max(installed, key=lambda path: float(path.parts[-3]), default=None)
    return newest and newest.parent


@dataclass
class Postgres:
    folder: Path
    port: int
    password: str
    user: str | None

    def run(self, program, *arguments):
        command = [find_binaries() / program, "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, check=True, cwd=self.folder, user=self.user, stdout=subprocess.DEVNULL
        )

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k ''"
        self.run("pg_ctl", "-o", options, "-l", self.folder / "log", "start")

    def stop(self):
        self.run("pg_ctl", "-m", "immediate", "stop")

    def url(self, database="postgres"):
        return f"postgresql://postgres:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        name = f"db_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running_postgres(within=None):
    if find_binaries() is None:
        raise SystemExit("Postgres is not installed (on Debian: apt-get install postgresql).")
    with TemporaryDirectory(dir=within) as name:
        # Postgres refuses to run as root.
        user = "nobody" if os.geteuid() == 0 else None
        server = Postgres(Path(name), free_port(), uuid.uuid4().hex, user)
        (server.folder / "password").write_text(server.password)
        if user:
            shutil.chown(server.folder, user)
            shutil.chown(server.folder / "password", user)
        access = ("-U", "postgres", "-A", "scram-sha-256", "--pwfile", "password")
        server.run("initdb", *access, "-E", "UTF8", "--locale", "C", "--no-sync")
        server.start()
        try:
            yield server
        finally:
            server.stop()
