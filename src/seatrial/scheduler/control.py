"""A person's orders to runs, from outside them."""

import time
from collections.abc import Collection
from contextlib import closing

from seatrial.config.project import Project
from seatrial.errors import BadInput
from seatrial.hosts.cleanup import final_sweep
from seatrial.hosts.factory import host_of_attempt
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.runs import RunRecord, RunState
from seatrial.model.jobs import Attempt
from seatrial.scheduler.monitor import TICK_S
from seatrial.system import locks
from seatrial.system.threads import in_parallel


def cancel_runs(project: Project, ledger: Ledger, only: str | None) -> list[str]:
    """Return when their jobs have stopped on every host that can be reached."""
    runs = [run for run in ledger.runs.unfinished() if only in (None, run.id)]
    if only and not runs:
        raise BadInput(f"There is no unfinished run {only}. `seatrial status` lists the runs.")
    for run in runs:
        ledger.runs.request_cancel(run.id)
    for run in runs:
        _end(run, ledger)

    def sweep(attempt: Attempt) -> None:
        host = host_of_attempt(attempt, project)
        with closing(host.connection):
            final_sweep(host, ledger.jobs, reachable=True)

    in_parallel(sweep, {attempt.host: attempt for attempt in ledger.jobs.leftovers()}.values())
    return [run.id for run in runs if ledger.runs.get(run.id).state is RunState.CANCELLED]


def wait_until_idle(project: Project, ledger: Ledger, hosts: Collection[str]) -> None:
    """Until none of the project's jobs runs on the hosts, which must be paused."""

    def is_busy(run: RunRecord, attempt: Attempt) -> bool:
        if run.state is RunState.RUNNING:
            return True
        host = host_of_attempt(attempt, project)  # with its controller gone, only the host knows
        with closing(host.connection):
            return host.is_running(attempt)

    while True:
        time.sleep(4 * TICK_S)  # first, since runs look at the paused hosts once a tick
        started = (
            (run, attempt) for run in ledger.runs.unfinished() for attempt in ledger.jobs.running(run.id)
        )
        if not any(is_busy(run, attempt) for run, attempt in started if attempt.host in hosts):
            return


def _end(run: RunRecord, ledger: Ledger) -> None:
    """A live controller ends its own run, and frees the lock when it has."""
    with locks.hold(ledger.runs.life_lock(run.id)), ledger.transaction():
        if ledger.runs.get(run.id).state in (RunState.RUNNING, RunState.INTERRUPTED):
            ledger.jobs.close_run(run.id, faulty_fail=False)
            ledger.runs.end(run.id, RunState.CANCELLED)
