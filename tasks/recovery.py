"""Crash recovery: clears the leases, claim and Running states that a killed controller left in Prefect."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from uuid import UUID

from prefect.client.schemas import State, StateType
from prefect.states import Crashed, Scheduled

from seatrial.config.project import seatrial_home
from seatrial.ledger.runs import Runs
from seatrial.tasks.api import PrefectApi
from seatrial.tasks.claims import SharedClaims
from seatrial.tasks.leases import release
from seatrial.tasks.pages import show_stopped

_UNENDED = ("PENDING", "RUNNING", "CANCELLING")
_MOST_RESTARTS = 50  # in case the run itself brings the machine down


def clear_dead_flow_runs(api: PrefectApi, runs: Runs) -> None:
    """Release dead flow runs' leases and mark them Crashed. Reschedule a deployed one that has work left."""
    for flow_run in runs.dead_flow_runs():
        # A lease that was granted as the controller died is not in the ledger. On another server it expires.
        for lease in {*runs.leases(flow_run), *_bundled_server_leases(flow_run)}:
            release(api, runs, lease)
        found = api.read_flow_run(flow_run)
        if found and found.state_type in (StateType.RUNNING, StateType.CANCELLING):
            SharedClaims(api, flow_run).remove(flow_run)
            show_stopped(api, flow_run, found.name)
            crashed: State = Crashed(message="Its controller was killed.")
            unended = {"flow_run_id": {"any_": [flow_run]}, "state": {"type": {"any_": _UNENDED}}}
            crash = partial(api.client.set_task_run_state, state=crashed, force=True)
            for task_run in api.read_all("/task_runs/filter", task_runs=unended):
                api.attempt(crash, UUID(task_run["id"]), unless={404})
            deployed = found.deployment_id and found.state_type is StateType.RUNNING
            if deployed and found.run_count < _MOST_RESTARTS and runs.unfinished_under([flow_run]):
                api.force_state(flow_run, Scheduled(name="Resuming", message="Its controller was lost."))
            else:
                api.force_state(flow_run, crashed)
        runs.clear_flow_run(flow_run)


def _bundled_server_leases(flow_run: str) -> Iterator[str]:
    """Yield the flow run's leases from the server's own files, since its API does not list leases."""
    for file in Path(os.environ.get("PREFECT_HOME") or seatrial_home() / "prefect").glob(
        "concurrency_leases/*-*.json"
    ):
        with suppress(FileNotFoundError):
            if flow_run in file.read_text():
                yield file.stem
