"""The doctor's jobs. They are a run in the ledger, so `status`, `logs` and `cancel` see them, and record no result."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass

from seatrial import locks
from seatrial.doctor.checks import Check, Findings, State
from seatrial.doctor.hosts import unreachable
from seatrial.errors import Cancelled, HostFault, HostLost, LinkDown, Refused, Unfinished
from seatrial.fleet.fleet import POLL_S, Fleet
from seatrial.fleet.health import Presence
from seatrial.fleet.host import Host
from seatrial.fleet.lanes import CROWDED_REFUSALS, Need
from seatrial.fleet.orders import Order
from seatrial.fleet.runner import Delivery, Runner
from seatrial.fleet.sizing import Piece
from seatrial.fleet.watch import last_sweep, sweep
from seatrial.ledger.jobs import Job, JobState
from seatrial.ledger.ledger import Ledger
from seatrial.ledger.runs import RunState
from seatrial.question import Kind, Question

log = logging.getLogger(__name__)

SLOW_S = 10.0


class _Busy(Unfinished):
    """Other runs hold every slot of the host."""


@dataclass(frozen=True)
class _Pinned:
    """One call at a time, so that a call gets exactly the seeds of its piece."""

    need: Need
    order_of: Callable[[Job, Host, int], Order]

    def parallel(self, host: Host) -> int:
        return 1

    def order(self, job: Job, host: Host, parallel: int) -> Order:
        return self.order_of(job, host, parallel)


class Visit:
    """One lane of one host, in a fleet of its own, so that giving up on it disturbs no other."""

    def __init__(self, host: Host, ledger: Ledger, run: str) -> None:
        self.host, self.fleet = host, Fleet(lost_after_s=0)
        self._ledger, self._run = ledger, run
        self._unannounced: tuple[Job, float] | None = None
        self.fleet.add(host)
        self.fleet.mark(host.name, Presence.UP)
        with self.fleet.policy() as lanes:
            self._berth = lanes.berths[host.name]
            self._berth.admitted = 1

    def run(
        self, name: str, order: Callable[[Job, Host, int], Order], pieces: Sequence[Piece] = ()
    ) -> Delivery:
        job = self._ledger.jobs.add(self._run, name, f"{name} on {self.host.name}", pieces)
        runner = Runner(self.fleet, self._ledger)
        work = _Pinned(Need(host=self.host.name, optional=True), order)
        self._unannounced = job, time.monotonic()
        with runner.attempt(job, work) as delivery:
            runner.collect(delivery)
        self._unannounced = None
        return delivery

    def fail(self, job: int, why: str) -> None:
        self._ledger.jobs.close(job, JobState.FAILED, why)

    def oversee(self) -> None:
        """Where a run would wait for the host, the doctor reports it."""
        with self.fleet.policy():  # which also grants the lane again, once the pause after a refusal is over
            if not self._berth.health.up:
                self.fleet.stop(LinkDown(self._berth.health.reason))
            elif self._berth.refusals == CROWDED_REFUSALS:
                self.fleet.stop(_Busy())
        if (slow := self._unannounced) and time.monotonic() - slow[1] > SLOW_S:
            self._unannounced = None
            log.info("Still waiting for the %s (`seatrial logs %s`).", slow[0].name, slow[0].id)

    def leave(self) -> None:
        last_sweep(self.host, self._ledger.jobs, reachable=self._berth.health.up)
        self.host.connection.close()


def visit_all(
    question: Question, hosts: Sequence[Host], examine: Callable[[Visit], None], findings: Findings
) -> None:
    ledger, paused = question.ledger, question.ledger.runs.paused_hosts()
    for name in paused & {host.name for host in hosts}:
        cure = f"`seatrial hosts resume {name}`, then run the doctor again."
        findings.add(Check("commands", State.WARNING, "not tried, because the host is paused", cure, name))
    with _recorded(question) as run, ThreadPoolExecutor(len(hosts)) as pool:
        visits = [Visit(host, ledger, run) for host in hosts if host.name not in paused]
        try:
            ends = [pool.submit(_attend, visit, ledger, examine, findings) for visit in visits]
            while wait(ends, POLL_S).not_done:
                if ledger.runs.cancel_requested(run):
                    raise Cancelled("The doctor's run was cancelled.")
                for visit in visits:
                    visit.oversee()
            for end in ends:
                end.result()
        finally:
            for visit in visits:
                visit.fleet.stop(Cancelled("The doctor has left."))
            ledger.jobs.close_run(run, faulty_fail=False)
            with ThreadPoolExecutor(len(hosts)) as leaving:
                list(leaving.map(Visit.leave, visits))


def _attend(visit: Visit, ledger: Ledger, examine: Callable[[Visit], None], findings: Findings) -> None:
    host = visit.host
    try:
        sweep(host, ledger.jobs)
        examine(visit)
    except _Busy:
        cure = "Run the doctor again when it is idle. `seatrial status` lists this project's runs."
        findings.add(
            Check("commands", State.WARNING, "not tried, because every lane is busy", cure, host.name)
        )
    except (LinkDown, Refused) as error:
        findings.add(unreachable(host, str(error)))
    except (HostFault, HostLost) as error:
        cure = "See that the host has free disk and memory, and run the doctor again."
        findings.add(Check("commands", State.PROBLEM, str(error), cure, host.name))


@contextmanager
def _recorded(question: Question) -> Iterator[str]:
    """It takes over the run of a doctor that was killed, so that those jobs are stopped."""
    ledger, runs, key = question.ledger, question.ledger.runs, str(Kind.DOCTOR)
    with locks.hold(
        runs.question_lock(key), on_wait=lambda: log.info("Waiting for another doctor to finish.")
    ):
        run, state = runs.resumable(key) or runs.new_id(), RunState.CANCELLED
        with locks.hold(runs.life_lock(run)):
            runs.begin(run, Kind.DOCTOR, key, question.commit, {})
            ledger.jobs.close_run(run, faulty_fail=False)
            try:
                yield run
                state = RunState.DONE
            finally:
                runs.end(run, state)
