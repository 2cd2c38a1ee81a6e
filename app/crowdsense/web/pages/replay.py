"""Trying every setting on past votes, and giving the project the one that is recommended."""

import asyncio
import json
from base64 import b64encode
from collections.abc import AsyncIterator
from dataclasses import replace
from functools import partial

from pydantic import BaseModel, Field, Json
from starlette.datastructures import UploadFile

from crowdsense.broker import jobs, projects
from crowdsense.engine.guards import Guards
from crowdsense.engine.kinds.labels import Threshold
from crowdsense.errors import Invalid, Unavailable
from crowdsense.files.past_crowd import File, ReplayOptions
from crowdsense.replay.sweep import default_target
from crowdsense.replay.trials import Setting
from crowdsense.schemas import limits
from crowdsense.schemas.policies import DEFAULT_TARGET
from crowdsense.schemas.projects import Project, ProjectChange
from crowdsense.web import formats, replay_job, uploads
from crowdsense.web.forms import Form
from crowdsense.web.pages.policy_choice import POLICIES
from crowdsense.web.replay_job import Replayed, Request
from crowdsense.web.routing import ADMIN, Context, Done, Page
from crowdsense.web.visit import Visit

_TURN = asyncio.Semaphore(1)
_WATCH_SECONDS = 0.2
# Known answers and prices pass through the service's memory on their way to the job.
_SIDE_FILE_BYTES = 32 * 2**20


class _Aim(BaseModel):
    target: float = Field(default=100 * DEFAULT_TARGET, ge=50, le=100)
    tolerance: float | None = Field(default=None, ge=0, le=limits.NUMBER)


class _Choice(BaseModel):
    setting: Json[ProjectChange]


async def _show(visit: Visit) -> Context:
    project = await _project(visit)
    return {
        "project": project,
        "in_use": _setting(project),
        "options": uploads.fields(ReplayOptions),
        "descriptions": {name: about for name, (_, about) in POLICIES.items()},
        "usual_target": f"{100 * default_target(project.scale is not None):g}",
    }


async def _replay(visit: Visit) -> Context:
    form = visit.sent
    upload = form.file("file")
    project, aim = await _project(visit), form.parse(_Aim)
    options, cut = uploads.options(form, ReplayOptions), project.threshold
    if options.kind is None and (project.scale or aim.tolerance is not None):
        options.kind = "number"
    own = project.scale.tolerance if project.scale else None
    request = Request(
        name=_file_name(form, "file"),
        options=options,
        target=round(aim.target / 100, 6),
        guards=_setting(project).guards,
        tolerance=own if aim.tolerance is None else aim.tolerance,
        threshold=Threshold(cut.label, cut.share) if cut else None,
        gold=await _side_file(form, "gold"),
        prices=await _side_file(form, "prices"),
    )
    with uploads.pointing_at_fields():
        replayed = await _while_wanted(visit, asyncio.create_task(_run(request, upload)))
    assert replayed.advice.choice, "the job refuses a file that shows nothing"
    return {
        "replayed": replace(replayed, notes=[*map(_reworded, replayed.notes)]),
        "recommended": json.dumps(replayed.advice.choice.setting.for_project()),
        "tolerance": request.tolerance,
        "pictures": {
            kind: f"data:image/svg+xml;base64,{b64encode(picture).decode()}"
            for kind, picture in replayed.pictures.items()
        },
    }


async def _apply(visit: Visit) -> Done:
    wanted = visit.sent.parse(_Choice).setting
    project = await visit.submit(partial(projects.change, wanted=wanted))
    return Done(f"The project now uses {_setting(project)}.")


async def _project(visit: Visit) -> Project:
    return await visit.read(partial(projects.read, name=visit.project))


def _setting(project: Project) -> Setting:
    guards = Guards(project.stop_when_settled, project.max_votes)
    return Setting(project.policy.model_dump(), guards)


def _file_name(form: Form, field: str) -> str:
    upload = form.data.get(field)
    return formats.clip(upload.filename or "", 120) if isinstance(upload, UploadFile) else ""


async def _side_file(form: Form, field: str) -> File | None:
    if not (name := _file_name(form, field)):
        return None
    data = bytearray()
    async for chunk in form.file(field):
        data += chunk
        if len(data) > _SIDE_FILE_BYTES:
            most = f"{_SIDE_FILE_BYTES // 2**20} MiB"
            raise Invalid(
                field, f"{name} is over {most}. Give it to the command crowdsense replay."
            )
    return File(name, bytes(data))


async def _run(request: Request, upload: AsyncIterator[bytes]) -> Replayed:
    async with jobs.run(partial(replay_job.replay, request), upload, _TURN) as output:
        replayed: Replayed = next(jobs.parts(output))
    return replayed


def _reworded(note: str) -> str:
    return uploads.reworded(note).replace("--tolerance changes", "“Tolerance” changes")


async def _while_wanted(visit: Visit, work: asyncio.Task[Replayed]) -> Replayed:
    try:
        while not (visit.dispatcher.closing or await visit.is_disconnected()):
            await asyncio.wait([work], timeout=_WATCH_SECONDS)
            if work.done():
                return work.result()
    finally:
        work.cancel()
        # Its process must be gone before the service is.
        await asyncio.gather(work, return_exceptions=True)
    raise Unavailable("replay_stopped", "The service is stopping, so the replay was ended.")


PAGES = [
    Page(
        "/projects/{project}/replay",
        "replay.html",
        _show,
        {"replay": (_replay, ADMIN), "apply": (_apply, ADMIN)},
        roles=ADMIN,
        form_bytes=limits.FILE_BYTES,
        media=True,
    )
]
