"""The `seatrial logs` command."""

from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.options import DEFAULTS, Options


def logs(
    job: Annotated[
        int | None, Parameter(name="JOB", help="A job's number. Without it, list the latest run's jobs.")
    ] = None,
    /,
    *,
    follow: Annotated[bool, Parameter(alias="-f", help="Keep printing until the job ends.")] = False,
    options: Options = DEFAULTS,
) -> None:
    """Show or follow what a job printed."""
    from seatrial.formats.wording import printable
    from seatrial.report import logs as report

    project, ledger = options.open()
    if job is None:
        jobs = report.latest_jobs(ledger)
        options.show([report.jobs_table(jobs)], {"jobs": jobs})
    elif options.json:
        options.show([], {"job": job, "log": "".join(report.read(project, ledger, job, follow=follow))})
    else:
        for text in report.read(project, ledger, job, follow=follow):
            print(printable(text), end="", flush=True)
