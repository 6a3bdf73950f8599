"""The `seatrial build` command."""

from seatrial.cli.flow_runs import run_flow, show_plan
from seatrial.cli.options import DEFAULTS, DryRun, Options


def build(*, dry_run: DryRun = False, options: Options = DEFAULTS) -> int:
    """Build the commit on every host."""
    if dry_run:
        return show_plan("build", options)
    run_flow("build", options)
    return 0
