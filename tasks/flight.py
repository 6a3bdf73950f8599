"""The jobs of a step that have a task run: those in a lane, and those that wait for one."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any, cast

from prefect.futures import PrefectConcurrentFuture

from seatrial.errors import JobFailed
from seatrial.fleet.fleet import POLL_S
from seatrial.fleet.lanes import Need
from seatrial.ledger.jobs import Job, JobState
from seatrial.tasks.job import job_task, task_name
from seatrial.tasks.run import Run

log = logging.getLogger(__name__)


def open_jobs(run: Run, step: str) -> list[Job]:
    """Those that are already on a host come first, to be adopted."""
    started = {attempt.job for attempt in run.ledger.jobs.running(run.id)}
    jobs = [job for job in run.ledger.jobs.of_step(run.id, step) if job.state is JobState.OPEN]
    return sorted(jobs, key=lambda job: job.id not in started)


class Flight:
    def __init__(self, run: Run, need: Need) -> None:
        self._run, self._need = run, need
        self._adopted = len(run.ledger.jobs.running(run.id))
        self._flying: dict[Future[Any], tuple[Job, PrefectConcurrentFuture[Any]]] = {}

    def __len__(self) -> int:
        return len(self._flying)

    def room(self) -> int:
        """A task run is a thread, so only enough wait to fill a lane the moment that it is free."""
        self._run.fleet.check()
        with self._run.fleet.policy() as lanes:
            # Jobs that wait for an absent host must not keep the others from their lanes.
            stalled = sum(len(berth.running) for berth in lanes.berths.values() if not berth.health.up)
        return max(0, 2 * self._run.fleet.count_lanes(self._need) + self._adopted + stalled - len(self))

    def launch(self, job: Job, attempt: Callable[[], None]) -> None:
        future = cast(PrefectConcurrentFuture[Any], job_task.submit(task_name(job), self._run.fleet, attempt))
        self._flying[future.wrapped_future] = job, future

    def landed(self) -> Iterator[Job]:
        """Those that have ended, after a short wait for one."""
        self._run.fleet.check()
        for finished in wait(self._flying, POLL_S, FIRST_COMPLETED).done:
            job, future = self._flying.pop(finished)
            self._run.fleet.check()
            try:
                future.result()
            except JobFailed as failure:
                log.warning("%s", failure)
            yield job
