"""A Slurm cluster as a host. Files go to the login node's shared folder, and each job is a Slurm job."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import NamedTuple

from seatrial.config.project import Project
from seatrial.config.settings import HostTable
from seatrial.hosts import shell
from seatrial.hosts.connection import Connection
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import JobSpec
from seatrial.hosts.sbatch_args import SbatchArgs
from seatrial.model.fingerprint import fingerprint
from seatrial.model.jobs import Attempt

_ENDED = "GONE COMPLETED CANCELLED FAILED TIMEOUT NODE_FAIL PREEMPTED BOOT_FAIL DEADLINE OUT_OF_MEMORY"


class SlurmState(NamedTuple):
    """What `job_state` in the host scripts prints. A plain host gives only the state."""

    state: str
    nodes: str = ""
    reason: str = ""
    start: str = ""
    partitions: str = ""
    id: str = ""

    @staticmethod
    def parse(line: str) -> "SlurmState":
        return SlurmState(*line.strip().split("|")[: len(SlurmState._fields)])

    @property
    def has_ended(self) -> bool:
        return self.state in _ENDED.split()

    def waiting_on(self, cluster: str) -> tuple[str, str] | None:
        """Return what a pending job waits for, and when Slurm expects it to start if it says."""
        if self.state != "PENDING":
            return None
        reason = "" if self.reason == "None" else f" ({self.reason})"
        return f"its turn in the queue of {cluster}{reason}", self.start if self.start[:1].isdigit() else ""


class SlurmHost(Host):
    """A host whose attempts are submitted from the cluster's login node, with sbatch or, if interactive, srun."""

    is_one_machine = False
    _preamble = ("has_text", "common", "slurm")
    _stop_script = "scancel"

    def __init__(self, name: str, table: HostTable, project: Project, connection: Connection) -> None:
        assert table.cluster
        self.cluster = project.settings.clusters[table.cluster]
        super().__init__(name, table, project, connection)
        self.address = f"slurm-{name}-{self.connection.address}"
        self._args = SbatchArgs.parse(self.cluster.sbatch_args)

    @property
    def lane_cores(self) -> int:
        """The cores of one lane, from the config alone: the login node's cores say nothing about a job's."""
        return max(1, (self.table.cores or 0) // self.table.lanes)

    @property
    def warning(self) -> str | None:
        if not self._args.dropped:
            return super().warning
        return (
            f"clusters.{self.table.cluster}.sbatch_args has {', '.join(self._args.dropped)}, which is ignored: "
            "seatrial finds its jobs by their own names and files. Remove it, or label jobs with --comment."
        )

    def script(self, name: str, /, **variables: object) -> str:
        key = fingerprint(self.connection.address, self._args.clusters)[:12]
        return super().script(name, **{"clusters": self._args.clusters, "poll_key": key, **variables})

    def probe(self) -> None:
        super().probe()
        self.dead_nodes(())

    def dead_nodes(self, among: Sequence[str]) -> list[str]:
        return sorted(set(self.ask("sinfo", nodes=",".join(among)).split()))

    def test_request(self, size: Sequence[str], excluded: Sequence[str] = ()) -> list[str]:
        """Return sbatch's arguments for a job of this size. Raise HostFault if Slurm would refuse it."""
        nodes = self._excluded(excluded)
        arguments = [*self._arguments(size), *([f"--exclude={nodes}"] if nodes else [])]
        self.ask("test_request", arguments=shell.words(arguments))
        return arguments

    def lane_size(self, *, exclusive: bool = False) -> tuple[str, ...]:
        size = "--nodes=1", "--ntasks=1", f"--cpus-per-task={self.lane_cores}"
        return (*size, "--exclusive") if exclusive else size

    def start(self, attempt: Attempt, spec: JobSpec) -> AbstractContextManager[shell.Session]:
        size = spec.allocation or self.lane_size(exclusive=spec.exclusive)
        text = self.script(
            "srun" if spec.interactive else "submit",
            id=attempt.id,
            work=attempt.work_dir,
            arguments=shell.words(self._arguments(size)),
            excluded=self._excluded(spec.excluded),
            avoided=",".join(spec.avoided),
            exported=self._args.export,
            background="yes" if spec.background else "",
            batch=self._run_script(attempt, replace(spec, background=False), slots=0),
        )
        return self._job_session(attempt, spec, text)

    def _arguments(self, size: Sequence[str]) -> list[str]:
        partition = [f"--partition={self.cluster.partition}"] if self.cluster.partition else []
        return [*partition, *self._args.with_size(size)]

    def _excluded(self, more: Sequence[str]) -> str:
        return ",".join([*self.cluster.excluded, *self._args.excluded, *more])
