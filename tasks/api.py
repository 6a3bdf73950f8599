"""Calls to the Prefect server that fail at once. The usual client retries for minutes, and lanes cannot wait."""

import itertools
import threading
import time
from collections.abc import Container, Iterator
from contextlib import contextmanager
from typing import Any, cast

import httpx
from prefect.client.orchestration import SyncPrefectClient, get_client
from prefect.context import SettingsContext, get_settings_context
from prefect.settings import PREFECT_CLIENT_MAX_RETRIES

_PAGE = 200
_BUSY = 503  # SQLite was locked, and nothing was changed
_BUSY_TRIES = 5

_making = threading.Lock()
_made: dict[str, Any] = {}


class PrefectApi:
    """Every method raises httpx.HTTPError when the server is away."""

    def __init__(self, client: SyncPrefectClient, timeout_s: float) -> None:
        self.client, self._timeout_s = client, timeout_s

    def call(self, method: str, path: str, body: object = None, *, unless: Container[int] = ()) -> Any:
        """The answer, True when it is empty, or None when its status is among `unless`."""
        tries = itertools.count(1)
        while True:
            try:
                response = self.client.request(
                    cast(Any, method), cast(Any, path), json=body, timeout=self._timeout_s
                )
                return response.json() if response.content else True
            except httpx.HTTPStatusError as error:
                if error.response.status_code in unless:
                    return None
                if error.response.status_code != _BUSY or next(tries) == _BUSY_TRIES:
                    raise
            time.sleep(0.05)

    def state_of(self, flow_run: str) -> str | None:
        """Return the type of the flow run's state, or None if Prefect has forgotten the run."""
        found = self.call("GET", f"/flow_runs/{flow_run}", unless={404})
        return str(found["state_type"]) if found else None

    def is_cancelled(self, flow_run: str) -> bool:
        return self.state_of(flow_run) in ("CANCELLING", "CANCELLED")

    def read_all(self, path: str, **filters: object) -> list[dict[str, Any]]:
        rows: list[dict[str, Any]] = []
        while True:
            page = self.call("POST", path, {**filters, "offset": len(rows), "limit": _PAGE})
            rows += page
            if len(page) < _PAGE:
                return rows


@contextmanager
def prefect_api(timeout_s: float = 5.0) -> Iterator[PrefectApi]:
    context = get_settings_context()
    with _making:
        if _made.get("for") is not context.settings:
            # Each of these takes Prefect a twentieth of a second, and a run has three threads that call.
            _made["impatient"] = context.settings.copy_with_update(updates={PREFECT_CLIENT_MAX_RETRIES: 0})
            # The client's own transport carries the address, the password and the TLS settings.
            # Without settings of its own, it would be the flow's, which is closed when that ends.
            client = get_client(httpx_settings={"timeout": timeout_s}, sync_client=True)
            _made["client"], _made["for"] = client, context.settings
        settings, client = _made["impatient"], _made["client"]
    with SettingsContext(profile=context.profile, settings=settings):
        yield PrefectApi(client, timeout_s)
