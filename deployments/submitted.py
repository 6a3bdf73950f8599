"""Runs that were submitted to the project's deployments, and that the ledger does not know yet."""

import logging
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import TYPE_CHECKING

from seatrial.config.project import Project
from seatrial.deployments.listing import Api, flow_of, registered, unended_flow_runs
from seatrial.deployments.server.bundled import Server
from seatrial.deployments.stopped import save_stopped, stopped_runs
from seatrial.deployments.worker_process import Worker
from seatrial.errors import Unfinished
from seatrial.ledger.ledger import Ledger
from seatrial.model.runs import SubmittedRun

if TYPE_CHECKING:
    from seatrial.deployments.plain_client import PlainClient

log = logging.getLogger(__name__)


def submitted_runs(project: Project, ledger: Ledger) -> list[SubmittedRun]:
    """Return them, the oldest first, with those that `down` stopped. A schedule's runs count once they are due."""
    runs = [SubmittedRun(each.flow_run, each.kind, each.queued_at) for each in stopped_runs(ledger)]
    try:
        with _server(project) as server:
            runs += _on_server(server, project) if server else []
    except Unfinished as error:
        log.warning("%s Runs that wait there are left out.", error)
    return sorted(
        (run for run in runs if not ledger.runs.run_of_flow_run(run.flow_run)), key=lambda run: run.queued_at
    )


def _on_server(server: Api, project: Project) -> Iterator[SubmittedRun]:
    deployments = registered(server, project)
    kinds = {each["id"]: flow_of(each) for each in deployments}
    for run in unended_flow_runs(server, deployments):
        is_due = not run["auto_scheduled"] or _seconds(run["expected_start_time"]) <= time.time()
        if is_due and run["state_type"] != "CANCELLING":
            yield SubmittedRun(run["id"], kinds[run["deployment_id"]], _seconds(run["created"]))


def _seconds(moment: str) -> float:
    return datetime.fromisoformat(moment).timestamp()


def cancel_submitted(project: Project, runs: list[SubmittedRun]) -> None:
    names, ledger = {run.flow_run for run in runs}, Ledger(project.state_dir)
    if stopped := stopped_runs(ledger):
        save_stopped(ledger, [each for each in stopped if each.flow_run not in names])
    if not (names := names - {each.flow_run for each in stopped}):
        return
    state = {"type": "CANCELLED", "name": "Cancelled", "message": "`seatrial cancel` ended it."}
    with _server(project) as server:
        if server:
            for name in names:
                server.call("POST", f"/flow_runs/{name}/set_state", {"state": state, "force": True})


@contextmanager
def _server(project: Project) -> "Iterator[PlainClient | None]":
    """Yield a client of the server that has the project's deployments, or None if there is no such server."""
    worker, bundled = Worker(project), Server.default()
    url = worker.api if worker.is_up else os.environ.get("PREFECT_API_URL")
    if not url and not (worker.is_up and bundled.running):
        yield None
        return
    from httpx import HTTPError

    from seatrial.deployments.plain_client import PlainClient

    try:
        with PlainClient.of_url(url) if url else PlainClient.of_bundled(bundled) as client:
            yield client
    except (HTTPError, OSError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        cure = "See that it runs, and that the PREFECT_API_ variables are right."
        raise Unfinished(f"The Prefect server cannot be used: {cause}. {cure}") from None
