"""Runs an evaluator until the ledger has every result that a step asks for."""

import math
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest

from seatrial.census.blame import ControlBlame
from seatrial.census.evaluator import SHRINK, Evaluator
from seatrial.model.candidate import Candidate
from seatrial.model.items import Indexes, ItemRange, chop, evaluations
from seatrial.model.jobs import Job
from seatrial.progress import Progress
from seatrial.scheduler.driver import Driver, open_jobs
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import Work
from seatrial.scheduler.sizing import SeedSizing

_TIMEOUT_SHARE = 0.5  # of timeout_s, that a call is planned to take at most
_LEAST_KEPT_SIZE = 64  # seeds in a call, however small the one that worked
_MOST_KEPT_CALLS = 32

PlannedJob = tuple[str, list[ItemRange]]  # with its name


def measure(
    run: Run, evaluator: Evaluator, name: str, groups: Sequence[tuple[str, ...]], seeds: Indexes
) -> None:
    """Return when each group of candidates has a result on every seed, or a fault on one of them.

    Nothing is decided before that, since the results that arrive early are no fair sample.
    """

    def plan() -> list[PlannedJob]:
        ranges = (
            next_calls(run, evaluator, evaluator.gaps(ItemRange.of(group, seeds), seeds)) for group in groups
        )
        jobs = _plan(run, evaluator, [each for own in ranges for each in own])
        return [(f"{name} {number} of {len(jobs)}", job) for number, job in enumerate(jobs, 1)]

    run_until_planned(run, evaluator, evaluator.work, name, seeds, plan)


def run_until_planned(
    run: Run,
    evaluator: Evaluator,
    work: Work,
    name: str,
    seeds: Indexes,
    plan: Callable[[], list[PlannedJob]],
) -> None:
    """Finish the evaluator's open jobs, and then run those that `plan` names, until it names none."""

    def record_plan() -> list[Job]:
        run.runner.checkpoints.refuse_lost(each.content for each in evaluator.candidates.values())
        planned = _split_by_holder(plan(), evaluator.candidates)
        with run.ledger.transaction():
            return [run.ledger.jobs.add(run.id, f"{evaluator.key} {seeds[-1] + 1}", *job) for job in planned]

    run.fleet.step = evaluator.name
    while jobs := open_jobs(run, evaluator.key) or record_plan():
        _run_jobs(run, evaluator, work, name, jobs, seeds)
    run.fleet.step = ""


def next_calls(run: Run, evaluator: Evaluator, ranges: list[ItemRange]) -> list[ItemRange]:
    """Return what one group lacks, or if it has failed twice at a seed, only a call that starts there.

    That call shrinks with each failure, since a command that prints at its end may have failed at any seed.
    The rest is then asked for in calls of the size that worked.
    """
    group, size = ranges[0].candidates if ranges else (), sum(each.count for each in ranges)
    least_size = max(_LEAST_KEPT_SIZE, size // _MOST_KEPT_CALLS)
    for side in group:
        failures = evaluator.failures(group[0], side, run.id)
        if not (stubborn := sorted(seed for seed, tries in failures.items() if tries > 1)):
            continue
        worked = run.ledger.evidence.calls(evaluator.record_key(group[0]), side, stubborn)
        if worked and side not in evaluator.printing_early:
            size = min(size, max(least_size, statistics.median_high(len(call.items) for call in worked)))
        for seed in stubborn:
            for indexes in (each.indexes for each in ranges if seed in each.indexes):
                rest = indexes[indexes.index(seed) :][:size]
                return [ItemRange.of(group, rest[: math.ceil(len(rest) / SHRINK ** (failures[seed] - 1))])]
    return [call for each in ranges for call in chop(each, size)]


def _plan(run: Run, evaluator: Evaluator, ranges: list[ItemRange]) -> list[list[ItemRange]]:
    """Return the ranges of each job, with no call so long that it is expected to time out."""
    most = _seeds_in_time(run, evaluator)
    usual, retried = [], []
    for each in ranges:
        # After a time-out each call is a job of its own, so one that hangs holds up no other.
        if limit := evaluator.seed_limit(each):
            retried += [[call] for call in chop(each, limit)]
        else:
            usual += chop(each, min(most or each.count, evaluator.longest_call))
    return retried + (evaluator.plan(usual, run.fleet.count_lanes(evaluator.need)) if usual else [])


def _seeds_in_time(run: Run, evaluator: Evaluator) -> int | None:
    """Return how many seeds one call can play well within timeout_s, if both that and their speed are known."""
    timeout_s, lane_s = evaluator.table.timeout_s, evaluator.speeds.usual_s
    if not timeout_s or not lane_s or evaluator.loads_once:
        return None
    hosts = (run.fleet.hosts[name] for name in run.fleet.usable_lanes(evaluator.need))
    seed_s = lane_s * max(map(evaluator.work.parallel, hosts), default=1)
    return max(1, int(_TIMEOUT_SHARE * timeout_s / seed_s))


def _run_jobs(run: Run, evaluator: Evaluator, work: Work, name: str, jobs: list[Job], seeds: Indexes) -> None:
    done, total = 0, sum(evaluations(job.ranges) for job in jobs)
    usual_s = run.usual_s(evaluator.key, work.need, len(jobs) if evaluator.loads_once else total)

    def report(ended: list[Job]) -> None:
        nonlocal done
        done += sum(evaluations(run.ledger.jobs.get(job.id).ranges) for job in ended)
        run.progress.report(evaluator.name, Progress(name, done, total), usual_s)

    report([])
    sizing = SeedSizing(
        run.ledger, run.fleet, work, jobs, evaluator.speeds, whole_ranges=evaluator.whole_ranges
    )
    Driver(run, work, sizing, blame := ControlBlame(run, evaluator, seeds)).run(report)
    if (pause_s := blame.retry_at - time.monotonic()) > 0:
        run.fleet.stopped.wait(pause_s)
        run.fleet.check()


def holder_of(candidate: Candidate) -> str | None:
    content = candidate.content
    return content.checkpoint.holder if content and content.checkpoint else None


def _split_by_holder(jobs: list[PlannedJob], candidates: Mapping[str, Candidate]) -> list[PlannedJob]:
    """Return the jobs with one holder each, since one with several could run only after a checkpoint had moved.

    The holders take turns, so that all of them have work from the start.
    """
    by_holder: dict[str | None, list[PlannedJob]] = defaultdict(list)
    for name, ranges in jobs:
        parts: dict[str | None, list[ItemRange]] = defaultdict(list)
        for each in ranges:
            parts[holder_of(candidates[each.candidates[0]])].append(each)
        for holder, part in parts.items():
            by_holder[holder].append((name, part))
    return [job for turn in zip_longest(*by_holder.values()) for job in turn if job]
