"""The `seatrial families` command."""

from seatrial.cli.flow_runs import run_flow, show_plan
from seatrial.cli.options import DEFAULTS, Again, Branches, Detach, DryRun, Options, Paths


def families(
    *paths: Paths,
    branch: Branches = None,
    again: Again = False,
    detach: Detach = False,
    dry_run: DryRun = False,
    options: Options = DEFAULTS,
) -> int:
    """Check candidates against the floors. Exits 1 if one is under."""
    if dry_run:
        return show_plan("families", options, paths, branches=branch)
    return run_flow("families", options, paths, detach=detach, branches=branch, again=again)
