"""A file of a pair project's candidates: a column of names, or rows like those of items."""

from collections.abc import Sequence
from itertools import islice

from crowdsense.engine.kinds.kind import Payload
from crowdsense.errors import BadFile
from crowdsense.files.cells import heading
from crowdsense.files.faults import listed, option, shown
from crowdsense.files.gold_fields import GoldFields
from crowdsense.files.item_rows import IDS, Subject, read_rows
from crowdsense.files.items import CONTENT
from crowdsense.files.source import Reading
from crowdsense.schemas import limits
from crowdsense.schemas.content import Content
from crowdsense.schemas.files import CandidateOptions
from crowdsense.schemas.ranking import Candidate

_NAMES = (*IDS, "candidateid", "candidate", "candidates", "name", "names")


def read_candidates(
    data: bytes, options: CandidateOptions, reading: Reading
) -> list[tuple[int, Content]]:
    """Each once, with its line."""
    gold = GoldFields(None, wanted=False)
    subject = Subject("candidates", {*_NAMES, *CONTENT}, _id_field, _check, gold)
    rows = [*islice(read_rows(data, options, subject, reading), limits.CANDIDATES + 1)]
    reading.faults.refuse_if_any()
    if len(rows) > limits.CANDIDATES:
        raise BadFile(
            f"Line {rows[-1][0]}: a project can have {limits.CANDIDATES:,} candidates, and this "
            "is one more."
        )
    if rows[0][1].payload == b"{}":
        reading.notes.append("Where a candidate has no payload, they see its id.")
    return rows


def _check(name: str, payload: Payload) -> None:
    Candidate(id=name, payload=payload)


def _id_field(fields: Sequence[str]) -> str:
    """Ids are not made unasked, since they are all that a ranking shows."""
    keys = {heading(name): name for name in reversed(fields)}
    if found := [keys[key] for key in _NAMES if key in keys]:
        return found[0]
    if len(fields) != 1:
        raise BadFile(
            f"No column is named `id` or `name`. Set {option('id_column')} to one of "
            f"{listed(fields)}, or set {option('make_ids')}."
        )
    if CONTENT.isdisjoint(keys):
        raise BadFile(
            f"Is {shown(fields[0])} a heading or the first candidate? Put a line `name` above "
            f"the candidates, or set {option('id_column')} to the heading."
        )
    return fields[0]
