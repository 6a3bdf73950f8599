"""The `seatrial census` command."""

from pathlib import Path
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
    committed: Committed = False,
    junit: Junit = None,
    markdown: Markdown = None,
    detach: Detach = False,
    dry_run: DryRun = False,
    options: Options = DEFAULTS,
) -> int:
    """Compare candidates with the incumbent on paired seeds, and promote none."""
    from seatrial.report.ci_files import CiFiles

    arguments = Arguments(
        candidates=paths,
        branches=branch or (),
        again=again,
        seeds=seeds or 0,
        against=against,
        committed=committed,
    )
    files = CiFiles("census", junit, markdown)
    return start_check(files, arguments, margin, options, detach=detach, dry_run=dry_run)
