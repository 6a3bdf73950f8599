"""Runs that were submitted to the project's deployments, and that the ledger does not know yet.

It asks the server over plain HTTP, since importing Prefect would make `status` ten times slower.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from seatrial.config.project import Project
from seatrial.deployments.server.bundled import Server
from seatrial.deployments.worker_process import Worker
from seatrial.errors import Unfinished
from seatrial.ledger.ledger import Ledger
from seatrial.model.runs import SubmittedRun

if TYPE_CHECKING:
    import httpx

_UNENDED = {"state": {"type": {"any_": ["SCHEDULED", "PENDING", "RUNNING"]}}}


def submitted_runs(project: Project, ledger: Ledger) -> list[SubmittedRun]:
    """Return them, the oldest first, or none if no server answers. A schedule's runs count once they are due."""
    with suppress(Unfinished), _server(project) as server:
        if server is None:
            return []
        tagged = _post(server, "/deployments/filter", {"deployments": {"tags": {"all_": ["seatrial"]}}})
        ours = (each for each in tagged if each["parameters"].get("project") == str(project.root))
        if not (kinds := {each["id"]: each["entrypoint"].rpartition(".")[2] for each in ours}):
            return []
        asked = {
            "flow_runs": {**_UNENDED, "deployment_id": {"any_": list(kinds)}},
            "sort": "EXPECTED_START_TIME_ASC",
        }
        return [
            SubmittedRun(
                each["id"], kinds[each["deployment_id"]], datetime.fromisoformat(each["created"]).timestamp()
            )
            for each in _post(server, "/flow_runs/filter", asked)
            if not ledger.runs.has_begun(each["id"])
            and not (
                each["auto_scheduled"]
                and datetime.fromisoformat(each["expected_start_time"]) > datetime.now(UTC)
            )
        ]
    return []


def cancel_submitted(project: Project, runs: list[SubmittedRun]) -> None:
    if not runs:
        return
    state = {"type": "CANCELLED", "name": "Cancelled", "message": "`seatrial cancel` ended it."}
    with _server(project) as server:
        for run in runs if server else ():
            _post(server, f"/flow_runs/{run.flow_run}/set_state", {"state": state, "force": True})


def _post(server: Any, path: str, body: object) -> Any:
    return server.post(path, json=body).raise_for_status().json()


@contextmanager
def _server(project: Project) -> "Iterator[httpx.Client | None]":
    """Yield a client of the server that has the project's deployments, or None if there is no such server."""
    worker, bundled = Worker(project), Server.default()
    url = worker.api if worker.is_up else os.environ.get("PREFECT_API_URL")
    if not url and not (worker.is_up and bundled.running):
        yield None
        return
    import httpx

    login = os.environ.get("PREFECT_API_AUTH_STRING", "") if url else bundled.login_file.read_text().strip()
    key = url and os.environ.get("PREFECT_API_KEY")
    try:
        with httpx.Client(
            base_url=url or f"{bundled.url}/api",
            auth=(login.partition(":")[0], login.partition(":")[2]) if login else None,
            headers={"Authorization": f"Bearer {key}"} if key else {},
            trust_env=bool(url),
            timeout=10,
        ) as client:
            yield client
    except httpx.HTTPError as error:
        raise Unfinished(f"The Prefect server does not answer: {error}. Try again when it does.") from None
