"""A Slurm cluster as a host. Files go to the login node's shared folder, and each job is a Slurm job."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import replace

from seatrial.config.project import Project
from seatrial.config.settings import HostTable
from seatrial.hosts import shell
from seatrial.hosts.connection import Connection
from seatrial.hosts.host import Host
from seatrial.hosts.job_spec import JobSpec
from seatrial.model.jobs import Attempt


class SlurmHost(Host):
    is_one_machine = False
    _preamble = ("common", "slurm")
    _stop_script = "scancel"

    def __init__(self, name: str, table: HostTable, project: Project, connection: Connection) -> None:
        assert table.cluster
        self.cluster = project.settings.clusters[table.cluster]
        super().__init__(name, table, project, connection)
        self.address = f"slurm-{name}-{self.connection.address}"

    @property
    def lane_cores(self) -> int:
        """The login node's cores say nothing about a job's."""
        return max(1, (self.table.cores or 0) // self.table.lanes)

    def probe(self) -> None:
        super().probe()
        self.dead_nodes(())

    def dead_nodes(self, among: Sequence[str]) -> list[str]:
        return sorted(set(self.ask("sinfo", nodes=",".join(among)).split()))

    def sbatch_arguments(self, size: Sequence[str], avoided: Sequence[str] = ()) -> tuple[str, ...]:
        cluster, excluded = self.cluster, [*self.cluster.excluded, *avoided]
        return (
            *[f"--partition={cluster.partition}"] * bool(cluster.partition),
            *cluster.sbatch_args,
            *size,
            *[f"--exclude={','.join(excluded)}"] * bool(excluded),
        )

    def start(self, attempt: Attempt, spec: JobSpec) -> AbstractContextManager[shell.Session]:
        lane = (
            "--nodes=1",
            "--ntasks=1",
            f"--cpus-per-task={self.lane_cores}",
            *["--exclusive"] * spec.alone,
        )
        arguments = self.sbatch_arguments(spec.allocation or lane, spec.excluded)
        text = self.script(
            "submit",
            id=attempt.id,
            work=attempt.work_dir,
            arguments=" ".join(map(shell.quote, arguments)),
            detached="yes" * spec.detached,
            batch=self._run_script(attempt, replace(spec, detached=False), slots=0),
        )
        return shell.session(self.connection, text, tag=f"seatrial-{attempt.id}")
