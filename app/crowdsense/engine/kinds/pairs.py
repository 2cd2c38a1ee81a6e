"""Comparing two candidates. It is a choice among three labels, so every policy applies.

People and models both favour a position, so half of the asks show the two sides swapped.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b

from crowdsense.engine.kinds.kind import Payload, Unfit, View
from crowdsense.engine.kinds.labels import Labels
from crowdsense.engine.lots import lot

SIDES = ("left", "right", "tie")
# Two names are the key of a Postgres index, whose entries end at about 2,700 bytes.
NAME_CHARACTERS = 250

_OTHER = {"left": "right", "right": "left"}
# The field of a side, or one that goes with it, such as `left_text` or `rightUrl`.
_OF_A_SIDE = re.compile(r"\A(left|right)(?![a-z])")
# Others go with a side only if the other side has the same: `Left_text`, `textRight`, `answer_a`.
_OF_BOTH_SIDES = re.compile(
    r"\A(Left|Right|LEFT|RIGHT)(?![a-z])"
    r"|((?<=[ _.-])(left|right|LEFT|RIGHT|a|b)|(?<=[ _.a-z-])(Left|Right|A|B))\Z"
)
_WORDS = {"left": "right", "Left": "Right", "LEFT": "RIGHT", "a": "b", "A": "B"}
_WORDS |= {other: word for word, other in _WORDS.items()}


class _Blind(View):
    """A candidate's id could sway the vote, so it is shown only if nothing else is there."""

    def payload(self, posted: Payload) -> Payload:
        shown = dict(posted)
        for side in _OTHER:
            if isinstance(fields := posted.get(side), dict) and len(fields) > 1:
                shown[side] = {name: value for name, value in fields.items() if name != "id"}
        return shown


class _Swapped(_Blind):
    def payload(self, posted: Payload) -> Payload:
        shown = super().payload(posted)
        swapped = {_across(name, posted): value for name, value in shown.items()}
        # In the posted order of the fields, or that order would tell of the swap.
        return {name: swapped[name] for name in posted if name in swapped} | swapped

    def answer(self, answer: str) -> str:
        return _OTHER.get(answer, answer)


_VIEWS = _Blind(), _Swapped()


@dataclass(frozen=True)
class Pairs(Labels):
    labels: Sequence[str] = SIDES
    compares = True

    def candidates(self, payload: Payload) -> tuple[str, str]:
        return _name(payload, "left"), _name(payload, "right")

    def view(self, seed: int, item: str, labeler: int) -> View:
        return _VIEWS[lot(f"{seed}:side:{labeler}:{item}") % 2]


def _across(field: str, posted: Payload) -> str:
    """static/payload.js puts the same fields into the sides."""
    if _OF_A_SIDE.match(field):
        return _OF_A_SIDE.sub(lambda side: _WORDS[side[0]], field)
    other = _OF_BOTH_SIDES.sub(lambda side: _WORDS[side[0]], field, count=1)
    return other if other in posted else field


def _name(payload: Payload, side: str) -> str:
    given = payload.get(side)
    name = given.get("id") if isinstance(given, dict) else given
    if type(name) not in (str, int) or name == "":
        raise Unfit(
            f"An item of a pair project needs `{side}` in its payload: a text, or an object with "
            "the candidate's `id`."
        )
    text = str(name)
    if len(text) <= NAME_CHARACTERS and "\x00" not in text:
        return text
    # A candidate can be a long text, and be known by it.
    start = text[: NAME_CHARACTERS - 20].replace("\x00", "")
    return f"{start}... {blake2b(text.encode(), digest_size=8).hexdigest()}"
