"""Chance that depends on a key alone, so that there is no generator state to store."""

from hashlib import blake2b

LOTS = 2**64


def lot(key: str) -> int:
    """Uniform below `LOTS`. Seeding a `Random` for each member of a crowd takes far longer."""
    return int.from_bytes(blake2b(key.encode(), digest_size=8).digest())
