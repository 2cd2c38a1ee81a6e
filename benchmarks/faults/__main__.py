"""Two replicas and 16 callers under each fault. Exits with 1 if any outcome is unsound."""

import argparse
import sys

from benchmarks.faults.scenarios import SCENARIOS, run
from benchmarks.harness import table_head, table_row


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("faults", nargs="*", choices=SCENARIOS, help="default: all")
    parser.add_argument("--times", type=int)
    options = parser.parse_args()
    print(
        table_head(
            *("Fault", "Times", "Votes", "Lost", "Doubled", "503s", "Unanswered"),
            *("Longest request, s", "Recovery, s", "Verify"),
        )
    )
    sound = True
    for name in options.faults or SCENARIOS:
        scenario, times = SCENARIOS[name]
        found = run(scenario, times := options.times or times)
        ledger, failures = found.ledger, found.ledger.failures
        row = table_row(
            *(name, times, f"{ledger.votes.total():,}", found.lost, found.doubled),
            f"{failures['database_unavailable'] + failures['overloaded']:,}",
            failures["broken"] + failures["hung"],
            *(f"{ledger.longest_seconds:.1f}", f"{found.recovery_seconds:.1f}"),
            "clean" if found.verified else "differs",
        )
        print(row, *ledger.wrong, *found.errors, sep="\n", flush=True)
        sound &= found.sound
    sys.exit(not sound)


if __name__ == "__main__":
    main()
