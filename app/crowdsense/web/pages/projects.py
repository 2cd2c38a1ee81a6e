"""The list of projects, and the form for a new one."""

from starlette.responses import Response

from crowdsense.api.paging import after
from crowdsense.broker import projects
from crowdsense.schemas.projects import NewProject
from crowdsense.web import links
from crowdsense.web.forms import Unfit
from crowdsense.web.rendering import redirect
from crowdsense.web.routing import ADMIN, Context, Done, Page
from crowdsense.web.visit import Visit

_ROWS = 50


async def _show(visit: Visit) -> Context | Response:
    if visit.caller.project is not None:
        return redirect(links.project(visit.caller.project))
    cursor = after(visit.query_params.get("cursor"))
    return {"page": await visit.read(lambda at: projects.page(at, None, cursor, _ROWS))}


async def _create(visit: Visit) -> Done:
    form = visit.sent
    if len(form.lines("labels")) < 2:
        raise Unfit("labels", "Give at least two, one to a line.")
    new = form.parse(NewProject, labels=form.lines("labels"), policy={"name": form.text("policy")})
    await visit.dispatcher.write(lambda connection: projects.create(connection, new))
    return Done("The project is created.", links.project(new.id))


PAGES = [Page("/", "projects.html", _show, {"create": (_create, ADMIN)})]
