"""Holds the nodes for every phase of one workload, and runs scripts there."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from seatrial.errors import GaveUp, HostFault, HostLost, LinkDown, Refused, Unfinished
from seatrial.gate.nodes import ClusterNodes, GateJob, NodeProvider, NodesLost, PlainNodes
from seatrial.gate.orphans import BEAT_S, owner_of
from seatrial.gate.plan import WorkloadPlan
from seatrial.hosts import shell
from seatrial.hosts.cleanup import final_cleanup
from seatrial.hosts.slurm import SlurmState
from seatrial.model.jobs import AttemptState, JobState
from seatrial.scheduler.run import Run
from seatrial.system.threads import every, in_parallel

log = logging.getLogger(__name__)

_LOOK_S = 3.0  # the longest between two looks at the job's state


class OutOfTime(Exception):
    pass


class Allocation:
    """Runs scripts on the nodes as numbered requests. A resumed run repeats them, and gets the finished results."""

    def __init__(self, plan: WorkloadPlan, run: Run, step: str) -> None:
        self._plan, self._run, self._step = plan, run, step
        self._fleet, self._ledger = run.fleet, run.ledger
        self.provider: NodeProvider = (ClusterNodes if plan.table.cluster else PlainNodes)(plan, run, step)
        self.jobs, self.nodes = self.provider.jobs, self.provider.names
        self.on_slurm, self.size = bool(plan.table.cluster), plan.table.nodes
        self.slurm_job: str | None = None
        self._is_cut_short = False

    @contextmanager
    def held(self, excluded: Sequence[str]) -> Iterator[None]:
        """Acquire nodes other than `excluded`, and release them when the block ends."""
        with closing(self.provider), every(BEAT_S, self._beat):
            try:
                self.provider.acquire(excluded)
                self._beat()
                yield
            except BaseException as error:
                self._release(error)
                raise
            self._release(None)

    def run_script(self, job: GateJob, name: str, script: str, **variables: object) -> Path:
        """Run one of the gate's scripts in the job, fetch the folder that it ran in, and return that."""
        where = {"id": job.attempt.id, "work": job.attempt.work_dir}
        shared = {"on_slurm": "yes" if self.on_slurm else "", "clear_node": shell.source("gate/clear_node")}
        request = shell.script(["mask", "signals", "gate/clearing"], shared) + job.host.script(
            f"gate/{script}", **where, **variables
        )
        ask = partial(job.host.ask, "gate/ask", number=job.requests, name=name, **where)
        job.requests += 1
        folder, began = self._ledger.output_of(job.attempt) / name, time.monotonic()
        looked = began
        try:
            while True:
                self._fleet.check()
                now = time.monotonic()
                if look := now - looked >= min(_LOOK_S, (now - began) / 10):
                    looked = now
                answer = self.provider.retrying(
                    job.host, partial(ask, request=request, look="yes" if look else "")
                )
                progress, _, rest = answer.strip().partition(" ")
                slurm_job, _, state = rest.partition("\n")
                self._note_slurm_job(slurm_job)
                if state:
                    self._check_state(job, SlurmState.parse(state), done=progress == "done")
                    self._check_other_jobs(job)
                if progress == "done":
                    self.provider.retrying(job.host, partial(job.host.fetch, job.attempt, folder, name))
                    return folder
                request = ""
        except OutOfTime:
            self._is_cut_short = True
            raise
        finally:
            self._fleet.note_wait(self._step, None)

    def close_jobs(self, error: str | None) -> None:
        for job in self._ledger.jobs.of_step(self._run.id, self._step):
            self._ledger.jobs.close(job.id, JobState.FAILED if error else JobState.DONE, error)

    def _beat(self) -> None:
        owner = owner_of(self._run.project)
        for job in list(self.jobs):
            with suppress(LinkDown, Refused, HostFault):
                job.host.ask("gate/beat", id=job.attempt.id, work=job.attempt.work_dir, owner=owner)

    def _note_slurm_job(self, number: str) -> None:
        if number.isdecimal() and number != self.slurm_job:
            self.slurm_job = number
            log.info("%s is Slurm job %s.", self._plan.name, number)

    def _release(self, error: BaseException | None) -> None:
        """Release the nodes before anything else: a CI runner allows a cancelled job only seconds."""
        if isinstance(error, GaveUp):
            return
        jobs = self._ledger.jobs
        for attempt in jobs.running(self._run.id):
            if (job := jobs.get(attempt.job)).step != self._step:
                continue
            if isinstance(error, HostLost):
                self._run.runner.lose(job, attempt, str(error))
            else:
                # The clean-up fetches the output of a cancelled attempt, with the phase that did not end.
                is_whole = not (error or self._is_cut_short)
                jobs.end_attempt(attempt, AttemptState.COLLECTED if is_whole else AttemptState.CANCELLED)
        in_parallel(
            lambda host: final_cleanup(host, self._ledger, reachable=self.provider.is_reachable(host)),
            self.provider.hosts,
        )

    def _check_other_jobs(self, leader: GateJob) -> None:
        for job in (job for job in self.jobs if job is not leader):
            if not self.provider.retrying(job.host, partial(job.host.is_running, job.attempt)):
                has_timed_out = time.time() - job.attempt.started_at >= self._plan.table.timeout_s
                self._check_state(job, SlurmState("TIMEOUT" if has_timed_out else "GONE"), done=False)

    def _check_state(self, job: GateJob, found: SlurmState, *, done: bool) -> None:
        """Raise if the job has ended. Slurm's state decides: a script may even exit 0 after one of its nodes died."""
        if found.state == "UNKNOWN":
            return
        self._fleet.note_wait(self._step, found.waiting_on(self._plan.table.cluster or ""))
        if found.state == "DEADLINE" or (found.state == "PENDING" and self.provider.is_overdue(job)):
            raise Unfinished(self.provider.overdue(found.reason))
        if found.state == "ABANDONED":
            raise NodesLost("it gave its nodes back, since it did not hear from this command")
        if not found.has_ended or (done and found.state == "TIMEOUT"):
            return
        if found.state == "TIMEOUT":
            raise OutOfTime
        raise self.provider.error_for(job, found)
