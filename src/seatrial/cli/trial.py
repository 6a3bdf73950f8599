"""The `seatrial trial` command."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.flow_runs import start_check
from seatrial.cli.names import promotion_on_trial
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
from seatrial.errors import BadInput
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
    """Find the candidate that is really better, and prepare its promotion. A promotion's id may be the PATH."""
    from seatrial.report.ci_files import CiFiles

    arguments = Arguments(
        candidates=paths,
        branches=branch or (),
        again=again,
        train=train,
        priority=priority,
        committed=committed,
    )
    with suppress(BadInput):  # `start_check` reports it, in CI's files too
        if len(paths) == 1 and not branch and (name := promotion_on_trial(paths[0], options.load())):
            arguments = replace(arguments, candidates=(), promotion=name)
    files = CiFiles("trial", junit, markdown)
    return start_check(files, arguments, margin, options, detach=detach, dry_run=dry_run)
