"""A model as numpy's .npz, with an array for each field. A part's are named `part.field`."""

from collections.abc import Collection, Mapping
from dataclasses import fields
from io import BytesIO
from typing import Any

import numpy as np


def pack(model: Any, parts: Collection[str]) -> bytes:
    arrays = {each.name: getattr(model, each.name) for each in fields(model)}
    for part in parts:
        arrays |= {f"{part}.{name}": value for name, value in vars(arrays.pop(part)).items()}
    np.savez(file := BytesIO(), allow_pickle=False, **arrays)
    return file.getvalue()


def unpack(stored: bytes, parts: Mapping[str, Any]) -> dict[str, Any]:
    """The model's fields. `parts` has the dataclass of each part."""
    with np.load(BytesIO(stored), allow_pickle=False) as file:
        values: dict[str, Any] = {n: a if a.ndim else a.item() for n, a in file.items()}
    for part, kind in parts.items():
        values[part] = kind(*(values.pop(f"{part}.{each.name}") for each in fields(kind)))
    return values
