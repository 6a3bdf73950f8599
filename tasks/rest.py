"""Paging and repeating requests to a Prefect server, for Prefect's client and for plain HTTP. It imports no Prefect."""

import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from httpx import HTTPError, HTTPStatusError, Response

_T = TypeVar("_T")

_BUSY = 503  # SQLite was locked, and nothing was changed
_TOO_MANY = 429
_TRIES = 5
_THROTTLED_S = 120.0
_LONGEST_PAUSE_S = 5.0


def is_throttled(error: HTTPError) -> bool:
    """Return whether the server answers, and only asks for fewer requests."""
    return isinstance(error, HTTPStatusError) and error.response.status_code == _TOO_MANY


def with_retries(send: Callable[[], _T]) -> _T:
    """Send a request, and again if the server was busy, asked us to wait, or wanted a new CSRF token."""
    deadline, tries = time.monotonic() + _THROTTLED_S, 0
    while True:
        try:
            return send()
        except HTTPStatusError as error:
            tries += 1
            if is_throttled(error) and time.monotonic() < deadline:
                time.sleep(min(_pause_s(error.response, tries), _THROTTLED_S))
            elif tries < _TRIES and (error.response.status_code == _BUSY or lacks_csrf_token(error.response)):
                time.sleep(0.05)
            else:
                raise


def lacks_csrf_token(response: Response) -> bool:
    return response.status_code == 403 and "CSRF token" in response.text


def _pause_s(response: Response, tries: int) -> float:
    with suppress(KeyError, ValueError):
        return max(0.05, float(response.headers["Retry-After"]))
    return min(0.1 * 2.0**tries, _LONGEST_PAUSE_S)


class Pages:
    """Reads every row of a filter. The size of a page shrinks until the server allows it."""

    def __init__(self) -> None:
        self._size = 200

    def read(self, post: Callable[[dict[str, object]], Any], **filters: object) -> list[dict[str, Any]]:
        rows: list[dict[str, Any]] = []
        while True:
            size = self._size
            try:
                page = post({**filters, "offset": len(rows), "limit": size})
            except HTTPStatusError as error:
                if size == 1 or "Invalid limit" not in error.response.text:
                    raise
                self._size = size // 2
                continue
            rows += page
            if len(page) < size:
                return rows
