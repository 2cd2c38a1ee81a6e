"""Reading an uploaded file, in a process of its own.

There it takes no time from the votes, its memory goes back to the system, and a workbook that
unpacks to gigabytes brings down nothing else. The process reads a pickled job and then the file
from its input. Its output is a row of pickles: the batches and then a summary, or else one refusal.
"""

import errno
import gc
import json
import os
import pickle
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import IO

from crowdsense.broker.children import give_way
from crowdsense.engine.kinds.kind import Kind
from crowdsense.engine.kinds.numbers import Numbers
from crowdsense.errors import Refusal, TooLarge
from crowdsense.files.answers import Answers, Known, read_answers
from crowdsense.files.candidates import read_candidates
from crowdsense.files.items import read_items
from crowdsense.files.source import Reading
from crowdsense.files.votes import read_votes, storable
from crowdsense.schemas import limits
from crowdsense.schemas.files import CandidateOptions, GoldOptions, ItemOptions, VoteOptions

# One batch holds its project's lock, and so the votes behind it, for some tens of milliseconds.
_BATCH_ROWS = 1_000
_BATCH_BYTES = 4 * 1024 * 1024
# Parsing every payload again for the names of its fields would slow a large import.
_NAMED_ROWS = 1_000
# With no room to write a refusal, the process exits with the error's number.
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@dataclass(frozen=True)
class Summary:
    notes: list[str]
    left_out: Counter[str]
    fields: Sequence[str] = ()
    # By item.
    gold: dict[str, Known] = field(default_factory=dict)


def item_batches(options: ItemOptions, kind: Kind, data: bytes) -> Iterator[object]:
    """Lists of a line and the fields of a `Content`. Plain tuples are much quicker to pickle."""
    reading, answers = Reading(), Answers(kind, options.missing or ())
    batch: list[tuple[object, ...]] = []
    size, fields = 0, dict[str, None]()
    for number, (line, content) in enumerate(read_items(data, options, answers, reading)):
        if number < _NAMED_ROWS and len(fields) < limits.HIDDEN_FIELDS:
            fields.update(dict.fromkeys(json.loads(content.payload)))
        batch.append((line, *content))
        size += len(content.payload)
        if len(batch) == _BATCH_ROWS or size > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
    yield Summary(reading.notes, reading.left_out, [*fields][: limits.HIDDEN_FIELDS], answers.known)


def gold_answers(options: GoldOptions, kind: Kind, data: bytes) -> Iterator[object]:
    """They are few, so the summary has them all."""
    reading = Reading()
    gold = read_answers(data, options, kind, reading)
    yield Summary(reading.notes, reading.left_out, gold=gold)


def candidate_rows(options: CandidateOptions, data: bytes) -> Iterator[object]:
    """Pairs of a line and a `Content`."""
    reading = Reading()
    yield from read_candidates(data, options, reading)
    yield Summary(reading.notes, reading.left_out)


def vote_batches(
    options: VoteOptions, kind: Kind, labelers: Sequence[str], data: bytes
) -> Iterator[object]:
    """Dictionaries from an item to all its votes."""
    scale = kind if isinstance(kind, Numbers) else None
    votes = read_votes(data, options, kind.labels, labelers, scale)
    batch: dict[str, dict[str, str]] = {}
    size = 0
    for item, cast in votes.by_item.items():
        batch[storable(item)] = cast
        size += len(cast)
        if size >= 2 * _BATCH_ROWS:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch
    yield Summary(votes.notes, votes.left_out)


def too_costly() -> TooLarge:
    memory, minutes = limits.FILE_MEMORY_BYTES // 2**30, limits.FILE_SECONDS // 60
    detail = f"The file could not be read within {memory} GiB and {minutes} minutes."
    return TooLarge("file_too_large", f"{detail} Split it, or save it as CSV.")


def refuse(output: IO[bytes], refusal: Refusal) -> None:
    output.seek(0)
    output.truncate()
    pickle.dump(refusal, output)


def main() -> None:
    give_way()
    if sys.platform == "linux":
        import resource

        for what, most in (
            (resource.RLIMIT_DATA, limits.FILE_MEMORY_BYTES),
            (resource.RLIMIT_FSIZE, limits.FILE_ROWS_BYTES),
        ):
            hard = resource.getrlimit(what)[1]
            resource.setrlimit(what, (most if hard < 0 else min(most, hard), hard))
    # Nothing here makes cycles, and the process ends with its file.
    gc.disable()
    try:
        _run(sys.stdin.buffer, sys.stdout.buffer)
        sys.stdout.flush()
    except OSError as error:
        if error.errno in NO_ROOM:
            os._exit(error.errno)
        raise


def _run(source: IO[bytes], output: IO[bytes]) -> None:
    job, data = pickle.load(source), source.read()
    try:
        if data.count(b"\n") > limits.FILE_LINES:
            detail = f"The file has more than {limits.FILE_LINES:,} lines."
            raise TooLarge("file_too_large", detail)
        for part in job(data):
            pickle.dump(part, output)
    except (Refusal, MemoryError) as error:
        refuse(output, error if isinstance(error, Refusal) else too_costly())
