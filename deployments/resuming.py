"""Sets the deployments' runs aside at `down`, and submits them again at `up`."""

from datetime import datetime
from typing import Any

from prefect.client.schemas import State
from prefect.states import Cancelled, Crashed

from seatrial.config.project import Project
from seatrial.deployments import registry
from seatrial.deployments.pauses import Deployment
from seatrial.deployments.stopped import StoppedRun, save_stopped, stopped_runs
from seatrial.ledger.ledger import Ledger
from seatrial.scheduler.control import cancel_queued, cancel_runs
from seatrial.tasks.api import PrefectApi
from seatrial.tasks.recovery import clear_dead_flow_runs


def set_aside(api: PrefectApi, project: Project, ledger: Ledger) -> None:
    """Record the flow runs, whose processes have been killed, and end them in Prefect. A begun cancel is finished."""
    deployments = registry.registered(api, project)
    kinds = {each["id"]: _kind(each) for each in deployments}
    found = registry.unended_flow_runs(api, deployments)
    going = [run for run in found if run["state_type"] != "CANCELLING"]
    save_stopped(
        ledger, [*stopped_runs(ledger), *(_stopped(run, kinds[run["deployment_id"]]) for run in going)]
    )
    cancelling = [run["id"] for run in found if run not in going]
    for run in ledger.runs.unfinished_under(cancelling):
        cancel_runs(project, ledger, run)
    for queued in ledger.queue.unended():
        if queued.flow_run and api.is_cancelled(queued.flow_run):
            cancel_queued(project, ledger, queued.id)
        # The limit on starts is for a run that brings its process down.
        ledger.queue.update(queued.id, starts=0)
    clear_dead_flow_runs(api, ledger.runs)
    stopped: State = Crashed(
        name="Stopped", message="`seatrial down` stopped it, and `seatrial up` goes on with it."
    )
    for each in found:
        api.force_state(each["id"], Cancelled() if each["id"] in cancelling else stopped)


def submit_again(api: PrefectApi, project: Project, ledger: Ledger) -> None:
    """Submit the runs that were set aside. One whose deployment has gone waits for it, or for `cancel`."""
    if not (runs := stopped_runs(ledger)):
        return
    deployments = {_kind(each): each["id"] for each in registry.registered(api, project)}
    for run in runs:
        if run.kind in deployments:
            api.call("POST", f"/deployments/{deployments[run.kind]}/create_flow_run", run.request)
    save_stopped(ledger, [run for run in runs if run.kind not in deployments])


def _kind(deployment: Deployment) -> str:
    return str(deployment["entrypoint"]).rpartition(".")[2]


def _stopped(run: dict[str, Any], kind: str) -> StoppedRun:
    request = {"name": run["name"].partition(": ")[0], "parameters": run["parameters"], "tags": run["tags"]}
    due = {"scheduled_time": run["next_scheduled_start_time"]}  # it may be for next week
    request |= {"idempotency_key": run["id"], "state": {"type": "SCHEDULED", "state_details": due}}
    return StoppedRun(run["id"], kind, datetime.fromisoformat(run["created"]).timestamp(), request)
