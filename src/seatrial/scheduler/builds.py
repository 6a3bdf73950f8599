"""The build step."""

from seatrial.scheduler.branch_builds import build_branches
from seatrial.scheduler.builder import Builder
from seatrial.scheduler.lanes import Need
from seatrial.scheduler.run import Run, step


@step("build")
def build(run: Run, *, wait_for_all: bool = False) -> dict[str, str]:
    """Wait until one host has the build, or every host that answers. Return each host's status."""
    builder = Builder(run, run.spec.source.build, Need(frozenset(run.project.settings.build.needs)))
    run.fleet.wait_until(builder.need, builder.all_settled if wait_for_all else builder.any_ready)
    build_branches(run, builder.need)
    with run.fleet.locked() as lanes:
        return {name: builder.status(host) for name, host in lanes.hosts.items()}
