"""Seeing one attempt of a job through: to a lane, across lost links, and home with its output."""

import logging
import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from seatrial.errors import HostFault, HostLost, LinkDown, Refused
from seatrial.fleet.fleet import Fleet
from seatrial.fleet.health import Presence
from seatrial.fleet.host import Ending, Host
from seatrial.fleet.lanes import Lanes, Need, Ticket
from seatrial.fleet.orders import Order
from seatrial.formats.output import Output
from seatrial.ledger.jobs import Attempt, AttemptState, Job, JobState
from seatrial.ledger.ledger import Ledger

log = logging.getLogger(__name__)

ALONE_AFTER_LOSSES = 2
FAILS_AFTER_LOSSES = ALONE_AFTER_LOSSES + 3
_ONE_REBOOT_S = 30.0


Fit = Callable[[Job, Host], Job | None]
"""The job as it is to run on the host that it got, or None to have it wait for another."""


class Work(Protocol):
    """What kind of job it is. Given the same `parallel`, `order` must give the same calls after a resume."""

    @property
    def need(self) -> Need: ...

    def parallel(self, host: Host) -> int: ...

    def order(self, job: Job, host: Host, parallel: int) -> Order: ...


@dataclass(frozen=True)
class Delivery:
    """A finished attempt's output, on this machine. Its lane is already free."""

    attempt: Attempt
    ticket: Ticket
    folder: Path
    lane_s: float

    def output(self, call: int = 0) -> Output:
        return Output(self.folder / str(call))


class NotStarted(Exception):
    """Nothing ran, so the job may simply ask for another lane."""


class Runner:
    def __init__(self, fleet: Fleet, ledger: Ledger) -> None:
        self._fleet, self._ledger, self._jobs = fleet, ledger, ledger.jobs
        self._rebooted_at: dict[str, float] = {}

    @contextmanager
    def attempt(self, job: Job, work: Work, fit: Fit = lambda job, host: job) -> Iterator[Delivery]:
        """Run the job, or adopt its running attempt. Raises HostLost when it must be tried again.

        The body judges the output and calls `collect`, or raises HostFault to have the host set aside.
        """
        need = replace(work.need, alone=job.losses >= ALONE_AFTER_LOSSES)
        while True:
            running = self.running_attempt(job)
            ticket = self._fleet.adopt(need, running.host) if running else self._fleet.acquire(need)
            try:
                assert ticket.host
                settled = running or ticket.host in need.avoid  # no other host can take it
                if (fitted := job if settled else fit(job, self._fleet.hosts[ticket.host])) is None:
                    need = replace(need, avoid=need.avoid | {ticket.host})
                    continue
                job = fitted
                yield self._deliver(job, work, ticket, running)
                return
            except NotStarted:
                continue
            except HostFault as fault:
                raise self.set_aside(job, ticket, str(fault)) from None
            finally:
                self._fleet.withdraw(ticket)

    def running_attempt(self, job: Job) -> Attempt | None:
        return self._jobs.running_attempt(job.id)

    def collect(self, delivery: Delivery, state: JobState = JobState.DONE, error: str | None = None) -> None:
        """Close the job. Its results go in the same transaction, so that they count exactly once."""
        with self._ledger.transaction():
            if not self._jobs.end_attempt(delivery.attempt, AttemptState.COLLECTED):
                self._fleet.check()
                raise HostLost(f"the attempt on {delivery.attempt.host} no longer counts")
            self._jobs.close(delivery.attempt.job, state, error)

    def _deliver(self, job: Job, work: Work, ticket: Ticket, attempt: Attempt | None) -> Delivery:
        assert ticket.host is not None
        host = self._fleet.hosts[ticket.host]
        parallel = attempt.parallel if attempt else work.parallel(host)
        order = replace(work.order(job, host, parallel), alone=ticket.need.alone)
        fresh, attempt = attempt is None, attempt or self.stage(job, host, order)
        started = time.monotonic()
        folder, lane_s = self._ledger.output_of(attempt), None
        while True:
            self._await_host(job, attempt, ticket.need)
            try:
                if lane_s is None:
                    with host.start(attempt, order) as session:
                        fresh = False
                        ending = session.finish().strip()
                    self._fleet.check()
                    self.heed(ending, job, attempt, ticket)
                    lane_s = time.monotonic() - started
                if host.fetch(attempt, folder):
                    return Delivery(attempt, ticket, folder, lane_s)
                raise self.lose(job, attempt, f"{host.name} lost the job's output")
            except (LinkDown, Refused) as error:
                self._fleet.mark(host.name, Presence.ABSENT, str(error))
                if fresh:
                    self._jobs.end_attempt(attempt, AttemptState.CANCELLED, "never started")
                    raise NotStarted from None

    def stage(self, job: Job, host: Host, order: Order) -> Attempt:
        try:
            host.send(order.parcels)
        except (LinkDown, Refused) as error:
            self._fleet.mark(host.name, Presence.ABSENT, str(error))
            self._fleet.check()
            raise NotStarted from None
        with self._fleet.policy():  # a stop comes wholly before or after, so it never misses the attempt
            self._fleet.check()
            return self._jobs.begin_attempt(job.id, host.name, host.table.work_dir, order.parallel)

    def heed(self, ending: str, job: Job, attempt: Attempt, ticket: Ticket) -> None:
        """Return only when the attempt finished, or started if it is detached."""
        host, (ending, _, state) = self._fleet.hosts[attempt.host], ending.partition(" ")
        if ending == Ending.STARTED:
            return
        if ending == Ending.MISSING:
            host.forget_files()
            with self._fleet.policy() as lanes:
                lanes.berths[host.name].builds.clear()
        self._fleet.release(ticket, full=ending in (Ending.FULL, Ending.MISSING))
        match ending:
            case Ending.FINISHED:
                return
            case Ending.FULL | Ending.MISSING:
                self._jobs.forget_attempt(attempt)
                if ending == Ending.MISSING and ticket.need.host and not ticket.need.optional:
                    raise HostLost(f"{host.name} lost its files")
                raise NotStarted
            case Ending.REBOOTED:
                self._announce_reboot(job, host.name)
                raise self.lose(job, attempt, f"{host.name} rebooted")
            case Ending.KILLED if state:
                # A job is never to blame for being pre-empted, however often.
                raise self.lose(job, attempt, f"its Slurm job ended as {state}", counts=state != "PREEMPTED")
            case Ending.KILLED | Ending.CANCELLED:
                raise self.lose(job, attempt, f"its processes on {host.name} were killed")
        raise HostFault(f"its shell answered {ending[:200]!r}")

    def _announce_reboot(self, job: Job, host: str) -> None:
        """Once for all of the jobs that it cost."""
        now = time.monotonic()
        with self._ledger.transaction():
            if now - self._rebooted_at.get(host, -math.inf) > _ONE_REBOOT_S:
                self._ledger.events.add(
                    "host.lost", host, f"{host} rebooted, and its jobs run again.", run=job.run
                )
            self._rebooted_at[host] = now

    def _await_host(self, job: Job, attempt: Attempt, need: Need) -> None:
        def is_back(lanes: Lanes) -> bool:
            if lanes.is_lost(attempt.host, need, time.monotonic()):
                raise self.lose(job, attempt, f"{attempt.host} was away for longer than lost_after_s")
            return lanes.berths[attempt.host].health.up

        self._fleet.wait_until(need, is_back)

    def lose(self, job: Job, attempt: Attempt, why: str, *, counts: bool = True) -> HostLost:
        with self._ledger.transaction():
            if self._jobs.end_attempt(attempt, AttemptState.LOST, why):
                self._jobs.requeue(job.id, lost=counts)
        log.warning("Job %s (%s) goes back in the queue: %s.", job.id, job.name, why)
        return HostLost(why)

    def set_aside(self, job: Job, ticket: Ticket, fault: str) -> Exception:
        assert ticket.host is not None
        with suppress(LinkDown, Refused):
            fault = self._fleet.hosts[ticket.host].write_error() or fault
        if ticket.need.host is not None:
            return HostFault(fault)  # whoever pinned the job decides what its host's fault means
        attempt = self.running_attempt(job)
        with self._ledger.transaction():
            if attempt:
                self._jobs.end_attempt(attempt, AttemptState.FAULTY, fault)
            self._jobs.requeue(job.id, lost=False, error=fault)
        self._fleet.blame(ticket, f"{fault} (`seatrial logs {job.id}`)" if attempt else fault)
        return HostLost(f"{ticket.host} was set aside: {fault}")
