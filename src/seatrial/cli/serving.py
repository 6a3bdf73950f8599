"""The commands that put a project in the Prefect UI and on its schedules, and take it out again."""

import os
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from seatrial.cli.options import DEFAULTS, Options
from seatrial.errors import BadInput


def up(
    *,
    systemd: Annotated[bool, Parameter(help="Also write a user unit that does this at every boot.")] = False,
    options: Options = DEFAULTS,
) -> None:
    """Start the server and a worker, and register this project's deployments and schedules."""
    from seatrial.cli import terminal
    from seatrial.deployments import service, unit
    from seatrial.report.parts import Cell, Part, Table, Tone

    project, environ = options.load(), dict(os.environ)
    if others := [text for text in options.set if not text.startswith(("project.ref=", "schedules."))]:
        raise BadInput(f"--set {others[0]} would not reach the deployed runs. Put it in {project.file}.")
    found = service.up(project)
    schedules = {
        f"{flow}/{deployment['name']}": {
            each["slug"]: f"{each['schedule']['cron']} ({each['schedule']['timezone']})"
            for each in deployment["schedules"]
        }
        for flow, deployment in found.deployments.items()
    }
    rows = [(name, ", ".join(map(": ".join, each.items())) or "none") for name, each in schedules.items()]
    note = f"They build the branch {found.ref}." if found.ref else ""
    parts: list[Part] = [Table("Deployments", ("name", "schedules"), rows, note)]
    parts += [
        Cell(f'schedules.{name} is not in use, since no workload has schedule = "{name}".', Tone.DOUBTFUL)
        for name in found.unused_schedules
    ]
    parts.append(Cell(f"Open {found.url}/v2/deployments", Tone.GOOD, copyable=True))
    if found.bundled:
        port = found.url.rpartition(":")[2]
        parts.append(Cell(f"Its password is the whole line in {found.bundled.login_file}", copyable=True))
        forward = f"ssh -L {port}:127.0.0.1:{port} {os.uname().nodename}"
        parts.append(Cell(f"From another machine, first:  {forward}", Tone.QUIET, copyable=True))
    written = unit.write(project, found.ref, environ) if systemd else None
    if written:
        parts.append(Cell(f"Wrote and enabled {written}", copyable=True))
        parts.append(
            Cell("For it to start before you log in, run once:  loginctl enable-linger", copyable=True)
        )
    whole = {
        "url": found.url,
        "login_file": found.bundled and str(found.bundled.login_file),
        "deployments": schedules,
        "unit": written and str(written),
    }
    terminal.show(parts, whole, as_json=options.json)


def down(*, options: Options = DEFAULTS) -> None:
    """Undo `up`, and stop the Prefect server unless another project is using it."""
    from seatrial.cli import terminal
    from seatrial.config.project import Project, find_root
    from seatrial.deployments import service, unit
    from seatrial.deployments.server.bundled import Server
    from seatrial.report.parts import Cell

    server, own, said = Server.default(), find_root((options.project or Path()).resolve()), []
    if own:
        project = Project.load_anyway(own, options.set)
        unit.remove(project)
        said += ["The worker has stopped, and the deployments are removed."] * service.down(project)
    users = server.users()
    if others := [str(user) for user in users if user != own]:
        said.append(f"The Prefect server stays up, because {', '.join(others)} is using it.")
    elif server.stop():
        said.append("The Prefect server has stopped.")
        said += ["A run of this project will start it again: `seatrial cancel` ends that."] * bool(users)
    else:
        said.append("The Prefect server is not running.")
    terminal.show(map(Cell, said), {"stopped": not others, "used_by": others}, as_json=options.json)
