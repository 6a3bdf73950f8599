"""The `seatrial down` command."""

from pathlib import Path
from typing import TYPE_CHECKING

from seatrial.cli.options import DEFAULTS, Options

if TYPE_CHECKING:
    from seatrial.config.project import Project


def down(*, options: Options = DEFAULTS) -> None:
    """Undo `up`, and stop the Prefect server unless another project is using it. Runs can be resumed."""
    from seatrial.config.project import Project, find_root
    from seatrial.deployments import service, unit
    from seatrial.deployments.server.bundled import Server

    server, own, said = Server.default(), find_root((options.project or Path()).resolve()), []
    if not own and (options.project or options.set):
        options.load()  # raises, since there is no project for the flags to act on
    left: dict[str, str] = {}
    if own:
        project = Project.load_anyway(own, options.set)
        unit.remove(project)
        if service.down(project, options.backend):
            said.append("The worker has stopped, and the deployments are removed.")
            left = _left(project)
            where = options.project_flag(own)
            said += [
                f"Run {run} is stopped, and not cancelled. To go on with it:  {how}{where}"
                for run, how in left.items()
            ]
            if left:
                said.append(
                    f"Jobs that have started go on on their hosts. To end them:  seatrial cancel{where}"
                )
    users = server.users()
    if others := [str(user) for user in users if user != own]:
        said.append(f"The Prefect server stays up, because {', '.join(others)} is using it.")
    elif server.stop():
        said.append("The Prefect server has stopped.")
        if users:
            said.append("A run of this project will start it again: `seatrial cancel` ends that.")
    else:
        said.append("The Prefect server is not running.")
    options.say(said, {"stopped": not others, "used_by": others, "resumable": list(left)})


def _left(project: "Project") -> dict[str, str]:
    """Return the runs that have work left, each with the command that goes on with it."""
    from seatrial.deployments.stopped import stopped_runs
    from seatrial.ledger.ledger import Ledger
    from seatrial.model.runs import run_id_of

    ledger = Ledger(project.state_dir)
    stopped = (each.flow_run for each in stopped_runs(ledger))
    deployed = (ledger.runs.run_of_flow_run(each) or run_id_of(each) for each in stopped)
    queued = {each.id: f"seatrial wait {each.id}" for each in ledger.queue.unended()}
    return queued | dict.fromkeys(deployed, "seatrial up")
