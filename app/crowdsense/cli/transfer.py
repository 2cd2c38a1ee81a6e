"""Sending a file to a running service, and fetching one."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import httpx
from rich.progress import BarColumn, FileSizeColumn, TimeElapsedColumn

from crowdsense.cli.options import fail
from crowdsense.cli.output import destination, progress
from crowdsense.client import ApiError, Client
from crowdsense.schemas.limits import FILE_BYTES
lazy from crowdsense.settings import Settings

_CUT_OFF = (httpx.ReadError, httpx.RemoteProtocolError)
# By what the file holds, the lines that tell of the result.
_TOTALS = {
    "items": "New items stored: {created:,}. Already there: {existing:,}.",
    "votes": "New past votes stored: {created:,}. Already there: {existing:,}.\n"
    "Labelers whose counts changed: {labelers_warmed:,}.",
    "gold": "New gold items: {created:,}. Corrected: {corrected:,}. Unchanged: {existing:,}.",
    "candidates": "New candidates stored: {created:,}. Already there: {existing:,}.\n"
    "Comparisons that the service may post in all: {comparisons:,}. So far: {chosen:,}.",
}


@contextmanager
def connected(url: str, token: str | None) -> Iterator[Client]:
    try:
        address = httpx.URL(url)
        local = address.host in ("127.0.0.1", "::1", "localhost")
        # A proxy from the environment would not reach this machine's loopback.
        with Client(
            url, token or _generated_token(local), retries=2, trust_env=not local
        ) as client:
            yield client
    except ApiError as error:
        fail(error.problem.detail, [(each.field, each.message) for each in error.problem.errors])
    except (httpx.ConnectError, httpx.UnsupportedProtocol, httpx.InvalidURL) as error:
        fail(f"No service answers at {url} ({error}). Start one, or set --url.")
    except httpx.HTTPError as error:
        fail(f"The transfer broke off ({error}). It is safe to run this command again.")


def _generated_token(local: bool) -> str:
    """This machine's admin token is not sent to any other."""
    if not (local and (file := Settings().token_file()).exists()):
        fail("Give a token, in CROWDSENSE_TOKEN or with --token.")
    return file.read_text()


def send(
    client: Client,
    project: str,
    file: BinaryIO,
    options: Mapping[str, Any],
    *,
    holds: str,
    as_json: bool,
) -> None:
    if os.fstat(file.fileno()).st_size > FILE_BYTES:
        fail(f"The file is over the limit of {FILE_BYTES // 2**20} MiB. Nothing was stored.")
    with progress("Checking and storing", BarColumn(), TimeElapsedColumn()) as bar:
        bar.add_task("", total=None)
        call = getattr(client, f"import_{holds}")
        try:
            result = call(project, file, **options)
        except (KeyboardInterrupt, *_CUT_OFF):
            fail(
                "No answer came. If the service had the whole file, it may have stored any part of "
                "it, and may still be at it. Run this command again to finish and see the totals."
            )
    if as_json:
        print(result.model_dump_json())
        return
    print(*result.notes, _TOTALS[holds].format_map(dict(result)), sep="\n")


def receive(pieces: Iterator[bytes], output: Path | None) -> None:
    with (
        destination(output) as file,
        progress("Exporting", BarColumn(), FileSizeColumn(), TimeElapsedColumn()) as bar,
    ):
        task = bar.add_task("", total=None, visible=not file.isatty())
        for piece in pieces:
            file.write(piece)
            bar.advance(task, len(piece))
