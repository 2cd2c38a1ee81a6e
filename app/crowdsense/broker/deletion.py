"""Deleting a project.

One short transaction hides it, and with it its tokens, sessions, invitations and webhooks. The
watchers then remove its rows a batch at a time. Its name stays taken until the last of them goes.
"""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from time import monotonic

from sqlalchemy import Connection

from crowdsense.broker import views
from crowdsense.broker.access import TRUST_SECONDS
from crowdsense.broker.dispatch import Dispatcher
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import NotFound
from crowdsense.schemas.projects import Project
from crowdsense.store import purge, records

LOOK_SECONDS = 0.1
# Rows can be tiny or have megabytes of payload, so a batch is sized by the time that the last took.
_BATCH_SECONDS = 0.05
_FEWEST_ROWS, _MOST_ROWS = 50, 10_000


async def delete(dispatcher: Dispatcher, name: str) -> Project:
    """Returns it as it last stood, once all of it is gone."""
    project = await dispatcher.write(partial(hide, name=name))
    look = partial(purge.hidden, name=name)
    # It may be another process that finishes, so only the database can tell.
    while (left := await dispatcher.read(look)) and left.id == project.id:  # noqa: ASYNC110
        await asyncio.sleep(LOOK_SECONDS)
    return views.project(project)


def hide(connection: Connection, name: str) -> records.Project:
    purge.hide(connection, name, datetime.now(UTC))
    if (project := purge.hidden(connection, name)) is None:
        raise NotFound("project", name)
    return project


async def remove_rows(dispatcher: Dispatcher, name: str) -> None:
    """If the project is hidden. Any number of processes can be at this."""
    if (project := await dispatcher.read(partial(purge.hidden, name=name))) is None:
        return
    # Processes remember tokens by their project's name, so it must not be free before they forget.
    await asyncio.sleep(TRUST_SECONDS)
    for stage in purge.STAGES:
        below, rows = None, _FEWEST_ROWS
        while True:
            began = monotonic()
            below = await dispatcher.write(
                partial(purge.delete_some, project=project.id, stage=stage, below=below, limit=rows)
            )
            if below is None:
                break
            took = monotonic() - began
            rows = rows * 2 if took < _BATCH_SECONDS else rows * 2 // 3
            rows = min(max(rows, _FEWEST_ROWS), _MOST_ROWS)
            # Another process on a SQLite file gets the lock only if it finds it free.
            await asyncio.sleep(min(took, _BATCH_SECONDS) / 2)


def only_in[T](
    project: records.Project, command: Callable[[Workspace], T]
) -> Callable[[Workspace], T]:
    """For long work, during which the project may be deleted and its name given to another."""

    def run(space: Workspace) -> T:
        if space.project.id != project.id:
            raise NotFound("project", project.name)
        return command(space)

    return run
