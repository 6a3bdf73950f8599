"""The flow behind `seatrial families`."""

from collections.abc import Sequence
from pathlib import Path

from seatrial.census.families import families as families_step
from seatrial.flows.calling import run_parameters
from seatrial.model.request import Arguments
from seatrial.model.results import Result
from seatrial.request.request import Request
from seatrial.scheduler.builds import build
from seatrial.tasks.entry import entry
from seatrial.tasks.protocols import Orchestrator

__all__ = ["families"]


@entry
def families(
    project: Path,
    candidates: Sequence[Path] = (),
    again: bool = False,
    ref: str = "",
    branches: Sequence[str] = (),
    committed: bool = False,
) -> Result:
    """Check candidates against the floors.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        candidates: Paths from the project, or ALIAS:PATH on a host. If empty: what project.candidates matches.
        again: Retry candidates that failed.
        ref: The branch to build. If empty: project.ref, or else the current branch.
        branches: Code branches to measure, each merged with the ref. With none of `candidates`, only these are.
        committed: Build the commit although tracked files have edits. A deployed run always does.
    """
    return run_parameters(
        "families", project, Arguments(ref, candidates, branches, again, committed=committed)
    )


def steps(request: Request, orchestrator: Orchestrator) -> Result:
    with orchestrator.open_run(request) as run:
        build(run)
        floors = families_step(run)
    return run.result(families=floors)
