"""The `seatrial build` command."""

from seatrial.cli.flow_runs import start
from seatrial.cli.options import DEFAULTS, HERE, Options, RunFlags
from seatrial.model.request import Arguments


def build(*, flags: RunFlags = HERE, options: Options = DEFAULTS) -> int:
    """Build the commit on every host."""
    return start("build", Arguments(), flags, options)
