"""When a labeler meets gold, and which.

At a rate r, each run of 1 / r votes has one on gold, at a place drawn anew for each run and each
labeler. So the share is exact, and counting tells nobody which ask it is.
"""

from math import floor

from crowdsense.engine.lots import LOTS, lot


def due(seed: int, labeler: int, rate: float, votes: int) -> int:
    """How many gold asks follow a labeler's vote of this number. It is seldom more than one."""
    if not rate:
        return 0
    runs = range(floor((votes - 1) * rate), floor((votes + 1) * rate) + 1)
    places = ((run + lot(f"{seed}:gold:{labeler}:{run}") / LOTS) / rate for run in runs)
    # Work comes first, so gold for the very first vote is put off by one.
    return sum(max(1, floor(place)) == votes for place in places)


def place(seed: int, item: str) -> int:
    """All labelers meet gold in this order. So they take the same test, whatever the order of
    posting, and each item soon has the whole crowd's votes, which calibration needs."""
    return lot(f"{seed}:gold:{item}")
