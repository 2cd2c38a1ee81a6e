import os
from contextlib import ExitStack, closing
from itertools import count

import httpx
import pytest
from hypothesis import settings

from crowdsense.cli.child import running_service
from crowdsense.client import Client
from crowdsense.store.database import open_database
from crowdsense.store.migrate import migrate
from tests.chromium import NO_CHROMIUM, find_chromium
from tests.postgres import find_binaries, running_postgres
from tests.scene import Scene
from tests.visitor import Visitor

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

NO_POSTGRES = "Postgres is not installed (on Debian: apt-get install postgresql)"
_numbers = count(1)


def pytest_terminal_summary(terminalreporter):
    if find_binaries() is None:
        terminalreporter.write_line(f"{NO_POSTGRES}, so only SQLite was tested.", yellow=True)
    if find_chromium() is None:
        terminalreporter.write_line(
            f"{NO_CHROMIUM}, so no page was tested in a browser.", yellow=True
        )


@pytest.fixture(scope="session", autouse=True)
def isolated_environment():
    """No test sees the developer's own settings, or sends loopback traffic to their proxy."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.upper().startswith("CROWDSENSE_") or name.upper().endswith("_PROXY"):
                patch.delenv(name)
        yield


@pytest.fixture(scope="session")
def postgres():
    if find_binaries() is None:
        (pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip)(NO_POSTGRES)
    with running_postgres() as server:
        yield server


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_database(request, tmp_path_factory):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('sqlite') / 'test.db'}"


@pytest.fixture
def database(new_database):
    with closing(open_database(new_database())) as opened:
        migrate(opened)
        yield opened


@pytest.fixture(scope="session")
def database_url(new_database):
    return new_database()


@pytest.fixture(scope="session")
def service(database_url):
    with running_service(database_url, cors_origins="https://App.example/") as running:
        yield running


@pytest.fixture(scope="session")
def replica(database_url, service):
    """A second process on the same database."""
    with running_service(database_url, admin_token=service.token) as running:
        yield running


@pytest.fixture(scope="session")
def admin(service):
    with Client(service.url, service.token, retries=0) as client:
        yield client


@pytest.fixture(scope="session")
def http(service):
    headers = {"Authorization": f"Bearer {service.token}"}
    with httpx.Client(base_url=service.url, headers=headers, timeout=30) as client:
        yield client


@pytest.fixture
def connect(service):
    """Make a client for a token."""
    clients = []

    def make(token, to=service):
        # Loading the certificate store would take longer than most tests.
        clients.append(Client(to.url, token, retries=0, verify=False))
        return clients[-1]

    yield make
    for client in clients:
        client.close()


@pytest.fixture
def visitor(service):
    """Sign in to the dashboard, by default as the admin."""
    with ExitStack() as stack:
        yield lambda token=service.token, to=service: stack.enter_context(
            closing(Visitor(to.url, token))
        )


@pytest.fixture
def scene(admin):
    """Make a project of its own for a test, with a labeler for each character of `labelers`."""

    def make(labelers="abc", labels=("yes", "no"), **options):
        name = admin.create_project(f"p{next(_numbers)}", labels, **{"seed": 1} | options).id
        tokens = {labeler: admin.add_labeler(name, labeler).token for labeler in labelers}
        return Scene(admin, name, tokens)

    return make
