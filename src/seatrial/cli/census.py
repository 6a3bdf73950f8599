"""The `seatrial census` command."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.flow_runs import start_check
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


def _two_or_more(_: object, seeds: int | None) -> None:
    if seeds is not None and seeds < 2:
        raise BadInput(f"--seeds cannot be {seeds}. An interval needs 2 or more.")


def census(
    *paths: Paths,
    seeds: Annotated[
        int | None,
        Parameter(
            help="Measure all on this many seeds, and show a table with no verdict.", validator=_two_or_more
        ),
    ] = None,
    against: Annotated[
        Path | None, Parameter(help="The same table, against this file, which is then SEATRIAL_INCUMBENT.")
    ] = None,
    branch: Branches = None,
    margin: Margin = None,
    again: Again = False,
    junit: Junit = None,
    markdown: Markdown = None,
    flags: RunFlags = HERE,
    options: Options = DEFAULTS,
) -> int:
    """Compare candidates with the incumbent on paired seeds, and promote none."""
    arguments = Arguments(
        candidates=paths, branches=branch or (), again=again, seeds=seeds or 0, against=against
    )
    return start_check("census", arguments, flags, options, margin, (junit, markdown))
