"""The candidates of a pair project, and their scores."""

from typing import Annotated, Self

from pydantic import ConfigDict, Field, model_validator
from pydantic_core import to_json

from crowdsense.schemas import limits
from crowdsense.schemas.fields import NO_NUL, WHOLE, Input, Output, Payload, complaint

Comparisons = Annotated[int, Field(ge=0, le=limits.COMPARISONS), WHOLE]


class Candidate(Input):
    id: Annotated[str, Field(min_length=1, max_length=limits.CANDIDATE_CHARACTERS), NO_NUL]
    payload: Payload = Field(default={})
    """What labelers see of it. Without a payload they see its id."""

    @model_validator(mode="after")
    def _fits_a_side(self) -> Self:
        if "id" in self.payload:
            raise complaint("A candidate's payload cannot have a field `id` of its own")
        if len(to_json(self.payload)) > limits.CANDIDATE_BYTES:
            raise complaint(f"A candidate's payload can take {limits.CANDIDATE_BYTES // 1024} KiB")
        return self


class NewCandidates(Input):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"candidates": [{"id": "tea"}, {"id": "coffee"}], "comparisons": 10}]
        }
    )

    candidates: list[Candidate] = Field(default=[], max_length=limits.CANDIDATES, fail_fast=True)
    """They join any that the project has."""
    comparisons: Comparisons | None = None
    """The budget: how many pairs the service may post in all. Left out, it stays as it is."""


class Contest(Output):
    candidates: int
    """Those on the project's list, among which it chooses pairs."""
    comparisons: int
    """The budget."""
    chosen: int
    """How many pairs it has posted."""


class Standing(Output):
    candidate: str
    rank: int
    score: float
    """The Bradley-Terry log-strength, with a 95% interval from `low` to `high`."""
    low: float
    high: float
    wins: int
    losses: int
    ties: int
    group: int
    """Scores can be compared only within a group: the candidates that decisions connect."""


class Ranking(Contest):
    decisions: int
    """How many the scores rest on."""
    data: list[Standing]
    """The best first."""
    next: None = None
