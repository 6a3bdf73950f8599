"""The command line on real Prefect, as a fork of a process that has already imported it.

Prefect reads its settings as it is imported, so a fork reads them again where a new process would import it.
Importing this module patches seatrial to do so, and only the fork server imports it.
"""

import atexit
import sys
import threading
from contextlib import contextmanager

from prefect.context import refresh_global_settings_context
from prefect.logging.configuration import setup_logging

from seatrial.deployments import launch
from tests.support.preloaded import import_everything, run_command


@contextmanager
def _server_for(project, real=launch.server_for):
    with real(project) as server:
        refresh_global_settings_context()
        setup_logging(incremental=False)
        yield server


launch.server_for = _server_for
import_everything("fastapi", "httpcore", "prefect.flow_engine", "prefect.task_engine")


def main(*arguments):
    status = run_command(*arguments)
    # As Python does at its exit, and a fork does not. Prefect sends its last events and logs in these.
    threading._shutdown()
    atexit._run_exitfuncs()
    sys.exit(status)
