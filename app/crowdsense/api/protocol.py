"""uvicorn's fast HTTP parser, with three gaps closed.

On its own, it buffers a request line and headers of any length, and waits for a sender for ever.
And it drops the body of a request that offers an upgrade, as `curl --http2` and others do on plain
HTTP.
"""

from asyncio import Transport, get_running_loop
from http import HTTPStatus
from typing import Any, cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from crowdsense.api.problems import problem
from crowdsense.schemas.limits import HEAD_BYTES


class _Paired:
    """Sends an answer's head with its body. A packet for each is a tenth of the time of a vote."""

    def __init__(self, transport: Transport) -> None:
        self._transport, self._soon = transport, get_running_loop().call_soon
        self._held: list[bytes] = []
        self.is_closing = transport.is_closing

    def write(self, data: bytes) -> None:
        self._held.append(data)
        if len(self._held) > 1:
            self._flush()
        else:
            self._soon(self._flush)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        if self._held:
            held, self._held = self._held, []
            if not self.is_closing():
                self._transport.writelines(held)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)


class Protocol(HttpToolsProtocol):
    # Bytes taken in since the parser last got anywhere: to a body's next piece or to an end.
    _pending = 0
    _within_body = False

    def connection_made(self, transport: Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.transport = cast(Transport, _Paired(transport))
        self._close_if_silent()

    def _close_if_silent(self) -> None:
        self._unset_keepalive_if_required()
        self.timeout_keep_alive_task = self.loop.call_later(
            self.timeout_keep_alive, self.timeout_keep_alive_handler
        )

    def data_received(self, data: bytes | memoryview) -> None:
        while data and not self.transport.is_closing():
            room = HEAD_BYTES - self._pending
            if not room:
                detail = f"The URL and headers are over the limit of {HEAD_BYTES // 1024} KiB."
                self._refuse(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "head_too_large", detail)
                return
            piece, data = data[:room], data[room:]
            self._pending += len(piece)
            try:
                self.parser.feed_data(piece)
            except httptools.HttpParserUpgrade as offer:
                data = self._decline_upgrade() + piece[offer.args[0] :] + data
            except httptools.HttpParserError:
                self._refuse_malformed()
        if self._within_body:
            self._close_if_silent()

    def on_headers_complete(self) -> None:
        self._pending, self._within_body = 0, True
        self._unset_keepalive_if_required()
        if not self.parser.should_upgrade():
            super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._pending = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._pending, self._within_body = 0, False
        if not self.parser.should_upgrade():
            if not self.cycle.response_complete:
                self._unset_keepalive_if_required()
            super().on_message_complete()

    def _decline_upgrade(self) -> bytes:
        """Start over, and return the request's head without the offer, to be parsed again."""
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        if method == b"CONNECT":
            self._refuse_malformed()
        self.parser = httptools.HttpRequestParser(self)
        kept = [header for header in self.headers if header[0] != b"upgrade"]
        return _head(b"%b %b HTTP/%b" % (method, self.url, version), kept)

    def _refuse_malformed(self) -> None:
        detail = "This is not a valid HTTP request. Are the ids in its path percent-encoded?"
        self._refuse(HTTPStatus.BAD_REQUEST, "malformed_http", detail)

    def _refuse(self, status: HTTPStatus, code: str, detail: str) -> None:
        answer = problem(status, code, detail)
        headers = [(b"connection", b"close"), *answer.raw_headers]
        head = _head(f"HTTP/1.1 {status.value} {status.phrase}".encode(), headers)
        self.transport.write(head + answer.body)
        self.transport.close()


def _head(first_line: bytes, headers: list[tuple[bytes, bytes]]) -> bytes:
    return b"\r\n".join([first_line, *map(b": ".join, headers), b"", b""])
