"""Which items go into which job. A job waits for its lane with one item, and takes more when it has the lane."""

import threading
import time
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from seatrial.errand import Errand
from seatrial.errors import HostFault, LinkDown, Refused
from seatrial.fleet.fleet import Fleet
from seatrial.fleet.host import Host
from seatrial.fleet.orders import Order
from seatrial.fleet.sizing import LONGEST_BATCH_S, count_items
from seatrial.ledger.items import Item, ItemState
from seatrial.ledger.jobs import Attempt, Job

_GRACE_S = 1.0


@dataclass
class _Batch:
    """A job in its lane. `each_s` is the time that an item was expected to take."""

    job: Job
    count: int
    each_s: float
    since: float
    overdue_s: float

    def finished(self, now: float) -> float:
        """A guess at how many of its items are."""
        return min(self.count, (now - self.since) / self.each_s) if self.each_s else 0


class Batches:
    def __init__(self, errand: Errand, run: str, fleet: Fleet, unfinished: Iterable[Job]) -> None:
        self.need = errand.need
        self._errand, self._run, self._fleet = errand, run, fleet
        self._ledger = errand.question.ledger
        self._items = self._ledger.items
        self._queued = deque(unfinished)
        self._running: dict[int, _Batch] = {}
        self._began, self._filled = time.monotonic(), 0

    def next_jobs(self, most: int, flying: int) -> list[Job]:
        """The first wave may well take every item, so no second one sits on any until it has."""
        lanes = self._fleet.count_lanes(self.need)
        if self._filled < lanes and time.monotonic() < self._began + _GRACE_S:
            most = min(most, max(0, lanes - flying))
        if len(self._queued) < most and self._items.waiting(self._run, 1):
            with self._ledger.transaction():
                for item in self._items.waiting(self._run, most - len(self._queued)):
                    self.queue(item)
        return [self._queued.popleft() for _ in range(min(most, len(self._queued)))]

    def queue(self, item: Item, losses: int = 0) -> Job:
        title = self._errand.title([item])
        job = self._ledger.jobs.add(self._run, self._errand.command, title, losses=losses)
        self._queued.append(job := self._items.fill(job, title, [item]))
        return job

    def parallel(self, host: Host) -> int:
        return self._errand.table.parallel

    def order(self, job: Job, host: Host, parallel: int) -> Order:
        lanes = self._fleet.sound_lanes(self.need)
        times = {name: self._items.each_s(self._errand.command, name) for name in {*lanes, host.name}}
        each_s, now = times[host.name], time.monotonic()
        with self._ledger.transaction():
            if not self._attempt_of(job):
                items = self._items.held(job)
                # What has failed or been lost once takes no other item into danger.
                if not job.requeues and not job.losses:
                    lanes_s = [
                        times[name] or each_s or 1 for name, count in lanes.items() for _ in range(count)
                    ]
                    left = self._items.count(self._run, ItemState.OPEN)
                    finished = sum(batch.finished(now) for batch in list(self._running.values()))
                    count = count_items(left - finished, each_s, lanes_s, parallel)
                    if each_s is None and not host.is_one_machine:
                        count = min(count, parallel)  # nothing is taken back from a Slurm job
                    items += self._items.waiting(self._run, count - len(items))
                self._items.fill(job, self._errand.title(items), items)
            job = self._ledger.jobs.get(job.id)
            calls = self._items.calls(job)
            self._filled += 1
            expected_s = len(calls) * (each_s or 0)
            self._running[job.id] = _Batch(job, len(calls), each_s or 0, now, 1.5 * expected_s + _GRACE_S)
        return self._errand.order(calls, host, parallel)

    def leave(self, job: Job) -> None:
        self._running.pop(job.id, None)

    def recall_overdue(self, *, lanes_idle: bool) -> None:
        """Take back the items that are stuck behind one that takes longer than was thought."""
        wanted = lanes_idle or any(rival.wanted for rival in self._fleet.rivals)
        for batch in list(self._running.values()):
            age_s = time.monotonic() - batch.since
            if batch.count > 1 and age_s > batch.overdue_s and (wanted or age_s > LONGEST_BATCH_S):
                batch.overdue_s = 2 * age_s
                threading.Thread(target=self._recall, args=(batch.job,), daemon=True).start()

    def _recall(self, job: Job) -> None:
        attempt = self._attempt_of(job)
        # A Slurm job is late for its time in the queue, which another would spend again.
        if attempt and (host := self._fleet.hosts[attempt.host]).is_one_machine:
            calls = self._items.calls(job)
            # If the answer is lost, the items come back when the job is collected without them.
            with suppress(LinkDown, Refused, HostFault):
                recalled = {calls[index].number for index in host.recall(attempt, len(calls))}
                with self._ledger.transaction():
                    if self._attempt_of(job) == attempt:
                        self._items.give_back(
                            item for item in self._items.held(job) if item.number in recalled
                        )

    def _attempt_of(self, job: Job) -> Attempt | None:
        return self._ledger.jobs.running_attempt(job.id)
