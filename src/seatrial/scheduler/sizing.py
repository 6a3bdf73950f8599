"""Decides the size of every job. There are two policies, and both are handed the time and reach no host.

Seeds take about equally long, so `SeedSizing` plans equal jobs and cuts one down when it gets a slow host.
One named item may take a thousand times as long as the next, so `ItemSizing` fills a job only when it has a lane,
and takes back what the job has not started.

The jobs that `SeedSizing` starts from are cut by the evaluator's `plan`, which knows what one call can take.
"""

import itertools
import math
import statistics
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

from seatrial.hosts.host import Host
from seatrial.ledger.items import Item, ItemState
from seatrial.ledger.ledger import Ledger
from seatrial.model.items import cut, evaluations
from seatrial.model.jobs import Job
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.runner import JobOutput, Work
from seatrial.scheduler.speeds import HostSpeeds

SHORTEST_JOB_S = 2.0  # a job costs some tens of milliseconds, and its command has a start-up cost too
LONGEST_JOB_S = 600.0  # the most that one lost host should cost
USUAL_WAVES = 4  # enough for fast hosts to take work that slow ones would sit on
LONGEST_BATCH_S = 30.0  # of items: how long results are held back, and a waiting run is kept from the lane
LAST_BATCH_S = 3.0  # with less than this to go, a further job would cost more than it evens out
MOST_ITEMS = 200
MOST_UNTIMED_ITEMS = 32
_ALIKE = 2.0  # a job or two cannot tell hosts apart that differ by less than this factor
_GRACE_S = 1.0


class SizingPolicy(ABC):
    """Holds the step's jobs that have no task yet."""

    def __init__(self, ledger: Ledger, fleet: Fleet, work: Work, jobs: Iterable[Job]) -> None:
        self._ledger, self._fleet, self._work = ledger, fleet, work
        self._queued = deque(jobs)

    def next_jobs(self, room: int, active: int, now: float) -> list[Job]:
        """Return at most `room` jobs to start tasks for, when `active` jobs already have one."""
        return [self._queued.popleft() for _ in range(min(room, len(self._queued)))]

    @abstractmethod
    def fit(self, job: Job, host: Host, now: float, *, resizable: bool) -> Job | None:
        """Return the job as it is to run in the lane that it got, or None if the host is too slow for it."""

    @abstractmethod
    def finish(self, job: Job, timed: JobOutput | None) -> None:
        """Note that an attempt has ended. `timed` is given if its duration says how fast the host is."""

    def overdue(self, now: float, *, lanes_wanted: bool) -> list[Job]:
        """Return the running jobs whose unstarted calls should be taken back."""
        return []

    def take_back(self, job: Job, calls: Collection[int]) -> None:
        """Queue again the calls of an overdue job that its host has given up."""
        raise NotImplementedError


class SeedSizing(SizingPolicy):
    """With `whole_ranges`, as for blocks, a job is cut only between two of its ranges."""

    def __init__(
        self,
        ledger: Ledger,
        fleet: Fleet,
        work: Work,
        jobs: list[Job],
        speeds: HostSpeeds,
        *,
        whole_ranges: bool = False,
    ) -> None:
        super().__init__(ledger, fleet, work, jobs)
        self._speeds, self._whole_ranges = speeds, whole_ranges
        self._waiting = {job.id: evaluations(job.ranges) for job in jobs}

    def fit(self, job: Job, host: Host, now: float, *, resizable: bool) -> Job | None:
        if not resizable:
            return job
        arms = len(job.ranges[0].candidates)
        with self._fleet.locked():
            kept = size = self._waiting[job.id] = evaluations(job.ranges)
            if not job.requeues and not job.losses:  # a job that was lost keeps its record whole
                usable = self._fleet.usable_lanes(self._work.need)
                # A Slurm job's time is mostly its queue's.
                lanes = {name: usable[name] for name in usable if self._fleet.hosts[name].is_one_machine}
                least = arms * math.ceil(self._work.parallel(host) / arms)
                waiting = sum(self._waiting.values())
                kept = self._speeds.job_size_for_host(host.name, size, least, waiting, lanes, now)
            if not kept:
                return None
            seeds = math.ceil(kept / arms)
            ends = list(itertools.accumulate(each.count for each in job.ranges))
            if self._whole_ranges:
                seeds = next((end for end in ends if end >= seeds), seeds)
            if seeds < ends[-1]:
                job = self._cut(job, seeds)
            self._speeds.start(job.id, host.name, evaluations(job.ranges), now)
            del self._waiting[job.id]
        return job

    def finish(self, job: Job, timed: JobOutput | None) -> None:
        with self._fleet.locked():
            self._waiting.pop(job.id, None)
            self._speeds.end(job.id)
            if timed:
                self._speeds.learn(timed.attempt.host, evaluations(timed.job.ranges), timed.lane_s)

    def _cut(self, job: Job, seeds: int) -> Job:
        """Keep the job's first seeds, and queue the rest as a new job."""
        jobs, (kept, rest) = self._ledger.jobs, cut(job.ranges, seeds)
        with self._ledger.transaction():
            jobs.refill(job.id, job.name, kept)
            other = jobs.add(job.run, job.step, f"{job.name.removesuffix(', the rest')}, the rest", rest)
        self._waiting[other.id] = evaluations(rest)
        self._queued.appendleft(other)
        return jobs.get(job.id)


@dataclass
class _RunningJob:
    job: Job
    count: int
    each_s: float  # the time that an item is expected to take, or 0 if that is unknown
    since: float
    overdue_s: float

    def finished(self, now: float) -> float:
        """Estimate how many of its items have finished."""
        return min(self.count, (now - self.since) / self.each_s) if self.each_s else 0


class ItemSizing(SizingPolicy):
    """A job waits for its lane with one item. `step` is the hash of the command, and `title` names a job."""

    def __init__(
        self,
        ledger: Ledger,
        fleet: Fleet,
        work: Work,
        jobs: list[Job],
        run: str,
        step: str,
        title: Callable[[Sequence[Item]], str],
    ) -> None:
        super().__init__(ledger, fleet, work, jobs)
        self._items, self._run, self._step, self._title = ledger.items, run, step, title
        self._running: dict[int, _RunningJob] = {}
        self._began: float | None = None
        self._filled = 0

    def next_jobs(self, room: int, active: int, now: float) -> list[Job]:
        lanes = self._fleet.count_lanes(self._work.need)
        self._began = now if self._began is None else self._began
        # The first wave may well take every item, so a second wave must not hold any until it has.
        if self._filled < lanes and now < self._began + _GRACE_S:
            room = min(room, max(0, lanes - active))
        if len(self._queued) < room and self._items.waiting(self._run, 1):
            with self._ledger.transaction():
                for item in self._items.waiting(self._run, room - len(self._queued)):
                    self.queue(item)
        return super().next_jobs(room, active, now)

    def queue(self, item: Item, losses: int = 0) -> Job:
        """Add a job for one item."""
        job = self._ledger.jobs.add(self._run, self._step, self._title([item]), losses=losses)
        self._queued.append(job := self._items.fill(job, job.name, [item]))
        return job

    def fit(self, job: Job, host: Host, now: float, *, resizable: bool) -> Job:
        lanes, parallel = self._fleet.usable_lanes(self._work.need), self._work.parallel(host)
        times = {name: self._items.each_s(self._step, name) for name in {*lanes, host.name}}
        each_s = times[host.name]
        with self._ledger.transaction():
            if resizable:
                items = self._items.held(job)
                if not job.requeues and not job.losses:  # an item that failed once endangers no other
                    lanes_s = [times[name] or each_s or 1 for name in lanes for _ in range(lanes[name])]
                    finished = sum(running.finished(now) for running in list(self._running.values()))
                    left = self._items.count(self._run, ItemState.OPEN) - finished
                    count = count_items(left, each_s, lanes_s, parallel)
                    if each_s is None and not host.is_one_machine:
                        count = min(count, parallel)  # nothing is taken back from a Slurm job
                    items += self._items.waiting(self._run, count - len(items))
                job = self._items.fill(job, self._title(items), items)
            count, each_s = sum(each.count for each in job.ranges), each_s or 0
            self._filled += 1
            self._running[job.id] = _RunningJob(job, count, each_s, now, 1.5 * count * each_s + _GRACE_S)
        return job

    def finish(self, job: Job, timed: JobOutput | None) -> None:
        self._running.pop(job.id, None)  # the ledger has each item's time, for later runs too

    def overdue(self, now: float, *, lanes_wanted: bool) -> list[Job]:
        jobs = []
        for running in list(self._running.values()):
            age_s = now - running.since
            if running.count > 1 and age_s > running.overdue_s and (lanes_wanted or age_s > LONGEST_BATCH_S):
                running.overdue_s = 2 * age_s
                jobs.append(running.job)
        return jobs

    def take_back(self, job: Job, calls: Collection[int]) -> None:
        items = self._items.calls(job)
        self._items.give_back(items[index] for index in calls if items[index].job == job.id)


def count_jobs(total: int, lanes: int, each_s: float | None, overhead_s: float = 0) -> int:
    """Return how many jobs to plan for `total` evaluations: whole waves. `each_s` is the time for one, if known."""
    if each_s is None:
        return 2 * lanes
    lane_s = total * each_s / lanes
    # A busy controller makes every job slow, and must not answer that with more of them.
    shortest_s = SHORTEST_JOB_S * min(10, max(1, 5 * overhead_s))
    waves = max(min(USUAL_WAVES, int(lane_s / shortest_s)), math.ceil(lane_s / LONGEST_JOB_S), 1)
    return waves * lanes


def count_worthwhile_jobs(total: int, each_s: float | None, overhead_s: float) -> int:
    """Return the most jobs for `total` evaluations in which each job's work outweighs its overhead.

    A small step on a large fleet ends sooner in fewer jobs than lanes, since the controller starts them in turn.
    """
    if each_s is None or not overhead_s:
        return total
    return math.ceil(total * each_s / min(overhead_s, SHORTEST_JOB_S))


def count_items(left: float, each_s: float | None, lanes_s: Sequence[float], parallel: int = 1) -> int:
    """Return how many items a lane takes now, of the `left` that are not finished.

    `each_s` is its own time for an item, if known, and `lanes_s` that of every lane. It takes a part of what it
    would do until all lanes end together, so jobs shrink toward the end, and a slow lane's are small.
    """
    if each_s is None or not lanes_s:
        # If they turn out to be long, those that have not started are taken back.
        return max(1, min(max(parallel, MOST_UNTIMED_ITEMS), math.ceil(left / max(1, len(lanes_s)))))
    usual_s = statistics.median(lanes_s)

    def steadied(seconds: float) -> float:
        return usual_s if 1 / _ALIKE < seconds / usual_s < _ALIKE else seconds

    end_s = left / sum(1 / steadied(seconds) for seconds in lanes_s)
    share = end_s / steadied(each_s)
    count = min(
        round(share if end_s <= LAST_BATCH_S else 0.6 * share), int(LONGEST_BATCH_S / each_s), MOST_ITEMS
    )
    return max(1, count - count % parallel, min(parallel, round(share)))
