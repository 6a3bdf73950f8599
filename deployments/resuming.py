"""Sets the deployments' runs and pauses aside at `down`, and brings them back at `up`."""

import json
from datetime import datetime
from typing import Any

from prefect.client.schemas import State
from prefect.states import Cancelled, Crashed

from seatrial.config.project import Project
from seatrial.deployments.listing import Deployment, flow_of, registered, unended_flow_runs
from seatrial.deployments.stopped import StoppedRun, save_stopped, stopped_runs
from seatrial.ledger.ledger import Ledger
from seatrial.scheduler.control import cancel_queued, cancel_runs
from seatrial.system.files import read_record, write_atomically
from seatrial.tasks.api import PrefectApi
from seatrial.tasks.recovery import clear_dead_flow_runs

_PAUSED = "paused.json"


def set_aside(api: PrefectApi, project: Project, ledger: Ledger) -> None:
    """Record the flow runs, whose processes have been killed, and end them in Prefect. A begun cancel is finished."""
    deployments = registered(api, project)
    kinds = {each["id"]: flow_of(each) for each in deployments}
    found = [run for run in unended_flow_runs(api, deployments) if not _is_only_planned(run)]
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
    deployments = {flow_of(each): each["id"] for each in registered(api, project)}
    for run in runs:
        if run.kind in deployments:
            api.call("POST", f"/deployments/{deployments[run.kind]}/create_flow_run", run.request)
    save_stopped(ledger, [run for run in runs if run.kind not in deployments])


def remember_pauses(ledger: Ledger, deployments: list[Deployment]) -> None:
    """Note what was paused in the UI. Prefect forgets that when a deployment is removed or registered again."""
    found = {
        each["entrypoint"]: {
            "paused": each["paused"],
            "schedules": [schedule["slug"] for schedule in each["schedules"] if not schedule["active"]],
        }
        for each in deployments
    }
    write_atomically(ledger.folder / _PAUSED, json.dumps(read_record(ledger.folder / _PAUSED) | found))


def with_pauses(ledger: Ledger, deployment: Deployment) -> Deployment:
    own = read_record(ledger.folder / _PAUSED).get(
        deployment["entrypoint"], {"paused": False, "schedules": []}
    )
    schedules = [{**each, "active": each["slug"] not in own["schedules"]} for each in deployment["schedules"]]
    return {**deployment, "paused": own["paused"], "schedules": schedules}


def _is_only_planned(run: dict[str, Any]) -> bool:
    return bool(run["state_type"] == "SCHEDULED" and run["auto_scheduled"] and not run["run_count"])


def _stopped(run: dict[str, Any], kind: str) -> StoppedRun:
    request = {"name": run["name"].partition(": ")[0], "parameters": run["parameters"], "tags": run["tags"]}
    due = {"scheduled_time": run["next_scheduled_start_time"]}  # it may be for next week
    request |= {"idempotency_key": run["id"], "state": {"type": "SCHEDULED", "state_details": due}}
    return StoppedRun(run["id"], kind, datetime.fromisoformat(run["created"]).timestamp(), request)
