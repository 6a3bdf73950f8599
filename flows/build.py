"""The flow behind `seatrial build`."""

from pathlib import Path

from seatrial.flows.calling import run_parameters
from seatrial.model.request import Arguments
from seatrial.model.results import Result
from seatrial.request.request import Request
from seatrial.scheduler.builds import build as build_step
from seatrial.tasks.entry import entry
from seatrial.tasks.protocols import Orchestrator

__all__ = ["build"]


@entry
def build(project: Path, ref: str = "", committed: bool = False) -> Result:
    """Build the commit on every host.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        ref: The branch to build. If empty: project.ref, or else the current branch.
        committed: Build the commit although tracked files have edits. A deployed run always does.
    """
    return run_parameters("build", project, Arguments(ref=ref, committed=committed))


def steps(request: Request, orchestrator: Orchestrator) -> Result:
    with orchestrator.open_run(request) as run:
        hosts = build_step(run, wait_for_all=True)
    return run.result(hosts=hosts)
