"""`seatrial up` and `down`: a project's deployments and its worker, which is alive exactly while its lock is held."""

import json
import os
import signal
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from seatrial.config.project import Project
from seatrial.config.rendering import as_override
from seatrial.deployments.launch import server_for, using_the_api
from seatrial.deployments.server.bundled import START_S, Server
from seatrial.errors import BadInput, Unfinished
from seatrial.ledger.ledger import Ledger
from seatrial.scheduler.control import cancel_runs
from seatrial.system import locks
from seatrial.system.files import write_atomically
from seatrial.system.processes import detach

_WORKER = {
    "PREFECT_WORKER_QUERY_SECONDS": "2",
    "PREFECT_WORKER_PREFETCH_SECONDS": "0",
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "WARNING",
}


@dataclass(frozen=True)
class Service:
    """What `up` started and registered."""

    url: str
    bundled: Server | None
    deployments: dict[str, dict[str, Any]]
    unused_schedules: list[str]
    ref: str


class Worker:
    """Starts, stops and inspects the project's Prefect worker process."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._record = project.state_dir / "worker.json"  # there from `up` until `down`
        self._lock = project.state_dir / "locks" / "worker"
        self.up_lock = project.state_dir / "locks" / "up"
        self.log = project.state_dir / "worker.log"

    @property
    def running(self) -> bool:
        return locks.is_held(self._lock)

    @property
    def is_wanted(self) -> bool:
        return self._record.exists()

    @property
    def state(self) -> str:
        return "up" if self.running else "lost" if self.is_wanted else "down"

    @property
    def api(self) -> str | None:
        """The address of its server, unless that is the bundled one."""
        record = json.loads(self._record.read_text())
        return None if record["server"] == "bundled" else str(record["api"])

    @property
    def ref(self) -> str:
        """The branch that `up` pinned."""
        return str(json.loads(self._record.read_text())["ref"]) if self.is_wanted else ""

    def start(self, ref: str, *, bundled: bool) -> None:
        """Start the worker, unless one already serves the same queue and server. Record `ref` either way."""
        root, queue, server = str(self._project.root), self._project.name, "bundled" if bundled else "other"
        serves = {"queue": queue, "server": server, "api": os.environ["PREFECT_API_URL"]}
        if self.running and serves.items() <= (old := json.loads(self._record.read_text())).items():
            self._write({**old, "ref": ref})
            return
        self.stop()
        with locks.hold(self._lock) as lock:
            words, env = (root, queue, server), {**os.environ, **_WORKER}
            pid = detach("seatrial.deployments.worker", words, Path("/"), env, self.log, (lock,))
            self._write({**serves, "ref": ref, "pid": pid})

    def _write(self, record: dict[str, object]) -> None:
        write_atomically(self._record, json.dumps(record))

    def stop(self) -> None:
        """Kill the worker. The flow runs that it started keep running."""
        if self.running:
            with suppress(ProcessLookupError):
                os.kill(json.loads(self._record.read_text())["pid"], signal.SIGKILL)
            with locks.hold(self._lock):
                pass

    def forget(self) -> None:
        self._record.unlink()

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_S
        while "started!" not in self.log.read_text():
            if not self.running or time.monotonic() > deadline:
                raise Unfinished(f"The worker did not start. See {self.log}.")
            time.sleep(0.1)


def up(project: Project) -> Service:
    ledger, worker = Ledger(project.state_dir), Worker(project)
    with locks.hold(worker.up_lock), server_for(project) as bundled, using_the_api():
        from seatrial.deployments import registry
        from seatrial.deployments.schedules import unused_schedules
        from seatrial.tasks.api import prefect_api
        from seatrial.tasks.approvals import close_decided_approvals
        from seatrial.tasks.recovery import clear_dead_flow_runs

        if worker.ref and not project.settings.project.ref:
            project = Project.load(project.root, (*project.overrides, as_override("project.ref", worker.ref)))
        deployments, ref = registry.deployments_of(project), registry.pinned_ref(project)
        if bundled:
            bundled.wait_until_ready()
        with prefect_api(timeout_s=60) as api:
            renamed = any(old["name"] != project.name for old in registry.registered(api, project))
            close_decided_approvals(api, project, ledger, closing=renamed)
            registry.register(api, project, deployments)
            clear_dead_flow_runs(api, ledger.runs)
        worker.start(ref, bundled=bool(bundled))
        worker.wait_until_ready()
    url = os.environ["PREFECT_API_URL"].rstrip("/").removesuffix("/api")
    return Service(url, bundled, deployments, unused_schedules(project), ref)


def down(project: Project) -> bool:
    """Stop the worker, cancel its runs, and remove the deployments. Return False if the project was not up."""
    if not (worker := Worker(project)).is_wanted:
        return False
    ledger = Ledger(project.state_dir)
    with locks.hold(worker.up_lock):
        worker.stop()
        os.environ["PREFECT_API_URL"] = worker.api or ""
        with server_for(project) as bundled, using_the_api():
            from seatrial.deployments import registry
            from seatrial.tasks.api import prefect_api
            from seatrial.tasks.approvals import close_decided_approvals

            if bundled:
                bundled.wait_until_ready()
            with prefect_api(timeout_s=60) as api:
                deployments = registry.registered(api, project)
                flow_runs = registry.cancel_flow_runs(api, deployments)
                for run in ledger.runs.unfinished_under(flow_runs):
                    with suppress(BadInput):  # it has just ended
                        cancel_runs(project, ledger, run)
                ledger.runs.await_ends(flow_runs)
                close_decided_approvals(api, project, ledger, closing=True)
                registry.remove(api, deployments)
        worker.forget()
    return True
