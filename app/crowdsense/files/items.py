"""A file of items, some of which may come with their known answers."""

import re
from collections.abc import Iterator, Sequence

from crowdsense.engine.kinds.kind import Payload
from crowdsense.errors import BadFile
from crowdsense.files.answers import Answers
from crowdsense.files.cells import heading
from crowdsense.files.faults import listed, option
from crowdsense.files.gold_fields import GoldFields
from crowdsense.files.item_rows import IDS, Subject, read_rows
from crowdsense.files.source import Reading
from crowdsense.schemas.content import Content
from crowdsense.schemas.files import ItemOptions

_LIKE_AN_ID = re.compile(r"(?i:(^|[\W_])(id|uu?id|key))$|[a-z]I[dD]$")
# These show that a file without ids is a file of items all the same.
CONTENT = {
    *("text", "sentence", "title", "content", "message", "comment", "review", "question", "prompt"),
    *("url", "image", "imageurl", "audio", "video", "data", "payload", "left", "right"),
}


def read_items(
    data: bytes, options: ItemOptions, answers: Answers, reading: Reading
) -> Iterator[tuple[int, Content]]:
    """Each item, once, with its line. Bad rows are refused at the end: store nothing before.

    Only then does `answers` have the gold, which is why no `Content` has it.
    """
    kind = answers.kind

    def check(_: str, payload: Payload) -> object:
        return kind.compares and kind.candidates(payload)

    gold = GoldFields(options.gold_column)
    known = {*IDS, *CONTENT, heading(options.gold_column or "gold")}
    subject = Subject("items", known, _id_field, check, gold, answers.add)
    count = 0
    for row in read_rows(data, options, subject, reading):
        count += 1
        yield row
    answers.settle(reading)
    if golden := len(answers.known):
        reading.notes.append(
            f"Gold items: {golden:,} of {count:,}. Their answers are from {listed(gold.found)}, "
            "which labelers do not see."
        )
    if golden == count:
        reading.notes.append(
            "Every item is gold, so none of them will be labelled. Gold is only mixed into the "
            "work on other items."
        )


def _id_field(fields: Sequence[str]) -> str | None:
    keys = {heading(name): name for name in reversed(fields)}
    if found := [keys[key] for key in IDS if key in keys]:
        return found[0]
    candidates = [name for name in fields if _LIKE_AN_ID.search(name)]
    if candidates or CONTENT.isdisjoint(keys):
        raise BadFile(
            f"No column is named `id`. Set {option('id_column')} to one of "
            f"{listed(candidates or fields)}, or set {option('make_ids')}."
        )
    return None
