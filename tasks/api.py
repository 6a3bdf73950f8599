"""Calls to the Prefect server that fail at once. The usual client retries for minutes, and lanes cannot wait."""

import itertools
import threading
import time
from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Any

import httpx
from prefect.client.orchestration import get_client
from prefect.context import SettingsContext, get_settings_context
from prefect.settings import PREFECT_CLIENT_MAX_RETRIES

_PAGE = 200
_BUSY = 503  # SQLite was locked, and nothing was changed
_BUSY_TRIES = 5

_making = threading.Lock()
_made: dict[str, Any] = {}


class Api:
    """Every method raises httpx.HTTPError when the server is away."""

    def __init__(self, http: httpx.Client, timeout_s: float) -> None:
        self._http, self._timeout_s = http, timeout_s

    def call(self, method: str, path: str, body: object = None, *, unless: Container[int] = ()) -> Any:
        """The answer, True when it is empty, or None when its status is among `unless`."""
        tries = itertools.count(1)
        while True:
            try:
                response = self._http.request(method, path, json=body, timeout=self._timeout_s)
                return response.json() if response.content else True
            except httpx.HTTPStatusError as error:
                if error.response.status_code in unless:
                    return None
                if error.response.status_code != _BUSY or next(tries) == _BUSY_TRIES:
                    raise
            time.sleep(0.05)

    def read_all(self, path: str, **filters: object) -> list[dict[str, Any]]:
        rows: list[dict[str, Any]] = []
        while True:
            page = self.call("POST", path, {**filters, "offset": len(rows), "limit": _PAGE})
            rows += page
            if len(page) < _PAGE:
                return rows


@contextmanager
def impatient_api(timeout_s: float = 5.0) -> Iterator[Api]:
    context = get_settings_context()
    with _making:
        if _made.get("for") is not context.settings:
            # Each of these takes Prefect a twentieth of a second, and a run has three threads that call.
            _made["impatient"] = context.settings.copy_with_update(updates={PREFECT_CLIENT_MAX_RETRIES: 0})
            # The client's own transport carries the address, the password and the TLS settings.
            # Without settings of its own, it would be the flow's, which is closed when that ends.
            client = get_client(httpx_settings={"timeout": timeout_s}, sync_client=True)
            _made["http"], _made["for"] = client._client, context.settings
        settings, http = _made["impatient"], _made["http"]
    with SettingsContext(profile=context.profile, settings=settings):
        yield Api(http, timeout_s)
