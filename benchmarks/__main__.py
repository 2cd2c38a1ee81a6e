"""Time every feature through the interface that users call, small and large, on both databases.

Each suite is a module that can also be run alone, and starts its own service and database.
"""

import argparse
import subprocess
import sys
from time import perf_counter

BOTH = ("postgres", "sqlite")
# For each suite: its databases, its options, and those for --quick.
SUITES = {
    "targets": (BOTH, "", "--rounds 1 --seconds 0.5 --items 10000 --soak 3"),
    "sizes": (BOTH, "", "1000x15"),
    "pages": (BOTH, "--watchers 1", "--items 5000 --labelers 100 --seconds 0.1 --watchers"),
    "files": (BOTH, "", "1000"),
    "commands": (BOTH, "", "2000"),
    "upkeep": (BOTH, "", "--items 300"),
    "kinds": (BOTH, "", "--backlog 12000 --rounds 1"),
    "waiting": (("postgres",), "", "--labelers 20 --items 5 --seconds 0.5 --wait 2"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", choices=SUITES, help="default: all")
    parser.add_argument("--database", choices=BOTH, help="default: both")
    parser.add_argument("--quick", action="store_true", help="tiny inputs, to see that all runs")
    options = parser.parse_args()
    failed = []
    for name in options.suites or SUITES:
        kinds, full, quick = SUITES[name]
        for kind in (each for each in kinds if options.database in (None, each)):
            words = [f"benchmarks.{name}", *(quick if options.quick else full).split()]
            words += ["--database", kind] if kinds == BOTH else []
            print("\n## python -m", *words, end="\n\n", flush=True)
            began = perf_counter()
            if subprocess.run([sys.executable, "-m", *words]).returncode:
                failed.append(f"{name} on {kind}")
            print(f"\nThat took {perf_counter() - began:.0f} s.", flush=True)
    sys.exit(f"Failed: {', '.join(failed)}." if failed else 0)


if __name__ == "__main__":
    main()
