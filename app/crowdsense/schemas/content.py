"""A posted item in the form in which it is compared and stored."""

import json
from datetime import datetime
from hashlib import blake2b
from typing import Any, NamedTuple

from pydantic_core import to_json


class Content(NamedTuple):
    name: str
    payload: bytes
    crowd: list[str] | None
    # Equal for items that differ only in the order of keys and labelers, or as 1 does from 1.0.
    fingerprint: int
    priority: int = 0
    deadline: datetime | None = None
    # In its stored form.
    gold: str | None = None


def content_of(name: str, payload: dict[str, Any], crowd: list[str] | None) -> Content:
    """From the fields of a valid `NewItem`."""
    text = to_json(payload)
    if set(map(type, payload.values())) != {str}:
        payload = _DECODER.decode(text.decode())
    plain = _ENCODER.encode([payload, sorted(crowd or ())])
    digest = blake2b(plain.encode(), digest_size=8).digest()
    return Content(name, text, crowd, int.from_bytes(digest, signed=True))


def _whole_as_int(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() and abs(number) <= 2**53 else number


_DECODER = json.JSONDecoder(parse_float=_whole_as_int)
_ENCODER = json.JSONEncoder(sort_keys=True, check_circular=False)
