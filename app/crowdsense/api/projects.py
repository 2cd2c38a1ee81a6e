from crowdsense.api.openapi import errors
from crowdsense.api.paging import DEFAULT_LIMIT, Cursor, Limit, after
from crowdsense.api.route import Call, PathId, allow, guarded_router
from crowdsense.broker import deletion, projects, stats
from crowdsense.schemas.pages import Page
from crowdsense.schemas.projects import NewProject, Project, ProjectChange
from crowdsense.schemas.stats import Stats

router = guarded_router("/v1/projects", "projects")


@router.post("", status_code=201, responses=errors(409), openapi_extra=allow("admin"))
async def create_project(call: Call, new: NewProject) -> Project:
    return await call.dispatcher.write(lambda connection: projects.create(connection, new))


@router.get("", openapi_extra=allow("admin", "requester", "viewer"))
async def list_projects(
    call: Call, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None
) -> Page[Project]:
    """The projects that this token can read."""
    return await call.dispatcher.read(
        lambda connection: projects.page(connection, call.caller.project, after(cursor), limit)
    )


@router.get("/{project}", openapi_extra=allow("admin", "requester", "viewer"))
async def read_project(call: Call, project: PathId) -> Project:
    found = await call.dispatcher.read(lambda connection: projects.read(connection, project))
    # After a restart nothing else may start the fit that this caller is waiting for.
    if found.refit_due:
        call.dispatcher.refitter.notice(project)
    return found


@router.get("/{project}/stats", openapi_extra=allow("admin", "requester", "viewer"))
async def read_stats(call: Call, project: PathId) -> Stats:
    """Votes and money spent and saved, and the agreement that audits have measured."""
    return await call.dispatcher.read(lambda connection: stats.read(connection, project))


@router.patch("/{project}", responses=errors(409), openapi_extra=allow("admin"))
async def change_project(call: Call, project: PathId, change: ProjectChange) -> Project:
    """New settings apply to open items from their next step. Past decisions stand.

    A `min_labelers` above the number of active labelers sends open items back to the queue.
    """
    return await call.dispatcher.submit(project, lambda space: projects.change(space, change))


@router.delete("/{project}", openapi_extra=allow("admin"))
async def delete_project(call: Call, project: PathId) -> Project:
    """Delete the project with all its data and tokens, for good.

    It is hidden at once. The answer comes when the last row is gone, and shows it as it last stood.
    """
    return await deletion.delete(call.dispatcher, project)
