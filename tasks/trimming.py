"""Fitting a step's jobs to the hosts that they get. What is cut from a job goes back in the queue as another."""

import time
from collections import deque
from collections.abc import Iterable

from seatrial.fleet.host import Host
from seatrial.fleet.sizing import cut, evaluations
from seatrial.ledger.jobs import Job
from seatrial.measures import Measure
from seatrial.tasks.run import Run


class Backlog:
    """The jobs of one step that have not had a lane."""

    def __init__(self, run: Run, how: Measure, jobs: Iterable[Job]) -> None:
        self._run, self._how = run, how
        self.queued = deque(jobs)  # those with no task run yet
        self._waiting = {job.id: evaluations(job.pieces) for job in self.queued}

    def fit(self, job: Job, host: Host) -> Job | None:
        """The job as it is to run there, or None if the host is too slow for any of it."""
        fleet, pace, arms = self._run.fleet, self._how.pace, len(job.pieces[0].files)
        with fleet.policy():
            size, now = evaluations(job.pieces), time.monotonic()
            self._waiting[job.id] = size
            # A Slurm job's time is mostly its queue's, and a job that was lost keeps its record whole.
            lanes = {
                name: n
                for name, n in fleet.sound_lanes(self._how.need).items()
                if fleet.hosts[name].is_one_machine
            }
            least = arms * -(-self._how.parallel(host) // arms)
            kept = (
                size
                if job.requeues or job.losses
                else pace.keep(host.name, size, least, sum(self._waiting.values()), lanes, now)
            )
            if not kept:
                return None
            if (count := -(-kept // arms)) * arms < size:
                job = self._cut(job, count)
            pace.start(job.id, host.name, evaluations(job.pieces), now)
            del self._waiting[job.id]
        return job

    def leave(self, job: int) -> None:
        with self._run.fleet.policy():
            self._waiting.pop(job, None)
            self._how.pace.end(job)

    def _cut(self, job: Job, count: int) -> Job:
        jobs, (kept, rest) = self._run.ledger.jobs, cut(job.pieces, count)
        with self._run.ledger.transaction():
            jobs.refill(job.id, job.name, kept)
            other = jobs.add(job.run, job.step, f"{job.name.removesuffix(', the rest')}, the rest", rest)
        self._waiting[other.id] = evaluations(rest)
        self.queued.appendleft(other)
        return jobs.get(job.id)
