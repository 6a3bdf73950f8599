"""Cancels runs, and waits for paused hosts to go idle, from outside the runs' own processes."""

import time
from collections.abc import Collection
from contextlib import closing

from seatrial.config.project import Project
from seatrial.errors import BadInput, Cancelled
from seatrial.git.kept_objects import release_objects
from seatrial.hosts.cleanup import final_cleanup
from seatrial.hosts.factory import host_of_attempt
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.runs import RunRecord, RunState
from seatrial.model.jobs import Attempt
from seatrial.scheduler.monitor import TICK_S
from seatrial.system import locks
from seatrial.system.threads import in_parallel


def cancel_runs(project: Project, ledger: Ledger, only: str | None) -> list[str]:
    """Cancel one unfinished or queued run or all, wait until their jobs stop, and return their ids."""
    queued = [each for each in ledger.runs.in_queue() if only is None or only in (each.id, each.continues)]
    if only and not queued and (ended := ledger.runs.find(only)):
        only = ended.continues or only
    if only and not queued and only not in {run.id for run in ledger.runs.unfinished()}:
        raise BadInput(f"There is no unfinished run {only}. `seatrial runs` lists the runs.")
    for each in queued:
        ledger.runs.request_cancel(each.id)
    cancelled = [each.id for each in queued if cancel_queued(project, ledger, each.id)]
    cancelled += _cancel_begun(project, ledger, only)
    release_objects(project.root, ledger)
    return cancelled


def cancel_queued(project: Project, ledger: Ledger, name: str) -> bool:
    """Cancel a queued run, whether or not it has a process. Return False if it had ended in another way."""
    ledger.runs.request_cancel(name)
    with locks.hold(ledger.queue.lock(name)):
        was_in_queue = ledger.runs.get(name).in_queue
        ledger.queue.end(name, RunState.CANCELLED, "The run was cancelled.", Cancelled.exit_code)
    ended = ledger.runs.get(name)
    if ended.work_run and (was_in_queue or ended.state is RunState.CANCELLED):
        for run in {name, ended.work_run}:
            _cancel_begun(project, ledger, run)
    return ledger.runs.get(name).state is RunState.CANCELLED


def _cancel_begun(project: Project, ledger: Ledger, only: str | None) -> list[str]:
    runs = [run for run in ledger.runs.unfinished() if only in (None, run.id)]
    for run in runs:
        ledger.runs.request_cancel(run.id)
    for run in runs:
        _end_as_cancelled(run, ledger)

    def clean_host(attempt: Attempt) -> None:
        host = host_of_attempt(attempt, project)
        with closing(host.connection):
            final_cleanup(host, ledger, reachable=True)

    in_parallel(clean_host, {attempt.host: attempt for attempt in ledger.jobs.leftovers()}.values())
    return [run.id for run in runs if ledger.runs.get(run.id).state is RunState.CANCELLED]


def wait_until_idle(project: Project, ledger: Ledger, hosts: Collection[str]) -> None:
    """Wait until none of the project's jobs runs on the hosts, which must be paused."""

    def is_busy(run: RunRecord, attempt: Attempt) -> bool:
        if run.state is RunState.RUNNING:
            return True
        host = host_of_attempt(attempt, project)  # with its controller gone, only the host knows
        with closing(host.connection):
            return host.is_running(attempt)

    while True:
        time.sleep(4 * TICK_S)  # first, since runs look at the paused hosts once a tick
        runs = ledger.runs.unfinished()
        started = ((run, attempt) for run in runs for attempt in ledger.jobs.running(run.id))
        if not any(is_busy(run, attempt) for run, attempt in started if attempt.host in hosts):
            return


def _end_as_cancelled(run: RunRecord, ledger: Ledger) -> None:
    """Wait for a live controller to end its run and free the lock. If there is none, end the run here."""
    with locks.hold(ledger.runs.life_lock(run.id)), ledger.transaction():
        if ledger.runs.get(run.id).state in (RunState.RUNNING, RunState.INTERRUPTED):
            ledger.jobs.close_run(run.id, faulty_fail=False)
            ledger.runs.end(run.id, RunState.CANCELLED)
