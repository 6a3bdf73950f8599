"""Part of the worker: submits the ledger's queued runs to a deployment, and again if their process is lost."""

import time

from prefect.states import Crashed

from seatrial.config.project import Project
from seatrial.deployments import registry
from seatrial.errors import Unfinished
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.queue import QueuedRun
from seatrial.ledger.runs import RunState
from seatrial.request.variables import variables_of
from seatrial.scheduler.control import cancel_queued
from seatrial.scheduler.queue_order import due
from seatrial.tasks.api import PrefectApi
from seatrial.tasks.recovery import clear_dead_flow_runs

_START_S = 300.0
_MOST_STARTS = 20  # in case the run itself brings its process down


class QueueFeeder:
    """Only one process can hold a queued run's lock, so submitting it twice does no harm."""

    def __init__(self, api: PrefectApi, project: Project, ledger: Ledger) -> None:
        self._api, self._project, self._ledger = api, project, ledger
        self._sent_at: dict[str, float] = {}

    def tick(self) -> None:
        if not (unended := self._ledger.queue.unended()):
            return
        clear_dead_flow_runs(self._api, self._ledger.runs)
        states = {each.id: each.flow_run and self._api.state_of(each.flow_run) for each in unended}
        for each in unended:
            if states[each.id] in ("CANCELLING", "CANCELLED") or each.cancel_requested:
                cancel_queued(self._project, self._ledger, each.id)
        active = {each.id for each in unended if self._is_active(each.id, states[each.id])}
        # Read again, since a process that has just let go of its lock has recorded its end.
        queue = self._ledger.queue
        able = [
            each for each in queue.unended() if each.id in active or variables_of(queue, each) is not None
        ]
        for each in due(able, active):
            self._submit(each, states.get(each.id))

    def _is_active(self, name: str, state: str | None) -> bool:
        is_starting = time.monotonic() - self._sent_at.get(name, -_START_S) < _START_S
        return self._ledger.queue.has_process(name) or (
            is_starting and state in ("SCHEDULED", "PENDING", "RUNNING")
        )

    def _submit(self, run: QueuedRun, state: str | None) -> None:
        queue = self._ledger.queue
        if run.starts >= _MOST_STARTS:
            why = f"Its process was lost {run.starts} times. See {self._ledger.folder / 'worker.log'}."
            queue.end(run.id, RunState.INTERRUPTED, why, Unfinished.exit_code)
            return
        if run.flow_run and state in ("SCHEDULED", "PENDING"):
            self._api.force_state(
                run.flow_run, Crashed(message="Its worker was lost, and it was submitted again.")
            )
        deployment = registry.register_queue(self._api, self._project, self._ledger.folder)
        body = {"name": f"{run.request.flow}-{run.id}", "parameters": {"run": run.id}}
        flow_run = self._api.call("POST", f"/deployments/{deployment}/create_flow_run", body)["id"]
        queue.update(run.id, flow_run=flow_run, starts=run.starts + 1)
        self._sent_at[run.id] = time.monotonic()
