"""Filling the ledger with what a step lacks: planning its jobs, and keeping the lanes fed with them."""

import logging
from collections import deque
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from functools import partial
from typing import Any, cast

from prefect.futures import PrefectConcurrentFuture

from seatrial import progress
from seatrial.fleet.fleet import POLL_S
from seatrial.fleet.sizing import Piece
from seatrial.ledger.jobs import Job, JobState
from seatrial.measures import Measure
from seatrial.tasks.blame import JobFailed, evaluate
from seatrial.tasks.job import job_task, task_name
from seatrial.tasks.run import Run

log = logging.getLogger(__name__)


def measure(run: Run, how: Measure, name: str, groups: Sequence[tuple[str, ...]], seeds: range) -> None:
    """Return when each group of files has all of the seeds, or a fault on one of them.

    Nothing is decided before that, since results that arrive early are no fair sample.
    """
    step = f"{how.key} {seeds.stop}"
    while jobs := _open_jobs(run, step) or _plan(run, how, step, name, groups, seeds):
        _run_all(run, how, name, jobs, seeds)


def _open_jobs(run: Run, step: str) -> list[Job]:
    """Those that are already on a host come first, to be adopted."""
    started = {attempt.job for attempt in run.ledger.jobs.running(run.id)}
    jobs = [job for job in run.ledger.jobs.of_step(run.id, step) if job.state is JobState.OPEN]
    return sorted(jobs, key=lambda job: job.id not in started)


def _plan(
    run: Run, how: Measure, step: str, name: str, groups: Sequence[tuple[str, ...]], seeds: range
) -> list[Job]:
    pieces = [
        Piece(files, gap.start, len(gap))
        for files in groups
        if not how.fault(files[0], seeds)
        for gap in how.unknown(files[0], seeds)
    ]
    plan = how.plan(pieces, run.fleet.count_lanes(how.need)) if pieces else []
    with run.ledger.transaction():
        return [
            run.ledger.jobs.add(run.id, step, f"{name} {number} of {len(plan)}", job)
            for number, job in enumerate(plan, 1)
        ]


def _run_all(run: Run, how: Measure, name: str, jobs: list[Job], seeds: range) -> None:
    queued, done, total = deque(jobs), 0, sum(map(_evaluations, jobs))
    flying: dict[Future[Any], tuple[Job, PrefectConcurrentFuture[Any]]] = {}
    adopted = len(run.ledger.jobs.running(run.id))
    progress.report(name, done, total)
    while queued or flying:
        run.fleet.check()
        # A task run is a thread, so only enough wait to fill a lane the moment that it is free.
        while queued and len(flying) < 2 * run.fleet.count_lanes(how.need) + adopted + _stalled(run):
            job = queued.popleft()
            submitted = job_task.submit(task_name(job), run.fleet, partial(evaluate, run, how, job.id, seeds))
            future = cast(PrefectConcurrentFuture[Any], submitted)
            flying[future.wrapped_future] = job, future
        for finished in wait(flying, POLL_S, FIRST_COMPLETED).done:
            job, future = flying.pop(finished)
            run.fleet.check()
            try:
                future.result()
            except JobFailed as failure:
                log.warning("%s", failure)
            done += _evaluations(job)
            progress.report(name, done, total)


def _stalled(run: Run) -> int:
    """Jobs that wait for an absent host must not keep the others from their lanes."""
    with run.fleet.policy() as lanes:
        return sum(len(berth.running) for berth in lanes.berths.values() if not berth.health.up)


def _evaluations(job: Job) -> int:
    return sum(piece.count * len(piece.files) for piece in job.pieces)
