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

_POLL_MS = 250


class LocalProcess:
    """No call blocks under the lock, so that `close` can wake a reader or writer whose command hangs."""

    def __init__(self, command: str, env: Mapping[str, str], link_closed: threading.Event) -> None:
        self._lock, self._link_closed = threading.Lock(), link_closed
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115
        # Its own session keeps Ctrl-C and a closing terminal away from jobs, as ssh does.
        self._child = subprocess.Popen(
            ["/bin/sh", "-c", command],
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._stderr,
            env=env,
            start_new_session=True,
        )
        assert self._child.stdin and self._child.stdout
        self._input, self._output = self._child.stdin, self._child.stdout
        os.set_blocking(self._input.fileno(), False)
        self._readable, self._writable = select.poll(), select.poll()
        self._readable.register(self._output, select.POLLIN)
        self._writable.register(self._input, select.POLLOUT)

    def write(self, data: bytes) -> None:
        rest = memoryview(data)
        with suppress(BrokenPipeError):
            while rest:
                self._writable.poll(_POLL_MS)
                with self._lock:
                    self._check()
                    rest = rest[self._input.write(rest) or 0 :]

    def end_input(self) -> None:
        with self._lock:
            self._input.close()

    def read(self, size: int) -> bytes:
        while True:
            is_ready = self._readable.poll(_POLL_MS)
            with self._lock:
                self._check()
                if is_ready:
                    return self._output.read(size)

    def wait(self) -> int:
        self._check()
        return self._child.wait()

    def stderr(self) -> str:
        with self._lock:
            self._check()
            size = os.fstat(self._stderr.fileno()).st_size
            return os.pread(self._stderr.fileno(), 4096, max(0, size - 4096)).decode(errors="replace")

    def close(self) -> None:
        with self._lock:
            for file in (self._input, self._output, self._stderr):
                file.close()

    def _check(self) -> None:
        if self._output.closed or self._link_closed.is_set():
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
