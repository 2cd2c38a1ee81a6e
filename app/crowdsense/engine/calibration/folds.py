"""Splitting items for cross-validation."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]


def held_out(items: int, folds: int, seed: int, repeats: int = 1) -> Iterator[Mask]:
    """For each fold, the items that it leaves out. Each repeat leaves out every item once."""
    if folds < 2:
        raise ValueError("Cross-validation needs at least 2 folds.")
    # numpy refuses a negative seed.
    rng = np.random.default_rng(seed % 2**64)
    for _ in range(repeats):
        fold_of = rng.permutation(items) % folds
        for fold in range(min(folds, items)):
            yield fold_of == fold
