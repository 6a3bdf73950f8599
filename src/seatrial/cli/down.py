"""The `seatrial down` command."""

from pathlib import Path

from seatrial.cli.options import DEFAULTS, Options


def down(*, options: Options = DEFAULTS) -> None:
    """Undo `up`, and stop the Prefect server unless another project is using it."""
    from seatrial.config.project import Project, find_root
    from seatrial.deployments import service, unit
    from seatrial.deployments.server.bundled import Server
    from seatrial.report.parts import Cell

    server, own, said = Server.default(), find_root((options.project or Path()).resolve()), []
    if own:
        project = Project.load_anyway(own, options.set)
        unit.remove(project)
        if service.down(project):
            said.append("The worker has stopped, and the deployments are removed.")
    users = server.users()
    if others := [str(user) for user in users if user != own]:
        said.append(f"The Prefect server stays up, because {', '.join(others)} is using it.")
    elif server.stop():
        said.append("The Prefect server has stopped.")
        if users:
            said.append("A run of this project will start it again: `seatrial cancel` ends that.")
    else:
        said.append("The Prefect server is not running.")
    options.show(map(Cell, said), {"stopped": not others, "used_by": others})
