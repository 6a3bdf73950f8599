"""The `seatrial logs` command."""

import re
from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.names import as_recorded
from seatrial.cli.options import DEFAULTS, Options
from seatrial.errors import BadInput


def logs(
    job: Annotated[
        str | None,
        Parameter(name="JOB", help="A job's number, or a run whose jobs to list. Default: the latest run."),
    ] = None,
    /,
    *,
    follow: Annotated[bool, Parameter(alias="-f", help="Keep printing until the job ends.")] = False,
    options: Options = DEFAULTS,
) -> None:
    """Show or follow what a job printed."""
    from seatrial.display.wording import printable
    from seatrial.ledger.lookup import find, find_begun_run
    from seatrial.report import logs as report

    project, ledger = options.open()
    # A number that is no job's may be the start of a run's id.
    number = int(job) if job and re.fullmatch(r"-?[0-9]{1,18}", job) else None
    if job is None or number is None or (not ledger.jobs.find(number) and find(ledger, job)):
        if follow:
            raise BadInput("--follow has no effect on a list of jobs.", "Name a job by its number.")
        run = job and find_begun_run(ledger, as_recorded(job, project, ledger))
        jobs = report.jobs_of(ledger, run)
        options.show([report.jobs_table(jobs, run)], {"jobs": jobs})
    elif options.json:
        options.show([], {"job": number, "log": "".join(report.read(project, ledger, number, follow=follow))})
    else:
        for text in report.read(project, ledger, number, follow=follow):
            print(printable(text), end="", flush=True)
