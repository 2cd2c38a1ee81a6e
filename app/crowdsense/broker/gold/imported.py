"""Known answers from a file: checked against the project first, and then stored in batches."""

from collections import Counter
from collections.abc import Mapping, Sequence

from sqlalchemy import Connection

from crowdsense.broker import corrections, items, progress
from crowdsense.broker.gold import answers, pausing
from crowdsense.broker.workspace import Workspace
from crowdsense.files.answers import Known
from crowdsense.files.faults import Faults, shown
from crowdsense.schemas.content import Content
from crowdsense.store import gold, load
from crowdsense.store.records import Project

# Each is loaded with all its votes, and a batch holds the project's lock.
_ITEMS_AT_ONCE = 100


def check_new(
    project: Project, given: Mapping[str, Known], faults: Faults, connection: Connection
) -> None:
    """For a file of items, which can make gold items and cannot change any."""
    there, now = load.fingerprints(connection, project.id, given), _now(connection, project)
    others = [name for name in given if name in there and now.get(name) != given[name].answer]
    for names in _in_batches(others):
        for item in sorted(load.items_named(connection, project.id, names), key=lambda i: i.id):
            if given[item.name].answer not in answers.ever(item):
                faults.add(given[item.name].line, items.other_gold(item.name))
    answers.require_room(project, len(given) - len(there))


def with_answer(space: Workspace, new: Content, given: Mapping[str, Known]) -> Content:
    if new.name not in given:
        return new
    return new._replace(gold=_still_allowed(space, given[new.name].answer))


def changes(name: str, given: Mapping[str, Known], connection: Connection) -> list[dict[str, str]]:
    """For a file of answers: the batches for `give`, without what is so already."""
    project, faults = load.project(connection, name), Faults()
    there, now = load.fingerprints(connection, project.id, given), _now(connection, project)
    for item, known in given.items():
        if item not in there:
            faults.add(known.line, f"There is no item {shown(item)}.")
    faults.refuse_if_any()
    answers.require_room(project, len(given.keys() - now.keys()))
    others = [item for item in given if now.get(item) != given[item].answer]
    return [{item: given[item].answer for item in names} for names in _in_batches(others)]


def give(batch: Mapping[str, str], space: Workspace) -> Counter[str]:
    """How many were `created`, and how many `corrected`."""
    space.prefetch(batch)
    wanted = [(items.require(space, name), _still_allowed(space, batch[name])) for name in batch]
    answers.require_room(space.project, sum(item.gold is None for item, _ in wanted))
    done = Counter[str]()
    for item, answer in wanted:
        outcome = "created" if item.gold is None else "corrected"
        done[outcome] += corrections.set_gold(space, item, answer)
    pausing.review(space, sorted({voter for item, _ in wanted for voter in item.answers()}))
    progress.move_on(space)
    return done


def _still_allowed(space: Workspace, answer: str) -> str:
    """The labels or the scale may have changed since the file was read."""
    return space.rules.read(answer, "gold", vote=False)


def _now(connection: Connection, project: Project) -> dict[str, str]:
    return {name: answer for _, name, _, answer in gold.every_item(connection, project.id)}


def _in_batches(names: Sequence[str]) -> list[list[str]]:
    return [[*names[at : at + _ITEMS_AT_ONCE]] for at in range(0, len(names), _ITEMS_AT_ONCE)]
