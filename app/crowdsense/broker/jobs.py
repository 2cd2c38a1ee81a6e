"""Running a job on an upload in the reader's process, within its limits of memory and time."""

import asyncio
import errno
import os
import pickle
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from typing import IO, Any

from crowdsense.broker import children, reader, spool
from crowdsense.errors import Refusal, TooLarge, Unavailable
from crowdsense.schemas import limits

# From a file's bytes to the parts of its result. Both the job and its parts are pickled.
Job = Callable[[bytes], Iterator[object]]

_READER = children.command(reader.__name__)


@asynccontextmanager
async def run(
    job: Job, upload: AsyncIterator[bytes], turn: asyncio.Semaphore
) -> AsyncIterator[IO[bytes]]:
    """The job's output, for `parts`. Cancelling this ends the process."""
    with spool.share() as share, spool.temporary_file() as output:
        with spool.temporary_file() as source:
            with spool.writing():
                pickle.dump(job, source)
            share.resize(source.tell())
            await spool.fill(source, upload, share)
            async with turn:
                refusal = await _read(source, output)
        if refusal:
            with spool.writing():
                reader.refuse(output, refusal)
                output.flush()
        share.resize(os.fstat(output.fileno()).st_size)
        yield output


def parts(output: IO[bytes]) -> Iterator[Any]:
    """From the start, each time. The caller knows the last part. A job's refusal is raised here."""
    output.seek(0)
    while not isinstance(part := pickle.load(output), Refusal):
        yield part
    raise part


async def _read(source: IO[bytes], output: IO[bytes]) -> Refusal | None:
    process = await asyncio.create_subprocess_exec(*_READER, stdin=source, stdout=output)
    try:
        status = await asyncio.wait_for(process.wait(), limits.FILE_SECONDS)
    except TimeoutError:
        return reader.too_costly()
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if status == errno.EFBIG:
        most = f"{limits.FILE_ROWS_BYTES // 2**30} GiB"
        detail = f"With the headings repeated in each, the file's rows come to over {most}."
        return TooLarge("file_too_large", f"{detail} Split it.")
    if status in reader.NO_ROOM:
        with spool.writing():
            raise OSError(status, os.strerror(status))
    if -status in children.STOPS:
        raise Unavailable("stopping", "This process is stopping. Nothing was stored.")
    if status > 0:
        raise RuntimeError("The process that read an upload failed. Its traceback is above.")
    # Native code that runs out of memory aborts.
    return reader.too_costly() if status else None
