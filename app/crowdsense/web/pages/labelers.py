"""The table of a project's labelers."""

from collections.abc import Callable, Mapping
from typing import Any

from sqlalchemy import Connection

from crowdsense.api.paging import after
from crowdsense.broker import standings
from crowdsense.broker.standings import Standing
from crowdsense.errors import Invalid
from crowdsense.store import load
from crowdsense.web.charts import scale_of
from crowdsense.web.routing import Context, Page
from crowdsense.web.visit import Visit

_ROWS = 50
_COLUMNS: Mapping[str, Callable[[Standing], Any]] = {
    "name": lambda each: each.labeler.id.casefold(),
    "quality": lambda each: each.quality.value,
    "a": lambda each: each.labeler.a,
    "c": lambda each: each.labeler.c,
    "agreement": lambda each: each.agreement and each.agreement.value,
    "gold": lambda each: each.labeler.gold.value,
    "share": lambda each: each.share,
    "speed": lambda each: each.labeler.seconds_per_vote,
    "seen": lambda each: each.labeler.worked_at,
}


async def _show(visit: Visit) -> Context:
    query = visit.query_params
    sort, start = query.get("sort", "-quality"), after(query.get("cursor"))
    if (key := _COLUMNS.get(sort.removeprefix("-"))) is None:
        raise Invalid("sort", f"The table can be sorted by {', '.join(_COLUMNS)}.")

    def read(connection: Connection) -> list[Standing]:
        return standings.read(connection, load.project(connection, visit.project))

    everyone, search = await visit.read(read), query.get("search", "").strip().casefold()
    found = [each for each in everyone if search in each.labeler.id.casefold()]
    # Those without a value come last, whichever way the table is sorted.
    rows = sorted(
        (each for each in found if key(each) is not None), key=key, reverse=sort[0] == "-"
    )
    rows += [each for each in found if key(each) is None]
    return {
        "rows": rows[start : start + _ROWS],
        "next": start + _ROWS if len(rows) > start + _ROWS else None,
        "scale": scale_of([each.quality for each in everyone]),
        "sort": sort,
        "tested": any(each.labeler.gold.votes for each in everyone),
        "total": len(everyone),
    }


PAGES = [Page("/projects/{project}/labelers", "labelers.html", _show)]
