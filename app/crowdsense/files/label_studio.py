"""Label Studio's JSON: tasks, each with its data and its annotations."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from crowdsense.errors import BadFile
from crowdsense.files.ballots import Ballot, Ballots
from crowdsense.files.faults import Faults, choice, listed, shown
from crowdsense.files.records import as_cell
from crowdsense.files.source import Json, Reading
from crowdsense.schemas.fields import first_error

# The controls whose result is a label. Its `value` holds it under the same word.
_CONTROLS = ("choices", "rating", "taxonomy", "number")
_WORK = {"annotations", "completions", "predictions"}


class _Result(BaseModel):
    type: str = ""
    from_name: str = ""
    value: dict[str, Any] = {}


class _Person(BaseModel):
    id: int | str | None = None
    email: str | None = None


class _Annotation(BaseModel):
    completed_by: int | str | _Person | None = None
    result: list[_Result] | None = None
    was_cancelled: bool | None = None
    last_action: str | None = None


class _Task(BaseModel):
    id: int | str
    annotations: list[_Annotation] = Field(
        default=[], validation_alias=AliasChoices("annotations", "completions")
    )


def is_task(record: Mapping[str, Any]) -> bool:
    if not isinstance(record.get("data"), dict):
        return False
    return record.keys() <= {"id", "data", "meta"} or not _WORK.isdisjoint(record)


def has_votes(fields: Collection[str]) -> bool:
    return "annotations" in fields or "completions" in fields


def read(source: Json, control: str | None, reading: Reading) -> Ballots:
    controls = {
        result.from_name: None
        for _, task in _tasks(source, reading.faults)
        for annotation in task.annotations
        for result in annotation.result or ()
        if result.type in _CONTROLS
    }
    reading.faults.refuse_if_any()
    if not controls:
        raise BadFile(f"No result in this Label Studio export has the type {listed(_CONTROLS)}.")
    if control not in controls and (control or len(controls) > 1):
        raise choice("Which control holds the label?", controls, "label_column")
    chosen = control or next(iter(controls))
    reading.notes.append(f"This is a Label Studio export. The label is in {shown(chosen)}.")

    def rows() -> Iterator[Ballot]:
        for line, task in _tasks(source, reading.faults):
            for each in task.annotations:
                results = [result for result in each.result or () if result.from_name == chosen]
                if len(results) > 1:
                    reading.faults.add(line, f"An annotation answers {shown(chosen)} per region.")
                label = _label(results[0]) if results else ""
                cause = "rejected" if each.last_action == "rejected" else None
                yield (
                    line,
                    str(task.id),
                    _name(each),
                    label,
                    "cancelled" if each.was_cancelled else cause,
                )

    return Ballots(rows(), ["id"])


def _tasks(source: Json, faults: Faults) -> Iterator[tuple[int, _Task]]:
    for line, record in source.records(faults):
        try:
            yield line, _Task.model_validate(record)
        except ValidationError as error:
            faults.add(line, "{}: {}.".format(*first_error(error)))


def _name(annotation: _Annotation) -> str:
    who = annotation.completed_by
    return as_cell(who.email or who.id if isinstance(who, _Person) else who)


def _label(result: _Result) -> str:
    """Several ticks make one label, whatever their order."""
    value = result.value.get(result.type)
    return "|".join(sorted(map(as_cell, value if isinstance(value, list) else [value])))
