"""A project's webhooks, and each one's page with its log of deliveries."""

import re
from functools import partial
from itertools import groupby
from typing import Any, get_args

from sqlalchemy import Connection

from crowdsense.broker.webhooks import commands, delivery_log, registry
from crowdsense.schemas.events import LARGEST_EVENT, EventCursor, EventType
from crowdsense.schemas.fields import Input
from crowdsense.schemas.webhooks import (
    PROJECT_WEBHOOKS,
    Attempt,
    Delivery,
    DeliveryState,
    NewWebhook,
    WebhookChange,
)
from crowdsense.web import forms
from crowdsense.web.formats import number
from crowdsense.web.forms import Form, Unfit
from crowdsense.web.routing import ADMIN, Action, Context, Done, Page
from crowdsense.web.visit import Visit

_ROWS = 25
_LABELS = {"url": "URL", "types": "Events", "note": "Note"}
_USUAL_TYPES = NewWebhook.model_fields["types"].default


class _LogQuery(Input):
    state: DeliveryState | None
    cursor: EventCursor


def _masked(url: str) -> str:
    """The user's name goes too, since some receivers take their key in its place."""
    return re.sub(r"^([^/]*//)[^/?#]*@", "\\1\N{BULLET}\N{BULLET}\N{BULLET}@", url)


def _runs(delivery: Delivery) -> list[list[Attempt]]:
    """Its attempts, newest first, with those in a row that ended alike put together."""
    alike = groupby(reversed(delivery.attempts), lambda each: (each.status, each.error))
    return [[*attempts] for _, attempts in alike]


_SHARED = {
    "named": _LABELS,
    "masked": _masked,
    "usual_types": _USUAL_TYPES,
    "other_types": [each for each in get_args(EventType) if each not in _USUAL_TYPES],
}


def _number(visit: Visit) -> int:
    return forms.row_number("webhook", visit.path_params["webhook"])


async def _show_all(visit: Visit) -> Context:
    page = await visit.read(lambda at: registry.page(at, visit.project, 0, PROJECT_WEBHOOKS))
    return _SHARED | {"webhooks": page.data, "most": PROJECT_WEBHOOKS}


async def _show_one(visit: Visit) -> Context:
    given, which = visit.query_params, (visit.project, _number(visit))
    query = forms.validate(
        _LogQuery, {"state": given.get("state") or None, "cursor": given.get("cursor", "")}
    )

    def read(at: Connection) -> dict[str, Any]:
        return {
            "webhook": registry.read(at, *which),
            "log": delivery_log.newest(at, *which, query.state, query.cursor, _ROWS),
            "any_failed": bool(delivery_log.newest(at, *which, "failed", "", 1).data),
        }

    return _SHARED | await visit.read(read) | {"state": query.state, "runs": _runs}


def _typed(form: Form) -> dict[str, Any]:
    if "types" not in form:
        raise Unfit("types", "Choose at least one.")
    return {
        "url": form.text("url").strip(),
        "types": form.all("types"),
        "note": form.text("note").strip() or None,
    }


async def _create(visit: Visit) -> Context:
    with forms.labeled(_LABELS):
        new = visit.sent.parse(NewWebhook, **_typed(visit.sent))
        created = await commands.create(visit.dispatcher, visit.settings, visit.project, new)
    return {"created": created}


async def _change(visit: Visit, wanted: WebhookChange) -> None:
    await commands.change(visit.dispatcher, visit.settings, visit.project, _number(visit), wanted)


async def _edit(visit: Visit) -> Done:
    with forms.labeled(_LABELS):
        await _change(visit, forms.validate(WebhookChange, _typed(visit.sent)))
    return Done("The webhook is saved.")


async def _pause(visit: Visit) -> Done:
    await _change(visit, WebhookChange(active=False))
    return Done("The webhook is paused. It will catch up when you resume it.")


async def _resume(visit: Visit) -> Done:
    await _change(visit, WebhookChange(active=True))
    return Done("The webhook is resumed, and catches up on what it missed.")


async def _rotate(visit: Visit) -> Context:
    rotate = partial(registry.rotate_secret, name=visit.project, number=_number(visit))
    return {"rotated": await visit.dispatcher.write(rotate)}


async def _delete(visit: Visit) -> Done:
    await commands.delete(visit.dispatcher, visit.project, _number(visit))
    return Done("The webhook is deleted.", visit.link("webhooks"))


async def _redeliver(visit: Visit) -> Done:
    delivery = forms.row_number("delivery", visit.sent.text("delivery"), LARGEST_EVENT)
    which = (visit.project, _number(visit), delivery)
    await visit.dispatcher.write(lambda at: delivery_log.redeliver(at, *which))
    return Done(f"Event {delivery} will be sent again.")


async def _redeliver_failed(visit: Visit) -> Done:
    which = (visit.project, _number(visit))
    count = (
        await visit.dispatcher.write(lambda at: delivery_log.redeliver_failed(at, *which))
    ).count
    noun = "delivery" if count == 1 else "deliveries"
    return Done(f"{number(count)} failed {noun} will be sent again.")


_ACTIONS: dict[str, Action] = {
    "edit": _edit,
    "pause": _pause,
    "resume": _resume,
    "rotate": _rotate,
    "delete": _delete,
    "redeliver": _redeliver,
    "redeliver_failed": _redeliver_failed,
}

PAGES = [
    Page(
        "/projects/{project}/webhooks",
        "webhooks.html",
        _show_all,
        {"create": (_create, ADMIN)},
        roles=ADMIN,
    ),
    Page(
        "/projects/{project}/webhooks/{webhook}",
        "webhook.html",
        _show_one,
        {name: (action, ADMIN) for name, action in _ACTIONS.items()},
        roles=ADMIN,
    ),
]
