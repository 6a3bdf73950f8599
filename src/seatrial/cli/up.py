"""The `seatrial up` command."""

import os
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
    from seatrial.config.secrets import all_secrets
    from seatrial.deployments import service, unit
    from seatrial.display.parts import Cell, Part, Table, Tone

    project, environ = options.load(), dict(os.environ)
    if others := [text for text in options.set if not text.startswith(("project.ref=", "schedules."))]:
        raise BadInput(f"--set {others[0]} would not reach the deployed runs. Put it in {project.file}.")
    found = service.up(project, options.backend)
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
    paused = "was paused in the UI, and stays so until it is resumed there"
    parts += [
        Cell(f"The schedule {each['slug']} {paused}.", Tone.DOUBTFUL)
        for deployment in found.deployments.values()
        for each in deployment["schedules"]
        if deployment["paused"] or not each["active"]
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
    if written and (secrets := ", ".join(sorted(all_secrets(project.settings)))):
        advice = f"The unit holds no secret. Give it {secrets} with:  systemctl --user edit {written.name}"
        parts.append(Cell(advice, Tone.DOUBTFUL, copyable=True))
    payload = {
        "url": found.url,
        "login_file": found.bundled and str(found.bundled.login_file),
        "deployments": schedules,
        "unit": written and str(written),
    }
    options.show(parts, payload)
