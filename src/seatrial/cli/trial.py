"""The `seatrial trial` command."""

from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.flow_runs import start_check
from seatrial.cli.options import (
    DEFAULTS,
    Again,
    Branches,
    Committed,
    Detach,
    DryRun,
    Junit,
    Margin,
    Markdown,
    Options,
    Paths,
    Priority,
)
from seatrial.model.request import Arguments


def trial(
    *paths: Paths,
    train: Annotated[bool, Parameter(help="Train first, and add the checkpoints to the candidates.")] = False,
    branch: Branches = None,
    margin: Margin = None,
    again: Again = False,
    priority: Priority = None,
    committed: Committed = False,
    junit: Junit = None,
    markdown: Markdown = None,
    detach: Detach = False,
    dry_run: DryRun = False,
    options: Options = DEFAULTS,
) -> int:
    """Find the candidate that is really better, and prepare its promotion."""
    from seatrial.report.ci_files import CiFiles

    arguments = Arguments(
        candidates=paths,
        branches=branch or (),
        again=again,
        train=train,
        priority=priority,
        committed=committed,
    )
    files = CiFiles("trial", junit, markdown)
    return start_check(files, arguments, margin, options, detach=detach, dry_run=dry_run)
