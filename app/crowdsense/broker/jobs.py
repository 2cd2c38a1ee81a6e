"""Running a job on an upload in the reader's process, within its limits of memory and time."""

import asyncio
import pickle
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from tempfile import TemporaryFile
from typing import IO, Any

from crowdsense.broker import reader
from crowdsense.errors import Refusal
from crowdsense.schemas import limits

# From a file's bytes to the parts of its result. Both the job and its parts are pickled.
Job = Callable[[bytes], Iterator[object]]

# -P keeps the working folder off the module path.
_READER = (sys.executable, "-P", "-c", f"import {reader.__name__} as reader; reader.main()")


@asynccontextmanager
async def run(
    job: Job, upload: AsyncIterator[bytes], turn: asyncio.Semaphore
) -> AsyncIterator[IO[bytes]]:
    """The job's output, for `parts`. Cancelling this ends the process."""
    with TemporaryFile() as source, TemporaryFile() as output:
        pickle.dump(job, source)
        async for chunk in upload:
            source.write(chunk)
        source.seek(0)
        async with turn:
            if not await _finishes(source, output):
                reader.refuse(output, reader.too_costly())
        yield output


def parts(output: IO[bytes]) -> Iterator[Any]:
    """From the start, each time. The caller knows the last part. A job's refusal is raised here."""
    output.seek(0)
    while not isinstance(part := pickle.load(output), Refusal):
        yield part
    raise part


async def _finishes(source: IO[bytes], output: IO[bytes]) -> bool:
    process = await asyncio.create_subprocess_exec(*_READER, stdin=source, stdout=output)
    try:
        status = await asyncio.wait_for(process.wait(), limits.FILE_SECONDS)
    except TimeoutError:
        return False
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if status > 0:
        raise RuntimeError("The process that read an upload failed. Its traceback is above.")
    # Native code that runs out of memory aborts.
    return status == 0
