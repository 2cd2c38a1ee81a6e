from typing import Annotated, Literal

from pydantic import Field

from crowdsense.schemas import limits
from crowdsense.schemas.fields import NO_NUL, Id, Input, Label
from crowdsense.schemas.items import AuditState, Status


class ItemFilter(Input):
    """An item has to meet all that are given."""

    search: Annotated[str, Field(max_length=limits.ID_BYTES), NO_NUL] | None = None
    """Part of its id or its payload, in either letter case."""
    status: Status | None = None
    label: Label | None = None
    """That of the decision in force."""
    labeler: Id | None = None
    """Someone whose vote on it stands."""
    audit: AuditState | None = None
    gold: Literal["only", "without"] | None = None
    order: Literal["oldest", "newest"] = "oldest"
