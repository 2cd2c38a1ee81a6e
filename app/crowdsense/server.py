"""The API and the pages, on uvicorn."""

import gc
import socket
import sys
from collections.abc import Callable

import uvicorn

from crowdsense.api.app import create_app
from crowdsense.api.protocol import Protocol
from crowdsense.broker.dispatch import Dispatcher
from crowdsense.settings import Settings
from crowdsense.store.database import Database
from crowdsense.web import site


def serve(
    settings: Settings, database: Database, host: str, port: int, ready: Callable[[int], None]
) -> None:
    """Serve until a signal. `ready` gets the port once requests are accepted."""
    dispatcher = Dispatcher(database)
    site.warm_up()
    _allow_many_connections()

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            # What start-up built lives for good, so the collector need not walk it again.
            gc.freeze()
            # A batch makes thousands of objects that die together, without the collector's help.
            gc.set_threshold(20_000)
            ready(self.servers[0].sockets[0].getsockname()[1])

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            dispatcher.stop_waiting()
            await super().shutdown(sockets)

    config = uvicorn.Config(
        create_app(dispatcher, settings, site.routes()),
        host=host,
        port=port,
        http=Protocol,
        ws="none",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        # Longer than the idle time of common clients and load balancers, so that they close first.
        timeout_keep_alive=75,
        timeout_lame_duck=settings.drain_seconds,
        timeout_graceful_shutdown=20,
    )
    Server(config).run()


def _allow_many_connections() -> None:
    """At the usual limit of 1,024 open files, long polls would leave none for the database."""
    if sys.platform == "linux":
        import resource

        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))
