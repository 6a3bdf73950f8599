"""Starts `one_process` commands, each a fork of a process that has already imported everything."""

import multiprocessing
import os
import signal
import subprocess

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.support.one_process"])


def _main(*arguments):
    from tests.support import one_process

    one_process.main(*arguments)


class ForkedCommand:
    """The part of `subprocess.Popen` that the tests use."""

    def __init__(self, words, folder, env, stdin, stdout, stderr):
        self._process = _CONTEXT.Process(target=_main, args=(words, folder, env, stdin, stdout, stderr))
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
