"""The command that copies out an example project and puts it on trial."""

import shutil
import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal

from cyclopts import Parameter

from seatrial.cli import gate, search, trial
from seatrial.cli.options import DEFAULTS, Options
from seatrial.errors import BadInput

_NEEDS = {
    "cartpole": ["gymnasium"],
    "language": ["huggingface_hub", "safetensors", "tokenizers"],
    "pytorch": ["torch", "transformers"],
}


def demo(
    name: Annotated[
        Literal["landing", "cartpole", "collectives", "tuning", "branches", "language", "pytorch"],
        Parameter(name="NAME", help="The example. Default: landing."),
    ] = "landing",
    /,
    *,
    folder: Annotated[
        Path | None, Parameter(help="Where to put it. Default: a new seatrial-demo folder here.")
    ] = None,
    options: Options = DEFAULTS,
) -> int:
    """Copy out a small real project as a git repository, and run it."""
    from seatrial.examples import changes_of, copy_out

    if missing := [module for module in _NEEDS.get(name, ()) if not find_spec(module)]:
        cure = f"Run `pip install {' '.join(missing)}` in seatrial's environment."
        raise BadInput(f"The {name} demo needs {', '.join(missing)}. {cure}")
    if name == "branches" and not shutil.which("cc"):
        raise BadInput("The branches demo needs a C compiler as `cc`. Install gcc or clang.")
    root, branches = copy_out(name, folder or options.project), [change.name for change in changes_of(name)]
    flags = "".join(f" --branch {branch}" for branch in branches) or " --train"
    command = {"collectives": "gate run", "tuning": "search"}.get(name, f"trial{flags}")
    print(f"The demo project is in {root}. Running `seatrial {command}` there.", file=sys.stderr)
    if name == "collectives":
        print("Its candidate is slowed on purpose, so expect `slower` and exit code 1.", file=sys.stderr)
        return gate.run(options=replace(options, project=root))
    if name == "tuning":
        search.search(options=replace(options, project=root))
        return 0
    return trial.trial(train=not branches, branch=branches, options=replace(options, project=root))
