"""The one thread of a run that talks to the Prefect server about lanes and events. Jobs never wait on the server."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from httpx import HTTPError

from seatrial.config.project import Project
from seatrial.errors import Cancelled, GaveUp
from seatrial.ledger.ledger import Ledger
from seatrial.scheduler.fleet import Fleet
from seatrial.system.threads import start_thread
from seatrial.tasks.api import PrefectApi, prefect_api
from seatrial.tasks.approvals import close_decided_approvals
from seatrial.tasks.claims import SharedClaims
from seatrial.tasks.events import send_events
from seatrial.tasks.leases import Leases
from seatrial.tasks.recovery import clear_dead_flow_runs

log = logging.getLogger(__name__)

_CONTENT_S = 1.0
_WANTING_S = 0.2
_LAST_WORD_S = 240.0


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
                notices = SharedClaims(api, self._flow_run)
                self._keep_lanes(api, leases, notices)
                self._sign_off(api, leases, notices)
        except Exception as error:
            # With this thread gone, no job would ever get a lane.
            self._fleet.stop(GaveUp(f"The run cannot lease lanes: {error!r}. The same command resumes it."))

    def _keep_lanes(self, api: PrefectApi, leases: Leases, notices: SharedClaims) -> None:
        looked_at = 0.0
        while not self._closing.is_set():
            try:
                clear_dead_flow_runs(api, self._runs)
                leases.read_limits()
                notices.post(self._fleet.claim())
                self._fleet.other_runs = notices.other_runs()
                leases.balance()
                notices.post(self._fleet.claim())
                if time.monotonic() - looked_at > _CONTENT_S:
                    looked_at = time.monotonic()
                    send_events(api, self._ledger, self._project.name, self._flow_run)
                    if api.is_cancelled(self._flow_run):
                        self._fleet.stop(
                            Cancelled("The run was cancelled in Prefect. What it measured is kept.")
                        )
                self._note(None)
            except HTTPError as error:
                leases.go_on_without_server()
                self._note(error)
            self._rest()

    def _rest(self) -> None:
        """Briefly while lanes are wanted or due to others, and for longer when all is as it should be."""
        deadline = time.monotonic() + _CONTENT_S
        while not self._closing.wait(_WANTING_S) and time.monotonic() < deadline:
            if not self._away and (
                self._fleet.claim().wanted or any(r.wanted for r in self._fleet.other_runs)
            ):
                return

    def _sign_off(self, api: PrefectApi, leases: Leases, notices: SharedClaims) -> None:
        """The flow cannot end without the server either, so waiting for it here costs nothing."""
        deadline = time.monotonic() + _LAST_WORD_S
        while time.monotonic() < deadline:
            try:
                leases.read_limits()
                leases.release_all()
                notices.remove(self._flow_run)
                send_events(api, self._ledger, self._project.name, self._flow_run)
                close_decided_approvals(api, self._project, self._ledger)
                return
            except HTTPError as error:
                self._note(error)
                time.sleep(_CONTENT_S)

    def _note(self, error: HTTPError | None) -> None:
        if error and not self._away:
            log.warning(
                "The Prefect server does not answer (%s). Work goes on.", error or type(error).__name__
            )
        elif self._away and not error:
            log.info("The Prefect server is back.")
        self._away = error is not None
