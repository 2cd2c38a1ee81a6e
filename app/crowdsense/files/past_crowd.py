"""The files of a replay: votes and, where there are any, known answers and prices."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from crowdsense.errors import Refusal
from crowdsense.files.ballots import Votes
from crowdsense.files.gold import read_gold
from crowdsense.files.prices import read_prices
from crowdsense.files.votes import read_votes
from crowdsense.schemas.files import VoteOptions


class ReplayOptions(VoteOptions):
    kind: Literal["label", "number"] | None = None
    gold_column: str | None = None
    gold_sheet: str | None = None
    prices_sheet: str | None = None


class File(NamedTuple):
    name: str
    data: bytes


def read_past_crowd(
    file: File, gold: File | None, prices: File | None, how: ReplayOptions
) -> tuple[Votes, dict[str, str], dict[str, float]]:
    """The votes, each item's known answer, and each labeler's price."""
    one_table = gold == file and how.gold_sheet in (None, how.sheet)
    if one_table and how.gold_column:
        how = how.model_copy(update={"skip_column": [*how.skip_column, how.gold_column]})
    with _naming(file):
        votes = read_votes(file.data, how, kind=how.kind)
    answers: dict[str, str] = {}
    if gold:
        sheet = how.sheet if one_table else how.gold_sheet
        there = how.model_copy(update={"label_column": how.gold_column, "sheet": sheet})
        with _naming(gold):
            answers, notes = read_gold(gold.data, there, votes)
        votes.notes += notes
    priced: dict[str, float] = {}
    if prices:
        there = how.model_copy(update={"sheet": how.prices_sheet})
        with _naming(prices):
            priced = read_prices(prices.data, there, votes)
    return votes, answers, priced


@contextmanager
def _naming(file: File) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.detail = f"{file.name}: {refusal.detail}"
        raise
