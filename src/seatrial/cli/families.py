"""The `seatrial families` command."""

from seatrial.cli.flow_runs import start
from seatrial.cli.options import DEFAULTS, Again, Branches, Committed, Detach, DryRun, Options, Paths
from seatrial.model.request import Arguments


def families(
    *paths: Paths,
    branch: Branches = None,
    again: Again = False,
    committed: Committed = False,
    detach: Detach = False,
    dry_run: DryRun = False,
    options: Options = DEFAULTS,
) -> int:
    """Check candidates against the floors. Exits 1 if one is under."""
    arguments = Arguments(candidates=paths, branches=branch or (), again=again, committed=committed)
    return start("families", arguments, options, detach=detach, dry_run=dry_run)
