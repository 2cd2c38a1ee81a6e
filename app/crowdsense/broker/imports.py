"""Importing a file into a project.

The whole file is read and checked before any of it is stored, so a refusal has stored nothing.
Storing then goes a batch at a time, and votes get their turn in between.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from itertools import compress
from typing import IO, Any

from crowdsense.broker import items, jobs, reader, warm_up
from crowdsense.broker.dispatch import Dispatcher
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import BadFile, Conflict, Refusal, Unavailable
from crowdsense.files.faults import Faults
from crowdsense.schemas.content import Content
from crowdsense.schemas.files import ItemOptions, ItemsImported, VoteOptions, VotesImported
from crowdsense.store import load
from crowdsense.store.database import OUTAGES
from crowdsense.store.records import Project

_READERS = 2


class ItemsRead(ItemsImported):
    """With what only the dashboard shows: the names of the first payloads' fields."""

    fields: list[str]


class _Batches:
    """The reader's output. `summary` is there once the batches have been gone through."""

    summary: reader.Summary

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def __iter__(self) -> Iterator[Any]:
        try:
            for part in jobs.parts(self._file):
                if isinstance(part, reader.Summary):
                    self.summary = part
                    return
                yield part
        except Refusal as refusal:
            raise _nothing_stored(refusal) from None


class Importer:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._readers = asyncio.Semaphore(_READERS)

    async def items(
        self, name: str, upload: AsyncIterator[bytes], options: ItemOptions
    ) -> ItemsRead:
        await self._dispatcher.read(partial(load.project, name=name))
        async with self._read(partial(reader.item_batches, options), upload) as batches:
            project = await self._dispatcher.read(partial(load.project, name=name))
            new_rows = await self._new_rows(project, batches)
            created = existing = 0
            for number, batch in enumerate(batches):
                rows = compress(batch, new_rows[number]) if new_rows else batch
                fresh = [Content._make(row[1:]) for row in rows]
                existing += len(batch)
                if fresh:
                    store = partial(_store, fresh, project.last_item + created)
                    with _telling(f"The items before line {batch[0][0]} are stored."):
                        created += await self._dispatcher.submit(name, store)
        summary = batches.summary
        existing += summary.left_out["repeated"] - created
        return ItemsRead(
            created=created, existing=existing, notes=summary.notes, fields=[*summary.fields]
        )

    async def _new_rows(self, project: Project, batches: _Batches) -> list[bytes]:
        """For each batch, which of its rows the project lacks. An id that is taken is refused."""
        new_rows, faults = [], Faults()
        for batch in batches if project.last_item else ():
            names = [row[1] for row in batch]
            query = partial(load.fingerprints, project=project.id, names=names)
            known = await self._dispatcher.read(query)
            for line, name, _, _, fingerprint, *_ in batch:
                if known.get(name, fingerprint) != fingerprint:
                    faults.add(line, items.taken(name))
            new_rows.append(bytes(name not in known for name in names))
        try:
            faults.refuse_if_any()
        except BadFile as error:
            raise _nothing_stored(error) from None
        return new_rows

    async def votes(
        self, name: str, upload: AsyncIterator[bytes], options: VoteOptions
    ) -> VotesImported:
        project = await self._dispatcher.read(partial(load.project, name=name))
        roster = await self._dispatcher.read(partial(load.labeler_page, project=project.id))
        names = [labeler.name for labeler in roster]
        job = partial(reader.vote_batches, options, project.settings["labels"], names)
        total = warm_up.Warmed()
        async with self._read(job, upload) as batches:
            for batch in batches:
                with _telling(f"{total.created:,} new votes are stored."):
                    add = partial(warm_up.add_past_votes, batch=batch)
                    total.add(await self._dispatcher.submit(name, add))
        return VotesImported(
            created=total.created,
            existing=total.existing,
            left_out=batches.summary.left_out,
            labelers_warmed=len(total.labelers),
            labelers_unknown=len(total.unknown),
            notes=[*batches.summary.notes, *total.notes()],
        )

    @asynccontextmanager
    async def _read(self, job: jobs.Job, upload: AsyncIterator[bytes]) -> AsyncIterator[_Batches]:
        async with jobs.run(job, upload, self._readers) as output:
            yield _Batches(output)


def _store(fresh: list[Content], last_item: int, space: Workspace) -> int:
    """The ids were free, and still are unless somebody else has posted items since."""
    if space.project.last_item == last_item:
        return items.add(space, fresh)
    return items.store(space, fresh, "{}")


def _nothing_stored(refusal: Refusal) -> Refusal:
    refusal.detail += " Nothing was stored."
    return refusal


@contextmanager
def _telling(stored: str) -> Iterator[None]:
    """Say how far an import got, if storing breaks off."""
    try:
        yield
    except Conflict:
        detail = f"While this import ran, another request took one of its ids. {stored}"
        raise Conflict("item_conflict", detail) from None
    except (Unavailable, *OUTAGES) as error:
        detail = f"The import broke off. {stored} Send the file again to store the rest."
        raise Unavailable("import_interrupted", detail) from error
