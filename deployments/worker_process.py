"""Starts, stops and inspects a project's Prefect worker, which is alive exactly while its lock is held."""

import json
import os
import signal
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from seatrial.config.project import Project
from seatrial.deployments.server.bundled import START_S
from seatrial.errors import Unfinished
from seatrial.system import locks
from seatrial.system.files import read_record, write_atomically
from seatrial.system.processes import detach, find_detached, runs_module

_MODULE = "seatrial.deployments.worker"
# Marks the processes of a worker's flow runs. Users' commands get no variable that starts like Prefect's.
_SERVES = "PREFECT__SEATRIAL_STATE_DIR"
_WORKER = {
    "PREFECT_WORKER_QUERY_SECONDS": "2",
    "PREFECT_WORKER_PREFETCH_SECONDS": "0",
    "PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL": "WARNING",
}


class Worker:
    """Every worker serves the queue of `--detach`. One that `up` started also serves the project's deployments."""

    def __init__(self, project: Project, state_dir: Path | None = None) -> None:
        self._project, self._folder = project, state_dir or project.state_dir
        # It is there until `down`, or until the queue's own worker is idle.
        self._file = self._folder / "worker.json"
        self._lock = self._folder / "locks" / "worker"
        self.up_lock = self._folder / "locks" / "up"
        self.log = self._folder / "worker.log"

    @property
    def running(self) -> bool:
        return locks.is_held(self._lock)

    @property
    def is_elsewhere(self) -> bool:
        return self.running and self._record.get("machine") not in (None, os.uname().nodename)

    @property
    def is_wanted(self) -> bool:
        return bool(self._record)

    @property
    def is_up(self) -> bool:
        """Whether `up` asked for it."""
        return bool(self._record.get("queue"))

    @property
    def state(self) -> str:
        return "down" if not self.is_up else "up" if self.running else "lost"

    @property
    def api(self) -> str | None:
        """The address of its server, unless that is the bundled one."""
        record = self._record
        return None if record["server"] == "bundled" else str(record["api"])

    @property
    def ref(self) -> str:
        """The branch that `up` pinned."""
        return str(self._record.get("ref", ""))

    @property
    def _record(self) -> dict[str, Any]:
        return read_record(self._file)

    def start(self, ref: str, *, bundled: bool, up: bool = True) -> None:
        """Start the worker, unless one already serves the same queue and server. Record `ref` either way."""
        queue, server = self._project.name if up else "", "bundled" if bundled else "other"
        serves = {"queue": queue, "server": server, "api": os.environ["PREFECT_API_URL"]}
        if self.running and serves.items() <= (old := self._record).items():
            self._write({**old, "ref": ref})
            return
        self.stop()
        with locks.hold(self._lock) as lock:
            words = self._project.root, queue, server, self._folder
            env = {**os.environ, **_WORKER, _SERVES: str(self._folder)}
            pid = detach(_MODULE, words, Path("/"), env, self.log, (lock,))
            self._write({**serves, "ref": ref, "pid": pid, "machine": os.uname().nodename})

    def refuse_if_elsewhere(self) -> None:
        """Raise if it runs on another machine, which cannot read the variables that this one holds."""
        if self.is_elsewhere:
            raise self._elsewhere()

    def _elsewhere(self) -> Unfinished:
        where = self._record.get("machine", "another machine")
        return Unfinished(
            f"The project's worker runs on {where}. Use that machine, or `seatrial down` there."
        )

    def _write(self, record: dict[str, object]) -> None:
        write_atomically(self._file, json.dumps(record))

    def stop(self) -> None:
        """Kill the worker. The flow runs that it started keep running."""
        if not self.running:
            return
        # A kill or a full disk may have kept the command that started it from recording it.
        recorded = self._record.get("pid", 0)
        is_recorded = recorded and runs_module(recorded, _MODULE)
        pids = [recorded] if is_recorded else find_detached(_MODULE, self._folder)
        if not pids and locks.stays_held(self._lock):
            raise self._elsewhere()
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
        with locks.hold(self._lock):
            pass

    def stop_with_runs(self) -> None:
        """Kill the worker and the flow runs of any worker of this project. Their jobs go on, as after a power cut."""
        self.stop()
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                serves = process.environ().get(_SERVES) if "prefect.engine" in process.cmdline() else None
                if serves == str(self._folder):
                    process.kill()
                    while process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1:
                        time.sleep(0.02)  # it holds its locks until then

    def forget(self) -> None:
        self._file.unlink(missing_ok=True)

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_S
        while "started!" not in self.log.read_text():
            if not self.running or time.monotonic() > deadline:
                raise Unfinished(f"The worker did not start. See {self.log}.")
            time.sleep(0.1)
