"""What `crowdsense calibrate` reads and writes."""

from collections.abc import Mapping
from pathlib import Path

from crowdsense.cli.calibrate_findings import Findings
from crowdsense.cli.output import destination
from crowdsense.files import exports, numerals
from crowdsense.files.ballots import Votes
from crowdsense.files.past_crowd import File, ReplayOptions, read_past_crowd


def read(file: File, gold: File, how: ReplayOptions) -> tuple[Votes, dict[str, str]]:
    """Here even a few whole numbers are ratings, since an error's size is what gets corrected."""
    if ratings := how.kind is None and _are_ratings(file, gold, how):
        how = how.model_copy(update={"kind": "number"})
    votes, answers, _ = read_past_crowd(file, gold, None, how)
    if ratings:
        votes.notes.append("The votes are read as numbers. If they are labels, set --kind label.")
    return votes, answers


def _are_ratings(file: File, gold: File, how: ReplayOptions) -> bool:
    # Gold is not read yet, because as a label, 3.5 is no answer to votes of 1 to 5.
    if gold == file and how.gold_column and how.gold_sheet in (None, how.sheet):
        how = how.model_copy(update={"skip_column": [*how.skip_column, how.gold_column]})
    return numerals.are_ratings(read_past_crowd(file, None, None, how)[0].used())


def write(path: Path, votes: Votes, gold: Mapping[str, str], found: Findings) -> None:
    known = {item: float(answer) for item, answer in gold.items()} if votes.numeric else gold
    heads = ["item", *found.columns, "votes", "gold"]
    rows = (
        (item, *found.answer(cast), len(cast), known.get(item))
        for item, cast in votes.by_item.items()
    )
    if captions := votes.captions:
        heads.append("caption")
        rows = (
            (*row, captions.by_item[item]) for item, row in zip(votes.by_item, rows, strict=True)
        )
    with destination(path) as file:
        file.write(exports.head(heads, "csv"))
        file.write(exports.csv_lines(rows))
