"""The command that copies out an example project and puts it on trial."""

import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from seatrial.cli.options import DEFAULTS, Options
from seatrial.cli.running import run_flow
from seatrial.errors import BadInput


def demo(
    name: Annotated[
        Literal["landing", "cartpole"], Parameter(name="NAME", help="Default: landing.")
    ] = "landing",
    /,
    *,
    folder: Annotated[
        Path | None, Parameter(help="Where to put it. Default: a new seatrial-demo folder here.")
    ] = None,
    options: Options = DEFAULTS,
) -> None:
    """Copy out a small real project as a git repository, train there, and run its trial."""
    from seatrial.examples import copy_out

    if name == "cartpole" and not find_spec("gymnasium"):
        raise BadInput(
            "The cartpole demo needs gymnasium. Run `pip install gymnasium` in seatrial's environment."
        )
    root = copy_out(name, folder or options.project)
    print(f"The demo project is in {root}. Running `seatrial trial --train` there.", file=sys.stderr)
    run_flow("trial", replace(options, project=root), train=True)
