"""Runs a flow in this process."""

import gc
import importlib
import logging
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict
from typing import TYPE_CHECKING

from seatrial.config.project import Project
from seatrial.errors import BadInput, GaveUp, SeatrialError
from seatrial.ledger.ledger import Ledger
from seatrial.model.results import Result

if TYPE_CHECKING:
    from seatrial.deployments.backend import Backend
    from seatrial.request.request import Request

log = logging.getLogger(__name__)


def launch(request: "Request", backend: "Backend") -> Result:
    project = request.project
    with backend.server_for(project) as bundled, ExitStack() as stack:
        _import_flow(request.flow)
        orchestrator = backend.orchestrator()
        from seatrial.flows.calling import run_request

        if bundled:
            bundled.wait_until_ready()
            stack.enter_context(bundled.kept_alive())
            log.info("Prefect UI: %s/v2 (the password is in %s)", bundled.url, bundled.login_file)
        with using_the_api():
            try:
                result = run_request(request, orchestrator)
            except SeatrialError as error:
                raise _with_jobs(error, project) from None
        Ledger(project.state_dir).runs.clear_own_flow_runs()
        return result


def warm_up(flow: str, project: Project, backend: "Backend") -> None:
    """Start the server and import Prefect ahead of `launch`, while the command has to wait anyway."""
    if "prefect" in sys.modules or threading.current_thread() is not threading.main_thread():
        return
    environ = dict(os.environ)
    with backend.server_for(project):
        _import_flow(flow)
    os.environ.clear()
    os.environ.update(environ)


def _import_flow(flow: str) -> None:
    gc.disable()  # collecting during these imports only slows them
    importlib.import_module(f"seatrial.flows.{flow}")
    gc.freeze()
    gc.enable()


@contextmanager
def using_the_api() -> Iterator[None]:
    """Turn an HTTP error from the Prefect server into GaveUp, with advice."""
    from httpx import HTTPError

    try:
        yield
    except (HTTPError, RuntimeError) as error:
        if not isinstance(error, HTTPError) and not isinstance(error.__cause__, HTTPError):
            raise
        raise GaveUp(
            f"The Prefect server at {os.environ['PREFECT_API_URL']} cannot be used: {error.__cause__ or error}. "
            "Nothing is lost: run the same command when it answers."
        ) from None


def _with_jobs(error: SeatrialError, project: Project) -> SeatrialError:
    """Add this process's latest run and its job counts to the error, for `--json`."""
    with suppress(BadInput):  # the ledger may be what went wrong
        ledger = Ledger(project.state_dir)
        if run := ledger.runs.latest_of(os.getpid()):
            error.details = {"run": run.id, "jobs": asdict(ledger.jobs.counts(run.id))}
    return error
