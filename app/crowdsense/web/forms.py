"""A form that was sent: its fields as text, as a request model, or as a file."""

from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, ValidationError
from starlette.datastructures import FormData, UploadFile
from starlette.formparsers import FormParser, MultiPartException, MultiPartParser
from starlette.requests import Request

from crowdsense.api import body
from crowdsense.api.paging import LARGEST_NUMBER
from crowdsense.broker import spool
from crowdsense.errors import Invalid, Malformed, NotFound, Refusal
from crowdsense.schemas import limits
from crowdsense.schemas.fields import first_error

# Percent-encoding can make nine bytes of a character.
TEXT_BYTES = 4 * limits.BODY_BYTES
_FIELDS = 2 * limits.HIDDEN_FIELDS
_CHUNK_BYTES = 1024 * 1024

# A comma is refused, since 1,000 is a thousand to some and one to others.
_NUMBER = "Enter a number without commas, such as 1500 or 1.5"
_WHOLE = "Enter a whole number in digits only, such as 1500"
# By the type of pydantic's error, where its own words are meant for programmers.
_PLAINER = {
    "missing": "Fill this in",
    "decimal_parsing": _NUMBER,
    "float_parsing": _NUMBER,
    "int_parsing": _WHOLE,
    "int_from_float": _WHOLE,
}


class Unfit(Invalid):
    """A field's value was refused. `why` leaves out the field's name, for `labeled` to give."""

    def __init__(self, name: str, why: str) -> None:
        super().__init__(name, f"{name.replace('_', ' ').capitalize()}: {why}")
        self.why = why


@dataclass(frozen=True)
class Form:
    data: FormData = field(default_factory=FormData)

    def __contains__(self, name: str) -> bool:
        """A checkbox is sent only if it is ticked."""
        return name in self.data

    def text(self, name: str) -> str:
        """As typed, but that a browser sends each line break as CR LF."""
        return next(iter(self.all(name)), "")

    def all(self, name: str) -> list[str]:
        sent = self.data.getlist(name)
        return [each.replace("\r\n", "\n") for each in sent if isinstance(each, str)]

    def lines(self, name: str) -> list[str]:
        """Those that are not blank, without the spaces around them."""
        return [line.strip() for line in self.text(name).split("\n") if line.strip()]

    def parse[Model: BaseModel](self, model: type[Model], **given: Any) -> Model:
        """From the fields that share the model's names, and then `given`. Blank is left out."""
        typed = {name: text for name in model.model_fields if (text := self.text(name).strip())}
        return validate(model, typed | given)

    def file(self, name: str) -> AsyncIterator[bytes]:
        upload = self.data.get(name)
        if not (isinstance(upload, UploadFile) and upload.filename):
            raise Invalid(name, "Choose a file.")
        return _chunks(upload)


def validate[Model: BaseModel](model: type[Model], values: dict[str, Any]) -> Model:
    """Everything in a form or a query is text, so numbers are read from text here."""
    try:
        return model.model_validate(values, strict=False)
    except ValidationError as error:
        name, message = first_error(error)
        raise Unfit(name, f"{_PLAINER.get(error.errors()[0]['type'], message)}.") from None


@contextmanager
def labeled(labels: Mapping[str, str]) -> Iterator[None]:
    """A refusal that blames one of these fields starts with the label that it has on the page."""
    try:
        yield
    except Refusal as refusal:
        name = refusal.causes[0][0].partition(".")[0] if refusal.causes else ""
        if name in labels:
            why = refusal.why if isinstance(refusal, Unfit) else refusal.detail
            refusal.detail = f"{labels[name]}: {why}"
            refusal.causes = [(name, refusal.detail)]
        raise


def row_number(noun: str, text: str, largest: int = LARGEST_NUMBER) -> int:
    """The number of a token or the like, from an address or a button."""
    if not (text.isdecimal() and len(text) <= len(str(largest)) and 0 < int(text) <= largest):
        raise NotFound(noun, text[:100])
    return int(text)


async def read(request: Request, limit: int, share: spool.Share | None) -> Form:
    """Only a multipart form can be larger than `TEXT_BYTES`, since its file goes to disk."""
    headers = request.headers
    try:
        if headers.get("content-type", "").startswith("multipart/form-data"):
            stream = body.chunks(request, limit)
            stream = spool.metered(stream, share) if share else stream
            parts = MultiPartParser(headers, stream, max_files=3, max_fields=30)
            with spool.writing():
                return Form(await parts.parse())
        stream = body.chunks(request, min(limit, TEXT_BYTES))
        stream = spool.metered(stream, share) if share else stream
        return Form(await FormParser(headers, stream, max_fields=_FIELDS).parse())
    except MultiPartException as error:
        raise Malformed("malformed_form", f"The form could not be read. {error.message}") from None


async def _chunks(upload: UploadFile) -> AsyncIterator[bytes]:
    await upload.seek(0)
    while chunk := await upload.read(_CHUNK_BYTES):
        yield chunk
