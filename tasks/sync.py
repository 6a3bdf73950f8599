"""Background thread that syncs a run's leases, claim and events with Prefect. Jobs never wait on the server."""

import logging
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime

from httpx import HTTPError

from seatrial.config.project import Project
from seatrial.errors import Cancelled, GaveUp
from seatrial.ledger.ledger import Ledger
from seatrial.scheduler.fleet import QUICK_POLL_S, Fleet
from seatrial.system.threads import start_thread
from seatrial.tasks.api import PrefectApi, prefect_api
from seatrial.tasks.approvals import close_decided_approvals
from seatrial.tasks.claims import SharedClaims
from seatrial.tasks.leases import Leases
from seatrial.tasks.recovery import clear_dead_flow_runs
from seatrial.tasks.rest import is_throttled

log = logging.getLogger(__name__)

_SLOW_POLL_S = 1.0
_FAST_POLL_S = 0.2
_SHUTDOWN_S = 240.0


class PrefectSync:
    """The scheduler's `LaneLeases`."""

    _fleet: Fleet

    def __init__(self, project: Project, ledger: Ledger, flow_run: str) -> None:
        self._project, self._ledger, self._runs, self._flow_run = project, ledger, ledger.runs, flow_run
        self._closing = threading.Event()
        self._away = False

    @contextmanager
    def hold(self, fleet: Fleet) -> Iterator[None]:
        self._fleet = fleet
        thread = start_thread(self._serve)
        try:
            yield
        finally:
            self._closing.set()
            thread.join()

    def _serve(self) -> None:
        try:
            with prefect_api() as api:
                leases = Leases(api, self._fleet, self._runs, self._flow_run)
                claims = SharedClaims(api, self._flow_run)
                self._sync_until_closed(api, leases, claims)
                self._shut_down(api, leases, claims)
        except Exception as error:
            # With this thread gone, no job would ever get a lane.
            self._fleet.stop(GaveUp(f"The run cannot lease lanes: {error!r}. The same command resumes it."))

    def _sync_until_closed(self, api: PrefectApi, leases: Leases, claims: SharedClaims) -> None:
        looked_at = 0.0
        while not self._closing.is_set():
            wanted = self._fleet.claim().wanted
            try:
                clear_dead_flow_runs(api, self._runs)
                leases.read_limits()
                claims.post(self._fleet.claim())
                self._fleet.other_runs = claims.other_runs()
                leases.balance()
                claims.post(self._fleet.claim())
                if time.monotonic() - looked_at > _SLOW_POLL_S:
                    looked_at = time.monotonic()
                    self._send_events(api)
                    if api.is_cancelled(self._flow_run):
                        self._fleet.stop(
                            Cancelled("The run was cancelled in Prefect. What it measured is kept.")
                        )
                self._log_outage(None)
            except HTTPError as error:
                if is_throttled(error):  # other runs still hold their lanes
                    log.warning(
                        "The Prefect server limits our requests. The run keeps its lanes, and gets no more."
                    )
                else:
                    leases.go_on_without_server()
                    self._log_outage(error)
            self._sleep(wanted)

    def _sleep(self, wanted_before: Mapping[str, int]) -> None:
        """Sleep until the next sync: briefly while any run wants lanes, and hardly at all if a lone run wants more."""
        began = time.monotonic()
        while (
            not self._closing.wait(2 * QUICK_POLL_S) and (slept_s := time.monotonic() - began) < _SLOW_POLL_S
        ):
            wanted, others = self._fleet.claim().wanted, self._fleet.other_runs
            is_news = wanted and wanted != wanted_before and not others
            is_due = slept_s >= _FAST_POLL_S and (wanted or any(other.wanted for other in others))
            if (is_news or is_due) and not self._away:
                return

    def _shut_down(self, api: PrefectApi, leases: Leases, claims: SharedClaims) -> None:
        """Release the leases and send the last events. It waits for the server, which the flow needs to end anyway."""
        deadline = time.monotonic() + _SHUTDOWN_S
        while time.monotonic() < deadline:
            try:
                leases.read_limits()
                leases.release_all()
                claims.remove(self._flow_run)
                self._send_events(api)
                close_decided_approvals(api, self._project, self._ledger)
                return
            except HTTPError as error:
                self._log_outage(error)
                time.sleep(_SLOW_POLL_S)

    def _send_events(self, api: PrefectApi) -> None:
        flow_run = f"prefect.flow-run.{self._flow_run}"
        related = {"prefect.resource.id": flow_run, "prefect.resource.role": "flow-run"}
        for event in self._ledger.events.unsent():
            body = {
                "id": event.id,  # so Prefect keeps one, if two runs send it
                "event": f"seatrial.{event.name}",
                "occurred": datetime.fromtimestamp(event.occurred, UTC).isoformat(),
                "resource": {
                    "prefect.resource.id": f"seatrial.{event.name.partition('.')[0]}.{event.subject}",
                    "prefect.resource.name": event.subject,
                    "seatrial.project": self._project.name,
                },
                "related": [related],
                "payload": {"project": self._project.name, **event.payload},
            }
            api.call("POST", "/events", [body], unless={422})
            self._ledger.events.sent(event)

    def _log_outage(self, error: HTTPError | None) -> None:
        if error and not self._away:
            log.warning(
                "The Prefect server does not answer (%s). Work goes on.", error or type(error).__name__
            )
        elif self._away and not error:
            log.info("The Prefect server is back.")
        self._away = error is not None
