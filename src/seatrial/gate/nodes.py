"""Gets a gate its nodes, as a Slurm allocation or as whole plain hosts. Each job there runs `scripts/serve.sh`."""

import logging
import math
import os
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from seatrial.config.gate import WorkloadTable, nodes_of
from seatrial.config.values import CommandTable
from seatrial.errors import GaveUp, HostFault, HostLost, LinkDown, SeatrialError, Unfinished
from seatrial.gate.plan import WorkloadPlan
from seatrial.hosts import shell
from seatrial.hosts.factory import cluster_host
from seatrial.hosts.host import Host, HostReply
from seatrial.hosts.job_spec import Call, JobSpec
from seatrial.hosts.slurm import SlurmState
from seatrial.model.jobs import Attempt, Job
from seatrial.scheduler.health import Reachability
from seatrial.scheduler.lanes import LaneAllocator, Need
from seatrial.scheduler.run import Run
from seatrial.scheduler.runner import Work

log = logging.getLogger(__name__)

# How long the nodes are held with no word from the controller. In CI nobody resumes, so `ci_silence_s` applies.
SILENCE_S = 1800
TEARDOWN_S = 60  # for a gate that is cut short
_TEARDOWN_ROOM_S = 180  # added to the time limit
_RESUBMIT_S = 5.0

T = TypeVar("T")


class NodesLost(HostLost):
    """The allocation failed. Every phase must start again, without `nodes`."""

    def __init__(self, why: str, nodes: Sequence[str] = (), *, is_suspicion: bool = False) -> None:
        super().__init__(why)
        self.nodes, self.is_suspicion = list(nodes), is_suspicion


@dataclass
class GateJob:
    """One job that runs serve.sh: the whole Slurm allocation, or one plain host. `requests` counts those sent."""

    host: Host
    job: Job
    attempt: Attempt
    requests: int = 0


class NodeProvider(ABC):
    def __init__(self, plan: WorkloadPlan, run: Run, step: str) -> None:
        self.jobs: list[GateJob] = []
        self.names: list[str] = []  # once they are known
        self.hosts: list[Host] = []
        self._plan, self._table, self._run, self._step = plan, plan.table, run, step
        self._settings = run.project.settings.project
        self._held = ExitStack()
        self._limit_s = _time_limit_s(plan.table)

    @abstractmethod
    def acquire(self, excluded: Sequence[str]) -> None: ...

    @abstractmethod
    def error_for(self, job: GateJob, ended: SlurmState) -> SeatrialError:
        """Return the error for a job that has ended early."""

    @abstractmethod
    def _raise_if_away_too_long(self, host: Host, away_s: float) -> None: ...

    def is_reachable(self, host: Host) -> bool:
        return True

    def dead_nodes(self) -> list[str]:
        return []

    def has_others(self, nodes: Sequence[str]) -> bool:
        """Return whether Slurm could run the workload without these nodes."""
        return False

    def raise_if_preempted(self) -> None:  # noqa: B027
        pass

    def raise_if_disk_is_full(self) -> None:
        for host in self.hosts:
            if error := host.write_error():
                raise Unfinished(f"on {host.name}, {error}")

    def is_overdue(self, job: GateJob) -> bool:
        return time.time() - job.attempt.started_at > (self._table.queue_timeout_s or math.inf)

    def overdue(self, reason: str) -> str:
        why = "" if reason in ("", "None", "DeadLine") else f" ({reason})"
        return f"it did not get its nodes within queue_timeout_s, {self._table.queue_timeout_s or 0:g} s{why}"

    def close(self) -> None:
        self._held.close()

    def retrying(self, host: Host, act: Callable[[], T]) -> T:
        """Retry `act` while the link is down, or Slurm does not answer."""
        since = None
        while True:
            try:
                return act()
            except LinkDown as error:
                if since is None:
                    since = time.monotonic()
                    log.warning(
                        "%s does not answer (%s). The gate goes on there meanwhile.", host.name, error
                    )
                self._raise_if_away_too_long(host, time.monotonic() - since)
            self._run.fleet.stopped.wait(min(_RESUBMIT_S, 1 + (time.monotonic() - since) / 2))
            self._run.fleet.check()

    def _job(self, part: str) -> Job:
        return self._run.ledger.jobs.get_or_add(self._run.id, self._step, f"{self._plan.name}, {part}")

    def _job_spec(self, job: Job, host: Host, parallel: int) -> JobSpec:
        plan, table = self._plan, self._table
        arm_files = dict.fromkeys((*plan.baseline.files, *plan.candidate.files))
        files = {f"SEATRIAL_GATE_FILE_{number}": upload for number, upload in enumerate(arm_files)}
        files["SEATRIAL_SOURCE"] = replace(plan.source, identity=f"{job.run} {job.id} {job.requeues}")
        is_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
        variables = {
            "silence_s": table.ci_silence_s if is_ci else SILENCE_S,
            "limit_s": math.ceil(table.timeout_s) if table.teardown else "",
            "teardown_s": TEARDOWN_S,
            "on_slurm": "yes" if table.cluster else "",
            "clear_node": shell.source("gate/clear_node"),
        }
        return JobSpec(
            shell.script(["mask", "has_text", "gate/clearing", "gate/serve"], variables),
            CommandTable(timeout_s=None if table.cluster else self._limit_s),  # Slurm has --time
            (Call(files=files),),
            background=True,
            script_tables=plan.env_tables,
        )


class ClusterNodes(NodeProvider):
    def __init__(self, plan: WorkloadPlan, run: Run, step: str) -> None:
        super().__init__(plan, run, step)
        assert plan.table.cluster
        self._host = cluster_host(plan.table.cluster, run.project)
        self.hosts.append(self._host)
        self._held.callback(self._host.connection.close)
        self._size = allocation_size(plan.table)
        self._excluded: Sequence[str] = ()

    def acquire(self, excluded: Sequence[str]) -> None:
        host, job, fleet, self._excluded = self._host, self._job("allocation"), self._run.fleet, excluded
        size: Sequence[str] = self._size
        if waited_s := self._table.queue_timeout_s:
            # Slurm drops a job once it could not end by its deadline.
            size = (*size, f"--deadline=now+{math.ceil(waited_s) + 60 * math.ceil(self._limit_s / 60)}")
        spec = replace(self._job_spec(job, host, 1), allocation=tuple(size), excluded=tuple(excluded))
        self.retrying(host, host.probe)
        if host.warning and all(each.warning != host.warning for each in fleet.hosts.values()):
            log.warning("%s", host.warning)
        if (attempt := self._run.ledger.jobs.running_attempt(job.id)) is None:
            self.retrying(host, partial(host.tidy, self._run.ledger.jobs.on_hosts()))
            attempt = self.retrying(host, partial(self._run.runner.stage, job, host, spec))
        self.jobs.append(own := GateJob(host, job, attempt))
        while (answer := self.retrying(host, partial(_start, host, attempt, spec)))[0] == HostReply.LIMITED:
            fleet.note_wait(self._step, (f"{self._table.cluster} to accept another job ({answer[1]})", ""))
            if self.is_overdue(own):
                raise Unfinished(self.overdue(answer[1]))
            fleet.stopped.wait(_RESUBMIT_S)
            fleet.check()

    def error_for(self, job: GateJob, ended: SlurmState) -> SeatrialError:
        if ended.state == "CANCELLED":
            return Unfinished("someone cancelled its Slurm job")
        dead = self.dead_nodes()
        why = f"its Slurm job ended as {ended.state}{''.join(f', {node} is down' for node in dead)}"
        if ended.state in ("FAILED", "BOOT_FAIL") and ended.nodes and not self.names:
            first = nodes_of(ended.nodes)[:1]  # which runs the batch script
            if self.has_others(first):
                return NodesLost(f"{why} on {first[0]}, before its first step", first)
        return NodesLost(why, dead)

    def dead_nodes(self) -> list[str]:
        return self.retrying(self._host, partial(self._host.dead_nodes, self.names)) if self.names else []

    def has_others(self, nodes: Sequence[str]) -> bool:
        try:
            self.retrying(self._host, partial(self._host.test_request, self._size, [*self._excluded, *nodes]))
        except HostFault:
            return False
        return True

    def raise_if_preempted(self) -> None:
        attempt = self.jobs[0].attempt
        if self.retrying(
            self._host, partial(self._host.ask, "gate/preempted", id=attempt.id, work=attempt.work_dir)
        ):
            raise NodesLost("its Slurm job was PREEMPTED")

    def _raise_if_away_too_long(self, host: Host, away_s: float) -> None:
        if away_s > self._settings.patience_s:
            raise GaveUp(f"Gave up waiting for {host.name}. The same command re-attaches.") from None


class PlainNodes(NodeProvider):
    def acquire(self, excluded: Sequence[str]) -> None:
        # In one order for every run, and each held before the next is asked for, so two gates cannot deadlock.
        for position, name in enumerate(self._choose_hosts(excluded), 1):
            work = Work(Need(host=name, exclusive=True), self._job_spec)
            started = self._held.enter_context(self._run.runner.start(self._job(f"node {position}"), work))
            started.session.close()
            self.hosts.append(self._run.fleet.hosts[name])
            self.jobs.append(GateJob(self.hosts[-1], started.job, started.attempt))
            self.names.append(name)

    def error_for(self, job: GateJob, ended: SlurmState) -> SeatrialError:
        return NodesLost(f"{job.host.name} rebooted, or its part of the gate ended", [job.host.name])

    def is_reachable(self, host: Host) -> bool:
        with self._run.fleet.locked() as lanes:
            return lanes.hosts[host.name].health.up

    def _raise_if_away_too_long(self, host: Host, away_s: float) -> None:
        if away_s > self._settings.lost_after_s:
            raise NodesLost(f"{host.name} was away for longer than lost_after_s", [host.name]) from None

    def _choose_hosts(self, excluded: Sequence[str]) -> list[str]:
        table, hosts, jobs = self._table, self._run.fleet.hosts, self._run.ledger.jobs
        need = Need(frozenset(table.needs), on_machine=True)
        held = [each.host for each in jobs.running(self._run.id) if jobs.get(each.job).step == self._step]
        deadline = time.monotonic() + self._settings.patience_s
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

        self._run.fleet.wait_until(need, are_enough)
        return sorted(chosen, key=lambda name: hosts[name].address)


def allocation_size(table: WorkloadTable) -> tuple[str, ...]:
    return f"--nodes={table.nodes}", "--exclusive", f"--time={math.ceil(_time_limit_s(table) / 60)}"


def _time_limit_s(table: WorkloadTable) -> float:
    return table.timeout_s + (_TEARDOWN_ROOM_S if table.teardown else 0)


def _start(host: Host, attempt: Attempt, spec: JobSpec) -> list[str]:
    with host.start(attempt, spec) as session:
        return session.finish().split() or [""]
