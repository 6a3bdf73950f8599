import json
import os
import signal
import subprocess
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor

import pytest

from seatrial.config.project import Project
from seatrial.config.settings import Settings
from seatrial.deployments.server.bundled import Server
from seatrial.deployments.worker_process import Worker
from seatrial.errors import Unfinished
from seatrial.system import locks
from tests.support.testbed import wait_until


def test_another_machines_server_is_neither_used_nor_signalled(tmp_path, monkeypatch):
    monkeypatch.setenv("SEATRIAL_HOME", str(tmp_path))
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as stranger:
        (tmp_path / "server.json").write_text(
            json.dumps({"port": 1, "pid": stranger.pid, "machine": "login2"})
        )
        with locks.hold(tmp_path / "server.lock"):
            assert Server.default().home == tmp_path / "machines" / os.uname().nodename
            assert not Server.default().stop() and stranger.poll() is None
        assert Server.default().home == tmp_path


@pytest.fixture
def worker(tmp_path):
    """Its record names this machine, and a process that is no worker."""
    (tmp_path / "worker.json").write_text(json.dumps({"pid": os.getpid(), "machine": os.uname().nodename}))
    return Worker(Project(tmp_path, Settings()), tmp_path)


def while_holder_exits(lock, call):
    """Hold the lock until `call` waits for it, as a killed process does for a moment. Return what `call` does."""

    def is_waiting():
        stacks = map(traceback.walk_stack, sys._current_frames().values())
        return any(frame.f_code is locks.stays_held.__code__ for stack in stacks for frame, _ in stack)

    with ThreadPoolExecutor(1) as thread:
        with locks.hold(lock):
            future = thread.submit(call)
            wait_until(is_waiting, "the call to wait for the lock")
        return future.result()


def test_a_server_that_is_exiting_is_not_taken_for_another_machines(tmp_path, monkeypatch):
    monkeypatch.setenv("SEATRIAL_HOME", str(tmp_path))
    record = {"port": 1, "pid": os.getpid(), "machine": os.uname().nodename}
    (tmp_path / "server.json").write_text(json.dumps(record))
    assert while_holder_exits(tmp_path / "server.lock", Server.default).home == tmp_path


def test_a_worker_that_is_exiting_is_not_taken_for_another_machines(tmp_path, worker):
    while_holder_exits(tmp_path / "locks" / "worker", worker.stop)
    assert not worker.running


def test_another_machines_worker_is_named(tmp_path, worker):
    (tmp_path / "worker.json").write_text(json.dumps({"pid": os.getpid(), "machine": "login2"}))
    with locks.hold(tmp_path / "locks" / "worker"), pytest.raises(Unfinished, match="runs on login2"):
        worker.stop()


def test_a_worker_that_was_never_recorded_is_stopped_and_another_projects_is_not(tmp_path, worker):
    def start(folder, *kept):
        words = ["sh", "-c", "echo; read _", "seatrial.deployments.worker", folder]
        process = subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, pass_fds=kept)
        process.stdout.readline()
        return process

    with locks.hold(tmp_path / "locks" / "worker") as lock:
        own = start(tmp_path, lock)
    with own, start(tmp_path / "other") as other:
        worker.stop()
        assert (own.wait(), other.poll(), worker.running) == (-signal.SIGKILL, None, False)
