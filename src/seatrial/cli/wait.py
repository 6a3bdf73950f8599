"""The `seatrial wait` command."""

import os
import sys
import time
from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Annotated

from cyclopts import Parameter

from seatrial.cli.approve import show_landing
from seatrial.cli.flow_runs import show_result
from seatrial.cli.names import as_recorded
from seatrial.cli.options import DEFAULTS, Options
from seatrial.cli.rollback import show_rollback
from seatrial.errors import Unfinished

if TYPE_CHECKING:
    from seatrial.config.project import Project
    from seatrial.ledger.ledger import Ledger

_POLL_S = 0.25
_WORKER_CHECK_S = 5.0


def wait(
    run: Annotated[str, Parameter(name="RUN", help="As `--detach` printed it, or `seatrial runs` lists it.")],
    /,
    *,
    options: Options = DEFAULTS,
) -> int:
    """Wait for a run, and then print and exit as its command would have. Ctrl-C leaves the run going."""
    from seatrial.deployments.backend import close_approvals
    from seatrial.deployments.stopped import stopped_runs
    from seatrial.deployments.submitted import submitted_runs
    from seatrial.ledger.lookup import find, find_run
    from seatrial.model.runs import run_id_of
    from seatrial.promotion.promoter import refreshed_promoter
    from seatrial.report.runs import summary_of

    project, ledger = options.open()
    name = as_recorded(run, project, ledger)
    while not find(ledger, name) and any(each.is_named(name) for each in submitted_runs(project, ledger)):
        if any(name in (each.flow_run, run_id_of(each.flow_run)) for each in stopped_runs(ledger)):
            raise Unfinished(
                f"`seatrial down` stopped run {name}. `seatrial up` submits it again, under a new id."
            )
        _pause(ledger, 4 * _POLL_S)
    if queued := ledger.queue.find(name := find_run(ledger, name)):
        _follow_queued(project, ledger, name, options)
        project = replace(project, overrides=tuple(queued.request.overrides))
    record = ledger.runs.get(name)
    if begun := record.work_run:
        _follow_run(ledger, begun, saves_result=not queued)
    refreshed_promoter(project, ledger)
    summary = summary_of(ledger, name)
    if summary.result and summary.promotion and summary.kind in ("approve", "rollback"):
        close_approvals(options.backend, project, ledger)
        if summary.kind == "rollback":
            show_rollback(summary.promotion, options)
        else:
            rebases = ledger.evidence.rebases(summary.promotion.file, summary.started_at or 0)
            rebased = next(filter(None, map(ledger.results.find, rebases)), None)
            show_landing(project, summary.promotion, rebased, options)
        return 0
    if summary.result:
        return show_result(summary.kind, summary.result, project, options)
    error = Unfinished(summary.error or f"Run {name} is {summary.state}, and has no result.")
    error.exit_code = record.exit_code or error.exit_code
    error.details = {"run": name, **({"jobs": asdict(ledger.jobs.counts(begun))} if begun else {})}
    raise error


def _follow_queued(project: "Project", ledger: "Ledger", name: str, options: Options) -> None:
    """Copy the run's log to stderr until it ends. The worker is started again if it is lost, but not after `down`."""
    from seatrial.deployments.worker_process import Worker
    from seatrial.display.wording import printable
    from seatrial.request.variables import restore_variables
    from seatrial.system import locks

    worker, log, checked_at = Worker(project), ledger.queue.log(name), -_WORKER_CHECK_S
    log.parent.mkdir(exist_ok=True)
    log.touch()
    with log.open(encoding="utf-8", errors="replace") as lines:
        while True:
            has_ended = not ledger.runs.get(name).in_queue
            print(printable(lines.read()), end="", file=sys.stderr, flush=True)
            if has_ended:
                return
            if time.monotonic() - checked_at >= _WORKER_CHECK_S:
                with locks.hold(worker.up_lock):  # which `down` holds until it is done
                    if checked_at > 0 and not worker.is_wanted and ledger.runs.get(name).in_queue:
                        raise Unfinished(
                            f"`seatrial down` stopped it. To go on with it:  seatrial wait {name}"
                        )
                    if not worker.is_elsewhere and (refusal := restore_variables(ledger.queue).get(name)):
                        raise refusal
                options.backend.serve_queue(project)
                checked_at = time.monotonic()
            _pause(ledger)


def _follow_run(ledger: "Ledger", run: str, *, saves_result: bool) -> None:
    """Wait for the run's end. If `saves_result`, wait too for the result that its process stores afterwards."""
    from seatrial.progress import LinePacer

    if ledger.runs.get(run).state == "running":
        print(f"Waiting for run {run} to end.", file=sys.stderr, flush=True)
    pacer = LinePacer(time.monotonic())
    while (record := ledger.runs.get(run)).state == "running" or (
        saves_result and record.state == "done" and not ledger.results.find(run) and _is_alive(record.pid)
    ):
        found = record.snapshot.get("progress") if record.state == "running" else None
        if found and pacer.is_due((found["leader"], found["effect"]), time.monotonic()):
            print(found["summary"], file=sys.stderr, flush=True)
        _pause(ledger)


def _pause(ledger: "Ledger", seconds: float = _POLL_S) -> None:
    """Sleep. Raise if the ledger has gone, since the run's end would never be seen in it."""
    time.sleep(seconds)
    ledger.refuse_if_gone()


def _is_alive(pid: int) -> bool:
    try:
        os.kill(pid, 0)
    except OSError:
        return False
    return True
