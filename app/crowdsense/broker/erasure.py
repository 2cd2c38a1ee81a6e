"""Replacing a labeler's id with a pseudonym.

Their own row takes the pseudonym at once. The old name may be on a million items, so the rest is
done a step at a time by the sweep, in whichever process. Until the last step the row also keeps the
old name, and the roster knows them by both: no item waits for either, and nobody else can take it.
"""

import asyncio
import re
import secrets
from collections.abc import Iterable, Set
from datetime import UTC, datetime
from functools import partial

from pydantic_core import from_json
from sqlalchemy import Connection

from crowdsense.broker import items, labelers, progress
from crowdsense.broker.access import TRUST_SECONDS
from crowdsense.broker.deletion import LOOK_SECONDS
from crowdsense.broker.dispatch import Dispatcher
from crowdsense.broker.gold import answers
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import NotFound
from crowdsense.schemas import labelers as schemas
from crowdsense.schemas.content import content_of
from crowdsense.store import load, mentions, past_votes
from crowdsense.store.records import ERASED, Erasure, Labeler

# The most that one step looks through, and the most that it changes.
_EVENTS, _ITEMS = 20_000, 2_000
_PAST_VOTES, _CROWDS = 2_000, 500
# What continues a word. The scripts that are left out have no spaces between their words.
_JOINED = r"[^\W\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7af]"


async def erase(dispatcher: Dispatcher, project: str, name: str) -> schemas.Labeler:
    """Returns the labeler under their pseudonym, once the old name is gone."""
    try:
        number = await dispatcher.submit(project, partial(begin, name=name))
    except NotFound:
        if not await dispatcher.read(partial(_is_named, project_name=project, name=name)):
            raise
        number = await dispatcher.submit(project, partial(begin, name=name, named=True))
    look = partial(_erased, number=number)
    while (done := await dispatcher.look(project, look)) is None:  # noqa: ASYNC110
        await asyncio.sleep(LOOK_SECONDS)
    return done


def _is_named(connection: Connection, project_name: str, name: str) -> bool:
    """Whether past votes or an item's own crowd have the name, registered or not."""
    project = load.project(connection, project_name).id
    voted = mentions.past(connection, project, name, 1)
    return bool(voted) or mentions.in_any_crowd(connection, project, name)


def begin(space: Workspace, name: str, named: bool = False) -> int:
    """Returns their number. A name that is only `named` becomes a labeler, to hold the progress."""
    pseudonym = f"{ERASED}{secrets.token_hex(8)}"
    if named and name not in space.roster.by_name:
        labeler = labelers.enrol(space, schemas.NewLabeler(id=name))
    else:
        labeler = space.roster.require(name)
    if labeler.erasure is None:
        labeler.erasure = Erasure(name=labeler.name, event=0, item=0, free_at=None)
        labeler.name, labeler.active, labeler.paused = pseudonym, False, False
        mentions.retire_tokens(space.connection, space.project.id, labeler.id, space.now)
        _save(space, labeler)
        space.brief_policy()
        progress.reconsider(space)
        space.expect(space.now)
    return labeler.id


def go_on(space: Workspace) -> None:
    """Take one step of the first unfinished erasure that has one to take."""
    for labeler in space.roster.by_id.values():
        if labeler.erasure and _step(space, labeler, labeler.erasure):
            space.expect(space.now)
            return


def _erased(space: Workspace, number: int) -> schemas.Labeler | None:
    labeler = space.roster.by_id[number]
    return None if labeler.erasure else labelers.read(space, labeler.name)


def _step(space: Workspace, labeler: Labeler, erasure: Erasure) -> bool:
    """Past votes and items can arrive meanwhile, so the last step is one that leaves neither."""
    space.flush()
    connection, project, now = space.connection, space.project, space.now.timestamp()
    rewrite = _rewriter(erasure["name"], labeler.name, space.roster.by_name)
    if (free_at := erasure["free_at"]) is None:
        # Processes remember tokens by their labeler's name, so it stays taken until they forget.
        erasure["free_at"] = now + 2 * TRUST_SECONDS
    elif votes := mentions.past(connection, project.id, erasure["name"], _PAST_VOTES):
        for vote in votes:
            vote.labeler = labeler.name
        past_votes.rescore(connection, project.id, votes)
    elif (after := erasure["event"]) + _EVENTS < project.last_event:
        erasure["event"] += _EVENTS
        mentions.rewrite_events(connection, project.id, rewrite, after, erasure["event"])
    elif now < free_at and erasure["item"] == project.last_item:
        space.expect(datetime.fromtimestamp(free_at, UTC))
        return False
    else:
        _rewrite_items(space, labeler, erasure, rewrite)
        if now >= free_at and erasure["item"] == project.last_item:
            mentions.rewrite_events(connection, project.id, rewrite, after, project.last_event)
            mentions.rewrite_admin_notes(connection, project.id, rewrite)
            del space.roster.by_name[erasure["name"]]
            labeler.erasure = None
            space.record("labeler.erased", labeler=labeler.id)
    _save(space, labeler)
    return True


def _rewrite_items(
    space: Workspace, labeler: Labeler, erasure: Erasure, rewrite: mentions.Rewrite
) -> None:
    connection, project, name = space.connection, space.project.id, erasure["name"]
    after = erasure["item"]
    until = min(after + _ITEMS, space.project.last_item)
    rows = mentions.crowds(connection, project, name, after, until, _CROWDS + 1)
    payloads = items.payloads_of_page(connection, project, rows[:_CROWDS])
    if len(payloads) < len(rows):
        until = rows[len(payloads)].id - 1
    changed = []
    for row in rows[: len(payloads)]:
        crowd = [*dict.fromkeys(labeler.name if each == name else each for each in row.crowd)]
        # The old fingerprint would confirm a guess at the name.
        fingerprint = content_of("", from_json(payloads[row.id]), crowd).fingerprint
        waits_for = None if row.waits_for == name else row.waits_for
        changed.append(
            {"id": row.id, "crowd": crowd, "fingerprint": fingerprint, "waits_for": waits_for}
        )
    mentions.write_crowds(connection, project, changed)
    noted = mentions.rewrite_item_notes(connection, project, rewrite, after, until)
    _reload(space, payloads.keys() | noted)
    erasure["item"] = until


def _reload(space: Workspace, changed: Set[int]) -> None:
    """Bring memory in line with the items, here and, by their events, in other processes."""
    if not changed:
        return
    held = {item.id for item in space.held()} & changed
    gold = mentions.gold_among(space.connection, space.project.id, [*changed])
    fresh = load.items_numbered(space.connection, space.project.id, [*held | gold])
    space.let_go(held)
    space.hold(item for item in fresh if item.id in held)
    for item in fresh:
        space.record("item.changed", item)
    if gold:
        space.bank = None
        answers.announce(space)
    space.rewind()


def _save(space: Workspace, labeler: Labeler) -> None:
    """Its event also has other processes forget the front of the queue."""
    space.put_labelers(labeler)
    space.record("labeler.changed", labeler=labeler.id)
    space.flush()
    mentions.write_labeler(space.connection, space.project.id, labeler)


def _rewriter(name: str, pseudonym: str, others: Iterable[str] = ()) -> mentions.Rewrite:
    """As a whole word, so that erasing `judge-1` spares `judge-10` and `judge-1-b`.

    Another labeler's id, such as `ann.lee` beside `ann`, stays too, or it would give the name away.
    """
    longer = [each for each in others if len(each) > len(name) and name.lower() in each.lower()]
    spared = "".join(f"{re.escape(each)}|" for each in sorted(longer, key=len, reverse=True))
    word = rf"(?<!{_JOINED})(?<!{_JOINED}-)(?:{spared}({re.escape(name)}))(?!-?{_JOINED})"
    pattern = re.compile(word, re.IGNORECASE)
    return partial(pattern.sub, lambda found: pseudonym if found[1] else found[0])
