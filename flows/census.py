"""The flow behind `seatrial census`."""

from collections.abc import Sequence
from pathlib import Path

from seatrial.census.score_table import compare
from seatrial.census.step import census as census_step
from seatrial.flows.calling import MarginText, run_parameters
from seatrial.model.request import Arguments
from seatrial.model.results import Result
from seatrial.request.request import Request
from seatrial.scheduler.builds import build
from seatrial.tasks.entry import entry
from seatrial.tasks.protocols import Orchestrator

__all__ = ["census"]


@entry
def census(
    project: Path,
    candidates: Sequence[Path] = (),
    again: bool = False,
    ref: str = "",
    seeds: int = 0,
    against: Path | None = None,
    branches: Sequence[str] = (),
    committed: bool = False,
    margin: MarginText = "",
) -> Result:
    """Compare candidates with the incumbent, and promote none.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        candidates: Paths from the project, or ALIAS:PATH on a host. If empty: what project.candidates matches.
        again: Repeat a finished confirmation against a higher bar, and retry candidates that failed.
        ref: The branch to build. If empty: project.ref, or else the current branch.
        seeds: Measure every candidate on this many seeds, and give a table in place of a verdict.
        against: A file to set them against in that table, in place of the incumbent.
        branches: Code branches to measure, each merged with the ref. With none of `candidates`, only these are.
        committed: Build the commit although tracked files have edits. A deployed run always does.
        margin: The largest loss to accept, as 0.01 or 2%. If empty: census.margin.
    """
    arguments = Arguments(ref, candidates, branches, again, seeds=seeds, against=against, committed=committed)
    return run_parameters("census", project, arguments, margin)


def steps(request: Request, orchestrator: Orchestrator) -> Result:
    with orchestrator.open_run(request) as run:
        build(run)
        found = {"comparison": compare(run)} if run.spec.seeds else {"census": census_step(run)}
    return run.result(**found)
