"""The `seatrial families` command."""

from seatrial.cli.flow_runs import start
from seatrial.cli.options import DEFAULTS, HERE, Again, Branches, Options, Paths, RunFlags
from seatrial.model.request import Arguments


def families(
    *paths: Paths,
    branch: Branches = None,
    again: Again = False,
    flags: RunFlags = HERE,
    options: Options = DEFAULTS,
) -> int:
    """Check candidates against the floors. Exits 1 if one is under."""
    arguments = Arguments(candidates=paths, branches=branch or (), again=again)
    return start("families", arguments, flags, options)
