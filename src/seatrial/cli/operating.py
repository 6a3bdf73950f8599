"""The commands that look at running work, or stop it."""

import sys
from typing import Annotated, Literal

from cyclopts import Parameter

from seatrial.cli.options import DEFAULTS, Options
from seatrial.errors import BadInput


def status(*, options: Options = DEFAULTS) -> None:
    """Show hosts, lanes and jobs, and why anything waits."""
    from seatrial.cli import terminal
    from seatrial.deployments.service import Worker
    from seatrial.report import status as report

    project, ledger = options.open()
    found = {**report.status(project, ledger), "worker": Worker(project).state}
    terminal.show(report.describe(found), found, as_json=options.json)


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
    from seatrial.cli import terminal
    from seatrial.formats.wording import printable
    from seatrial.report import logs as report

    project, ledger = options.open()
    if job is None:
        jobs = report.latest_jobs(ledger)
        terminal.show([report.jobs_table(jobs)], {"jobs": jobs}, as_json=options.json)
    elif options.json:
        terminal.show(
            [], {"job": job, "log": "".join(report.read(project, ledger, job, follow=follow))}, as_json=True
        )
    else:
        for text in report.read(project, ledger, job, follow=follow):
            print(printable(text), end="", flush=True)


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
    with terminal.narrating():
        cancelled = cancel_runs(project, ledger, run)
        tell_prefect(project, ledger)
    said = [Cell(f"Run {name} is cancelled.") for name in cancelled] or [Cell("No run needed cancelling.")]
    terminal.show(said, {"cancelled": cancelled}, as_json=options.json)


def hosts(
    action: Annotated[
        Literal["pause", "resume", "drain"] | None,
        Parameter(
            name="ACTION", help="pause: start no more jobs there. drain: pause, and wait until its jobs end."
        ),
    ] = None,
    /,
    *names: Annotated[str, Parameter(name="HOST", help="As seatrial.toml lists them.")],
    options: Options = DEFAULTS,
) -> None:
    """List the hosts, or pause, resume or drain some."""
    from seatrial.cli import terminal
    from seatrial.report import status as report
    from seatrial.scheduler.control import wait_until_idle

    project, ledger = options.open()
    known = report.hosts(project, ledger)
    if action and (not names or set(names) - set(known)):
        wrong = f"There is no host {min(set(names) - set(known))}" if names else f"Name the hosts to {action}"
        raise BadInput(f"{wrong}. {project.file} lists {', '.join(project.hosts)}.")
    if action == "resume":
        ledger.runs.resume(names)
    elif action:
        ledger.runs.pause(names)
    if action == "drain":
        print(f"Waiting for the jobs on {', '.join(names)} to end.", file=sys.stderr)
        wait_until_idle(project, ledger, names)
    found = report.hosts(project, ledger)
    terminal.show([report.hosts_table(found)], {"hosts": found}, as_json=options.json)
