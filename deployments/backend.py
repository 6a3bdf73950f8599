"""What a command needs of Prefect. `cli.main` is handed one, and each method imports Prefect only if it must."""

import logging
import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import TYPE_CHECKING, Protocol

from seatrial.config.project import Project
from seatrial.deployments.server.bundled import NO_ANALYTICS, Server
from seatrial.deployments.worker_process import Worker
from seatrial.ledger.ledger import Ledger
from seatrial.model.pace import USUAL_PACE, Pace
from seatrial.system import locks
from seatrial.system.processes import hide_odd_proxies

if TYPE_CHECKING:
    from seatrial.tasks.protocols import Orchestrator

log = logging.getLogger(__name__)

_CLIENT = {
    # seatrial says what matters in its own words. Prefect's lines still reach the UI.
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "CRITICAL",
    "PREFECT_LOGGING_INTERNAL_LEVEL": "CRITICAL",
    "PREFECT_CLIENT_MAX_RETRIES": "8",  # a flow can then end during an outage of some minutes
}


class Backend(Protocol):
    pace: Pace

    def server_for(self, project: Project) -> AbstractContextManager[Server | None]:
        """Start the bundled server without waiting, and yield it, or None if PREFECT_API_URL names another.

        Prefect reads its settings as it is imported, so call this first.
        """

    def orchestrator(self) -> "Orchestrator":
        """Return what runs flows in this process."""

    def serve_queue(self, project: Project) -> None:
        """Start the server and the project's worker, unless that runs."""

    def tell_prefect(self, project: Project, ledger: Ledger) -> None:
        """Clear dead flow runs and decided approvals. It starts no server, since the next run does this too."""


class PrefectBackend:
    def __init__(self, pace: Pace = USUAL_PACE) -> None:
        self.pace = pace

    @contextmanager
    def server_for(self, project: Project) -> Iterator[Server | None]:
        os.environ.update({**_CLIENT, **NO_ANALYTICS, **os.environ})
        if os.environ.get("PREFECT_API_URL"):
            yield None
            return
        server = Server.default()
        hide_odd_proxies(os.environ)
        with server.used_by(project.root):
            if server.start():
                log.info(
                    "Starting the Prefect server. It stops after half an idle hour, or on `seatrial down`."
                )
            for name in ("PREFECT_PROFILE", "PREFECT_API_KEY"):
                os.environ.pop(name, None)
            os.environ.update(server.client_env())
            yield server

    def orchestrator(self) -> "Orchestrator":
        from seatrial.tasks.orchestrator import PrefectOrchestrator

        return PrefectOrchestrator()

    def serve_queue(self, project: Project) -> None:
        worker, environ = Worker(project), dict(os.environ)
        with locks.hold(worker.up_lock):
            if worker.running:
                return
            if worker.is_up:
                os.environ["PREFECT_API_URL"] = worker.api or ""
            with self.server_for(project) as bundled:
                worker.start(worker.ref, bundled=bool(bundled), up=worker.is_up)
        os.environ.clear()
        os.environ.update(environ)

    def tell_prefect(self, project: Project, ledger: Ledger) -> None:
        pending = ledger.runs.dead_flow_runs() or ledger.approvals.all() or ledger.pages.outdated()
        if pending and (os.environ.get("PREFECT_API_URL") or Server.default().running):
            with self.server_for(project):
                from httpx import HTTPError

                from seatrial.tasks.api import prefect_api
                from seatrial.tasks.approvals import close_decided_approvals
                from seatrial.tasks.recovery import clear_dead_flow_runs

                with suppress(HTTPError), prefect_api() as api:
                    clear_dead_flow_runs(api, ledger.runs)
                    close_decided_approvals(api, project, ledger)


def close_approvals(backend: Backend, project: Project, ledger: Ledger) -> None:
    """End the deployed trials whose promotion has now been decided, and update the pages that tell of it."""
    states = (ledger.promotions.get(each.promotion).state for each in ledger.approvals.all())
    if ledger.pages.outdated() or any(state != "prepared" for state in states):
        backend.tell_prefect(project, ledger)
