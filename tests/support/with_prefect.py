"""The command line on real Prefect, as a fork of a process that has already imported it.

Prefect reads its settings as it is imported, so a fork reads them again where a new process would import it.
Only the fork server imports this module.
"""

import atexit
import sys
import threading
from contextlib import contextmanager

from prefect.context import refresh_global_settings_context
from prefect.logging.configuration import setup_logging

from seatrial.deployments.backend import PrefectBackend
from tests.support.preloaded import import_everything, run_command


class ForkedBackend(PrefectBackend):
    @contextmanager
    def server_for(self, project):
        with super().server_for(project) as server:
            refresh_global_settings_context()
            setup_logging(incremental=False)
            yield server


import_everything("fastapi", "httpcore", "prefect.flow_engine", "prefect.task_engine")


def main(*arguments):
    status = run_command(ForkedBackend, *arguments)
    # As Python does at its exit, and a fork does not. Prefect sends its last events and logs in these.
    threading._shutdown()
    atexit._run_exitfuncs()
    sys.exit(status)
