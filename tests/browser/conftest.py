import io
import os
import threading
import wave
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.labeling import PICTURE
from tests.browser.steps import sign_in
from tests.chromium import DESKTOP, NO_CHROMIUM, find_chromium, running_chromium
from tests.postgres import find_binaries

_PATIENCE_MS = 20_000


def pytest_collection_modifyitems(items):
    """A browser cannot tell the databases apart, so it meets only one."""
    spare = "sqlite" if find_binaries() else "postgres"
    items[:] = [
        item
        for item in items
        if "browser" not in item.fixturenames or item.callspec.params["new_database"] != spare
    ]


# Playwright keeps an event loop running in this thread, which would be in other tests' way.
@pytest.fixture(scope="module")
def browser():
    if find_chromium() is None:
        (pytest.fail if os.environ.get("REQUIRE_CHROMIUM") else pytest.skip)(NO_CHROMIUM)
    expect.set_options(timeout=_PATIENCE_MS)
    with running_chromium() as running:
        yield running


@pytest.fixture
def new_page(browser, service):
    """A browser with its own cookies. A script's error or a blocked resource fails the test."""
    contexts, faults = [], []

    def make(**options):
        contexts.append(browser.new_context(**{"base_url": service.url} | DESKTOP | options))
        contexts[-1].set_default_timeout(_PATIENCE_MS)
        contexts[-1].on("weberror", lambda event: faults.append(event.error.message))
        contexts[-1].on(
            "console",
            lambda said: "Content Security Policy" in said.text and faults.append(said.text),
        )
        return contexts[-1].new_page()

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def dashboard(new_page, service):
    """A browser in which the admin is signed in."""
    return sign_in(new_page(), service.token)


@pytest.fixture
def solo(scene):
    """A project whose one labeler, `a`, ends an item with each vote."""

    def make(*items, labelers="a", **options):
        project = scene(labelers, **{"min_labelers": 1, "question": "Is it so?"} | options)
        for each in items:
            project.post(each)
        return project

    return make


@pytest.fixture
def media_host():
    """Its address, and the path and headers of each request that it has had."""
    sound, requests = io.BytesIO(), []
    with wave.open(sound, "wb") as writer:
        writer.setparams((1, 1, 8000, 0, "NONE", ""))
        writer.writeframes(b"\x80" * 80_000)
    files = {"/cat": ("image/svg+xml", PICTURE), "/purr.wav": ("audio/wav", sound.getvalue())}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append((self.path, self.headers))
            kind, body = files.get(self.path, ("text/plain", b""))
            self.send_response(200 if body else 404)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,)).start()
        yield f"http://127.0.0.1:{server.server_port}", requests
        server.shutdown()
