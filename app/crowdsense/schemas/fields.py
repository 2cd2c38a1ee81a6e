"""Field types that admit only what both databases and every JSON reader can hold."""

from collections import Counter
from decimal import Context, Decimal
from itertools import islice
from math import isfinite
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    TypeAdapter,
    ValidationError,
    model_validator,
)
from pydantic_core import PydanticCustomError

from crowdsense.schemas import limits

# More than any body has, so that cutting the rest off still leaves an unknown one to refuse.
_MOST_FIELDS = 50


class Input(BaseModel):
    """A request body. A misspelt field or a wrong type is an error, never a guess."""

    model_config = ConfigDict(
        extra="forbid", strict=True, allow_inf_nan=False, use_attribute_docstrings=True
    )

    @model_validator(mode="before")
    @classmethod
    def _few_fields(cls, given: Any) -> Any:
        """Each unknown field becomes an error of its own, and a body can hold millions."""
        if isinstance(given, dict) and len(given) > _MOST_FIELDS:
            return dict(islice(given.items(), _MOST_FIELDS))
        return given


class Output(BaseModel):
    """A response body. A client passes over the fields that a later server adds."""

    model_config = ConfigDict(use_attribute_docstrings=True)


def complaint(message: str) -> PydanticCustomError:
    """A validation error that reads as written, without pydantic's prefix."""
    return PydanticCustomError("invalid", "{message}", {"message": message})


def first_error(error: ValidationError) -> tuple[str, str]:
    """The field at fault, and what is wrong with it."""
    found = error.errors()[0]
    return ".".join(f"{step!s:.100}" for step in found["loc"]), found["msg"]


def _without_nul(text: str) -> str:
    if "\x00" in text:
        raise complaint("Text cannot contain the NUL character")
    return text


def _short_enough(text: str) -> str:
    if len(text.encode()) > limits.ID_BYTES:
        raise complaint(f"An id can take up at most {limits.ID_BYTES} bytes of UTF-8")
    return _without_nul(text)


def distinct(values: list[str]) -> list[str]:
    if len(set(values)) < len(values):
        raise complaint(f"{Counter(values).most_common(1)[0][0]!r} is listed twice")
    return values


def _flaw(value: object, depth: int) -> tuple[str, str] | None:
    """The path to the first thing that Python's parser let through but JSON forbids, and why."""
    if isinstance(value, str):
        try:
            value.encode()
        except UnicodeEncodeError:
            return "", "holds half of a surrogate pair, which is not valid Unicode"
    elif isinstance(value, float):
        if not isfinite(value):
            return "", "is not a finite number"
    elif isinstance(value, (dict, list)):
        if depth > limits.NESTING:
            return "", f"is nested more than {limits.NESTING} levels deep"
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            if type(inner) is type(key) is str and inner.isascii() and key.isascii():
                continue
            if flaw := _flaw(inner, depth + 1) or (isinstance(key, str) and _flaw(key, depth)):
                return f"[{key!r:.100}]{flaw[0]}", flaw[1]
    return None


def _sound(payload: dict[str, Any]) -> dict[str, Any]:
    if flaw := _flaw(payload, 1):
        raise complaint(f"payload{flaw[0]} {flaw[1]}")
    return payload


def _plain(amount: Decimal) -> str:
    text = f"{amount:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def _exact(amount: Decimal) -> Decimal:
    """Without surplus zeros, of which `0e-999999999` stands for a gigabyte."""
    fixed = amount.quantize(Decimal("1e-30"), context=Context(prec=60))
    if fixed != amount:
        raise complaint("An amount can have at most 30 decimal places")
    return Decimal(_plain(fixed.copy_abs()))


def _answer(given: Any) -> Written:
    """As a union, a bad answer would get an error for each type that it is not."""
    if type(given) is int or (type(given) is float and isfinite(given)):
        number: float = given
        return number
    return _LABEL.validate_python(given, strict=True)


def _whole(given: object) -> object:
    """JSON has one type of number, so 5.0 is as much an integer as 5."""
    return int(given) if type(given) is float and given.is_integer() else given


WHOLE = BeforeValidator(_whole)
EXACT = AfterValidator(_exact)
NO_NUL = AfterValidator(_without_nul)

Id = Annotated[str, Field(min_length=1, max_length=limits.ID_BYTES), AfterValidator(_short_enough)]
Label = Annotated[str, Field(min_length=1, max_length=limits.LABEL_CHARACTERS), NO_NUL]
_LABEL = TypeAdapter[str](Label)
# A label or a number, as the project's kind of question has it.
Written = str | int | float
Answer = Annotated[Written, PlainValidator(_answer, json_schema_input_type=Label | float)]
Payload = Annotated[dict[str, Any], AfterValidator(_sound)]
Price = Annotated[
    Decimal,
    Field(strict=False, ge=0, le=limits.PRICE),
    EXACT,
    PlainSerializer(float, when_used="json"),
]
# Text, since a JSON number would be read as a float.
Money = Annotated[Decimal, PlainSerializer(_plain, when_used="json")]
Note = Annotated[str, Field(max_length=limits.NOTE_CHARACTERS), NO_NUL]
Headcount = Annotated[int, Field(ge=1, le=1_000_000), WHOLE]
Seconds = Annotated[float, Field(gt=0, le=limits.TIMEOUT_SECONDS)]
