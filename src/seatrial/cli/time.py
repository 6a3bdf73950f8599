"""The `seatrial time` command."""

from typing import Annotated

from cyclopts import Parameter
from cyclopts.validators import Number

from seatrial.cli.flow_runs import run_as_check
from seatrial.cli.options import DEFAULTS, Branches, Committed, Junit, Markdown, Options
from seatrial.errors import BadInput
from seatrial.model.request import Arguments


def time(
    *commands: Annotated[str, Parameter(name="COMMAND", help="A shell command to time, in quotes.")],
    branch: Branches = None,
    build: Annotated[str | None, Parameter(help="Builds each side first. Default: build.command.")] = None,
    margin: Annotated[
        str | None,
        Parameter(help="The largest slow-down to accept, as 2%. The verdict then sets the exit code."),
    ] = None,
    any_output: Annotated[bool, Parameter(help="Accept a candidate whose output differs.")] = False,
    time_s: Annotated[
        float | None,
        Parameter(help="About how long to measure each command at most.", validator=Number(gt=0, lt=1e9)),
    ] = None,
    committed: Committed = False,
    junit: Junit = None,
    markdown: Markdown = None,
    options: Options = DEFAULTS,
) -> int:
    """Time commands on a branch, or on your edits against HEAD. It needs no seatrial.toml."""
    from seatrial.report.ci_files import CiFiles

    arguments = Arguments(
        items=commands,
        branches=branch or (),
        build=build,
        margin=margin,
        any_output=any_output,
        time_s=time_s or 0,
        committed=committed,
    )
    with CiFiles("time", junit, markdown).written() as files:
        if committed and not branch:
            raise BadInput("--committed leaves nothing to time.", "Leave it out, or give --branch.")
        return run_as_check(files, options.load(needs_file=False), arguments, options)
