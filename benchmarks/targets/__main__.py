"""One process, on the loop of posting items and answering their asks: medians, and ranges."""

import argparse

from benchmarks.harness import databases, table_head, table_row
from benchmarks.targets.capacity import capacity
from benchmarks.targets.neighbours import neighbours
from benchmarks.targets.rates import rates, routings, sizes
from benchmarks.targets.soak import soak

PARTS = {part.__name__: part for part in (rates, routings, sizes, neighbours, capacity, soak)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", choices=PARTS, help="default: all")
    parser.add_argument("--database", choices=["postgres", "sqlite"], default="postgres")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=3, help="of one load in one round")
    parser.add_argument("--items", type=int, default=1_000_000, help="files have a fifth of them")
    parser.add_argument("--soak", type=float, default=600, help="seconds")
    options = parser.parse_args()
    print(table_head("Measure", options.database))
    for name in options.parts or PARTS:
        with databases(options.database) as new_database:
            for row in PARTS[name](new_database, options):
                print(table_row(*row), flush=True)


if __name__ == "__main__":
    main()
