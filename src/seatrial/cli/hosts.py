"""The `seatrial hosts` command."""

import sys
from typing import Annotated, Literal

from cyclopts import Parameter

from seatrial.cli.options import DEFAULTS, Options
from seatrial.errors import BadInput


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
    options.show([report.hosts_table(found)], {"hosts": found})
