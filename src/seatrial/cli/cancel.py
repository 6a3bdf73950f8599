"""The `seatrial cancel` command."""

from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.options import DEFAULTS, Options
from seatrial.errors import BadInput


def cancel(
    run: Annotated[
        str | None, Parameter(name="RUN", help="As `seatrial runs` lists it. Default: all.")
    ] = None,
    /,
    *,
    options: Options = DEFAULTS,
) -> None:
    """Stop runs, queued ones too, and their jobs on the hosts. What was measured is kept."""
    from seatrial.cli import terminal
    from seatrial.deployments.submitted import cancel_submitted, submitted_runs
    from seatrial.gate.orphans import cancel_orphans
    from seatrial.ledger.lookup import find, find_run
    from seatrial.scheduler.control import cancel_runs

    project, ledger = options.open()
    with terminal.showing_progress():
        is_known = run is not None and find(ledger, run)
        submitted = [] if is_known else submitted_runs(project, ledger)
        submitted = [each for each in submitted if run is None or each.is_named(run)]
        if run is not None and not is_known and len(submitted) != 1:
            raise BadInput(f"There is no unfinished run {run}. `seatrial runs` lists the runs.")
        cancel_submitted(project, submitted)
        cancelled = [each.id for each in submitted]
        if run is None or is_known:
            cancelled += cancel_runs(project, ledger, run and find_run(ledger, run))
        orphans = cancel_orphans(project, ledger) if run is None else []
        options.backend.tell_prefect(project, ledger)
    cancelled = list(dict.fromkeys(cancelled))
    said = [f"Run {name} is cancelled." for name in cancelled]
    said += [f"Slurm job {number}, a gate whose command had died, is cancelled." for number in orphans]
    options.say(said or ["No run needed cancelling."], {"cancelled": cancelled, "slurm_jobs": orphans})
