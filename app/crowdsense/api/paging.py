"""The query parameters of every list. A cursor is the number of the last row shown."""

from typing import Annotated

from fastapi import Query

from crowdsense.errors import Invalid
from crowdsense.schemas import limits

# Row numbers are 32-bit columns, and Postgres refuses to compare one with a larger parameter.
LARGEST_NUMBER = 2**31 - 1
DEFAULT_LIMIT = 100

Limit = Annotated[int, Query(ge=1, le=limits.PAGE_ROWS, description="The most rows to return.")]
Cursor = Annotated[str | None, Query(description="`next` from the page before.")]


def after(cursor: str | None) -> int:
    if not cursor:
        return 0
    if not (cursor.isdecimal() and len(cursor) <= 10 and int(cursor) <= LARGEST_NUMBER):
        raise Invalid("cursor", "The cursor must be the `next` of an earlier page.")
    return int(cursor)
