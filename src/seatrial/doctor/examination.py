"""The order of the doctor's checks. It needs no Prefect server: slots on the hosts keep it within their lanes."""

from collections.abc import Callable
from contextlib import ExitStack

from seatrial.config.project import Project
from seatrial.doctor import hosts, inputs
from seatrial.doctor.checks import Check, CheckResults, CheckState
from seatrial.doctor.commands import CommandChecks, compare_hosts
from seatrial.doctor.smoke_jobs import visit_all


def examine(load: Callable[[], Project], findings: CheckResults) -> None:
    project = None
    with findings.trying("config"):
        project = load()
    if project is None:
        return
    inputs.check_config(project, findings)
    spec = inputs.check_repository(project, findings) if inputs.builds(project) else None
    inputs.check_gate(project, findings)
    with ExitStack() as stack:
        known = hosts.resolve(project, findings)
        for host in known:
            stack.callback(host.connection.close)
        sound = [host for host in hosts.probe_hosts(project, known, findings) if host.name in project.hosts]
        if not inputs.builds(project):
            return
        if spec is None or not sound:
            findings.add(Check("build and commands", CheckState.SKIPPED, "they wait for the cures above"))
            return
        commands = CommandChecks(spec, findings)
        visit_all(spec, sound, commands.try_on, findings)
        compare_hosts(commands.scores, findings)
