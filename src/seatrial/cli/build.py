"""The `seatrial build` command."""

from seatrial.cli.flow_runs import start
from seatrial.cli.options import DEFAULTS, Committed, Detach, DryRun, Options
from seatrial.model.request import Arguments


def build(
    *,
    committed: Committed = False,
    detach: Detach = False,
    dry_run: DryRun = False,
    options: Options = DEFAULTS,
) -> int:
    """Build the commit on every host."""
    return start("build", Arguments(committed=committed), options, detach=detach, dry_run=dry_run)
