"""The list of projects, and the form for a new one."""

from starlette.responses import Response

from crowdsense.api.paging import after
from crowdsense.broker import projects
from crowdsense.schemas.fields import Input
from crowdsense.schemas.policies import POLICY_NAMES, KindName
from crowdsense.schemas.projects import NewProject
from crowdsense.web import links
from crowdsense.web.forms import labeled
from crowdsense.web.kinds import numbers
from crowdsense.web.kinds.table import KINDS
from crowdsense.web.rendering import redirect
from crowdsense.web.routing import ADMIN, Context, Done, Page
from crowdsense.web.visit import Visit

_ROWS = 50


class _Chosen(Input):
    kind: KindName = "label"


async def _show(visit: Visit) -> Context | Response:
    if visit.caller.project is not None:
        return redirect(links.project(visit.caller.project))
    cursor = after(visit.query_params.get("cursor"))
    page = await visit.read(lambda at: projects.page(at, None, cursor, _ROWS))
    return {"page": page, "kinds": [*KINDS], "named": numbers.LABELS}


async def _create(visit: Visit) -> Done:
    form = visit.sent
    # The form has the fields of every kind, and only those of the chosen one count.
    kind = form.parse(_Chosen).kind
    with labeled(numbers.LABELS):
        given = {
            "labels": [],
            "policy": {"name": form.text(f"{kind}_policy") or POLICY_NAMES[kind][0]},
        }
        new = form.parse(NewProject, **given | KINDS[kind].question(form))
    await visit.dispatcher.write(lambda connection: projects.create(connection, new))
    return Done("The project is created.", links.project(new.id))


PAGES = [Page("/", "projects.html", _show, {"create": (_create, ADMIN)})]
