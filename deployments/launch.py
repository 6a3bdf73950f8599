"""Runs a flow in this process. Prefect reads its settings as it is imported, so they are set here first."""

import gc
import importlib
import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict

from seatrial.config.project import Project
from seatrial.deployments.server.bundled import NO_ANALYTICS, Server
from seatrial.errors import BadInput, GaveUp, SeatrialError
from seatrial.ledger.ledger import Ledger
from seatrial.model.results import Result
from seatrial.system.processes import hide_odd_proxies

log = logging.getLogger(__name__)

_CLIENT = {
    # seatrial says what matters in its own words. Prefect's lines still reach the UI.
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "CRITICAL",
    "PREFECT_LOGGING_INTERNAL_LEVEL": "CRITICAL",
    "PREFECT_CLIENT_MAX_RETRIES": "8",  # a flow can then end during an outage of some minutes
}


def launch(name: str, project: Project, **parameters: object) -> Result:
    with server_for(project) as bundled, ExitStack() as stack:
        gc.disable()  # collecting during this import only slows it
        flow = getattr(importlib.import_module(f"seatrial.flows.{name}"), name)
        gc.freeze()
        gc.enable()
        from seatrial.tasks.entry import OVERRIDES, call_flow

        if bundled:
            bundled.wait_until_ready()
            stack.enter_context(bundled.kept_alive())
            log.info("Prefect UI: %s/v2 (the password is in %s)", bundled.url, bundled.login_file)
        OVERRIDES.set(project.overrides)
        given = {name: value for name, value in parameters.items() if value is not None}
        with using_the_api():
            try:
                result = call_flow(flow, project=project.root, **given)
            except SeatrialError as error:
                raise _with_jobs(error, project) from None
        Ledger(project.state_dir).runs.clear_own_flow_runs()
        return result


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


def tell_prefect(project: Project, ledger: Ledger) -> None:
    """Clear dead flow runs and decided approvals in Prefect. It starts no server, since the next run does this too."""
    pending = ledger.runs.dead_flow_runs() or ledger.approvals.all()
    if pending and (os.environ.get("PREFECT_API_URL") or Server.default().running):
        with server_for(project):
            from httpx import HTTPError

            from seatrial.tasks.api import prefect_api
            from seatrial.tasks.approvals import close_decided_approvals
            from seatrial.tasks.recovery import clear_dead_flow_runs

            with suppress(HTTPError), prefect_api() as api:
                clear_dead_flow_runs(api, ledger.runs)
                close_decided_approvals(api, project, ledger)


def close_approvals(project: Project, ledger: Ledger) -> None:
    """End the deployed trials that wait for approval of a promotion that has now been decided."""
    if any(ledger.promotions.get(each.promotion).state != "prepared" for each in ledger.approvals.all()):
        tell_prefect(project, ledger)


def _with_jobs(error: SeatrialError, project: Project) -> SeatrialError:
    """Add this process's latest run and its job counts to the error, for `--json`."""
    with suppress(BadInput):  # the ledger may be what went wrong
        ledger = Ledger(project.state_dir)
        if run := ledger.runs.latest_of(os.getpid()):
            error.details = {"run": run.id, "jobs": asdict(ledger.jobs.counts(run.id))}
    return error


@contextmanager
def server_for(project: Project) -> Iterator[Server | None]:
    """Start the bundled server without waiting for it, and yield it. Yield None if PREFECT_API_URL names another."""
    os.environ.update({**_CLIENT, **NO_ANALYTICS, **os.environ})
    if os.environ.get("PREFECT_API_URL"):
        yield None
        return
    server = Server.default()
    hide_odd_proxies(os.environ)
    with server.used_by(project.root):
        if server.start():
            log.info("Starting the Prefect server. It stops after half an idle hour, or on `seatrial down`.")
        for name in ("PREFECT_PROFILE", "PREFECT_API_KEY"):
            os.environ.pop(name, None)
        os.environ.update(server.client_env())
        yield server
