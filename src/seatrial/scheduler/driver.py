"""The one loop that keeps lanes busy with a step's jobs, for seeds and for named items alike.

A `SizingPolicy` decides what goes into each job. A `BlamePolicy` records results, and decides whose fault a failure is.
"""

import logging
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from dataclasses import replace
from functools import partial

from seatrial.errors import CheckpointChanged, HostFault, JobFailed, LinkDown, Refused, Unfinished
from seatrial.model.jobs import Job, JobState
from seatrial.scheduler.fleet import POLL_S
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import ALONE_AFTER_LOSSES, FAILS_AFTER_LOSSES, JobOutput, Work
from seatrial.scheduler.sizing import SizingPolicy

log = logging.getLogger(__name__)


class BlamePolicy(ABC):
    @abstractmethod
    def judge(self, output: JobOutput) -> bool:
        """Record a finished attempt's results and failures. Return whether every call worked."""

    @abstractmethod
    def split(self, job: Job) -> bool:
        """Replace the job by one for each of its candidates or items. Return False if it has only one."""

    @abstractmethod
    def give_up(self, job: Job, problem: str) -> None:
        """Fail the job, whose one candidate or item keeps bringing hosts down."""

    @abstractmethod
    def error_of(self, job: Job) -> Unfinished:
        """Return the error for a failed job's task. Only a JobFailed lets the step go on."""

    def is_needed(self, job: Job) -> bool:
        """Return whether a job that has not started can still change the answer."""
        return True


def open_jobs(run: Run, step: str) -> list[Job]:
    """Return the step's unfinished jobs. Those that are already on a host come first, to be adopted."""
    started = {attempt.job for attempt in run.ledger.jobs.running(run.id)}
    jobs = [job for job in run.ledger.jobs.of_steps(run.id, step) if job.state is JobState.OPEN]
    return sorted(jobs, key=lambda job: job.id not in started)


class Driver:
    def __init__(self, run: Run, work: Work, sizing: SizingPolicy, blame: BlamePolicy) -> None:
        self._run, self._fleet, self._jobs = run, run.fleet, run.ledger.jobs
        self._sizing, self._blame = sizing, blame
        self._work = replace(
            work,
            fit=lambda job, host, resizable: sizing.fit(job, host, time.monotonic(), resizable=resizable),
        )
        self._adopted = len(self._jobs.running(run.id))
        self._active: dict[Future[None], Job] = {}  # the jobs that have a task: in a lane, or waiting for one

    def run(self, on_progress: Callable[[list[Job]], None]) -> None:
        """Run jobs until the sizing policy has no more. `on_progress` gets those that have just ended."""
        active, sizing = self._active, self._sizing
        while (jobs := sizing.next_jobs(self._room(), len(active), time.monotonic())) or active:
            for job in jobs:
                active[self._run.submit_job(job, partial(self._attempt, job.id))] = job
            idle = len(active) < self._fleet.count_lanes(self._work.need)
            wanted = idle or any(claim.wanted for claim in self._fleet.other_runs)
            for job in sizing.overdue(time.monotonic(), lanes_wanted=wanted):
                self._fleet.start_thread(partial(self._take_back, job))
            if ended := [self._reap(future) for future in wait(active, POLL_S, FIRST_COMPLETED).done]:
                on_progress(ended)

    def _room(self) -> int:
        """Return how many more tasks to start. Each is a thread, so only enough wait to refill every lane."""
        self._fleet.check()
        with self._fleet.locked() as lanes:
            # Jobs that wait for an absent host must not keep the others from their lanes.
            stalled = sum(len(host.running) for host in lanes.hosts.values() if not host.health.up)
        most = 2 * self._fleet.count_lanes(self._work.need) + self._adopted + stalled
        return max(0, most - len(self._active))

    def _reap(self, future: Future[None]) -> Job:
        self._fleet.check()
        try:
            future.result()
        except JobFailed as failure:
            log.warning("%s", failure)
        return self._active.pop(future)

    def _attempt(self, job_id: int) -> None:
        """The body of a job's task. It runs again after each HostLost."""
        job, timed = self._jobs.get(job_id), None
        try:
            if self._jobs.running_attempt(job_id) or not self._close_unstarted(job):
                with self._run.runner.run(job, self._work) as output:
                    # Failures tend to be quick, so they say nothing about a host's speed.
                    timed = output if self._blame.judge(output) and not output.adopted else None
        except CheckpointChanged:
            pass  # the job is cancelled, and the step starts again once the others have ended
        finally:
            self._sizing.finish(job, timed)
        if (job := self._jobs.get(job_id)).state is JobState.FAILED:
            raise self._blame.error_of(job)

    def _close_unstarted(self, job: Job) -> bool:
        """Close a job that is no longer needed, or that keeps losing its hosts. Return whether it was closed."""
        with self._run.ledger.transaction():
            if not self._blame.is_needed(job):
                self._jobs.close(job.id, JobState.CANCELLED)
            elif job.losses >= ALONE_AFTER_LOSSES and self._blame.split(job):
                self._jobs.close(job.id, JobState.SPLIT)  # so that one killer of hosts takes no other with it
            elif job.losses >= FAILS_AFTER_LOSSES:
                self._blame.give_up(
                    job, f"lost its host {job.losses} times, the last three of them alone there"
                )
            else:
                return False
        return True

    def _take_back(self, job: Job) -> None:
        """Ask a running job's host for the calls that have not started, and give them to the sizing policy."""
        attempt = self._jobs.running_attempt(job.id)
        # A Slurm job is late for its time in the queue, which another job would spend again.
        if attempt and (host := self._fleet.hosts[attempt.host]).is_one_machine:
            # If the answer is lost, the items come back when the job is collected without them.
            with suppress(LinkDown, Refused, HostFault):
                calls = host.recall(attempt, len(self._work.job_spec(job, host, attempt.parallel).calls))
                with self._run.ledger.transaction():
                    if self._jobs.running_attempt(job.id) == attempt:
                        self._sizing.take_back(job, calls)
