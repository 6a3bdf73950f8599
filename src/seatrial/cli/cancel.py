"""The `seatrial cancel` command."""

from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.options import DEFAULTS, Options


def cancel(
    run: Annotated[
        str | None, Parameter(name="RUN", help="As `seatrial status` lists it. Default: all.")
    ] = None,
    /,
    *,
    options: Options = DEFAULTS,
) -> None:
    """Stop runs, and their jobs on the hosts. What was measured is kept."""
    from seatrial.cli import terminal
    from seatrial.deployments.launch import tell_prefect
    from seatrial.report.parts import Cell
    from seatrial.scheduler.control import cancel_runs

    project, ledger = options.open()
    with terminal.showing_progress():
        cancelled = cancel_runs(project, ledger, run)
        tell_prefect(project, ledger)
    said = [Cell(f"Run {name} is cancelled.") for name in cancelled] or [Cell("No run needed cancelling.")]
    options.show(said, {"cancelled": cancelled})
