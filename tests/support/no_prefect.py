"""The scheduler's two protocols without Prefect: tasks are threads, and a run gets every lane."""

from concurrent.futures import ThreadPoolExecutor

from seatrial.errors import HostLost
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
