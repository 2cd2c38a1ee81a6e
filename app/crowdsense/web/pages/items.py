"""Searching and filtering a project's items."""

from sqlalchemy import Connection

from crowdsense.api.paging import after
from crowdsense.broker import search, views
from crowdsense.errors import NotFound
from crowdsense.schemas.search import ItemFilter
from crowdsense.store import load
from crowdsense.web.forms import validate
from crowdsense.web.routing import Context, Page
from crowdsense.web.visit import Visit

_ROWS = 50


async def _show(visit: Visit) -> Context:
    query = visit.query_params
    given = {name: query[name] for name in ItemFilter.model_fields if query.get(name)}
    given["search"] = query.get("search", "").strip()
    wanted, cursor = validate(ItemFilter, given), after(query.get("cursor"))

    def read(connection: Connection) -> Context:
        project = load.project(connection, visit.project)
        # An id is found at once, wherever the item lies.
        named = wanted.search and load.fingerprints(connection, project.id, [wanted.search])
        try:
            found, problem = search.find(connection, project, wanted, cursor, _ROWS), None
        except NotFound as mistyped_labeler:
            found, problem = search.Found([], None, 1), mistyped_labeler.detail
        return {
            "project": views.project(project),
            "wanted": wanted,
            "is_id": bool(named),
            "found": found,
            "problem": problem,
            "page_rows": _ROWS,
        }

    return await visit.read(read)


PAGES = [Page("/projects/{project}/items", "items.html", _show)]
