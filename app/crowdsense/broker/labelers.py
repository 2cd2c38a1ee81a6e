"""Adding, reading and changing labelers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sqlalchemy import Connection

from crowdsense.broker import backlog, progress, silence, tokens, views
from crowdsense.broker.rules import rules_of, stored_model
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Conflict, Invalid
from crowdsense.schemas.labelers import AddedLabeler, Labeler, LabelerChange, NewLabeler
from crowdsense.schemas.pages import Page
from crowdsense.store import load, past_votes, records


def add(space: Workspace, new: NewLabeler) -> AddedLabeler:
    if new.id in space.roster.by_name:
        detail = f"There is already a labeler {new.id!r}. POST /v1/tokens gives them a new token."
        raise Conflict("labeler_exists", detail, "id")
    labeler = enrol(space, new)
    if labeler.price is not None and space.rules.fitter:
        space.brief_policy()
    backlog.release(space, labeler.name)
    _, token = tokens.mint(space.connection, "labeler", space.project.id, labeler.id, None)
    progress.reconsider(space)
    return AddedLabeler(**dict(_view(space, labeler)), token=token)


def enrol(space: Workspace, new: NewLabeler) -> records.Labeler:
    a, c = past_votes.counts(space.connection, space.project.id, new.id)
    labeler = records.Labeler(
        len(space.roster.by_id) + 1, new.id, a, c, True, new.price, new.max_open_asks
    )
    space.put_labelers(labeler)
    space.record("labeler.added", labeler=labeler.id)
    if c:
        space.outdate_model()
    return labeler


def read(space: Workspace, name: str) -> Labeler:
    return _view(space, space.roster.require(name))


def page(connection: Connection, project_name: str, after: int, limit: int) -> Page[Labeler]:
    project = load.project(connection, project_name)
    rows = load.labeler_page(connection, project.id, after, limit + 1)
    return views.page(rows, limit, viewer(connection, project))


def viewer(
    connection: Connection, project: records.Project
) -> Callable[[records.Labeler], Labeler]:
    """For a reader who has no workspace."""
    rules = rules_of(project)
    return partial(views.labeler, rules=rules, model=stored_model(connection, project, rules))


def change(space: Workspace, name: str, wanted: LabelerChange) -> Labeler:
    labeler = space.roster.require(name)
    old: dict[str, Any] = {field: getattr(labeler, field) for field in LabelerChange.model_fields}
    new = old | wanted.model_dump(exclude_unset=True)
    if new["active"] is None:
        raise Invalid("active", "active cannot be null. Leave it out to keep its value.")
    # An admin's word on a paused labeler stands, whatever becomes of their score.
    takes_over = labeler.paused and "active" in wanted.model_fields_set
    if new != old or takes_over:
        if new["active"] and not labeler.active:
            if labeler.being_voided:
                raise Conflict("ban_under_way", f"The votes of {name!r} are still being voided.")
            if labeler.erasure:
                raise Conflict("erasure_under_way", "This labeler's id is still being erased.")
            let_back(space, labeler)
        if takes_over:
            labeler.paused, labeler.gold_forgiven = False, labeler.gold_votes
        vars(labeler).update(new)
        space.put_labelers(labeler)
        space.brief_policy()
        space.record("labeler.changed", labeler=labeler.id)
        progress.reconsider(space)
    return _view(space, labeler)


def let_back(space: Workspace, labeler: records.Labeler) -> None:
    """Just before they are made active again."""
    backlog.release(space, backlog.REACTIVATION)
    labeler.away, labeler.ban = False, None
    silence.reset(labeler)


def _view(space: Workspace, labeler: records.Labeler) -> Labeler:
    return views.labeler(labeler, space.rules, space.model)
