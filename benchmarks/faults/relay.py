"""A TCP relay between two loopback ports, whose connections can be cut or made to fall silent."""

import asyncio
from contextlib import suppress
from typing import Self


class Relay:
    port: int

    def __init__(self, target: int) -> None:
        self._target = target
        self._writers: set[asyncio.StreamWriter] = set()
        self._lost: set[asyncio.StreamWriter] = set()
        self._silent = False

    async def start(self) -> Self:
        self._server = await asyncio.start_server(self._join, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def cut(self) -> None:
        for writer in [*self._writers]:
            writer.transport.abort()

    async def silence(self, silent: bool) -> None:
        """A connection that has lived through the silence never carries anything again."""
        self._silent = silent
        self._lost |= self._writers

    async def close(self) -> None:
        self._server.close()
        await self.cut()
        await self._server.wait_closed()

    async def _join(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._target)
        except OSError:
            writer.close()
            return
        self._writers |= {writer, far_writer}
        await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await reader.read(2**16):
                if not (self._silent or writer in self._lost or writer.is_closing()):
                    writer.write(data)
        if writer not in self._lost:
            writer.close()
            self._writers.discard(writer)
