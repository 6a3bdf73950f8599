"""The product's protocols without Prefect: flows are calls, tasks are threads, and a run gets every lane."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress

from seatrial.config.project import seatrial_home
from seatrial.errors import HostLost, SeatrialError
from seatrial.ledger.ledger import Ledger
from seatrial.model.pace import USUAL_PACE
from seatrial.scheduler.run import start_run
from seatrial.search.run import start_search
from seatrial.system.threads import every


class ThreadExecutor:
    def __init__(self):
        self._threads = ThreadPoolExecutor(1000)

    def run(self, kind, name, function, *, retried):
        while True:
            try:
                return function()
            except HostLost:
                if not retried:
                    raise

    def submit(self, name, attempt):
        return self._threads.submit(self.run, "job", name, attempt, retried=True)


class AllLanes:
    def hold(self, fleet):
        def admit():
            with fleet.locked() as lanes:
                for host in lanes.hosts.values():
                    host.admitted = host.lanes

        admit()
        return every(0.1, admit)  # hosts may be added during the run


class PlainOrchestrator:
    def __init__(self):
        self.executor = ThreadExecutor()

    def call_flow(self, name, shown, body):
        return body()

    def open_run(self, request):
        options = {"again": request.arguments.again, "priority": request.priority, "caller": request.caller}
        return start_run(request.spec, self.executor, AllLanes(), **options)

    def open_search(self, request):
        return start_search(request, lambda text: None)


class NoServer:
    """The command line's `Backend`."""

    def __init__(self, pace=USUAL_PACE):
        self.pace = pace

    def server_for(self, project):
        """Make the server's folder and no server, so that a test can tell whether a command asked for one."""
        seatrial_home().mkdir(parents=True, exist_ok=True)
        return nullcontext()

    def orchestrator(self):
        return PlainOrchestrator()

    def serve_queue(self, project):
        """In place of a worker, `wait` runs the queued flows in its own process."""
        from seatrial.flows.queued import run_queued

        ledger = Ledger(project.state_dir)
        for each in ledger.queue.unended() if sys.argv[1] == "wait" else ():
            with suppress(SeatrialError):
                run_queued(project.root, ledger, each.id, self.orchestrator(), self.pace)

    def tell_prefect(self, project, ledger):
        pass
