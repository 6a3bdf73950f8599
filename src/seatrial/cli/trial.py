"""The `seatrial trial` command."""

from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.flow_runs import run_flow, show_plan
from seatrial.cli.options import DEFAULTS, Again, Branches, Detach, DryRun, Options, Paths, Priority


def trial(
    *paths: Paths,
    train: Annotated[bool, Parameter(help="Train first, and add the checkpoints to the candidates.")] = False,
    branch: Branches = None,
    again: Again = False,
    priority: Priority = None,
    detach: Detach = False,
    dry_run: DryRun = False,
    options: Options = DEFAULTS,
) -> int:
    """Find the candidate that is really better, and prepare its promotion."""
    if dry_run:
        return show_plan("trial", options, paths, train=train, branches=branch)
    return run_flow(
        "trial", options, paths, detach=detach, train=train, branches=branch, again=again, priority=priority
    )
