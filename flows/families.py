"""The flow behind `seatrial families`."""

from collections.abc import Sequence
from pathlib import Path

from seatrial.census.families import families as families_step
from seatrial.model.results import Result
from seatrial.request.specs import make_spec
from seatrial.scheduler.builds import build
from seatrial.scheduler.spec import RunKind
from seatrial.tasks.entry import entry, load
from seatrial.tasks.run import open_run

__all__ = ["families"]


@entry
def families(
    project: Path,
    candidates: Sequence[Path] = (),
    again: bool = False,
    ref: str = "",
    branches: Sequence[str] = (),
) -> Result:
    """Check candidates against the floors.

    Args:
        project: The folder with seatrial.toml, on the machine that runs the flow.
        candidates: Paths from the project, or ALIAS:PATH on a host. If empty: what project.candidates matches.
        again: Retry candidates that failed.
        ref: The branch to build. If empty: project.ref, or else the current branch.
        branches: Code branches to measure, each merged with the ref. With none of `candidates`, only these are.
    """
    spec = make_spec(RunKind.FAMILIES, load(project, ref), candidates, branches=branches)
    with open_run(spec, again=again) as run:
        build(run)
        floors = families_step(run)
    return run.result(families=floors)
