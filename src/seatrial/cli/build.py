"""The `seatrial build` command."""

from seatrial.cli.flow_runs import run_flow, show_plan
from seatrial.cli.options import DEFAULTS, Detach, DryRun, Options


def build(*, detach: Detach = False, dry_run: DryRun = False, options: Options = DEFAULTS) -> int:
    """Build the commit on every host."""
    return show_plan("build", options) if dry_run else run_flow("build", options, detach=detach)
