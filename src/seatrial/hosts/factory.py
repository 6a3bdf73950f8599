"""Makes the `Host` for each entry of the config. A new kind of host, or of connection, is chosen here."""

from collections.abc import Iterable
from typing import cast

from seatrial.config.project import LOCAL, Project
from seatrial.config.secrets import all_secrets
from seatrial.config.settings import HostTable
from seatrial.hosts.connection import Connection
from seatrial.hosts.host import Host
from seatrial.hosts.local import LocalConnection
from seatrial.hosts.slurm import SlurmHost
from seatrial.model.jobs import Attempt

CLUSTER_PREFIX = "cluster:"  # of the name of a host that stands for a whole cluster
_checked: set[str] = set()


def make_host(name: str, table: HostTable, project: Project) -> Host:
    if table.cluster:
        login = project.settings.clusters[table.cluster].login
        return SlurmHost(name, table, project, _connection(login, project))
    return Host(name, table, project, _connection(name, project))


def _connection(name: str, project: Project) -> Connection:
    if name == LOCAL:
        return LocalConnection(all_secrets(project.settings))
    from seatrial.hosts.ssh import SshConnection, read_config  # paramiko is slow to import

    return SshConnection(read_config(name, project.ssh_config))


def listed_hosts(project: Project) -> list[Host]:
    """Return the project's hosts, resolved and not yet connected."""
    hosts = [make_host(name, table, project) for name, table in project.hosts.items()]
    refuse_duplicates(hosts, project)
    return hosts


def check_hosts(project: Project) -> None:
    """Raise BadInput if a host cannot be resolved. This runs `ssh -G` for each, so a process does it once."""
    asked = repr((project.root, project.ssh_config, project.hosts, project.settings.clusters))
    if asked not in _checked:
        listed_hosts(project)
        _checked.add(asked)


def cluster_host(cluster: str, project: Project) -> SlurmHost:
    """Return a whole cluster, for a gate's allocation. It has no lanes, since Slurm admits the work."""
    table = HostTable(cluster=cluster, work_dir=project.settings.clusters[cluster].work_dir)
    return cast(SlurmHost, make_host(CLUSTER_PREFIX + cluster, table, project))


def host_of_attempt(attempt: Attempt, project: Project) -> Host:
    """Return the attempt's host, whether or not the config still lists it."""
    cluster = attempt.host.removeprefix(CLUSTER_PREFIX)
    if cluster != attempt.host and cluster in project.settings.clusters:
        return cluster_host(cluster, project)
    table = project.hosts.get(attempt.host, HostTable(work_dir=attempt.work_dir))
    return make_host(attempt.host, table, project)


def refuse_duplicates(hosts: Iterable[Host], project: Project) -> None:
    """Raise BadInput if two of the hosts are one machine."""
    names: dict[str, str] = {}
    for host in hosts:
        if (first := names.setdefault(host.address, host.name)) != host.name:
            raise project.mistake(
                f"hosts.{first} and hosts.{host.name} are one machine, {host.address}. "
                "List it once, with all of its lanes."
            )
