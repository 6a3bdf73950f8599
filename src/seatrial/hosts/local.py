"""This machine as a host."""

import os
import select
import subprocess
import tempfile
import threading
from collections.abc import Collection, Mapping
from contextlib import suppress

from seatrial.errors import LinkDown
from seatrial.system.processes import env_for_commands


class LocalProcess:
    def __init__(self, command: str, env: Mapping[str, str], link_closed: threading.Event) -> None:
        self._closed = threading.Event()
        self._link_closed = link_closed
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115
        # Its own session keeps Ctrl-C and a closing terminal away from jobs, as ssh does.
        self._child = subprocess.Popen(
            ["/bin/sh", "-c", command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._stderr,
            env=env,
            start_new_session=True,
        )
        assert self._child.stdin and self._child.stdout
        self._input, self._output = self._child.stdin, self._child.stdout
        self._readable = select.poll()
        self._readable.register(self._output, select.POLLIN)

    def write(self, data: bytes) -> None:
        self._check()
        with suppress(BrokenPipeError):
            self._input.write(data)
            self._input.flush()

    def end_input(self) -> None:
        with suppress(BrokenPipeError):
            self._input.close()

    def read(self, size: int) -> bytes:
        while True:
            self._check()
            if self._readable.poll(250):
                return os.read(self._output.fileno(), size)

    def wait(self) -> int:
        self._check()
        return self._child.wait()

    def stderr(self) -> str:
        size = os.fstat(self._stderr.fileno()).st_size
        return os.pread(self._stderr.fileno(), 4096, max(0, size - 4096)).decode(errors="replace")

    def close(self) -> None:
        self._closed.set()
        self.end_input()
        self._output.close()
        self._stderr.close()

    def _check(self) -> None:
        if self._closed.is_set() or self._link_closed.is_set():
            raise LinkDown("the connection to this machine was closed")


class LocalConnection:
    """Its commands inherit none of `secrets`: as on any host, each gets those that its table names."""

    def __init__(self, secrets: Collection[str] = ()) -> None:
        self._secrets = secrets
        self._closed = threading.Event()

    @property
    def address(self) -> str:
        return os.uname().nodename

    def start(self, command: str) -> LocalProcess:
        if self._closed.is_set():
            raise LinkDown("the connection to this machine was closed")
        return LocalProcess(command, env_for_commands(self._secrets), self._closed)

    def for_bulk(self) -> "LocalConnection":
        return LocalConnection(self._secrets)

    def close(self) -> None:
        self._closed.set()
