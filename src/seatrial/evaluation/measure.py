"""Runs an evaluator until the ledger has every result that a step asks for."""

from collections.abc import Sequence

from seatrial import progress
from seatrial.evaluation.blame import ControlBlame
from seatrial.evaluation.evaluator import Evaluator
from seatrial.model.items import ItemRange, evaluations
from seatrial.model.jobs import Job
from seatrial.scheduler.driver import Driver, open_jobs
from seatrial.scheduler.run import Run
from seatrial.scheduler.sizing import SeedSizing


def measure(
    run: Run, evaluator: Evaluator, name: str, groups: Sequence[tuple[str, ...]], seeds: range
) -> None:
    """Return when each group of candidates has a result on every seed, or a fault on one of them.

    Nothing is decided before that, since the results that arrive early are no fair sample.
    """
    step = f"{evaluator.key} {seeds.stop}"
    run.fleet.step = evaluator.name
    while jobs := open_jobs(run, step) or _plan(run, evaluator, step, name, groups, seeds):
        _run_jobs(run, evaluator, name, jobs, seeds)
    run.fleet.step = ""


def _plan(
    run: Run, evaluator: Evaluator, step: str, name: str, groups: Sequence[tuple[str, ...]], seeds: range
) -> list[Job]:
    """Record jobs for the results that the ledger lacks."""
    ranges = [
        ItemRange(group, gap.start, len(gap))
        for group in groups
        if not evaluator.fault(group[0], seeds)
        for gap in evaluator.missing(group[0], seeds)
    ]
    plan = evaluator.plan(ranges, run.fleet.count_lanes(evaluator.work.need)) if ranges else []
    with run.ledger.transaction():
        return [
            run.ledger.jobs.add(run.id, step, f"{name} {number} of {len(plan)}", job)
            for number, job in enumerate(plan, 1)
        ]


def _run_jobs(run: Run, evaluator: Evaluator, name: str, jobs: list[Job], seeds: range) -> None:
    done, total = 0, sum(evaluations(job.ranges) for job in jobs)

    def report(ended: list[Job]) -> None:
        nonlocal done
        done += sum(evaluations(run.ledger.jobs.get(job.id).ranges) for job in ended)
        progress.report(name, done, total)

    report([])
    sizing = SeedSizing(run.ledger, run.fleet, evaluator.work, jobs, evaluator.speeds)
    Driver(run, evaluator.work, sizing, ControlBlame(run, evaluator, seeds)).run(report)
