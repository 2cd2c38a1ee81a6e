from fastapi import Response

from crowdsense.api.openapi import errors
from crowdsense.api.paging import DEFAULT_LIMIT, Cursor, Limit, after
from crowdsense.api.route import Call, PathId, allow, guarded_router
from crowdsense.broker import corrections, items
from crowdsense.schemas.items import BatchResult, Item, ItemChange, NewItem, NewItems, Status
from crowdsense.schemas.limits import ITEMS_BODY_BYTES
from crowdsense.schemas.pages import Page

router = guarded_router("/v1/projects/{project}/items", "items")


@router.post(
    "",
    status_code=201,
    responses={200: {"model": Item, "description": "The same item was already there."}}
    | errors(409),
    openapi_extra=allow("admin", "requester", body_bytes=ITEMS_BODY_BYTES),
)
async def post_item(call: Call, response: Response, project: PathId, new: NewItem) -> Item:
    """Safe to repeat. The same id with other content is a conflict."""
    item, created = await call.dispatcher.submit(
        project, lambda space: items.post(space, new), new.id
    )
    if not created:
        response.status_code = 200
    return item


@router.post(
    "/batch",
    responses=errors(409),
    openapi_extra=allow("admin", "requester", body_bytes=ITEMS_BODY_BYTES),
)
async def post_items(call: Call, project: PathId, batch: NewItems) -> BatchResult:
    """Stores all of the items or none of them. Safe to repeat."""
    return await call.dispatcher.submit(project, lambda space: items.post_batch(space, batch.items))


@router.get("", openapi_extra=allow("admin", "requester", "viewer"))
async def list_items(
    call: Call,
    project: PathId,
    status: Status | None = None,
    limit: Limit = DEFAULT_LIMIT,
    cursor: Cursor = None,
) -> Page[Item]:
    """In the order of posting. Large payloads can make a page shorter than `limit`."""
    return await call.dispatcher.read(
        lambda connection: items.page(connection, project, status, after(cursor), limit)
    )


@router.get("/{item}", openapi_extra=allow("admin", "requester", "viewer"))
async def read_item(call: Call, project: PathId, item: PathId) -> Item:
    """The item with its votes and, once it has ended, the decision and the weights behind it."""
    return await call.dispatcher.look(project, lambda space: items.read(space, item), item)


@router.patch("/{item}", responses=errors(409), openapi_extra=allow("admin", "requester"))
async def change_item(call: Call, project: PathId, item: PathId, change: ItemChange) -> Item:
    """Set the priority or the deadline of an item that has not ended."""
    return await call.dispatcher.submit(
        project, lambda space: items.change(space, item, change), item
    )


@router.post("/{item}/cancel", responses=errors(409), openapi_extra=allow("admin", "requester"))
async def cancel_item(call: Call, project: PathId, item: PathId) -> Item:
    """Withdraws the item's asks. Its votes are kept, and change nobody's counts.

    A gold item is retired, and the votes on it leave their labelers' scores.
    """
    return await call.dispatcher.submit(
        project, lambda space: corrections.cancel(space, item), item
    )
