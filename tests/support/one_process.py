"""The command line with no Prefect server: the real flows, run as plain functions on `no_prefect`'s protocols.

Importing this module patches seatrial, so only the fork server imports it. Each command is a fork of that process,
which gives it a folder, variables and signals of its own, and costs no imports.
"""

import sys
from contextlib import nullcontext, suppress
from pathlib import Path
from types import SimpleNamespace

import pydantic

from seatrial.config.project import seatrial_home
from seatrial.deployments import launch, service
from seatrial.errors import SeatrialError
from seatrial.ledger.ledger import Ledger
from seatrial.rl.dispatch import Dispatcher
from seatrial.scheduler.run import start_run
from seatrial.search.run import start_search
from seatrial.tasks import entry, executor, run
from tests.support.no_prefect import AllLanes, ThreadExecutor
from tests.support.preloaded import import_everything, run_command


def _open_run(spec, *, again=False, priority=None):
    return start_run(spec, ThreadExecutor(), AllLanes(), again=again, priority=priority or 0)


def _open_search(project, budget):
    return start_search(project, Ledger(project.state_dir), budget, lambda text: None)


def _server_for(project):
    """Make the server's folder and no server, so that a test can tell whether a command asked for one."""
    seatrial_home().mkdir(parents=True, exist_ok=True)
    return nullcontext()


def _hung(dispatcher, now, least_s, real=Dispatcher.hung):
    """Look for hung workers an hour late, once, when a test has made the file `an-hour-passes` in its world.

    It waits until at most one request is out, so that no sound worker is taken for a hung one.
    """
    request = Path.home() / "an-hour-passes"
    if len(dispatcher.out) <= 1 and request.exists():
        request.unlink()
        return real(dispatcher, now + 3600, least_s)
    return real(dispatcher, now, least_s)


def _serve_queue(project):
    """In place of a worker, `wait` runs the queued flows in its own process."""
    from seatrial.flows.queued import queued

    for each in Ledger(project.state_dir).queue.unended() if sys.argv[1] == "wait" else ():
        with suppress(SeatrialError):
            queued(project.root, project.state_dir, each.id)


service.serve_queue = _serve_queue
Dispatcher.hung = _hung
launch.server_for, launch.tell_prefect = _server_for, lambda project, ledger: None
entry.entry = pydantic.validate_call
entry.this_flow_run = lambda: SimpleNamespace(id="none", deployment_id=None, auto_scheduled=False)
executor.PrefectExecutor = ThreadExecutor
run.open_run, run.open_search = _open_run, _open_search
import_everything()


def main(*arguments):
    sys.exit(run_command(*arguments))
