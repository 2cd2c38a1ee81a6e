"""One item: its payload, its story, and the ways to put it right."""

from urllib.parse import unquote

from crowdsense.broker import corrections, items, story
from crowdsense.broker.workspace import Workspace
from crowdsense.errors import Conflict
from crowdsense.schemas.corrections import Override, Reopen
from crowdsense.web.routing import ADMIN, POSTERS, Context, Done, Page
from crowdsense.web.visit import Visit

# A larger payload would make the page slow, above all while it keeps itself up to date.
_SHOWN_BYTES = 2 * 1024 * 1024


async def _show(visit: Visit) -> Context:
    name = visit.path_params["item"]

    def read(space: Workspace) -> Context:
        record = items.require(space, name)
        return {
            "item": items.read(space, name),
            "payload": space.payload(record) if record.payload_bytes <= _SHOWN_BYTES else None,
            "story": story.tell(space, name),
            "settings": space.rules.settings,
        }

    return await visit.dispatcher.look(visit.project, read, name)


async def _override(visit: Visit) -> Done:
    """The label comes percent-encoded, since a form would change its line breaks."""
    name, label = visit.path_params["item"], unquote(visit.sent.text("label"))
    wanted = visit.sent.parse(Override, label=label)
    await visit.submit(lambda space: corrections.override(space, name, wanted))
    return Done("The decision is overridden.")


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
    "reopen": (_reopen, ADMIN),
    "cancel": (_cancel, POSTERS),
}
PAGES = [Page("/projects/{project}/items/{item}", "item.html", _show, _ACTIONS, media=True)]
