"""Creating, reading and changing projects."""

from datetime import UTC, datetime
from typing import Any

from pydantic import ValidationError
from sqlalchemy import Connection

from crowdsense.broker import audits, budget, catching_up, progress, views
from crowdsense.broker.gold import pausing, scoring
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Conflict, Invalid
from crowdsense.schemas.fields import first_error
from crowdsense.schemas.pages import Page
from crowdsense.schemas.projects import (
    CLEARABLE,
    NewProject,
    Project,
    ProjectChange,
    ProjectSettings,
    Totals,
)
from crowdsense.store import changes, load, purge


def create(connection: Connection, new: NewProject) -> Project:
    if purge.hidden(connection, new.id):
        detail = f"The project {new.id!r} is still being deleted. Its id is free once that is done."
        raise Conflict("project_exists", detail, "id")
    now = datetime.now(UTC)
    created = changes.insert_project(
        connection,
        name=new.id,
        settings=new.model_dump(mode="json", exclude={"id"}),
        totals=dict.fromkeys(Totals.model_fields, 0),
        last_item=0,
        last_event=0,
        created_at=now,
        changed_at=now,
    )
    if not created:
        raise Conflict("project_exists", f"There is already a project {new.id!r}.", "id")
    space = catching_up.enter(connection, new.id, None, lock=True)
    space.record("project.created")
    space.flush()
    return views.project(space.project)


def read(connection: Connection, name: str) -> Project:
    return views.project(load.project(connection, name))


def page(connection: Connection, only: str | None, after: int, limit: int) -> Page[Project]:
    return views.page(load.project_page(connection, only, after, limit + 1), limit, views.project)


def change(space: Workspace, wanted: ProjectChange) -> Project:
    old = space.project.settings
    given = wanted.model_dump(mode="json", exclude_unset=True)
    for field, value in given.items():
        if value is None and field not in CLEARABLE:
            raise Invalid(field, f"{field} cannot be null. Leave it out to keep its value.")
    if wanted.scale:
        # As JSON, NaN would have become null.
        given["scale"] = wanted.scale
    new, before = _merged(old, given), space.rules.kind
    if removed := set(old["labels"]) - set(new["labels"]):
        detail = f"The label {min(removed)!r} cannot be removed, since votes may carry it."
        raise Invalid("labels", detail)
    if (was := old["scale"]) and (
        new["scale"]["min"] > was["min"] or new["scale"]["max"] < was["max"]
    ):
        raise Invalid("scale", "The range cannot be narrowed, since votes may lie anywhere in it.")
    budget.check(space, wanted.budget)
    if changed := [field for field in new if new[field] != old[field]]:
        space.project.settings = new
        changes.write_settings(space.connection, space.project)
        space.record("project.changed", changed=changed)
        if set(new["labels"]) != set(old["labels"]) or "scale" in changed:
            space.outdate_model()
        if old["paused"] and not new["paused"]:
            space.project.resumed_at = space.now
        space.read_settings()
        # The timeouts may be shorter now.
        space.expect(space.now)
        budget.enforce(space)
        if "threshold" in changed:
            # Their panels would judge by another rule than the decisions did.
            for item in [item for item in space.open.values() if item.under_audit()]:
                audits.drop(space, item)
        if "scale" in changed:
            scoring.rescore(space, before)
        pausing.review(space, space.roster.by_id)
        if {"policy", "threshold", "scale"}.intersection(changed):
            for item in [item for item in space.wanting.values() if not item.under_audit()]:
                progress.rethink(space, item)
        progress.reconsider(space)
    return views.project(space.project)


def _merged(old: dict[str, Any], given: dict[str, Any]) -> dict[str, Any]:
    new, policy = old | given, given.get("policy", {})
    if policy.get("name", old["policy"]["name"]) == old["policy"]["name"]:
        new["policy"] = old["policy"] | policy
    if old["scale"]:
        new["scale"] = old["scale"] | given.get("scale", {})
    try:
        return ProjectSettings.model_validate(new).model_dump(mode="json")
    except ValidationError as error:
        field, message = first_error(error)
        raise Invalid(field, f"{field}: {message}.") from None
