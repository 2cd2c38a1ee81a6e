"""Crowds kept out of the search for the adaptive policy's constants, from other kinds of vote."""

from collections.abc import Callable, Iterator
from csv import DictReader
from pathlib import Path

from crowdsense.replay.crowds import Crowd

EMOTIONS = ("anger", "disgust", "fear", "joy", "sadness", "surprise")

# For each: the folders that it pools, and what a vote there becomes.
HELD_OUT: dict[str, tuple[list[str], Callable[[str], object]]] = {
    "summeval, 1 to 5": (["summeval_humans_llms"], str),
    "summeval, 4 or more": (["summeval_humans_llms"], lambda vote: float(vote) >= 4),
    "emotions, above 0": ([f"snow_{name}" for name in EMOTIONS], lambda vote: float(vote) > 0),
    "valence, sign": (["snow_valence"], lambda vote: (float(vote) > 0) - (float(vote) < 0)),
    "wordsim353, 6 or more": (["wordsim353_set1"], lambda vote: float(vote) >= 6),
    "llmfao, winner": (["llmfao_pairs"], str),
}


def held_out(data: Path) -> Iterator[tuple[str, Crowd]]:
    for name, (folders, label_of) in HELD_OUT.items():
        votes: dict[str, dict[str, str]] = {}
        for folder in folders:
            with (data / folder / "votes.csv").open(newline="") as file:
                for row in DictReader(file):
                    cast = votes.setdefault(f"{folder} {row['item']}", {})
                    cast[f"{folder} {row['labeler']}"] = str(label_of(row["label"]))
        labels = sorted({label for cast in votes.values() for label in cast.values()})
        yield name, Crowd(labels, sorted({who for cast in votes.values() for who in cast}), votes)
