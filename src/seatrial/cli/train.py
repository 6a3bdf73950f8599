"""The `seatrial train` command."""

import shlex
import sys
from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.flow_runs import start
from seatrial.cli.options import DEFAULTS, Detach, Options
from seatrial.model.request import Arguments


def train(
    *,
    resume: Annotated[
        str | None,
        Parameter(help="Go on with this training, although the build has changed or it has finished."),
    ] = None,
    detach: Detach = False,
    dry_run: Annotated[
        bool, Parameter(help="Start nothing, and print a command line with every setting.")
    ] = False,
    options: Options = DEFAULTS,
) -> None:
    """Train by asynchronous RL, and save checkpoints as candidates."""
    if not dry_run:
        start("train", Arguments(resume=resume or ""), options, detach=detach)
        return
    from seatrial.config.rendering import as_overrides
    from seatrial.config.secrets import masked_values
    from seatrial.display.parts import Cell
    from seatrial.rl.dispatch import start_up_offset_s

    project = options.load()
    table = project.train
    others = [override for override in project.overrides if not override.startswith("train.")]
    settings = [word for override in (*others, *as_overrides("train", table)) for word in ("--set", override)]
    command = shlex.join(["seatrial", "train", "--project", str(project.root), *settings])
    offsets = [start_up_offset_s(batch, table) for batch in range(min(table.steps, table.max_staleness + 1))]
    print(
        f"The first batches would go at {', '.join(f'{offset:g}' for offset in offsets)} s.", file=sys.stderr
    )
    whole = {
        "command": command,
        "settings": masked_values(table.model_dump(mode="json")),
        "start_up_s": offsets,
    }
    options.show([Cell(command, copyable=True)], whole)
