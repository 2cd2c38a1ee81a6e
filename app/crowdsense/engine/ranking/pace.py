"""How many pairs are chosen at a time. It loads no numpy, so that a request can ask."""


def round_size(n_candidates: int) -> int:
    """About one comparison for each candidate, so that the next round knows how they fared."""
    return max(1, n_candidates // 2)
