"""Runs the doctor's checks in order. It needs no Prefect server: slots on the hosts keep it within their lanes."""

from collections.abc import Callable
from contextlib import ExitStack

from seatrial.config.project import Project
from seatrial.doctor import hosts, inputs
from seatrial.doctor.agreement import compare_hosts, report_left_out
from seatrial.doctor.checks import CheckResults
from seatrial.doctor.commands import CommandChecks
from seatrial.doctor.smoke_jobs import run_smoke_jobs


def run_checks(load: Callable[[], Project], checks: CheckResults, *, committed: bool = False) -> None:
    project = None
    with checks.catching("config"):
        project = load()
    if project is None:
        return
    inputs.check_config(project, checks)
    inputs.check_secrets(project, checks)
    spec = inputs.check_repository(project, checks, committed=committed) if inputs.builds(project) else None
    inputs.check_gate(project, checks)
    with ExitStack() as stack:
        known = hosts.resolve(project, checks)
        for host in known:
            stack.callback(host.connection.close)
        sound = [host for host in hosts.probe_hosts(project, known, checks) if host.name in project.hosts]
        if not inputs.builds(project):
            return
        if spec is None or not sound:
            checks.skip("build and commands", "they wait for the cures above")
            return
        commands = CommandChecks(spec, checks)
        run_smoke_jobs(spec, sound, commands.try_on, checks)
        compare_hosts(commands.scores, commands.differences, checks)
        report_left_out(spec, checks)
