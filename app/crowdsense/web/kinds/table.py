"""All that differs between the kinds of question on the dashboard.

A view adds what its helper here returns to its own context. The wording and the markup that go with
it are the macros of `templates/kinds/`, where each kind has a file with the same names in it.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection

from crowdsense.broker.rules import Rules
from crowdsense.schemas.items import Item
from crowdsense.schemas.policies import KindName
from crowdsense.store.records import Labeler, Project
from crowdsense.web.forms import Form
from crowdsense.web.kinds import labels, numbers
from crowdsense.web.routing import Context


def _nothing(*_: object) -> dict[str, Any]:
    return {}


@dataclass(frozen=True)
class Helpers:
    # The settings that the form for a new project gives.
    question: Callable[[Form], dict[str, Any]] = _nothing
    item: Callable[[Rules, Item], Context] = _nothing
    # These three may fit a model, so no live update asks for them.
    fitted_item: Callable[[Connection, str, str], Context] = _nothing
    labeler: Callable[[Connection, Project, int, str], Context] = _nothing
    # For these labelers, and the label that the reader has chosen.
    gold: Callable[[Connection, Project, Sequence[Labeler], str | None], Context] = _nothing


KINDS: Mapping[KindName, Helpers] = {
    "label": Helpers(question=labels.question, gold=labels.gold),
    "number": Helpers(
        numbers.question, numbers.item, numbers.fitted_item, numbers.labeler, numbers.gold
    ),
    "pair": Helpers(labels.pair_question, labels.sides),
}
