"""Sending a request: timeouts, retries and errors."""

from collections.abc import Iterator, Mapping
from contextlib import closing
from typing import Any, BinaryIO, Self
from urllib.parse import quote

import httpx
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from tenacity import RetryCallState, Retrying, retry_if_exception, stop_after_attempt
from tenacity import wait_random_exponential as backoff

from crowdsense.schemas.limits import PAGE_ROWS
from crowdsense.schemas.pages import Page
from crowdsense.schemas.problems import Problem

_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
_MAYBE_SENT = (httpx.TimeoutException, httpx.NetworkError, httpx.RemoteProtocolError)
_PASSING_STATUSES = (429, 502, 503, 504)


class ApiError(Exception):
    """The service, or a proxy before it, refused the request or failed."""

    def __init__(self, response: httpx.Response) -> None:
        self.response = response
        self.status = response.status_code
        try:
            self.problem = Problem.model_validate_json(response.content)
        except ValidationError:
            title, detail = response.reason_phrase, response.text[:200]
            self.problem = Problem(title=title, status=self.status, detail=detail, code="http")
        self.code = self.problem.code

    def __str__(self) -> str:
        return f"{self.status} {self.code}: {self.problem.detail}"


def path(*segments: str) -> str:
    # Dots are encoded too, or the ids "." and ".." would be read as steps between folders.
    return "/v1/" + "/".join(quote(segment, safe="").replace(".", "%2E") for segment in segments)


class Transport:
    def __init__(
        self, url: str, token: str, *, timeout: float = 30, retries: int = 6, **options: Any
    ) -> None:
        """`timeout` is in seconds for each attempt. Further options go to `httpx.Client`."""
        self._timeout = timeout
        self._retries = retries
        self._http = httpx.Client(base_url=url, **options)
        self._http.headers["Authorization"] = f"Bearer {token.strip()}"

    def close(self) -> None:
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _call[Answer: BaseModel](
        self,
        answer: type[Answer],
        method: str,
        url: str,
        body: object = None,
        *,
        query: Mapping[str, Any] | None = None,
        repeatable: bool = True,
        wait: float = 0,
    ) -> Answer:
        content = body if body is None or isinstance(body, bytes) else to_json(body)
        timeout = httpx.Timeout(self._timeout, read=self._timeout + wait)
        response = self._send(method, url, query, content, timeout, repeatable=repeatable)
        return answer.model_validate_json(response.content)

    def _upload[Answer: BaseModel](
        self, answer: type[Answer], url: str, file: BinaryIO, query: Mapping[str, Any]
    ) -> Answer:
        """The answer comes once all is stored, which can take any time, so it has no timeout.

        It is not repeated either: a later error would hide the one that says what was stored.
        """
        # Given the file itself, httpx would take a pipe for empty.
        content = iter(lambda: file.read(2**18), b"")
        timeout = httpx.Timeout(self._timeout, read=None)
        response = self._send("POST", url, query, content, timeout, repeatable=False)
        return answer.model_validate_json(response.content)

    def _download(self, url: str, query: Mapping[str, Any]) -> Iterator[bytes]:
        timeout = httpx.Timeout(self._timeout)
        with closing(self._send("GET", url, query, None, timeout, stream=True)) as response:
            yield from response.iter_bytes()

    def _send(
        self,
        method: str,
        url: str,
        query: Mapping[str, Any] | None,
        content: bytes | Iterator[bytes] | None,
        timeout: httpx.Timeout,
        *,
        repeatable: bool = True,
        stream: bool = False,
    ) -> httpx.Response:
        """A request that is not `repeatable` is tried again only if it surely never left."""
        params = {name: value for name, value in (query or {}).items() if value is not None}

        def attempt() -> httpx.Response:
            kind = "octet-stream" if isinstance(content, Iterator) else "json"
            request = self._http.build_request(
                method,
                url,
                content=content,
                params=params or None,
                headers={"Content-Type": f"application/{kind}"},
                timeout=timeout,
            )
            response = self._http.send(request, stream=stream)
            if not response.is_success:
                response.read()
                raise ApiError(response)
            return response

        def passing(error: BaseException) -> bool:
            if isinstance(error, ApiError):
                return repeatable and error.status in _PASSING_STATUSES
            return isinstance(error, _NEVER_SENT) or (repeatable and isinstance(error, _MAYBE_SENT))

        stop = stop_after_attempt(self._retries + 1)
        retrying = Retrying(retry=retry_if_exception(passing), stop=stop, wait=_pause, reraise=True)
        return retrying(attempt)

    def _pages[Answer: BaseModel](
        self, page: type[Page[Answer]], url: str, **filters: Any
    ) -> Iterator[Answer]:
        query = {"limit": PAGE_ROWS, **filters}
        while True:
            found = self._call(page, "GET", url, query=query)
            yield from found.data
            if found.next is None:
                return
            query["cursor"] = found.next


def _pause(state: RetryCallState) -> float:
    """A random, growing pause, on top of any that the server asked for."""
    error = state.outcome.exception() if state.outcome else None
    asked = error.response.headers.get("retry-after", "") if isinstance(error, ApiError) else ""
    return min(int(asked) if asked.isdecimal() else 0, 60) + backoff(0.25, max=8)(state)
