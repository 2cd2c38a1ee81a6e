from functools import partial

from crowdsense.api.openapi import errors
from crowdsense.api.paging import DEFAULT_LIMIT, Cursor, Limit, after
from crowdsense.api.route import Call, PathId, allow, guarded_router
from crowdsense.broker import corrections
from crowdsense.broker.gold import calibration, report
from crowdsense.schemas.fields import Label
from crowdsense.schemas.gold import (
    Calibrated,
    GoldReport,
    LabelerGold,
    Method,
    NewGold,
    NumberCalibration,
    ThresholdCalibration,
)
from crowdsense.schemas.items import Item
from crowdsense.schemas.pages import Page

router = guarded_router("/v1/projects/{project}", "gold")

_READERS = allow("admin", "requester", "viewer")


@router.post("/items/{item}/gold", responses=errors(409), openapi_extra=allow("admin"))
async def set_gold(call: Call, project: PathId, item: PathId, wanted: NewGold) -> Item:
    """Give an item a known answer, or correct it. All its votes are rescored. Safe to repeat."""
    return await call.dispatcher.submit(
        project, lambda space: corrections.give_gold(space, item, wanted), item
    )


@router.get("/gold", openapi_extra=_READERS)
async def read_gold(call: Call, project: PathId) -> GoldReport:
    """The accuracy of all votes on gold, and on each label."""
    return await call.dispatcher.read(partial(report.overall, name=project))


@router.get("/gold/labelers", openapi_extra=_READERS)
async def list_gold_scores(
    call: Call, project: PathId, limit: Limit = DEFAULT_LIMIT, cursor: Cursor = None
) -> Page[LabelerGold]:
    """Each labeler's accuracy on gold, and on each label."""
    return await call.dispatcher.read(
        lambda connection: report.page(connection, project, after(cursor), limit)
    )


@router.get("/gold/threshold", responses=errors(409), openapi_extra=_READERS)
async def calibrate_threshold(
    call: Call, project: PathId, label: Label | None = None
) -> ThresholdCalibration:
    """With two labels: accuracy, precision and recall for `label` at each share of the votes."""
    return await call.dispatcher.read(partial(calibration.of_threshold, name=project, label=label))


@router.get("/gold/calibration", responses=errors(409), openapi_extra=_READERS)
async def calibrate_numbers(call: Call, project: PathId) -> NumberCalibration:
    """With numbers: each labeler's bias, and how much each way of correcting it gains."""
    return await call.dispatcher.read(partial(calibration.of_numbers, name=project))


@router.get("/items/{item}/calibrated", responses=errors(409), openapi_extra=_READERS)
async def read_calibrated(
    call: Call, project: PathId, item: PathId, method: Method = "default"
) -> Calibrated:
    """With numbers: the item's true value, from its votes with each labeler's bias taken out."""
    return await call.dispatcher.read(
        lambda connection: calibration.of_item(connection, project, item, method)
    )
