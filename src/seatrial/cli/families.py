"""The `seatrial families` command."""

from seatrial.cli.flow_runs import run_flow, show_plan
from seatrial.cli.options import DEFAULTS, Again, DryRun, Options, Paths


def families(
    *paths: Paths, again: Again = False, dry_run: DryRun = False, options: Options = DEFAULTS
) -> int:
    """Check candidates against the floors. Exits 1 if one is under."""
    if dry_run:
        return show_plan("families", options, paths)
    result = run_flow("families", options, paths, again=again)
    assert result.families
    return int(any(floors.verdict == "under" for floors in result.families.candidates.values()))
