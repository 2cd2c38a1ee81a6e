"""The temporary files that uploads and large bodies wait in, within one allowance per process."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from tempfile import TemporaryFile
from typing import IO

from crowdsense.errors import Malformed, Unavailable
from crowdsense.schemas import limits

logger = logging.getLogger("crowdsense")


@dataclass(eq=False)
class Share:
    """The bytes that one request has on disk."""

    size: int = 0

    def resize(self, size: int) -> None:
        if size + sum(other.size for other in _shares if other is not self) > limits.SPOOL_BYTES:
            raise _busy()
        self.size = size


_shares = set[Share]()


@contextmanager
def share() -> Iterator[Share]:
    if len(_shares) >= limits.SPOOL_UPLOADS:
        raise _busy()
    _shares.add(taken := Share())
    try:
        yield taken
    finally:
        _shares.remove(taken)


def _busy() -> Unavailable:
    detail = "Too many uploads are waiting. Nothing was stored, so send this one again later."
    return Unavailable("overloaded", detail)


async def metered(chunks: AsyncIterator[bytes], taken: Share) -> AsyncGenerator[bytes]:
    """Bytes count as they arrive, so a declared length claims nothing.

    Progress is measured in strides, or a byte now and then would keep a share for ever.
    """
    clock = asyncio.get_running_loop().time
    deadline = clock() + limits.STRIDE_SECONDS
    while True:
        try:
            async with asyncio.timeout_at(deadline) as timer:
                chunk = await anext(chunks, None)
        except TimeoutError:
            if not timer.expired():
                raise
            pace = f"{limits.STRIDE_BYTES // 1024} KiB in {limits.STRIDE_SECONDS} seconds"
            raise Malformed("cut_off", f"The body stalled: less than {pace} came.") from None
        if chunk is None:
            return
        strides = taken.size // limits.STRIDE_BYTES
        taken.resize(taken.size + len(chunk))
        yield chunk
        if taken.size // limits.STRIDE_BYTES > strides:
            deadline = clock() + limits.STRIDE_SECONDS


async def fill(file: IO[bytes], chunks: AsyncIterator[bytes], taken: Share) -> None:
    """Append the chunks, and rewind."""
    async for chunk in metered(chunks, taken):
        with writing():
            file.write(chunk)
    with writing():
        file.seek(0)


@contextmanager
def temporary_file() -> Iterator[IO[bytes]]:
    with writing():
        file = TemporaryFile()  # noqa: SIM115
    try:
        yield file
    finally:
        # Closing tries again to write what a full disk has refused.
        with suppress(OSError):
            file.close()


@contextmanager
def writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        logger.warning("A temporary file could not be written: %s", error)
        cause = f"The service could not write to its temporary folder ({error.strerror})."
        detail = f"{cause} Nothing was stored. Try again later, or have room made there."
        raise Unavailable("overloaded", detail) from None
