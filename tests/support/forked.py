"""Starts commands, each a fork of a process that has already imported everything."""

import importlib
import multiprocessing
import os
import signal
import subprocess
from functools import cache
from multiprocessing import forkserver

WITH_PREFECT = (
    "FORK_WITH_PREFECT"  # among a command's variables, it chooses `with_prefect` over `one_process`
)


@cache
def _fork_server(module):
    server = forkserver.ForkServer()
    server.set_forkserver_preload([__name__, "pytest", module])  # each fork would import pytest, as __main__
    return server


def _main(module, *arguments):
    importlib.import_module(module).main(*arguments)


class ForkedCommand:
    """The part of `subprocess.Popen` that the tests use."""

    def __init__(self, words, folder, env, stdin, stdout, stderr):
        module = "tests.support.with_prefect" if WITH_PREFECT in env else "tests.support.one_process"
        arguments = (module, words, folder, env, stdin, stdout, stderr)
        self._process = multiprocessing.get_context("forkserver").Process(target=_main, args=arguments)
        # multiprocessing knows of one fork server, and the two modules cannot share a process.
        forkserver.connect_to_new_process = _fork_server(module).connect_to_new_process
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired("seatrial", timeout)
        return self.poll()

    def send_signal(self, sign):
        if self.poll() is None:
            os.kill(self.pid, sign)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)
