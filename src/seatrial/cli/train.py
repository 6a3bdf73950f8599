"""The `seatrial train` command."""

import shlex
import sys
from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.flow_runs import start
from seatrial.cli.options import DEFAULTS, Committed, Detach, Options, RunFlags
from seatrial.model.request import Arguments


def train(
    *,
    resume: Annotated[
        str | None,
        Parameter(help="Go on with this training, although the build has changed or it has finished."),
    ] = None,
    committed: Committed = False,
    detach: Detach = False,
    dry_run: Annotated[
        bool, Parameter(help="Start nothing, and print a command line with every setting.")
    ] = False,
    options: Options = DEFAULTS,
) -> None:
    """Train by asynchronous RL, and save checkpoints as candidates."""
    arguments = Arguments(resume=resume or "", committed=committed)
    if not dry_run:
        start("train", arguments, RunFlags(committed, detach), options)
        return
    from seatrial.config.rendering import as_overrides
    from seatrial.config.secrets import masked_values
    from seatrial.git.source import Source
    from seatrial.ledger.ledger import scratch_ledger
    from seatrial.request.edits import refuse_edits
    from seatrial.request.specs import watched_paths
    from seatrial.rl.dispatch import start_up_offset_s
    from seatrial.scheduler.spec import RunKind, RunSpec

    project = options.load()
    table, source = project.train, Source.of(project)
    with scratch_ledger(project.state_dir) as scratch:
        watched = watched_paths(project, source)
        refuse_edits(RunSpec(RunKind.TRAIN, project, scratch, source, {}, watched, trains=True), arguments)
    others = [override for override in project.overrides if not override.startswith("train.")]
    settings = [word for override in (*others, *as_overrides("train", table)) for word in ("--set", override)]
    settings += ["--resume", resume] if resume else []
    settings += ["--committed"] if committed else []
    command = shlex.join(["seatrial", "train", "--project", str(project.root), *settings])
    offsets = [start_up_offset_s(batch, table) for batch in range(min(table.steps, table.max_staleness + 1))]
    times = ", ".join(f"{offset:g}" for offset in offsets)
    print(f"The first batches would go at {times} s.", file=sys.stderr)
    values = masked_values(table.model_dump(mode="json"))
    options.say([command], {"command": command, "settings": values, "start_up_s": offsets})
