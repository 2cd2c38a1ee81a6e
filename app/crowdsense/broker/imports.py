"""Importing a file into a project.

The whole file is read and checked before any of it is stored, so a refusal has stored nothing.
Storing then goes a batch at a time, and votes get their turn in between.
"""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from itertools import batched, compress
from time import monotonic
from typing import IO, Any

from pydantic_core import from_json

from crowdsense.broker import items, jobs, reader, warm_up
from crowdsense.broker.deletion import only_in
from crowdsense.broker.dispatch import Dispatcher
from crowdsense.broker.gold import imported
from crowdsense.broker.pairs import candidates
from crowdsense.broker.rules import rules_of
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Conflict, Invalid, Refusal, Unavailable
from crowdsense.files.answers import Known
from crowdsense.files.faults import Faults
from crowdsense.schemas.content import Content
from crowdsense.schemas.files import (
    CandidateOptions,
    CandidatesImported,
    GoldImported,
    GoldOptions,
    ItemOptions,
    ItemsImported,
    VoteOptions,
    VotesImported,
)
from crowdsense.schemas.ranking import Candidate, Contest
from crowdsense.store import load, pairs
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
        with _storing_nothing():
            for part in jobs.parts(self._file):
                if isinstance(part, reader.Summary):
                    self.summary = part
                    return
                yield part

    def whole(self) -> tuple[list[Any], reader.Summary]:
        return [*self], self.summary


class Importer:
    def __init__(self, dispatcher: Dispatcher) -> None:
        self._dispatcher = dispatcher
        self._readers = asyncio.Semaphore(_READERS)

    async def items(
        self, name: str, upload: AsyncIterator[bytes], options: ItemOptions
    ) -> ItemsRead:
        kind = rules_of(project := await self._project(name)).kind
        async with self._read(partial(reader.item_batches, options, kind), upload) as batches:
            project, faults = await self._again(project), Faults()
            new_rows = await self._new_rows(project, batches, faults)
            gold = batches.summary.gold
            with _storing_nothing():
                if gold:
                    await self._dispatcher.read(partial(imported.check_new, project, gold, faults))
                faults.refuse_if_any()
            created = existing = 0
            for batch, wanted in zip(batches, new_rows, strict=True):
                existing += len(batch)
                for rows in self._portions(compress(batch, wanted), len(batch)):
                    fresh = [Content._make(row[1:]) for row in rows]
                    store = partial(_store, fresh, gold, project.last_item + created)
                    with _telling(f"The items before line {rows[0][0]} are stored."):
                        created += await self._store_portion(project, store)
        summary = batches.summary
        existing += summary.left_out["repeated"] - created
        return ItemsRead(
            created=created, existing=existing, notes=summary.notes, fields=[*summary.fields]
        )

    async def _new_rows(self, project: Project, batches: _Batches, faults: Faults) -> list[bytes]:
        """For each batch, which of its rows the project lacks. An id that is taken is a fault."""
        new_rows = []
        for batch in batches:
            if not project.last_item:
                new_rows.append(b"\1" * len(batch))
                # With no query to wait for, this loop would keep other requests waiting.
                await asyncio.sleep(0)
                continue
            names = [row[1] for row in batch]
            query = partial(load.fingerprints, project=project.id, names=names)
            known = await self._dispatcher.read(query)
            for line, name, _, _, fingerprint, *_ in batch:
                if known.get(name, fingerprint) != fingerprint:
                    faults.add(line, items.taken(name))
            new_rows.append(bytes(name not in known for name in names))
        return new_rows

    async def gold(
        self, name: str, upload: AsyncIterator[bytes], options: GoldOptions
    ) -> GoldImported:
        kind = rules_of(project := await self._project(name)).kind
        async with self._read(partial(reader.gold_answers, options, kind), upload) as batches:
            summary = batches.whole()[1]
        await self._again(project)
        with _storing_nothing():
            parts = await self._dispatcher.read(partial(imported.changes, name, summary.gold))
        done = Counter[str]()
        for part in parts:
            with _telling(f"{done.total():,} answers are stored."):
                done += await self._dispatcher.submit(
                    name, only_in(project, partial(imported.give, part))
                )
        return GoldImported(
            created=done["created"],
            corrected=done["corrected"],
            existing=len(summary.gold) - done.total(),
            notes=summary.notes,
        )

    async def candidates(
        self, name: str, upload: AsyncIterator[bytes], options: CandidateOptions
    ) -> CandidatesImported:
        candidates.require_pairs(rules_of(project := await self._project(name)))
        async with self._read(partial(reader.candidate_rows, options), upload) as batches:
            rows, summary = batches.whole()
        with _storing_nothing():
            add = partial(_list_candidates, rows, options.comparisons)
            contest, created = await self._dispatcher.submit(name, only_in(project, add))
        existing = len(rows) + summary.left_out["repeated"] - created
        return CandidatesImported(
            **dict(contest), created=created, existing=existing, notes=summary.notes
        )

    async def votes(
        self, name: str, upload: AsyncIterator[bytes], options: VoteOptions
    ) -> VotesImported:
        project = await self._project(name)
        roster = await self._dispatcher.read(partial(load.labeler_page, project=project.id))
        names = [labeler.name for labeler in roster]
        job = partial(reader.vote_batches, options, rules_of(project).kind, names)
        total = warm_up.Warmed()
        async with self._read(job, upload) as batches:
            for batch in batches:
                for part in self._portions(batch.items(), len(batch)):
                    with _telling(f"{total.created:,} new votes are stored."):
                        add = partial(warm_up.add_past_votes, batch=dict(part))
                        total.add(await self._store_portion(project, add))
        return VotesImported(
            created=total.created,
            existing=total.existing,
            left_out=batches.summary.left_out,
            labelers_warmed=len(total.labelers),
            labelers_unknown=len(total.unknown),
            notes=[*batches.summary.notes, *total.notes()],
        )

    def _portions[T](self, rows: Iterable[T], most: int) -> Iterator[tuple[T, ...]]:
        return batched(rows, self._dispatcher.fairness.portion(most), strict=False)

    async def _store_portion[T](self, project: Project, store: Callable[[Workspace], T]) -> T:
        began = monotonic()
        stored = await self._dispatcher.submit(project.name, only_in(project, store))
        await self._dispatcher.fairness.rest(began)
        return stored

    async def _project(self, name: str) -> Project:
        return await self._dispatcher.read(partial(load.project, name=name))

    async def _again(self, project: Project) -> Project:
        return await self._dispatcher.read(partial(load.project_again, earlier=project))

    @asynccontextmanager
    async def _read(self, job: jobs.Job, upload: AsyncIterator[bytes]) -> AsyncIterator[_Batches]:
        async with jobs.run(job, upload, self._readers) as output:
            yield _Batches(output)


def _store(
    fresh: list[Content], gold: Mapping[str, Known], last_item: int, space: Workspace
) -> int:
    """The ids were free, and still are unless somebody else has posted items since."""
    if gold:
        fresh = [imported.with_answer(space, new, gold) for new in fresh]
    if space.project.last_item == last_item:
        return items.add(space, fresh)
    return items.store(space, fresh, "{}")


def _list_candidates(
    rows: Sequence[tuple[int, Content]], comparisons: int | None, space: Workspace
) -> tuple[Contest, int]:
    """Also returns how many were new."""
    known, faults = pairs.listed(space.connection, space.project.id), Faults()
    for line, new in rows:
        if known.get(new.name, new.fingerprint) != new.fingerprint:
            faults.add(line, f"The id {new.name!r} is already a candidate, with another payload.")
    faults.refuse_if_any()
    fresh = [
        Candidate.model_construct(id=new.name, payload=from_json(new.payload))
        for _, new in rows
        if new.name not in known
    ]
    return candidates.add(space, fresh, comparisons), len(fresh)


@contextmanager
def _storing_nothing() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.detail += " Nothing was stored."
        raise


@contextmanager
def _telling(stored: str) -> Iterator[None]:
    """Say how far an import got, if storing breaks off."""
    try:
        yield
    except (Unavailable, *OUTAGES) as error:
        detail = f"The import broke off. {stored} Send the file again to store the rest."
        raise Unavailable("import_interrupted", detail) from error
    except (Conflict, Invalid) as refusal:
        if refusal.code == "item_conflict":
            detail = f"While this import ran, another request took one of its ids. {stored}"
            raise Conflict("item_conflict", detail) from None
        refusal.detail = f"The project changed while this import ran. {refusal.detail} {stored}"
        raise
