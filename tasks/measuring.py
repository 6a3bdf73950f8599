"""Filling the ledger with what a step lacks: planning its jobs, and keeping the lanes fed with them."""

from collections.abc import Sequence
from functools import partial

from seatrial import progress
from seatrial.fleet.sizing import Piece, evaluations
from seatrial.ledger.jobs import Job
from seatrial.measures import Measure
from seatrial.tasks.blame import evaluate
from seatrial.tasks.flight import Flight, open_jobs
from seatrial.tasks.run import Run
from seatrial.tasks.trimming import Backlog


def measure(run: Run, how: Measure, name: str, groups: Sequence[tuple[str, ...]], seeds: range) -> None:
    """Return when each group of files has all of the seeds, or a fault on one of them.

    Nothing is decided before that, since results that arrive early are no fair sample.
    """
    step = f"{how.key} {seeds.stop}"
    run.fleet.step = how.name
    while jobs := open_jobs(run, step) or _plan(run, how, step, name, groups, seeds):
        _run_all(run, how, name, jobs, seeds)
    run.fleet.step = ""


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
    backlog, flight = Backlog(run, how, jobs), Flight(run, how.need)
    done, total = 0, sum(evaluations(job.pieces) for job in jobs)
    progress.report(name, done, total)
    while backlog.queued or flight:
        while backlog.queued and flight.room():
            job = backlog.queued.popleft()
            flight.launch(job, partial(evaluate, run, how, backlog, job.id, seeds))
        for job in flight.landed():
            done += evaluations(run.ledger.jobs.get(job.id).pieces)
            progress.report(name, done, total)
