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
    """A host whose attempts are submitted with sbatch from the cluster's login node."""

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
        """The cores of one lane, from the config alone: the login node's cores say nothing about a job's."""
        return max(1, (self.table.cores or 0) // self.table.lanes)

    def probe(self) -> None:
        super().probe()
        self.dead_nodes(())

    def dead_nodes(self, among: Sequence[str]) -> list[str]:
        return sorted(set(self.ask("sinfo", nodes=",".join(among)).split()))

    def sbatch_arguments(self, size: Sequence[str], avoided: Sequence[str] = ()) -> tuple[str, ...]:
        cluster, excluded = self.cluster, [*self.cluster.excluded, *avoided]
        partition = [f"--partition={cluster.partition}"] if cluster.partition else []
        exclude = [f"--exclude={','.join(excluded)}"] if excluded else []
        return (*partition, *cluster.sbatch_args, *size, *exclude)

    def start(self, attempt: Attempt, spec: JobSpec) -> AbstractContextManager[shell.Session]:
        exclusive = ["--exclusive"] if spec.alone else []
        lane = ("--nodes=1", "--ntasks=1", f"--cpus-per-task={self.lane_cores}", *exclusive)
        arguments = self.sbatch_arguments(spec.allocation or lane, spec.excluded)
        text = self.script(
            "submit",
            id=attempt.id,
            work=attempt.work_dir,
            arguments=" ".join(map(shell.quote, arguments)),
            detached="yes" if spec.detached else "",
            batch=self._run_script(attempt, replace(spec, detached=False), slots=0),
        )
        return self._job_session(attempt, spec, text)
