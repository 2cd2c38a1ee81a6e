"""What a project's gold shows: who is right how often, and how to decide better."""

from functools import partial

from sqlalchemy import Connection

from crowdsense.api.paging import after
from crowdsense.broker import views
from crowdsense.broker.gold import report
from crowdsense.store import load
from crowdsense.web.kinds.table import KINDS
from crowdsense.web.pages import settings
from crowdsense.web.routing import ADMIN, Context, Page
from crowdsense.web.visit import Visit

_ROWS = 50


async def _show(visit: Visit) -> Context:
    return await visit.read(partial(_read, visit, after(visit.query_params.get("cursor"))))


def _read(visit: Visit, cursor: int, connection: Connection) -> Context:
    project = load.project(connection, visit.project)
    everyone = load.labeler_page(connection, project.id)
    tested = [each for each in everyone if each.gold_votes and each.id > cursor]
    shown, label = tested[:_ROWS], visit.query_params.get("label")
    scores = report.of_labelers(connection, project, shown)
    return {
        "project": views.project(project),
        "report": report.overall(connection, project.name),
        "cost": project.spending.gold,
        "paused": sum(each.paused for each in everyone),
        "rows": [(each, scores[each.id]) for each in shown],
        "next": shown[-1].id if tested[_ROWS:] else None,
        **KINDS[visit.kind].gold(connection, project, shown, label),
    }


PAGES = [
    Page(
        "/projects/{project}/gold",
        "gold.html",
        _show,
        {"threshold": (settings.save_threshold, ADMIN)},
    )
]
