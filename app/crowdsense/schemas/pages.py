from typing import Generic, TypeVar

from crowdsense.schemas.fields import Output

Row = TypeVar("Row")


class Page(Output, Generic[Row]):
    """Part of a list, oldest first."""

    data: list[Row]
    next: str | None
    """Pass this as `cursor` to read on. Null on the last page."""
