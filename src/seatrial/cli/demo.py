"""The command that copies out an example project and puts it on trial."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.options import DEFAULTS, Options
from seatrial.cli.running import run_flow


def demo(
    *,
    folder: Annotated[
        Path | None, Parameter(help="Where to put it. Default: a new seatrial-demo folder here.")
    ] = None,
    options: Options = DEFAULTS,
) -> None:
    """Copy out a small real project as a git repository, and run its trial."""
    from seatrial.examples import copy_out

    root = copy_out("landing", folder or options.project)
    print(f"The demo project is in {root}. Running `seatrial trial` there.", file=sys.stderr)
    run_flow("trial", replace(options, project=root))
