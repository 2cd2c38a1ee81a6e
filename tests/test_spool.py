"""Uploads and large bodies that pile up, stall, or find the disk full."""

import asyncio
import json
import operator
import resource
import socket
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from crowdsense.broker import jobs, reader, spool
from crowdsense.errors import Malformed, TooLarge, Unavailable
from crowdsense.schemas import limits
from crowdsense.schemas.files import CandidateOptions
from tests.capped import MIB, capped_service, heavy, on_linux, refusal, taken
from tests.receiver import eventually
from tests.visitor import Visitor, words

pytestmark = on_linux
FILE = b"id,text\nx,y\n"
LARGE = json.dumps({"id": "large", "payload": {"text": "x" * 3 * MIB}})
JOB = partial(reader.candidate_rows, CandidateOptions())


@pytest.fixture
def capped(tmp_path):
    with capped_service(f"sqlite:///{tmp_path / 'test.db'}") as running:
        yield running


def stalled(capped, path, start):
    """A connection that has sent the start of a long body."""
    address = urlsplit(capped.service.url)
    connection = socket.create_connection((address.hostname, address.port), timeout=300)
    head = (
        f"POST {path} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {capped.service.token}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {limits.ITEMS_BODY_BYTES}\r\n\r\n"
    )
    connection.sendall(head.encode() + start)
    return connection


def upload_in_a_form(capped, url, file):
    with closing(Visitor(capped.service.url, capped.service.token)) as visitor:
        page = f"{url.removeprefix('/v1')}/files"
        return visitor.send_form(page, "items", {"file": ("items.csv", file)})


def test_only_so_many_uploads_wait_and_small_bodies_pass_them(capped):
    http, url = capped.http, capped.project()
    with ExitStack() as stack:
        for _ in range(limits.SPOOL_UPLOADS):
            stack.enter_context(stalled(capped, f"{url}/import/items", b"id"))
        # Each has two files, once it has got that far.
        files = Path(f"/proc/{capped.service.process.pid}/fd")
        eventually(lambda: len([*files.iterdir()]) > 3 * limits.SPOOL_UPLOADS)
        eventually(lambda: http.post(f"{url}/import/items", content=b"").status_code == 503)
        with capped.unchanged(url):
            for path, body in (("import/items", FILE), ("items", LARGE)):
                answer = http.post(f"{url}/{path}", content=body)
                assert refusal(answer) == (503, "overloaded")
                assert answer.headers["retry-after"]
            assert "Too many uploads" in words(upload_in_a_form(capped, url, FILE))
        taken(http.post(f"{url}/items", json={"id": "small", "payload": {}}))
    eventually(lambda: http.post(f"{url}/import/items", content=FILE).is_success)


def test_a_stalled_large_body_holds_up_no_other(capped):
    url = capped.project()
    with stalled(capped, f"{url}/items", b" " * (limits.ITEMS_BODY_BYTES - 1)):
        assert capped.http.post(f"{url}/items", content=LARGE, timeout=30).status_code == 201


@heavy
def test_a_stalled_sender_is_told_so(capped):
    with stalled(capped, f"{capped.project()}/items", b" " * 2 * MIB) as connection:
        assert connection.recv(12) == b"HTTP/1.1 400"


def test_a_temporary_file_that_cannot_grow(capped):
    http, url, file = capped.http, capped.project(), FILE + b"z," + b"z" * 3 * MIB
    limit = partial(resource.prlimit, capped.service.process.pid, resource.RLIMIT_FSIZE)
    before = limit((2 * MIB, resource.RLIM_INFINITY))
    with capped.unchanged(url):
        for path, body in (("import/items", file), ("items", LARGE)):
            answer = http.post(f"{url}/{path}", content=body)
            assert refusal(answer) == (503, "overloaded")
            assert "temporary folder" in answer.json()["detail"]
        page = upload_in_a_form(capped, url, file)
        assert (page.status_code, "temporary folder" in words(page)) == (503, True)
    limit(before)
    assert taken(http.post(f"{url}/import/items", content=file))["created"] == 2


async def sending(*chunks, pause=0):
    for chunk in chunks:
        await asyncio.sleep(pause)
        yield chunk


async def read(upload, job=JOB):
    async with jobs.run(job, upload, asyncio.Semaphore()) as output:
        return next(jobs.parts(output))[1].name


@pytest.mark.parametrize("full", [0, 1], ids=["for the reader", "for the upload"])
def test_a_full_disk(monkeypatch, full):
    openers = [spool.TemporaryFile] * 2
    openers[full] = partial(Path("/dev/full").open, "w+b")
    monkeypatch.setattr(spool, "TemporaryFile", lambda: openers.pop(0)())
    with pytest.raises(Unavailable, match="No space left on device"):
        asyncio.run(read(sending(FILE)))


def test_a_reader_that_needs_too_much_memory_or_time(monkeypatch):
    with pytest.raises(TooLarge, match="4 GiB"):
        asyncio.run(read(sending(b"x"), partial(operator.mul, limits.FILE_MEMORY_BYTES)))
    monkeypatch.setattr(limits, "FILE_SECONDS", 0)
    with pytest.raises(TooLarge, match="0 minutes"):
        asyncio.run(read(sending(FILE)))


def test_uploads_share_the_bytes_and_give_them_back(monkeypatch):
    monkeypatch.setattr(limits, "SPOOL_BYTES", 100_000)
    # The second is small, but not what the reader makes of it.
    wide = b"id," + b"h" * 1_000 + b"\n" + b"".join(b"%d,y\n" % n for n in range(50))
    for file in (FILE + b"\n" * 50_000, wide):
        with spool.share() as other:
            other.resize(60_000)
            with pytest.raises(Unavailable, match="Too many uploads"):
                asyncio.run(read(sending(file)))
        assert asyncio.run(read(sending(file))) in ("x", "0")


def test_a_trickle_is_cut_off_but_not_a_slow_sender(monkeypatch):
    monkeypatch.setattr(limits, "STRIDE_SECONDS", 1)
    with pytest.raises(Malformed, match="stalled"):
        asyncio.run(read(sending(FILE, *[b"\n"] * 100, pause=0.05)))
    strides = [b"z," + b"z" * (limits.STRIDE_BYTES - 100) + b"\n"] * 30
    assert asyncio.run(read(sending(FILE, *strides, pause=0.05))) == "x"
