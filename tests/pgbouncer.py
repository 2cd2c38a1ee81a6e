"""The system's pgbouncer in transaction mode, in front of a throwaway Postgres."""

import shutil
import socket
import subprocess
from contextlib import contextmanager

from tenacity import retry, stop_after_delay, wait_fixed

from tests.postgres import free_port

NO_PGBOUNCER = "pgbouncer is not installed (on Debian: apt-get install pgbouncer)"


def find_pgbouncer():
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


class Pgbouncer:
    def __init__(self, server):
        self.server, self.port = server, free_port()
        (server.folder / "users").write_text(f'"postgres" "{server.password}"\n')
        # With so few connections to Postgres, every one of them serves both replicas in turn.
        (server.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={server.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = scram-sha-256\nauth_file = users\n"
            "pool_mode = transaction\ndefault_pool_size = 4\nserver_login_retry = 1\n"
        )

    def url(self, direct):
        return direct.replace(f":{self.server.port}/", f":{self.port}/")

    def start(self):
        command = [find_pgbouncer(), "--quiet", "pgbouncer.ini"]
        self.process = subprocess.Popen(command, cwd=self.server.folder, user=self.server.user)
        self._await_port()

    @retry(stop=stop_after_delay(20), wait=wait_fixed(0.02), reraise=True)
    def _await_port(self):
        socket.create_connection(("127.0.0.1", self.port)).close()

    def stop(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def running_pgbouncer(server):
    if find_pgbouncer() is None:
        raise SystemExit(f"{NO_PGBOUNCER}.")
    bouncer = Pgbouncer(server)
    bouncer.start()
    try:
        yield bouncer
    finally:
        bouncer.stop()
