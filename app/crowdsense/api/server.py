"""The application on uvicorn."""

import gc
import socket
from collections.abc import Callable
from http import HTTPStatus

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from crowdsense.api.app import create_app
from crowdsense.api.problems import problem
from crowdsense.broker.dispatch import Dispatcher
from crowdsense.schemas.limits import HEAD_BYTES
from crowdsense.settings import Settings
from crowdsense.store.database import Database


class _BoundedHead(HttpToolsProtocol):
    """On its own, httptools buffers a request line and headers of any length."""

    # Bytes taken in since the parser last got anywhere: to a body's next piece or to an end.
    _pending = 0

    def data_received(self, data: bytes) -> None:
        while data and not self.transport.is_closing():
            room = HEAD_BYTES - self._pending
            if not room:
                self._refuse()
                return
            piece, data = data[:room], data[room:]
            self._pending += len(piece)
            super().data_received(piece)

    def on_headers_complete(self) -> None:
        self._pending = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._pending = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._pending = 0
        super().on_message_complete()

    def _refuse(self) -> None:
        status = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
        detail = f"The URL and headers are larger than the limit of {HEAD_BYTES // 1024} KiB."
        answer = problem(status, "head_too_large", detail)
        lines = [f"HTTP/1.1 {status.value} {status.phrase}".encode(), b"connection: close"]
        lines += [b": ".join(header) for header in answer.raw_headers]
        self.transport.write(b"\r\n".join([*lines, b"", bytes(answer.body)]))
        self.transport.close()


def serve(
    settings: Settings, database: Database, host: str, port: int, ready: Callable[[int], None]
) -> None:
    """Serve until a signal. `ready` gets the port once requests are accepted."""
    dispatcher = Dispatcher(database)

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            # What start-up built lives for good, so the collector need not walk it again.
            gc.freeze()
            ready(self.servers[0].sockets[0].getsockname()[1])

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            dispatcher.stop_waiting()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        create_app(dispatcher, settings.root_token(), settings.cors_origins),
        host=host,
        port=port,
        http=_BoundedHead,
        ws="none",
        log_level="warning",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        # Longer than the idle time of common clients and load balancers, so that they close first.
        timeout_keep_alive=75,
        timeout_graceful_shutdown=20,
    )
    Server(config).run()
