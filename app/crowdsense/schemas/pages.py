from crowdsense.schemas.fields import Output


class Page[Row](Output):
    """Part of a list, oldest first."""

    data: list[Row]
    next: str | None
    """Pass this as `cursor` to read on. Null on the last page."""
