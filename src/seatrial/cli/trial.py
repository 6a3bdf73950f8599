"""The `seatrial trial` command."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.flow_runs import start_check
from seatrial.cli.names import promotion_on_trial
from seatrial.cli.options import (
    DEFAULTS,
    HERE,
    Again,
    Branches,
    Junit,
    Margin,
    Markdown,
    Options,
    Paths,
    RunFlags,
)
from seatrial.errors import BadInput
from seatrial.model.request import Arguments

Priority = Annotated[int | None, Parameter(help="A run with a higher one gets free lanes first. Default: 0.")]


def trial(
    *paths: Paths,
    train: Annotated[bool, Parameter(help="Train first, and add the checkpoints to the candidates.")] = False,
    branch: Branches = None,
    margin: Margin = None,
    again: Again = False,
    priority: Priority = None,
    junit: Junit = None,
    markdown: Markdown = None,
    flags: RunFlags = HERE,
    options: Options = DEFAULTS,
) -> int:
    """Find the candidate that is really better, and prepare its promotion. A promotion's id may be the PATH."""
    arguments = Arguments(
        candidates=paths, branches=branch or (), again=again, train=train, priority=priority
    )
    with suppress(BadInput):  # `start_check` reports it, in CI's files too
        if len(paths) == 1 and not branch and (name := promotion_on_trial(paths[0], options.load())):
            arguments = replace(arguments, candidates=(), promotion=name)
    return start_check("trial", arguments, flags, options, margin, (junit, markdown))
