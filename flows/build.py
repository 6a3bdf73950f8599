"""The flow behind `seatrial build`."""

from pathlib import Path

from seatrial.model.results import Result
from seatrial.request.specs import make_spec
from seatrial.scheduler.builds import build as build_step
from seatrial.scheduler.spec import RunKind
from seatrial.tasks.entry import entry, load
from seatrial.tasks.run import open_run

__all__ = ["build"]


@entry
def build(project: Path, ref: str = "") -> Result:
    """Build the commit on every host.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        ref: The branch to build. If empty: project.ref, or else the current branch.
    """
    spec = make_spec(RunKind.BUILD, load(project, ref))
    with open_run(spec) as run:
        hosts = build_step(run, wait_for_all=True)
    return run.result(hosts=hosts)
