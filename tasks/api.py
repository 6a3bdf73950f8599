"""Calls to the Prefect server that fail at once. The usual client retries for minutes, and lanes cannot wait.

Leases, run states and deletions use the client's typed methods, through `attempt`. The rest uses `call`, where a
typed method is missing (events) or worse: those for artifacts also emit an event, which on an update holds the whole
report, and the others need a model or a filter class where a short dict does.
"""

import threading
from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import httpx
from prefect.client.orchestration import SyncPrefectClient, get_client
from prefect.client.schemas import FlowRun, State
from prefect.context import SettingsContext, get_settings_context
from prefect.exceptions import ObjectNotFound
from prefect.settings import PREFECT_CLIENT_MAX_RETRIES

from seatrial.tasks.rest import Pages, with_retries

_T = TypeVar("_T")

_pages = Pages()
_cache_lock = threading.Lock()
_cache: dict[str, Any] = {}


@dataclass(frozen=True)
class PrefectApi:
    """Wraps Prefect's sync client. Every method raises httpx.HTTPError when the server is away."""

    client: SyncPrefectClient

    def attempt(self, method: Callable[..., _T], *args: object, unless: Container[int] = ()) -> _T | None:
        """Call a method of the client, again if the server is busy. Return None on an HTTP status in `unless`."""

        def send() -> _T:
            try:
                return method(*args)
            except ObjectNotFound as error:
                raise error.http_exc from None

        try:
            return with_retries(send)
        except httpx.HTTPStatusError as error:
            if error.response.status_code in unless:
                return None
            raise

    def call(self, method: Any, path: Any, body: object = None, *, unless: Container[int] = ()) -> Any:
        """Send a request. Return its JSON, True if the response is empty, or None on a status in `unless`."""
        response = self.attempt(lambda: self.client.request(method, path, json=body), unless=unless)
        return response and (response.json() if response.content else True)

    def read_flow_run(self, flow_run: str) -> FlowRun | None:
        return self.attempt(self.client.read_flow_run, flow_run, unless={404})

    def force_state(self, flow_run: str, state: State) -> None:
        """Set the flow run's state, bypassing Prefect's rules. Do nothing if the run has been deleted."""
        self.attempt(lambda: self.client.set_flow_run_state(flow_run, state, force=True), unless={404})

    def state_of(self, flow_run: str) -> str | None:
        """Return the type of the flow run's state, or None if the run has been deleted."""
        found = self.read_flow_run(flow_run)
        return found.state_type.value if found and found.state_type else None

    def is_cancelled(self, flow_run: str) -> bool:
        return self.state_of(flow_run) in ("CANCELLING", "CANCELLED")

    def read_all(self, path: str, **filters: object) -> list[dict[str, Any]]:
        return _pages.read(partial(self.call, "POST", path), **filters)


@contextmanager
def prefect_api(timeout_s: float = 5.0) -> Iterator[PrefectApi]:
    """Yield a client whose requests are not retried, and time out after `timeout_s`."""
    context = get_settings_context()
    with _cache_lock:
        if _cache.get("for") is not context.settings or _cache["timeout_s"] != timeout_s:
            # Cached: each of these takes Prefect a twentieth of a second, and a run has three threads that call.
            _cache["no_retries"] = context.settings.copy_with_update(updates={PREFECT_CLIENT_MAX_RETRIES: 0})
            # The client's own transport carries the address, the password and the TLS settings.
            # Without settings of its own, it would be the flow's, which is closed when that ends.
            client = get_client(httpx_settings={"timeout": timeout_s}, sync_client=True)
            _cache["client"], _cache["for"], _cache["timeout_s"] = client, context.settings, timeout_s
        settings, client = _cache["no_retries"], _cache["client"]
    with SettingsContext(profile=context.profile, settings=settings):
        yield PrefectApi(client)
