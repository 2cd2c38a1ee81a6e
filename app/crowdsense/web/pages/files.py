"""Files in and out: items, known answers, candidates, past votes, and the downloads."""

from functools import partial
from typing import get_args

from pydantic import BaseModel
from starlette.responses import Response

from crowdsense.api.files import download
from crowdsense.broker import projects
from crowdsense.schemas import limits
from crowdsense.schemas.files import (
    CandidateOptions,
    Export,
    Format,
    GoldOptions,
    ItemOptions,
    VoteOptions,
)
from crowdsense.schemas.items import Status
from crowdsense.store import load
from crowdsense.web import forms, uploads
from crowdsense.web.routing import ADMIN, POSTERS, Context, Page
from crowdsense.web.visit import Visit


class _Wanted(BaseModel):
    what: Export = "decisions"
    format: Format = "csv"
    status: Status | None = None


async def _show(visit: Visit) -> Context:
    return {
        "project": await visit.read(partial(projects.read, name=visit.project)),
        "may_post": visit.caller.role in POSTERS,
        "item_options": uploads.fields(ItemOptions),
        "gold_options": uploads.fields(GoldOptions),
        "candidate_options": uploads.fields(CandidateOptions),
        "vote_options": uploads.fields(VoteOptions),
        "statuses": get_args(Status),
        "most_mib": limits.FILE_BYTES // 2**20,
    }


async def _upload_items(visit: Visit) -> Context:
    file, options = visit.sent.file("file"), uploads.options(visit.sent, ItemOptions)
    with uploads.pointing_at_fields(ItemOptions):
        imported = await visit.importer.items(visit.project, file, options)
    roster = await visit.read(lambda at: load.labeler_page(at, load.project(at, visit.project).id))
    return {
        "uploaded": imported,
        "notes": [*map(uploads.reworded, imported.notes)],
        "active_labelers": sum(labeler.active for labeler in roster),
    }


async def _import_gold(visit: Visit) -> Context:
    file, options = visit.sent.file("file"), uploads.options(visit.sent, GoldOptions)
    with uploads.pointing_at_fields(GoldOptions):
        imported = await visit.importer.gold(visit.project, file, options)
    return {"answered": imported, "notes": imported.notes}


async def _import_candidates(visit: Visit) -> Context:
    file, options = visit.sent.file("file"), uploads.options(visit.sent, CandidateOptions)
    with uploads.pointing_at_fields(CandidateOptions):
        imported = await visit.importer.candidates(visit.project, file, options)
    return {"listed": imported, "notes": imported.notes}


async def _import_votes(visit: Visit) -> Context:
    file, options = visit.sent.file("file"), uploads.options(visit.sent, VoteOptions)
    with uploads.pointing_at_fields():
        imported = await visit.importer.votes(visit.project, file, options)
    return {"warmed": imported, "notes": [*map(uploads.reworded, imported.notes)]}


async def _download(visit: Visit) -> Response:
    wanted = forms.validate(_Wanted, {name: v for name, v in visit.query_params.items() if v})
    response = await download(visit, visit.project, wanted.what, wanted.format, wanted.status)
    response.headers["Cache-Control"] = "no-store"
    return response


PAGES = [
    Page(
        "/projects/{project}/files",
        "files.html",
        _show,
        {
            "items": (_upload_items, POSTERS),
            "gold": (_import_gold, ADMIN),
            "candidates": (_import_candidates, POSTERS),
            "votes": (_import_votes, ADMIN),
        },
        form_bytes=limits.FILE_BYTES,
    ),
    Page("/projects/{project}/files/download", "files.html", _download),
]
