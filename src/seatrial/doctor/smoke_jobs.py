"""The doctor's smoke jobs. They are a run in the ledger, for `status`, `logs` and `cancel`, and record no result."""

import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait

from seatrial.doctor.checks import CheckResults
from seatrial.doctor.hosts import report_unreachable
from seatrial.errors import Cancelled, HostFault, HostLost, LinkDown, Refused, Unfinished
from seatrial.hosts.cleanup import clean_up, final_cleanup
from seatrial.hosts.host import Host
from seatrial.ledger.ledger import Ledger
from seatrial.model.items import ItemRange
from seatrial.model.jobs import Job, JobState
from seatrial.scheduler.fleet import POLL_S, Fleet
from seatrial.scheduler.health import Reachability
from seatrial.scheduler.lanes import CROWDED_REFUSALS, Need
from seatrial.scheduler.run import recorded_run
from seatrial.scheduler.runner import JobOutput, Runner, Work
from seatrial.scheduler.spec import RunKind, RunSpec
from seatrial.system.threads import in_parallel

log = logging.getLogger(__name__)

SLOW_S = 10.0


class _Busy(Unfinished):
    """Other runs hold every slot of the host."""


class SmokeHost:
    """Runs smoke jobs in one lane of one host. It has its own fleet, so that giving up on it disturbs no other."""

    def __init__(self, host: Host, ledger: Ledger, run: str) -> None:
        self.host, self.fleet = host, Fleet(lost_after_s=0)
        self.ledger, self._run = ledger, run
        self._unannounced: tuple[Job, float] | None = None
        self.name = host.name
        self.fleet.add(host)
        self.fleet.mark(host.name, Reachability.UP)
        with self.fleet.locked() as lanes:
            self._state = lanes.hosts[host.name]
            self._state.admitted = 1

    def run(self, name: str, work: Work, ranges: Sequence[ItemRange] = ()) -> JobOutput:
        """Run one job on the host, one call at a time, so that a call gets exactly the seeds of its range."""
        job = self.ledger.jobs.add(self._run, name, f"{name} on {self.name}", ranges)
        runner = Runner(self.fleet, self.ledger)
        self._unannounced = job, time.monotonic()
        with runner.run(job, Work(Need(host=self.name, optional=True), work.job_spec)) as output:
            runner.collect(output)
        self._unannounced = None
        return output

    def fail(self, job: int, why: str) -> None:
        self.ledger.jobs.close(job, JobState.FAILED, why)

    def poll(self) -> None:
        """Stop if the host is down or full, where a real run would wait. Log a job that is slow."""
        with self.fleet.locked():  # which also grants the lane again, once the pause after a refusal is over
            if not self._state.health.up:
                self.fleet.stop(LinkDown(self._state.health.reason))
            elif self._state.refusals == CROWDED_REFUSALS:
                self.fleet.stop(_Busy())
        if (slow := self._unannounced) and time.monotonic() - slow[1] > SLOW_S:
            self._unannounced = None
            log.info("Still waiting for the %s (`seatrial logs %s`).", slow[0].name, slow[0].id)

    def close(self) -> None:
        final_cleanup(self.host, self.ledger, reachable=self._state.health.up)
        self.host.connection.close()


def run_smoke_jobs(
    spec: RunSpec, hosts: Sequence[Host], try_on: Callable[[SmokeHost], None], checks: CheckResults
) -> None:
    """Call `try_on` for every host that is not paused, in parallel, and clean up on the hosts afterwards."""
    ledger, paused = spec.ledger, spec.ledger.runs.paused_hosts()
    for name in paused & {host.name for host in hosts}:
        cure = f"`seatrial hosts resume {name}`, then run the doctor again."
        checks.warn("commands", "not tried, because the host is paused", cure, name)
    kind = str(RunKind.DOCTOR)
    with recorded_run(ledger, kind, kind, spec.commit) as run, ThreadPoolExecutor(len(hosts)) as pool:
        ledger.jobs.close_run(run, faulty_fail=False)  # so that a killed doctor's jobs stop
        smoke_hosts = [SmokeHost(host, ledger, run) for host in hosts if host.name not in paused]
        try:
            ends = [pool.submit(_run_on_host, smoke, try_on, checks) for smoke in smoke_hosts]
            while wait(ends, POLL_S).not_done:
                if ledger.runs.cancel_requested(run):
                    raise Cancelled("The doctor's run was cancelled.")
                for smoke in smoke_hosts:
                    smoke.poll()
            for end in ends:
                end.result()
        finally:
            for smoke in smoke_hosts:
                smoke.fleet.stop(Cancelled("The doctor has left."))
            ledger.jobs.close_run(run, faulty_fail=False)
            in_parallel(SmokeHost.close, smoke_hosts)


def _run_on_host(smoke: SmokeHost, try_on: Callable[[SmokeHost], None], checks: CheckResults) -> None:
    host = smoke.host
    try:
        clean_up(host, smoke.ledger)
        try_on(smoke)
    except _Busy:
        cure = "Run the doctor again when it is idle. `seatrial status` lists this project's runs."
        checks.warn("commands", "not tried, because every lane is busy", cure, host.name)
    except (LinkDown, Refused) as error:
        report_unreachable(host, error, checks)
    except (HostFault, HostLost) as error:
        cure = "See that the host has free disk and memory, and run the doctor again."
        checks.fail("commands", str(error), cure, host.name)
