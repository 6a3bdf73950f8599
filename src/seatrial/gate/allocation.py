"""Holds the nodes for every phase of one workload: a Slurm allocation, or whole plain hosts."""

import logging
import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from seatrial.config.settings import CommandTable
from seatrial.errors import GaveUp, HostLost, LinkDown, Unfinished
from seatrial.gate.plan import WorkloadPlan
from seatrial.hosts import shell
from seatrial.hosts.cleanup import final_sweep
from seatrial.hosts.factory import cluster_host
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import Call, JobSpec
from seatrial.model.jobs import Attempt, AttemptState, Job, JobState
from seatrial.scheduler.health import Reachability
from seatrial.scheduler.lanes import LaneAllocator, Need
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import Work
from seatrial.system.threads import in_parallel

log = logging.getLogger(__name__)

IDLE_S = 1800
_POLL_S = 15.0  # the longest between two queries of Slurm
_LIVE = ("PENDING", "CONFIGURING", "RUNNING", "SUSPENDED", "COMPLETING")

T = TypeVar("T")


class NodesLost(HostLost):
    """The allocation failed. Every phase must start again, without `nodes`."""

    def __init__(self, why: str, nodes: Sequence[str] = ()) -> None:
        super().__init__(why)
        self.nodes = list(nodes)


class OutOfTime(Exception):
    pass


@dataclass
class GateJob:
    """One job that runs serve.sh: the whole Slurm allocation, or one plain host. `requests` counts those sent."""

    host: Host
    job: Job
    attempt: Attempt
    requests: int = 0


class Allocation:
    """Runs scripts on the nodes as numbered requests. A resumed run repeats them, and gets the finished results."""

    def __init__(self, plan: WorkloadPlan, run: Run, step: str) -> None:
        self.jobs: list[GateJob] = []
        self.nodes: list[str] = []  # once they are known
        self._plan, self._project, self._fleet, self._ledger = plan, run.project, run.fleet, run.ledger
        self._run, self._step, self._runner = run.id, step, run.runner
        self._lanes = ExitStack()
        self._cluster = cluster_host(plan.table.cluster, run.project) if plan.table.cluster else None
        self._said_pending = False

    @property
    def on_slurm(self) -> bool:
        return self._cluster is not None

    @contextmanager
    def held(self, excluded: Sequence[str]) -> Iterator[None]:
        """Acquire nodes other than `excluded`, and release them when the block ends."""
        try:
            self._open(excluded)
            yield
        except BaseException as error:
            self._close(error)
            raise
        self._close(None)

    def dead_nodes(self) -> list[str]:
        host = self._cluster
        return self._retrying(host, partial(host.dead_nodes, self.nodes)) if host and self.nodes else []

    def _open(self, excluded: Sequence[str]) -> None:
        if self._cluster:
            self._submit(self._cluster, excluded)
            return
        # In one order for every run, and each held before the next is asked for, so two gates cannot deadlock.
        for position, name in enumerate(self._choose_hosts(excluded), 1):
            work = Work(Need(host=name, alone=True), self._job_spec)
            started = self._lanes.enter_context(self._runner.start(self._job(f"node {position}"), work))
            started.session.close()
            self.jobs.append(GateJob(self._fleet.hosts[name], started.job, started.attempt))
            self.nodes.append(name)

    def run_script(self, job: GateJob, name: str, script: str, **variables: object) -> Path:
        """Run one of the gate's scripts in the job, fetch the folder that it ran in, and return that."""
        where = {"id": job.attempt.id, "work": job.attempt.work_dir}
        request = shell.source("mask") + job.host.script(f"gate/{script}", **where, **variables)
        number = job.requests
        job.requests += 1
        began = looked = time.monotonic()
        while True:
            self._fleet.check()
            now = time.monotonic()
            if look := now - looked >= min(_POLL_S, (now - began) / 10):
                looked = now
            ask = partial(
                job.host.ask,
                "gate/ask",
                request=request,
                number=number,
                name=name,
                look="yes" if look else "",
                **where,
            )
            progress, _, job_state = self._retrying(job.host, ask).strip().partition("\n")
            if job_state:
                self._check_state(job, job_state, done=progress == "done")
                self._check_other_jobs(job)
            if progress == "done":
                folder = self._ledger.output_of(job.attempt) / name
                self._retrying(job.host, partial(job.host.fetch, job.attempt, folder, name))
                return folder
            request = ""

    def _close(self, error: BaseException | None) -> None:
        """Release the nodes first, and then the lanes: a CI runner allows a cancelled job only seconds."""
        jobs = self._ledger.jobs
        if not isinstance(error, GaveUp):
            for attempt in jobs.running(self._run):
                if (job := jobs.get(attempt.job)).step != self._step:
                    continue
                if isinstance(error, HostLost):
                    self._runner.lose(job, attempt, str(error))
                else:
                    jobs.end_attempt(attempt, AttemptState.CANCELLED if error else AttemptState.COLLECTED)
            hosts = [self._cluster] if self._cluster else [job.host for job in self.jobs]
            in_parallel(lambda host: final_sweep(host, jobs, reachable=self._is_reachable(host)), hosts)
        self._lanes.close()
        if self._cluster:
            self._cluster.connection.close()

    def close_jobs(self, error: str | None) -> None:
        for job in self._ledger.jobs.of_step(self._run, self._step):
            self._ledger.jobs.close(job.id, JobState.FAILED if error else JobState.DONE, error)

    def _is_reachable(self, host: Host) -> bool:
        with self._fleet.locked() as lanes:
            return host is self._cluster or lanes.hosts[host.name].health.up

    def _submit(self, host: Host, excluded: Sequence[str]) -> None:
        table, job = self._plan.table, self._job("allocation")
        arguments = (f"--nodes={table.nodes}", "--exclusive", f"--time={math.ceil(table.timeout_s / 60)}")
        spec = replace(self._job_spec(job, host, 1), allocation=arguments, excluded=tuple(excluded))
        self._retrying(host, host.probe)
        if (attempt := self._ledger.jobs.running_attempt(job.id)) is None:
            self._retrying(host, host.tidy)
            attempt = self._retrying(host, partial(self._runner.stage, job, host, spec))
        self.jobs.append(GateJob(host, job, attempt))
        self._retrying(host, partial(_start, host, attempt, spec))

    def _choose_hosts(self, excluded: Sequence[str]) -> list[str]:
        table, hosts = self._plan.table, self._fleet.hosts
        need = Need(frozenset(table.needs), on_machine=True)
        held = [
            a.host
            for a in self._ledger.jobs.running(self._run)
            if self._ledger.jobs.get(a.job).step == self._step
        ]
        deadline = time.monotonic() + self._project.settings.project.patience_s
        chosen: list[str] = []

        def are_enough(lanes: LaneAllocator) -> bool:
            fitting = {name: state for name, state in lanes.fitting(need) if name not in excluded}
            there = sorted(
                (name for name in fitting if fitting[name].is_expected), key=lambda name: hosts[name].address
            )
            chosen[:] = list(dict.fromkeys([*held, *there]))[: table.nodes]
            may_come = [
                state for state in fitting.values() if state.health.reachability is not Reachability.REFUSED
            ]
            if len(chosen) < table.nodes and (len(may_come) < table.nodes or time.monotonic() > deadline):
                raise Unfinished(f"it needs {table.nodes} hosts, and only {len(chosen)} can be had")
            return len(chosen) == table.nodes and all(
                name in held or fitting[name].health.up for name in chosen
            )

        self._fleet.wait_until(need, are_enough)
        return sorted(chosen, key=lambda name: hosts[name].address)

    def _job_spec(self, job: Job, host: Host, parallel: int) -> JobSpec:
        plan = self._plan
        arm_files = dict.fromkeys((*plan.baseline.files, *plan.candidate.files))
        files = {f"SEATRIAL_GATE_FILE_{number}": upload for number, upload in enumerate(arm_files)}
        files["SEATRIAL_SOURCE"] = replace(plan.source, identity=f"{job.run} {job.id} {job.requeues}")
        table = CommandTable(timeout_s=None if self.on_slurm else plan.table.timeout_s)  # Slurm has --time
        return JobSpec(
            shell.script(["mask", "gate/serve"], {"idle_s": IDLE_S}),
            table,
            (Call(files=files),),
            detached=True,
            script_secrets=plan.secrets,
        )

    def _job(self, part: str) -> Job:
        return self._ledger.jobs.get_or_add(self._run, self._step, f"{self._plan.name}, {part}")

    def _check_other_jobs(self, leader: GateJob) -> None:
        for job in self.jobs:
            if job is not leader and not self._retrying(job.host, partial(job.host.is_running, job.attempt)):
                self._check_state(job, "TIMEOUT" if self._has_timed_out(job) else "GONE", done=False)

    def _has_timed_out(self, job: GateJob) -> bool:
        return time.time() - job.attempt.started_at >= self._plan.table.timeout_s

    def _check_state(self, job: GateJob, job_state: str, *, done: bool) -> None:
        """Raise if the job has ended. Slurm's state decides: a script may even exit 0 after one of its nodes died."""
        state, _, detail = job_state.partition(" ")
        if state == "PENDING" and not self._said_pending:
            self._said_pending = True
            log.info("%s waits in Slurm's queue (%s).", self._plan.name, detail.rpartition(" ")[2])
        if state in _LIVE or (done and state == "TIMEOUT"):
            return
        if state == "TIMEOUT":
            raise OutOfTime
        if not self.on_slurm:
            raise NodesLost(f"{job.host.name} rebooted, or its part of the gate ended", [job.host.name])
        if state == "CANCELLED":
            raise Unfinished("someone cancelled its Slurm job")
        dead = self.dead_nodes()
        raise NodesLost(
            f"its Slurm job ended as {state}{''.join(f', {node} is down' for node in dead)}", dead
        )

    def _retrying(self, host: Host, act: Callable[[], T]) -> T:
        """Retry `act` while the link is down. After a time a plain host is lost, but a Slurm job is left running."""
        settings, since = self._project.settings.project, None
        while True:
            try:
                return act()
            except LinkDown as error:
                if since is None:
                    since = time.monotonic()
                    log.warning(
                        "%s does not answer (%s). The gate goes on there meanwhile.", host.name, error
                    )
                if self.on_slurm and time.monotonic() - since > settings.patience_s:
                    raise GaveUp(f"Gave up waiting for {host.name}. The same command re-attaches.") from None
                if not self.on_slurm and time.monotonic() - since > settings.lost_after_s:
                    raise NodesLost(
                        f"{host.name} was away for longer than lost_after_s", [host.name]
                    ) from None
            self._fleet.stopped.wait(1)
            self._fleet.check()


def _start(host: Host, attempt: Attempt, spec: JobSpec) -> str:
    with host.start(attempt, spec) as session:
        return session.finish().strip()
