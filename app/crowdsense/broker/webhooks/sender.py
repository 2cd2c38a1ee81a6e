"""One attempt at a delivery, over HTTP."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from importlib.metadata import version

import aiohttp
from yarl import URL

from crowdsense.broker.webhooks.targets import public_socket
from crowdsense.settings import Settings

REDIRECTS = 5
RETRY_AFTER_SECONDS = 3_600

# 303 is left out: it asks for a GET, which would not carry the event.
_MOVED = (301, 302, 307, 308)
_OVERLOADED = (429, 502, 504)


@dataclass(frozen=True, slots=True)
class Answer:
    status: int | None = None
    error: str | None = None
    retry_after: float = 0

    @property
    def accepted(self) -> bool:
        return self.status is not None and 200 <= self.status < 300

    @property
    def gone(self) -> bool:
        return self.status == HTTPStatus.GONE

    @property
    def asks_for_rest(self) -> bool:
        return not self.accepted and (self.status in _OVERLOADED or self.retry_after > 0)


@dataclass(frozen=True)
class Sender:
    session: aiohttp.ClientSession
    settings: Settings

    async def post(self, url: str, content: bytes, headers: Mapping[str, str]) -> Answer:
        """Never raises. Some errors quote the URL, which can hold a secret, so few are quoted."""
        seconds = self.settings.webhook_timeout_seconds
        try:
            async with asyncio.timeout(seconds):
                return await self._follow(URL(url), content, headers)
        except TimeoutError:
            return Answer(error=f"No answer within {seconds:g} s.")
        except aiohttp.ClientConnectorCertificateError as error:
            return Answer(error=f"The certificate was refused: {error.certificate_error}")
        except aiohttp.ClientConnectorError as error:
            return Answer(error=f"Could not connect: {error.os_error.strerror or error.os_error}.")
        except Exception as error:
            return Answer(error=f"The request failed: {type(error).__name__}.")

    async def _follow(self, url: URL, content: bytes, headers: Mapping[str, str]) -> Answer:
        # aiohttp's own following turns a POST into a GET without the body.
        for _ in range(REDIRECTS + 1):
            async with self.session.post(
                url, data=content, headers=headers, allow_redirects=False
            ) as response:
                await _drain(response)
            status, location = response.status, response.headers.get("Location")
            if status not in _MOVED or not location:
                return Answer(status, retry_after=_seconds(response.headers.get("Retry-After", "")))
            if not self.settings.webhook_follow_redirects:
                advice = "Change the URL, or set CROWDSENSE_WEBHOOK_FOLLOW_REDIRECTS=true."
                return Answer(status, f"The redirect was not followed. {advice}")
            schemes = (url.scheme, "https")
            url = url.join(URL(location))
            if url.scheme not in schemes:
                return Answer(status, "A redirect must keep its scheme or lead to https.")
        return Answer(status, f"There were more than {REDIRECTS} redirects.")


@asynccontextmanager
async def open_sender(settings: Settings) -> AsyncIterator[Sender]:
    connector = aiohttp.TCPConnector(
        # The courier bounds the connections. A queue here would count against the timeout.
        limit=0,
        socket_factory=None if settings.webhook_allow_private else public_socket,
    )
    async with aiohttp.ClientSession(
        connector=connector,
        headers={"User-Agent": f"CrowdSense/{version('crowdsense')}"},
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(),
        auto_decompress=False,
        # A proxy would connect on our behalf, to an address that we never see.
        trust_env=False,
    ) as session:
        yield Sender(session, settings)


async def _drain(response: aiohttp.ClientResponse) -> None:
    """Let a short body arrive, so that its connection can be used again. Others are closed."""
    with suppress(TimeoutError, aiohttp.ClientError):
        async with asyncio.timeout(0.1):
            await response.content.read(4_096)


def _seconds(retry_after: str) -> float:
    """The header holds either seconds or a date."""
    if retry_after.isdecimal():
        return min(float(retry_after), RETRY_AFTER_SECONDS)
    try:
        date = parsedate_to_datetime(retry_after)
    except ValueError, OverflowError:
        return 0
    wait = date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)
    return min(max(wait.total_seconds(), 0), RETRY_AFTER_SECONDS)
