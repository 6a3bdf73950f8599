"""Cancels a project's allocations that its ledger does not know, such as those of a CI job's removed checkout."""

import logging
from contextlib import closing

from seatrial.config.project import Project
from seatrial.errors import HostFault, LinkDown, Refused, Unfinished
from seatrial.hosts.factory import cluster_host
from seatrial.ledger.ledger import Ledger
from seatrial.model.fingerprint import fingerprint

log = logging.getLogger(__name__)

BEAT_S = 3.0  # between a controller's signs of life
_SILENT_S = 12


def owner_of(project: Project) -> str:
    """Return two hashes, either of which shows that an allocation is this project's. Its folder may have any name."""
    commands = {name: table.command for name, table in project.settings.gate.workloads.items()}
    return f"{fingerprint(project.name)[:16]} {fingerprint(commands)[:16]}"


def cancel_orphans(project: Project, ledger: Ledger) -> list[str]:
    """Return the Slurm ids of the allocations that it cancelled. One whose controller lives is left alone."""
    known = " ".join(attempt.id for attempt in ledger.jobs.running())
    cancelled = []
    clusters = dict.fromkeys(each.cluster for each in project.settings.gate.workloads.values())
    for cluster in filter(None, clusters):
        host = cluster_host(cluster, project)
        with closing(host.connection):
            try:
                found = host.ask("gate/orphans", owner=owner_of(project), known=known, silent_s=_SILENT_S)
            except (LinkDown, Refused, HostFault) as error:
                log.warning(
                    "%s could not be searched for allocations that were left behind: %s", cluster, error
                )
                continue
            for attempt, number, folder in map(str.split, found.splitlines()):
                try:
                    host.ask("scancel", ids=attempt, collected="", host=folder)
                except (LinkDown, Refused, HostFault) as error:
                    raise Unfinished(
                        f"Slurm job {number} still holds nodes: {error}. Try `scancel {number}`."
                    ) from None
                cancelled.append(number)
    return cancelled
