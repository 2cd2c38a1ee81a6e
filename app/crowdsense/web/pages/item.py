"""One item: its payload, its story, and the ways to put it right."""

from urllib.parse import unquote

from crowdsense.broker import corrections, items, story
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Conflict
from crowdsense.schemas.corrections import Override, Reopen
from crowdsense.schemas.gold import NewGold
from crowdsense.web.kinds.table import KINDS
from crowdsense.web.routing import ADMIN, POSTERS, Context, Done, Page
from crowdsense.web.visit import Visit

# A larger payload would make the page slow, above all while it keeps itself up to date.
_SHOWN_BYTES = 2 * 1024 * 1024


async def _show(visit: Visit) -> Context:
    name, helpers = visit.path_params["item"], KINDS[visit.kind]

    def read(space: Workspace) -> Context:
        record, item = items.require(space, name), items.read(space, name)
        return {
            "item": item,
            "payload": space.payload(record) if record.payload_bytes <= _SHOWN_BYTES else None,
            "story": story.tell(space, name),
            "settings": space.rules.settings,
            "labels": space.rules.kind.labels,
            "agrees": space.rules.kind.agrees,
            "known": record.gold,
            **helpers.item(space.rules, item),
        }

    shown = await visit.dispatcher.look(visit.project, read, name)
    # A gold item's own answer is in the model, which would flatter the estimate.
    if visit.is_update or shown["known"] is not None:
        return shown
    return {**shown, **await visit.read(lambda at: helpers.fitted_item(at, visit.project, name))}


def _answer[Given: (Override, NewGold)](visit: Visit, model: type[Given]) -> Given:
    """A label comes percent-encoded, since a form would change its line breaks."""
    return visit.sent.parse(model, label=unquote(visit.sent.text("label")))


async def _override(visit: Visit) -> Done:
    name, wanted = visit.path_params["item"], _answer(visit, Override)
    await visit.submit(lambda space: corrections.override(space, name, wanted))
    return Done("The decision is overridden.")


async def _set_gold(visit: Visit) -> Done:
    name, wanted = visit.path_params["item"], _answer(visit, NewGold)
    await visit.submit(lambda space: corrections.give_gold(space, name, wanted))
    return Done("The known answer is saved, and every vote on the item is scored against it.")


async def _reopen(visit: Visit) -> Done:
    name, wanted = visit.path_params["item"], visit.sent.parse(Reopen)
    try:
        await visit.submit(lambda space: corrections.reopen(space, name, wanted))
    except Conflict as conflict:
        if conflict.code == "nobody_left":
            conflict.detail = (
                "The item can take no further vote. Discard its votes, override it, "
                "add labelers, or raise the most votes per item."
            )
        raise
    return Done("The item is reopened.")


async def _cancel(visit: Visit) -> Done:
    await visit.submit(lambda space: corrections.cancel(space, visit.path_params["item"]))
    return Done("The item is cancelled.")


_ACTIONS = {
    "override": (_override, ADMIN),
    "gold": (_set_gold, ADMIN),
    "reopen": (_reopen, ADMIN),
    "cancel": (_cancel, POSTERS),
}
PAGES = [Page("/projects/{project}/items/{item}", "item.html", _show, _ACTIONS, media=True)]
