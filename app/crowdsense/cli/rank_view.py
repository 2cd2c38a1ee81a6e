"""A ranking in the terminal, as JSON and as CSV."""

import json
from collections.abc import Sequence
from dataclasses import asdict, astuple, fields

from crowdsense.cli import tables
from crowdsense.engine.ranking.scores import Standing
from crowdsense.files import exports
from crowdsense.files.comparisons import Comparisons
from crowdsense.files.faults import shown


def notes(read: Comparisons, standings: Sequence[Standing]) -> list[str]:
    if (groups := _groups(standings)) == 1:
        return read.notes
    return [
        *read.notes,
        f"The candidates fall into {groups:,} groups that were never compared with each other. "
        "Scores and ranks compare only within a group.",
    ]


def as_json(read: Comparisons, standings: Sequence[Standing]) -> bytes:
    report = {
        "standings": [*map(asdict, standings)],
        "comparisons": read.tally.total(),
        "left_out": read.left_out,
        "notes": notes(read, standings),
    }
    return f"{json.dumps(report)}\n".encode()


def as_csv(standings: Sequence[Standing]) -> bytes:
    columns = [each.name for each in fields(Standing)]
    return exports.head(columns, "csv") + exports.csv_lines(map(astuple, standings))


def show(read: Comparisons, standings: Sequence[Standing]) -> None:
    console = tables.plain_console()
    console.print(
        f"Candidates: {len(standings):,}. Comparisons: {read.tally.total():,}.", style="bold"
    )
    console.print(*notes(read, standings), sep="\n")
    apart = _groups(standings) > 1
    figures = ["Rank", "Score", "95% interval", "Won", "Lost", "Tied", *["Group"] * apart]
    caption = "A lead of 1 in score means winning 73% of the time."
    table = tables.table("Candidate", *figures, caption=caption)
    for each in standings:
        table.add_row(
            each.candidate if each.candidate.isprintable() else shown(each.candidate),
            str(each.rank),
            f"{each.score:z.2f}",
            f"{each.low:z.2f} to {each.high:z5.2f}",
            *(f"{count:,}" for count in (each.wins, each.losses, each.ties)),
            *[str(each.group)] * apart,
        )
    console.print(table)


def _groups(standings: Sequence[Standing]) -> int:
    return max(each.group for each in standings)
