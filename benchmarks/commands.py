"""The commands that work on files or on the database, then erasing and deleting, in seconds.

Items have ended with three to four votes each. Files have as many rows as there are items.
"""

import argparse
import csv
import os
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.files import command
from benchmarks.harness import databases, table_head, table_row
from benchmarks.pages import project
from benchmarks.sizes import seconds as timed
from benchmarks.targets.rates import filled
from crowdsense.cli.child import running_service
from crowdsense.client import Client

VOTES_AN_ITEM = 10
MOST_CANDIDATES = 1_000


def write(path: Path, head: str, rows: Iterable[Iterable[object]]) -> Path:
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([head.split(), *rows])
    return path


def on_files(folder: Path, rows: int) -> dict[str, float]:
    rng = Random(rows)
    truths = dict(enumerate(rng.uniform(0, 50) for _ in range(rows // VOTES_AN_ITEM)))
    ratings = (
        (item, f"w{labeler}", round(truth + labeler % 7 + rng.gauss(0, 3), 1))
        for item, truth in truths.items()
        for labeler in rng.sample(range(40), VOTES_AN_ITEM)
    )
    numbers = write(folder / "numbers.csv", "item labeler label", ratings)
    gold = write(folder / "gold.csv", "item gold", truths.items())
    count = min(MOST_CANDIDATES, rows // 100)
    contests = (
        (f"c{a}", f"c{b}", "left" if rng.gauss(a, count / 2) > b else "right")
        for a, b in (rng.sample(range(count), 2) for _ in range(rows))
    )
    pairs = write(folder / "pairs.csv", "left right label", contests)
    labels, once = folder / "labels.csv", ("--runs", 1, "--json")
    crowd = ("--items", len(truths), "--votes-per-item", VOTES_AN_ITEM)
    return {
        "simulate": command("simulate", *crowd, "-o", labels),
        "replay, adaptive": command("replay", labels, "--policy=adaptive", "--target=0.98", *once),
        "replay, median": command("replay", numbers, "--policy=median", "--target=0.9", *once),
        "calibrate": command("calibrate", numbers, "--gold", gold, "--json"),
        "rank": command("rank", pairs, "--json"),
    }


def on_database(new_database: Callable[[], str], folder: Path, items: int) -> dict[str, float]:
    backup = folder / f"{items}.db"
    os.environ["CROWDSENSE_DATA_DIR"] = str(folder)
    os.environ["CROWDSENSE_DATABASE_URL"] = filled(new_database, items)
    seconds = {"backup": command("backup", backup)}
    os.environ["CROWDSENSE_DATABASE_URL"] = new_database()
    seconds["restore"] = command("restore", backup)
    with (
        running_service(os.environ["CROWDSENSE_DATABASE_URL"]) as service,
        Client(service.url, service.token, trust_env=False) as admin,
    ):
        labeler = project.labeler_name(0)
        seconds["erase a labeler"] = timed(lambda: admin.erase_labeler(project.NAME, labeler))
        seconds["delete the project"] = timed(lambda: admin.delete_project(project.NAME))
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[2_000, 100_000])
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    options = parser.parse_args()
    with databases(options.database) as new_database, TemporaryDirectory() as name:
        columns = [
            on_files(Path(name), size) | on_database(new_database, Path(name), size)
            for size in options.sizes
        ]
    print(table_head("Items, or rows", *(f"{size:,}" for size in options.sizes)))
    for row in columns[0]:
        print(table_row(row, *(f"{column[row]:.1f}" for column in columns)))


if __name__ == "__main__":
    main()
