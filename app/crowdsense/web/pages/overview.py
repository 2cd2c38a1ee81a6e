"""A project at a glance: what it has saved, how accurate it is, who is good, and what is stuck."""

from collections.abc import Callable, Sequence
from functools import partial
from heapq import nlargest

from sqlalchemy import Connection

from crowdsense.broker import history, standings, stats, stuck, views
from crowdsense.broker.history import Point
from crowdsense.schemas.projects import Project
from crowdsense.store import load
from crowdsense.store.costs import Cost
from crowdsense.web import formats
from crowdsense.web.charts import Chart, Series, over_time, scale_of
from crowdsense.web.routing import Context, Page
from crowdsense.web.visit import Visit

_BEST, _STUCK, _ALL_STUCK = 5, 5, 200


async def _show(visit: Visit) -> Context:
    shown = await visit.read(partial(_read, name=visit.project))
    return {**shown, **await _stuck(visit, _STUCK)}


async def _stuck(visit: Visit, rows: int = _ALL_STUCK) -> Context:
    found = await visit.dispatcher.look(visit.project, lambda space: stuck.find(space, rows + 1))
    return {"stuck": found[:rows], "more_stuck": len(found) > rows}


def _read(connection: Connection, name: str) -> Context:
    record = load.project(connection, name)
    project, sums = views.project(record), stats.read(connection, name)
    everyone = standings.read(connection, record)
    active = [each for each in everyone if each.labeler.active]
    proven = (each for each in active if each.labeler.c)
    best = nlargest(_BEST, proven, key=lambda each: each.quality.value)
    points = history.read(connection, record)
    priced = sums.everyone.money > 0
    unchosen = max(record.comparisons - record.chosen, 0)
    return {
        "project": project,
        "stats": sums,
        "priced": priced,
        "active": len(active),
        "away": sum(each.labeler.away for each in active),
        "paused": sum(each.labeler.paused for each in everyone),
        "unchosen": unchosen,
        "best": best,
        "scale": scale_of([each.quality for each in best]),
        "step": _step(project, len(active), record.ended, unchosen),
        "charts": {
            "ended": over_time([Series("Ended", [(p.at, p.ended) for p in points])], formats.brief),
            "votes": _votes_per_item(points),
            "cost": _cost(points, lambda cost: float(cost.money) if priced else cost.votes),
            "agreement": _agreement(points),
        },
    }


def _step(project: Project, active: int, ended: int, unchosen: int) -> int | None:
    """Which of a newcomer's four steps is next. None while the crowd is at work."""
    waiting = project.totals.queued + project.totals.open + unchosen
    if not (waiting or ended):
        return 2
    if not waiting:
        return 4
    return 3 if active < project.min_labelers and not project.totals.open else None


def _votes_per_item(points: Sequence[Point]) -> Chart | None:
    work = [(each.at, each.spending.work.votes / each.ended) for each in points]
    series = [Series("To decide", work)]
    if extras := [
        name for name in ("audits", "gold") if points and getattr(points[-1].spending, name).votes
    ]:
        both = [(each.at, each.paid.votes / each.ended) for each in points]
        series.append(Series(f"With {' and '.join(extras)}", both, "second"))
    return over_time(series, formats.brief)


def _cost(points: Sequence[Point], measure: Callable[[Cost], float]) -> Chart | None:
    paid = [(each.at, measure(each.paid)) for each in points]
    everyone = [(each.at, measure(each.spending.everyone)) for each in points]
    series = [Series("Spent", paid), Series("Asking everyone", everyone, "second")]
    return over_time(series, formats.brief)


def _agreement(points: Sequence[Point]) -> Chart | None:
    known = [(each.at, each.agreement) for each in points if each.agreement]
    # The first few audits allow for anything, and would leave the rest no room on the scale.
    widths = [estimate.high - estimate.low for _, estimate in known]
    known = [each for each, width in zip(known, widths, strict=True) if width <= 5 * widths[-1]]
    highs, lows = [(at, e.high) for at, e in known], [(at, e.low) for at, e in known]
    line = Series("Agreement", [(at, estimate.value) for at, estimate in known])
    return over_time(
        [line, Series("95% interval", highs, "band", lows)], formats.brief_percent, None
    )


PAGES = [
    Page("/projects/{project}", "overview.html", _show),
    Page("/projects/{project}/stuck", "stuck.html", _stuck),
]
