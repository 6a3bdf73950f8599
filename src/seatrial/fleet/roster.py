"""Which hosts a run has. Edits of seatrial.toml take effect while it runs."""

import logging
import threading
from collections.abc import Iterable

from seatrial.config.project import Project
from seatrial.config.settings import HostTable
from seatrial.errors import BadInput
from seatrial.fleet.cluster import ClusterHost
from seatrial.fleet.fleet import Fleet
from seatrial.fleet.host import Host, connect
from seatrial.fleet.watch import watch
from seatrial.ledger.jobs import Attempt, Jobs

log = logging.getLogger(__name__)

_CLUSTER = "cluster:"
_checked: set[str] = set()


def listed_hosts(project: Project) -> list[Host]:
    """The project's hosts, resolved and not yet connected."""
    hosts = [make_host(name, table, project) for name, table in project.hosts.items()]
    refuse_twins(hosts, project)
    return hosts


def check_hosts(project: Project) -> None:
    """Once in a process, since it runs `ssh -G` for each host, and a run resolves them again anyway."""
    if (
        asked := repr((project.root, project.ssh_config, project.hosts, project.settings.clusters))
    ) not in _checked:
        listed_hosts(project)
        _checked.add(asked)


def make_host(name: str, table: HostTable, project: Project) -> Host:
    return (
        ClusterHost(name, table, project)
        if table.cluster
        else Host(name, table, project, connect(name, project))
    )


def cluster_host(cluster: str, project: Project) -> ClusterHost:
    """A whole cluster, for a gate's allocation. It has no lanes, since Slurm admits the work."""
    table = HostTable(cluster=cluster, work_dir=project.settings.clusters[cluster].work_dir)
    return ClusterHost(f"{_CLUSTER}{cluster}", table, project)


def former_host(attempt: Attempt, project: Project) -> Host:
    """The host of an attempt, whether or not the config still lists it."""
    if (
        attempt.host.startswith(_CLUSTER)
        and (cluster := attempt.host.removeprefix(_CLUSTER)) in project.settings.clusters
    ):
        return cluster_host(cluster, project)
    return make_host(
        attempt.host, project.hosts.get(attempt.host, HostTable(work_dir=attempt.work_dir)), project
    )


class Roster:
    def __init__(self, project: Project, fleet: Fleet, jobs: Jobs, unfinished: Iterable[Attempt]) -> None:
        self._project, self._fleet, self._jobs = project, fleet, jobs
        self._applied = self._seen = self._text()
        for host in listed_hosts(project):
            self._enlist(host)
        for attempt in unfinished:
            if attempt.host not in fleet.hosts and not attempt.host.startswith(_CLUSTER):
                self._enlist(former_host(attempt, project), listed=False)

    def refresh(self) -> None:
        # The same text twice running, so that a file which an editor is still writing is not taken.
        text, before = self._text(), self._seen
        self._seen = text
        if text != before or text == self._applied:
            return
        self._applied = text
        try:
            self._apply(Project.load(self._project.root, self._project.overrides))
        except BadInput as error:
            log.warning("The hosts stay as they were. %s", error)

    def _apply(self, edited: Project) -> None:
        # Removing the last host must not send the fleet's work to this machine.
        tables = edited.hosts if edited.settings.hosts or not self._project.settings.hosts else {}
        known = self._fleet.hosts
        added = [make_host(name, table, edited) for name, table in tables.items() if name not in known]
        refuse_twins([*(host for host in known.values() if host.name in tables), *added], edited)
        with self._fleet.policy() as lanes:
            for name, berth in lanes.berths.items():
                if berth.listed and name not in tables:
                    log.info("%s was removed. Its jobs finish, and it gets no more.", name)
                self._fleet.relist(name, tables.get(name))
        for host in added:
            log.info("%s was added.", host.name)
            self._enlist(host)

    def _enlist(self, host: Host, *, listed: bool = True) -> None:
        self._fleet.add(host, listed=listed)
        threading.Thread(target=watch, args=(host, self._fleet, self._jobs), daemon=True).start()

    def _text(self) -> bytes | None:
        try:
            return self._project.file.read_bytes()
        except OSError:
            return None


def refuse_twins(hosts: Iterable[Host], project: Project) -> None:
    names: dict[str, str] = {}
    for host in hosts:
        if (first := names.setdefault(host.address, host.name)) != host.name:
            raise project.mistake(
                f"hosts.{first} and hosts.{host.name} are one machine, {host.address}. "
                "List it once, with all of its lanes."
            )
