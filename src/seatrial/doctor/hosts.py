"""Checks that each host and cluster can be reached, and can work."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from seatrial.config.project import LOCAL, Project
from seatrial.display.wording import count
from seatrial.doctor.checks import CheckResults, CheckState
from seatrial.doctor.inputs import builds
from seatrial.errors import HostFault, LinkDown, Refused, SeatrialError
from seatrial.gate.nodes import allocation_size
from seatrial.hosts.devices import lane_variables
from seatrial.hosts.factory import cluster_host, make_host, refuse_duplicates
from seatrial.hosts.host import Host
from seatrial.hosts.slurm import SlurmHost

ANSWER_S = 12.0


def resolve(project: Project, checks: CheckResults) -> list[Host]:
    """Return the hosts and clusters that the project uses, less those whose settings are wrong."""
    clusters = [workload.cluster for workload in project.settings.gate.workloads.values()]
    hosts: list[Host] = []
    for name, table in project.hosts.items() if builds(project) or None in clusters else ():
        with checks.catching(f"hosts.{name}"):
            host = make_host(name, table, project)
            refuse_duplicates([*hosts, host], project)
            hosts.append(host)
    for cluster in filter(None, dict.fromkeys(clusters)):
        with checks.catching(f"clusters.{cluster}"):
            hosts.append(cluster_host(cluster, project))
    return hosts


def probe_hosts(project: Project, hosts: Sequence[Host], checks: CheckResults) -> list[Host]:
    """Probe all hosts in parallel, and return those that can work."""
    with ThreadPoolExecutor(len(hosts) or 1) as pool:
        list(pool.map(lambda host: _check(project, host, checks), hosts))
    failed = {check.host for check in checks.checks if check.state is CheckState.PROBLEM}
    return [host for host in hosts if host.name not in failed]


def report_unreachable(host: Host, error: SeatrialError, checks: CheckResults) -> None:
    alias = host.cluster.login if isinstance(host, SlurmHost) else host.name
    command = "sinfo" if isinstance(host, SlurmHost) else "true"
    test = command if alias == LOCAL else f"ssh {alias} {command}"
    cure = error.cure or f"See that it is up and that `{test}` works, or take it out of seatrial.toml."
    checks.fail("connection", error.cause if error.where == alias else error.without_cure, cure, host.name)


def _check(project: Project, host: Host, checks: CheckResults) -> None:
    # Hanging up wakes the probe, whatever it waits for: a ConnectTimeout of minutes, or a dead NFS mount.
    deadline = threading.Timer(ANSWER_S, host.connection.close)
    deadline.start()
    try:
        host.probe()
        host.ask("writable")
        detail = f"{host.address} answers, has the tools, and can write in {host.table.work_dir}"
        if isinstance(host, SlurmHost):
            checks.ok("connection", detail, host.name)
            _check_slurm(project, host, checks)
        else:
            lanes = f"{count(host.table.lanes, 'lane')} of {count(host.lane_cores, 'core')}"
            checks.ok("connection", f"{detail}, {lanes}", host.name)
            _check_devices(host, checks)
    except LinkDown as error:
        is_late = deadline.finished.is_set()
        report_unreachable(host, LinkDown(f"no answer in {ANSWER_S:g} s") if is_late else error, checks)
    except Refused as error:
        checks.fail("connection", error.without_cure, error.cure, host.name)
    except HostFault as fault:
        cure = "Install what is missing, or set work_dir to a folder that has room and that you may write."
        checks.fail("set-up", f"it cannot work in {host.table.work_dir}: {fault}", cure, host.name)
    finally:
        deadline.cancel()


def _check_devices(host: Host, checks: CheckResults) -> None:
    lanes = [next(iter(lane.values()), "") for lane in lane_variables(host.table, host.device_variables, {})]
    if host.warning:
        checks.warn("GPUs", host.warning, host=host.name)
    elif lanes:
        checks.ok("GPUs", f"its lanes get the devices {' | '.join(lanes)}", host.name)


def _check_slurm(project: Project, host: SlurmHost, checks: CheckResults) -> None:
    """Check that Slurm would accept each request that the project makes of it."""
    workloads = project.settings.gate.workloads.values()
    sizes = {allocation_size(each) for each in workloads if each.cluster == host.table.cluster}
    for size in [host.lane_size()] if host.name in project.hosts else sorted(sizes):
        try:
            checks.ok("Slurm", f"it would accept {' '.join(host.test_request(size))}", host.name)
        except HostFault as fault:
            cure = f"Check partition, exclude and sbatch_args under [clusters.{host.table.cluster}], and the size."
            checks.fail("Slurm", f"{' '.join(size)} is refused: {fault}", cure, host.name)
    if host.warning:
        checks.warn("Slurm", host.warning, host=host.name)
