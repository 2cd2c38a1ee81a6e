"""Reading a body within the limits."""

import json
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from pydantic_core import from_json
from starlette.requests import ClientDisconnect, Request

from crowdsense.api.line import Line
from crowdsense.broker import spool
from crowdsense.errors import Malformed, TooLarge, WrongMediaType
from crowdsense.schemas import limits

# Splitting a whole body at once would take as much memory as parsing it.
_WINDOW_BYTES = 64 * 1024
# A body takes many times its size while it is handled, so all but small ones take turns.
_MIDDLING, _LARGE = Line(at_once=8, length=64), Line(at_once=1, length=limits.SPOOL_UPLOADS)


@asynccontextmanager
async def parsed(request: Request, limit: int) -> AsyncIterator[Any]:
    """A large body arrives on disk before it takes its turn, so a slow sender holds nobody up."""
    media_type = _media_type(request)
    if media_type != "application/json" and not media_type.endswith("+json"):
        raise WrongMediaType("not_json", "Send a JSON body, with `Content-Type: application/json`.")
    start, stream = bytearray(), chunks(request, limit)
    async for chunk in stream:
        start += chunk
        if len(start) > limits.BODY_BYTES:
            break
    else:
        if len(start) <= limits.SMALL_BODY_BYTES:
            yield _parse(bytes(start))
        else:
            async with _MIDDLING.turn():
                yield _parse(bytes(start))
        return
    with spool.share() as share, spool.temporary_file() as file:
        share.resize(len(start))
        with spool.writing():
            file.write(start)
        del start, chunk
        await spool.fill(file, stream, share)
        async with _LARGE.turn():
            yield _parse(file.read())


def upload(request: Request, limit: int) -> AsyncIterator[bytes]:
    if _media_type(request).startswith("multipart/"):
        detail = "Send the file itself as the body, not a form. With curl: --data-binary @FILE."
        raise WrongMediaType("not_a_file", detail)
    return chunks(request, limit)


def _media_type(request: Request) -> str:
    return request.headers.get("content-type", "").partition(";")[0].strip().lower()


async def chunks(request: Request, limit: int) -> AsyncGenerator[bytes]:
    size = 0
    if int(request.headers.get("content-length", 0)) <= limit:
        try:
            async for chunk in request.stream():
                size += len(chunk)
                if size > limit:
                    break
                yield chunk
            else:
                return
        except ClientDisconnect:
            raise Malformed("cut_off", "The connection closed within the body.") from None
    most = f"{limit // 2**20} MiB" if limit >= 2**20 else f"{limit // 2**10} KiB"
    detail = f"The body is larger than this route's limit of {most}."
    raise TooLarge("body_too_large", detail, "body")


def _parse(body: bytes) -> Any:
    if _too_many_values(body):
        detail = f"The body holds more than {limits.BODY_VALUES:,} JSON values."
        raise TooLarge("body_too_large", detail, "body")
    # This parser makes no text of the whole body, which can take four times its bytes. What it
    # refuses goes to Python's, which takes a byte order mark and lets validation name a field.
    with suppress(ValueError):
        return from_json(body)
    try:
        return json.loads(body)
    except RecursionError:
        detail = f"The body is nested more than {limits.NESTING} levels deep."
    except ValueError as error:
        detail = f"The body is not valid JSON: {str(error).partition(';')[0]}."
    raise Malformed("malformed_json", detail, "body")


def _too_many_values(body: bytes) -> bool:
    """Three bytes such as `[],` take some seventy once parsed, so values are counted first."""

    def values(text: bytes) -> int:
        return sum(map(text.count, (b",", b"[", b"{")))

    if values(body) <= limits.BODY_VALUES:
        return False
    # Without these two escapes, every quotation mark opens or closes a string.
    plain = body.replace(b"\\\\", b"").replace(b'\\"', b"")
    found = quotes = 0
    for start in range(0, len(plain), _WINDOW_BYTES):
        pieces = plain[start : start + _WINDOW_BYTES].split(b'"')
        found += values(b"".join(pieces[quotes % 2 :: 2]))
        quotes += len(pieces) - 1
        if found > limits.BODY_VALUES:
            return True
    return False
