"""Takes a lane, stages a job's files and starts it: the one way in which anything starts on a host."""

import logging
import math
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from seatrial.errors import CheckpointChanged, HostFault, HostLost, LinkDown, Refused
from seatrial.hosts.host import Host, HostReply
from seatrial.hosts.job_spec import JobSpec
from seatrial.hosts.shell import Session
from seatrial.hosts.slurm import SlurmState
from seatrial.ledger.call_output import Output, calls_file, read_calls, save_calls
from seatrial.ledger.ledger import Ledger
from seatrial.model.content import Content, Upload
from seatrial.model.jobs import Attempt, AttemptState, Job, JobState
from seatrial.scheduler.checkpoints import Checkpoints
from seatrial.scheduler.fleet import Fleet
from seatrial.scheduler.health import Reachability
from seatrial.scheduler.lanes import LaneAllocator, LaneRequest, Need
from seatrial.scheduler.reruns import Reruns

log = logging.getLogger(__name__)


ALONE_AFTER_LOSSES = 2  # a job that has lost its host this often gets a host to itself
FAILS_AFTER_LOSSES = ALONE_AFTER_LOSSES + 3
_ONE_REBOOT_S = 30.0


@dataclass(frozen=True)
class Work:
    """A kind of job: which hosts it can use, and what it runs there.

    `job_spec` must give the same calls after a resume, for the same job and number of parallel calls.
    `fit` resizes a job once it has a lane, if its last argument allows. It returns None to wait for another host.
    """

    need: Need
    job_spec: Callable[[Job, Host, int], JobSpec]
    parallel: Callable[[Host], int] = lambda host: 1
    masked_files: str = "*"  # the names of the output files in which secrets are masked
    fit: Callable[[Job, Host, bool], Job | None] = lambda job, host, resizable: job
    # The host that the job waits for, as long as that host takes work.
    preferred_host: Callable[[Job], str | None] = lambda job: None
    # What the job reads. It prefers the hosts that hold these.
    contents: Callable[[Job], Iterable[Content | None]] = lambda job: ()
    measures: bool = True  # so its results count only if its files stayed as they were
    # Whether a failed call shows that its cluster node works.
    clears_node: Callable[[Output], bool] = lambda call: False

    def kept_on(self, host: str) -> "Work":
        return replace(self, preferred_host=lambda job: host)


@dataclass(frozen=True)
class StartedJob:
    """An attempt that its host has accepted. Unless it is interactive or in the background, it has also finished."""

    job: Job
    attempt: Attempt
    lane: LaneRequest
    session: Session
    lane_s: float
    adopted: bool  # an earlier controller started it, so `lane_s` is too short
    uploads: tuple[Upload, ...] = field(default=(), kw_only=True)
    node: str = field(default="", kw_only=True)  # on a cluster


@dataclass(frozen=True)
class JobOutput(StartedJob):
    """A finished attempt, with its output on this machine. Its lane is already free."""

    folder: Path

    def call(self, index: int = 0) -> Output:
        return Output(self.folder / str(index))


class _NotStarted(Exception):
    """Nothing ran, so the job can ask for another lane."""


class Runner:
    def __init__(self, fleet: Fleet, ledger: Ledger, patience_s: float = 0) -> None:
        self.checkpoints = Checkpoints(fleet, patience_s)
        self._fleet, self._ledger, self._jobs = fleet, ledger, ledger.jobs
        self._rebooted_at: dict[str, float] = {}
        self._reruns = Reruns(fleet, ledger, partial(self.lose, counts=False))

    @contextmanager
    def start(
        self, job: Job, work: Work, lane: LaneRequest | None = None, unless: threading.Event | None = None
    ) -> Iterator[StartedJob]:
        """Start the job in `lane` or the next free one, or adopt its running attempt. The block holds the lane.

        Raises HostLost when the job must be tried again, and Cancelled if `unless` is set while it waits.
        A HostFault, also from the block, sets the host aside.
        """
        need = work.need
        if preferred := work.preferred_host(job):
            need = replace(need, avoid=frozenset(self._fleet.hosts) - {preferred})
        elif not need.host:
            need = replace(need, inputs=self.checkpoints.inputs(work.contents(job)))
        while True:
            running = self._jobs.running_attempt(job.id)
            lane = lane or (
                self._fleet.adopt(need, running.host) if running else self._fleet.acquire(need, unless)
            )
            assert lane.host
            host = self._fleet.hosts[lane.host]
            try:
                # A job that comes back to a host which it had declined has nowhere else to go.
                if fitted := work.fit(job, host, not (running or preferred) and host.name not in need.avoid):
                    job = fitted
                    with ExitStack() as stack:
                        yield self._start(job, work, host, lane, running, stack)
                    return
                need = replace(need, avoid=need.avoid | {host.name})
            except _NotStarted:
                pass
            except HostFault as fault:
                raise self._set_aside(job, host, lane, str(fault)) from None
            finally:
                self._fleet.withdraw(lane)
            lane = None

    @contextmanager
    def run(self, job: Job, work: Work) -> Iterator[JobOutput]:
        """Like `start`, and fetch the finished job's output. The block judges that, and calls `collect`.

        Raises CheckpointChanged, and cancels the job, if a checkpoint that it reads is no longer what was hashed.
        """
        need = replace(work.need, exclusive=work.need.exclusive or job.losses >= ALONE_AFTER_LOSSES)
        try:
            self.checkpoints.refuse_lost(work.contents(job))
            while True:
                with self.start(job, replace(work, need=need)) as started:
                    started.session.close()
                    output = JobOutput(**vars(started), folder=self._fetch_output(started, work))
                    if not self._requeue_if_doubtful(output, work):
                        yield output
                        return
                job, work = self._jobs.get(job.id), work.kept_on(output.attempt.host)
        except CheckpointChanged as error:
            self._jobs.abort(job.id, AttemptState.CANCELLED, JobState.CANCELLED, str(error))
            raise

    def stage(self, job: Job, host: Host, spec: JobSpec) -> Attempt:
        """Send the job's files to the host, and record a new attempt there."""
        self.checkpoints.send(host, spec.uploads)
        with self._fleet.locked():  # a stop comes wholly before or after, so it never misses the attempt
            self._fleet.check()
            return self._jobs.begin_attempt(job.id, host.name, host.table.work_dir, spec.parallel)

    def collect(self, output: JobOutput, state: JobState = JobState.DONE, error: str | None = None) -> None:
        """Close the job. Write its results in the same transaction, so that they count exactly once."""
        with self._ledger.transaction():
            if not self._jobs.end_attempt(output.attempt, AttemptState.COLLECTED):
                self._fleet.check()
                raise HostLost(f"the attempt on {output.attempt.host} no longer counts")
            self._jobs.close(output.job.id, state, error)

    def lose(self, job: Job, attempt: Attempt, why: str, *, counts: bool = True) -> HostLost:
        """Record that the attempt was lost, and return the error that has its job retried."""
        with self._ledger.transaction():
            if self._jobs.end_attempt(attempt, AttemptState.LOST, why):
                self._jobs.requeue(job.id, lost=counts)
        log.warning("Job %s (%s) goes back in the queue: %s.", job.id, job.name, why)
        return HostLost(why)

    def _requeue_if_doubtful(self, output: JobOutput, work: Work) -> bool:
        ended, reruns = (output.job, output.attempt, output.folder), self._reruns
        return reruns.requeue_if_copy_changed(*ended, output.uploads, measures=work.measures) or (
            bool(output.node) and reruns.requeue_if_all_failed(*ended, output.node, work.clears_node)
        )

    def _fetch_output(self, started: StartedJob, work: Work) -> Path:
        job, attempt, host = started.job, started.attempt, self._fleet.hosts[started.attempt.host]
        links = [upload for upload in started.uploads if upload.is_links]
        while True:
            self._await_host(job, attempt, started.lane.need)
            try:
                if not self.checkpoints.stayed_unchanged(host, attempt, links, adopted=started.adopted):
                    raise self.lose(
                        job, attempt, f"a checkpoint that it read on {host.name} changed", counts=False
                    )
                if not host.fetch(
                    attempt, folder := self._ledger.output_of(attempt), masked=work.masked_files
                ):
                    raise self.lose(job, attempt, f"{host.name} lost the job's output")
                return folder
            except (LinkDown, Refused) as error:
                self._fleet.mark(host.name, Reachability.ABSENT, str(error))

    def _start(
        self, job: Job, work: Work, host: Host, lane: LaneRequest, attempt: Attempt | None, stack: ExitStack
    ) -> StartedJob:
        parallel = attempt.parallel if attempt else work.parallel(host)
        spec = replace(work.job_spec(job, host, parallel), parallel=parallel, exclusive=lane.need.exclusive)
        avoided = (*spec.avoided, *self._reruns.nodes_to_avoid(job, host.name))
        spec = self.checkpoints.linked(replace(spec, avoided=avoided), host)
        adopted = may_run = attempt is not None
        began = None
        while True:
            try:
                attempt = attempt or self.stage(job, host, spec)
                self._record_calls(attempt, spec)
                began = began or time.monotonic()
                self._await_host(job, attempt, lane.need)
                session = stack.enter_context(host.start(attempt, spec))
                may_run = not spec.interactive  # such a job ends with its link
                answer = session.first_line() if spec.interactive else self._await_answer(session, job, host)
                self._fleet.check()
                self._handle_answer(answer, job, attempt, lane)
                lane_s, node = time.monotonic() - began, answer.partition(" ")[2]
                return StartedJob(
                    job, attempt, lane, session, lane_s, adopted, uploads=tuple(spec.uploads), node=node
                )
            except (LinkDown, Refused) as error:
                stack.close()
                self._fleet.mark(host.name, Reachability.ABSENT, str(error))
                self._fleet.check()
                if not may_run:
                    if attempt:
                        self._jobs.end_attempt(attempt, AttemptState.CANCELLED, "never started")
                    raise _NotStarted from None

    def _record_calls(self, attempt: Attempt, spec: JobSpec) -> None:
        output = self._ledger.output_of(attempt)
        if (calls := [call.record for call in spec.calls if call.record]) and not read_calls(output):
            save_calls(output, calls)

    def _forget(self, attempt: Attempt) -> None:
        """Remove every trace of an attempt that never started."""
        calls_file(self._ledger.output_of(attempt)).unlink(missing_ok=True)
        self._jobs.forget_attempt(attempt)

    def _await_answer(self, session: Session, job: Job, host: Host) -> str:
        try:
            while (line := session.stdout.readline(1 << 16).decode(errors="replace")).startswith(
                HostReply.WAITING
            ):
                self._fleet.note_wait(job.id, SlurmState.parse(line.partition(" ")[2]).waiting_on(host.name))
            return (line + session.finish()).strip()
        finally:
            self._fleet.note_wait(job.id, None)

    def _handle_answer(self, answer: str, job: Job, attempt: Attempt, lane: LaneRequest) -> None:
        """Return if the host says that the attempt has started or finished. Raise for any other answer."""
        host, (status, _, detail) = self._fleet.hosts[attempt.host], answer.partition(" ")
        if status == HostReply.STARTED:
            return
        if status == HostReply.LIMITED:
            with self._fleet.locked() as lanes:
                lanes.record_submit_limit(lane, detail, time.monotonic())
            self._forget(attempt)
            raise _NotStarted
        if status == HostReply.MISSING:
            host.forget_files()
            with self._fleet.locked() as lanes:
                lanes.hosts[host.name].builds.clear()
        self._fleet.release(lane, full=status in (HostReply.FULL, HostReply.MISSING))
        match status:
            case HostReply.FINISHED:
                return
            case HostReply.FULL | HostReply.MISSING:
                self._forget(attempt)
                if status == HostReply.MISSING and lane.need.host and not lane.need.optional:
                    raise HostLost(f"{host.name} lost its files")
                raise _NotStarted
            case HostReply.REBOOTED:
                self._announce_reboot(job, host.name)
                raise self.lose(job, attempt, f"{host.name} rebooted")
            case HostReply.FAILED:
                node, _, error = detail.partition(" ")
                if self._reruns.requeue_off_node(
                    job, attempt, node, f"could not start: {error or 'Slurm gave no reason'}"
                ):
                    raise _NotStarted
                raise (
                    HostFault(error) if error else self.lose(job, attempt, f"its Slurm job failed on {node}")
                )
            case HostReply.KILLED if detail:
                # A job is never to blame for being pre-empted, however often.
                why = f"its Slurm job ended as {detail}"
                raise self.lose(job, attempt, why, counts=detail != "PREEMPTED")
            case HostReply.KILLED | HostReply.CANCELLED:
                raise self.lose(job, attempt, f"its processes on {host.name} were killed")
        raise HostFault(f"its shell answered {status[:200]!r}")

    def _announce_reboot(self, job: Job, host: str) -> None:
        """Add one event for a reboot, however many jobs it cost."""
        now = time.monotonic()
        with self._ledger.transaction():
            if now - self._rebooted_at.get(host, -math.inf) > _ONE_REBOOT_S:
                said = f"{host} rebooted, and its jobs run again."
                self._ledger.events.add("host.lost", host, said, run=job.run)
            self._rebooted_at[host] = now

    def _await_host(self, job: Job, attempt: Attempt, need: Need) -> None:
        """Wait until the attempt's host is up. Raises HostLost once the job should go elsewhere."""

        def is_back(lanes: LaneAllocator) -> bool:
            if lanes.is_lost(attempt.host, need, time.monotonic()):
                raise self.lose(job, attempt, f"{attempt.host} was away for longer than lost_after_s")
            return lanes.hosts[attempt.host].health.up

        self._fleet.wait_until(need, is_back)

    def _set_aside(self, job: Job, host: Host, lane: LaneRequest, fault: str) -> Exception:
        """Record the host's fault, and return the error to raise for the job."""
        fault = host.write_error() or fault
        if lane.need.host is not None:
            return HostFault(fault)  # whoever pinned the job to the host decides what the fault means
        attempt = self._jobs.running_attempt(job.id)
        with self._ledger.transaction():
            if attempt:
                self._jobs.end_attempt(attempt, AttemptState.FAULTY, fault)
            self._jobs.requeue(job.id, lost=False, error=fault)
        self._fleet.record_fault(lane, f"{fault} (`seatrial logs {job.id}`)" if attempt else fault)
        return HostLost(f"{host.name} was set aside: {fault}")
