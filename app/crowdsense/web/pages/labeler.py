"""One labeler: how they have done, and what an admin can do about it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial

from sqlalchemy import Connection

from crowdsense.broker import bans, erasure, labelers, standings, tokens, track_record
from crowdsense.broker.gold import report
from crowdsense.broker.rules import rules_of
from crowdsense.broker.track_record import Part
from crowdsense.engine.difficulty import against_others
from crowdsense.schemas.corrections import NewBan
from crowdsense.schemas.labelers import LabelerChange
from crowdsense.schemas.tokens import NewToken
from crowdsense.store import load
from crowdsense.web import formats, links, quantities
from crowdsense.web.charts import Series, over_time
from crowdsense.web.forms import validate
from crowdsense.web.kinds.table import KINDS
from crowdsense.web.routing import ADMIN, Action, Context, Done, Page
from crowdsense.web.visit import Visit

_LABELS, _DISSENTS = 8, 8
# Agreement over fewer votes than this is mostly noise.
_STRETCH = 25


async def _show(visit: Visit) -> Context:
    return await visit.read(partial(_read, visit.project, visit.path_params["labeler"]))


def _read(project_name: str, name: str, connection: Connection) -> Context:
    project = load.project(connection, project_name)
    standing, rules = standings.read_one(connection, project, name), rules_of(project)
    record = track_record.read(connection, project.id, standing.number, rules.kind)
    course = record.course
    quality = [(part.decided_at, standings.quality(part.counts, rules).value) for part in course]
    series = [
        Series("Agreement so far" if rules.fitter else "Quality", quality),
        Series("Recent agreement", [*_recent_agreement(course)], "second"),
    ]
    weights = [Series("Weight", [(part.decided_at, part.weight) for part in course])]
    (gold,) = report.of_labelers(
        connection, project, [load.labeler_named(connection, project.id, name)]
    ).values()
    return {
        "standing": standing,
        "price": quantities.exact(standing.labeler.price),
        "record": record,
        "quality_chart": over_time(series, formats.brief, None),
        "weight_chart": over_time(weights, formats.brief) if rules.fitter else None,
        "compared": against_others(record.levels),
        "labels": _commonest(record.answers, rules.kind.labels),
        "dissents": record.dissents[:_DISSENTS],
        "settings": rules.settings,
        "gold": gold,
        **KINDS[rules.settings.kind].labeler(connection, project, standing.number, name),
    }


def _recent_agreement(course: Sequence[Part]) -> Iterator[tuple[datetime, float]]:
    since = None
    for part in course:
        since, now = since or part.counts, part.counts
        if now.c - since.c >= max(_STRETCH, now.c // _STRETCH):
            # A correction in between can have moved `a` alone.
            yield part.decided_at, min(max((now.a - since.a) / (now.c - since.c), 0), 1)
            since = now


def _commonest(answers: Counter[tuple[str, str]], labels: Sequence[str]) -> list[str]:
    """As many as a table has room for, in the project's order."""
    uses = Counter(label for pair in answers.elements() for label in pair)
    chosen = dict(uses.most_common(_LABELS))
    return [label for label in labels if label in chosen]


async def _change(visit: Visit, wanted: LabelerChange, notice: str) -> Done:
    await visit.submit(lambda space: labelers.change(space, visit.path_params["labeler"], wanted))
    return Done(notice)


async def _save(visit: Visit) -> Done:
    typed = {name: visit.sent.text(name).strip() or None for name in ("price", "max_open_asks")}
    return await _change(visit, validate(LabelerChange, typed), "Saved.")


async def _activate(visit: Visit) -> Done:
    return await _change(visit, LabelerChange(active=True), "The labeler is active again.")


async def _deactivate(visit: Visit) -> Done:
    return await _change(visit, LabelerChange(active=False), "The labeler is deactivated.")


async def _ban(visit: Visit) -> Done:
    """The voiding goes on by itself, as it would after a crash."""
    reopen = visit.sent.parse(NewBan).reopen
    await visit.submit(lambda space: bans.begin(space, visit.path_params["labeler"], reopen))
    return Done("The labeler is banned.")


async def _erase(visit: Visit) -> Done:
    erased = await erasure.erase(visit.dispatcher, visit.project, visit.path_params["labeler"])
    return Done("The labeler's id is erased.", visit.link("labelers", erased.id))


async def _new_link(visit: Visit) -> Context:
    new = NewToken(role="labeler", project=visit.project, labeler=visit.path_params["labeler"])
    issued = await visit.dispatcher.write(lambda connection: tokens.issue(connection, new))
    return {"link": links.labeling(visit.origin, issued.token)}


_ACTIONS: dict[str, Action] = {
    "save": _save,
    "activate": _activate,
    "deactivate": _deactivate,
    "ban": _ban,
    "erase": _erase,
    "link": _new_link,
}
PAGES = [
    Page(
        "/projects/{project}/labelers/{labeler}",
        "labeler.html",
        _show,
        {name: (action, ADMIN) for name, action in _ACTIONS.items()},
    )
]
