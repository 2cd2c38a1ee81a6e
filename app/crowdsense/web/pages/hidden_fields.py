"""The part of the settings that keeps fields of the items from labelers.

A checkbox carries its field's name percent-encoded, since a browser would alter a line break.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote, unquote

from pydantic_core import from_json
from sqlalchemy import Connection

from crowdsense.schemas import limits
from crowdsense.schemas.projects import among
from crowdsense.store import load
from crowdsense.web.forms import Form

_ITEMS = 10
_PAYLOAD_BYTES = 4 * 1024 * 1024
_OFFERED = 60


@dataclass(frozen=True)
class Choice:
    name: str
    value: str
    hidden: bool
    # The latest items have fields, and this is none of them. It may be misspelt.
    unmatched: bool


def seen(connection: Connection, project_name: str) -> list[str]:
    """The fields of the latest items, as far as they could be hidden."""
    project = load.project(connection, project_name)
    latest = load.item_page(connection, project.id, None, project.last_item - _ITEMS, _ITEMS)
    room, wanted = _PAYLOAD_BYTES, []
    for item in reversed(latest):
        if item.payload_bytes <= room:
            room -= item.payload_bytes
            wanted.append(item.id)
    payloads = load.payloads(connection, project.id, wanted)
    names = dict.fromkeys(name for number in wanted for name in from_json(payloads[number]))
    return [name for name in names if 0 < len(name) <= limits.LABEL_CHARACTERS and "\0" not in name]


def choices(hidden: Sequence[str], known: Sequence[str], refused: Form | None) -> list[Choice]:
    ticked = hidden if refused is None else _ticked(refused, hidden)
    matched, covered = {*among([*hidden, *ticked], known)}, {*among(known, hidden)} - {*hidden}
    offered = [name for name in known[:_OFFERED] if name not in covered]
    matched.update(offered)
    return [
        Choice(name, quote(name), name in ticked, bool(known) and name not in matched)
        for name in dict.fromkeys([*offered, *hidden, *ticked])
    ]


def wanted(form: Form, hidden: Sequence[str]) -> list[str]:
    return [*dict.fromkeys([*_ticked(form, hidden), *form.lines("hidden_fields")])]


def _ticked(form: Form, hidden: Sequence[str]) -> list[str]:
    """A field is shown again only if the form had it as hidden, and its tick was taken off. One
    that was hidden after the form was loaded stays so."""
    ticked = [unquote(value) for value in form.all("hide")]
    unticked = {unquote(value) for value in form.text("was_hidden").split()} - {*ticked}
    return [name for name in dict.fromkeys([*hidden, *ticked]) if name not in unticked]
