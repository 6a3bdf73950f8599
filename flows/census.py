"""The flow behind `seatrial census`."""

from collections.abc import Sequence
from pathlib import Path

from seatrial.census.score_table import compare
from seatrial.census.step import census as census_step
from seatrial.model.results import Result
from seatrial.request.specs import make_spec, score_table_spec
from seatrial.scheduler.builds import build
from seatrial.scheduler.spec import RunKind
from seatrial.tasks.entry import entry, load
from seatrial.tasks.run import open_run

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
    """
    spec = make_spec(RunKind.CENSUS, load(project, ref), candidates, branches=branches)
    if seeds or against:
        spec = score_table_spec(spec, seeds, against)
    with open_run(spec, again=again) as run:
        build(run)
        found = {"comparison": compare(run)} if spec.seeds else {"census": census_step(run)}
    return run.result(**found)
