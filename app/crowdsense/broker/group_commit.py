"""One transaction for many commands.

Every vote of a project updates the same few labelers, so its writes are serial whatever we do.
What can be shared is the lock, the statements and the wait for the disk.

A command raises a `Refusal` only with no change half made, so the others in its group go on. Any
other exception may have left the workspace half changed: the group is rolled back and each
command is run again alone, so that only the faulty one fails.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import Any

from crowdsense import metrics
from crowdsense.broker import catching_up
from crowdsense.broker.workspace import NeedsLock, Workspace
from crowdsense.errors import Refusal
from crowdsense.store.database import OUTAGES, Database


@dataclass(frozen=True, slots=True)
class Command[T]:
    run: Callable[[Workspace], T]
    # The item that `run` will look for, so that the group can load all of them in one query.
    item: str | None = None
    writes: bool = True


@dataclass(frozen=True, slots=True)
class Outcome:
    # For each command, what it returned or the exception to raise.
    results: list[Any]
    # None after a failure, since memory may then differ from the database.
    space: Workspace | None
    voted: bool = False


def any_writes(commands: Sequence[Command[Any]]) -> bool:
    """A group that only reads needs no lock and no wait for the disk, just a snapshot."""
    return any(command.writes for command in commands)


def commit_group(
    database: Database,
    project: str,
    earlier: Workspace | None,
    commands: Sequence[Command[Any]],
    writing: Callable[[], object] | None = None,
) -> Outcome:
    """`writing` is called once the commands have run, and the rest is up to the database."""
    writes, began = any_writes(commands), perf_counter()
    try:
        with (database.writer if writes else database.reader).begin() as connection:
            space = catching_up.enter(connection, project, earlier, lock=writes)
            space.prefetch(command.item for command in commands if command.item is not None)
            results = [_attempt(command, space) for command in commands]
            if writing:
                writing()
            space.flush()
        _count(space, len(commands), perf_counter() - began)
        return Outcome(results, space, "vote.cast" in space.recorded)
    except Exception as error:
        if len(commands) <= 1 or isinstance(error, (Refusal, *OUTAGES)):
            return Outcome([error] * len(commands), None)
    alone = [commit_group(database, project, None, [command]) for command in commands]
    return Outcome([outcome.results[0] for outcome in alone], None)


def _count(space: Workspace, commands: int, seconds: float) -> None:
    if space.recorded:
        metrics.GROUP_SIZE.observe(commands)
        metrics.GROUP_SECONDS.observe(seconds)
        for kind, count in Counter(space.recorded).items():
            metrics.EVENTS.labels(kind).inc(count)


def _attempt(command: Command[Any], space: Workspace) -> Any:
    try:
        return command.run(space)
    except (Refusal, NeedsLock) as refusal:
        return refusal
