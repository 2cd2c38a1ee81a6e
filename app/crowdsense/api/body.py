"""Reading a body within the limits."""

import json
import re
from collections.abc import AsyncGenerator, AsyncIterator
from typing import Any

from starlette.requests import ClientDisconnect, Request

from crowdsense.errors import Malformed, TooLarge, WrongMediaType
from crowdsense.schemas import limits

_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


async def read(request: Request, limit: int) -> bytes:
    media_type = _media_type(request)
    if media_type != "application/json" and not media_type.endswith("+json"):
        raise WrongMediaType("not_json", "Send a JSON body, with `Content-Type: application/json`.")
    body = bytearray()
    async for chunk in chunks(request, limit):
        body += chunk
    return bytes(body)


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


def parse(body: bytes) -> Any:
    if _too_many_values(body):
        detail = f"The body holds more than {limits.BODY_VALUES:,} JSON values."
        raise TooLarge("body_too_large", detail, "body")
    try:
        return json.loads(body)
    except RecursionError:
        detail = f"The body is nested more than {limits.NESTING} levels deep."
    except ValueError as error:
        detail = f"The body is not valid JSON: {str(error).partition(';')[0]}."
    raise Malformed("malformed_json", detail, "body")


def _too_many_values(body: bytes) -> bool:
    """Three bytes such as `[],` take some seventy once parsed, so values are counted first."""

    def over(text: bytes) -> bool:
        return sum(map(text.count, (b",", b"[", b"{"))) > limits.BODY_VALUES

    # A value brings at most two strings, so the search can stop there.
    return over(body) and over(_STRING.sub(b"", body, count=2 * limits.BODY_VALUES))
