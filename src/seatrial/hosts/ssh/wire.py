"""The byte stream under a link: a TCP socket, a ProxyCommand, or a tunnel through a jump host."""

import contextlib
import errno
import os
import selectors
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import Any

from seatrial.errors import LinkDown
from seatrial.hosts.ssh.settings import Settings

POLL = 0.05  # seconds between looks at whether a wait is still wanted


class Wire:
    """What paramiko takes for a socket. It blocks with no time-out, and `close` wakes it from any thread."""

    _closed = False  # paramiko looks at this

    def __init__(
        self,
        read: Callable[[int], bytes],
        write: Callable[[bytes], None],
        shut: Callable[[], None],
        last_words: Callable[[], str] = str,
    ) -> None:
        self.received = 0
        self._read, self._write, self._shut, self._last_words = read, write, shut, last_words
        self._ended = ""

    def recv(self, size: int) -> bytes:
        try:
            data = self._read(size)
        except (OSError, LinkDown) as error:
            self._ended = self._ended or describe(error)
            return b""
        if not data:
            self._ended = self._ended or "the other side closed the connection"
        self.received += len(data)
        return data

    def send(self, data: bytes) -> int:
        try:
            self._write(data)
        except (OSError, LinkDown) as error:
            self._ended = self._ended or describe(error)
            raise EOFError from None
        return len(data)

    def settimeout(self, _: float) -> None:
        pass

    def close(self) -> None:
        with contextlib.suppress(OSError):
            self._shut()

    def why_ended(self) -> str:
        return self._last_words() or self._ended


def describe(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error) or repr(error)


@contextlib.contextmanager
def tcp(settings: Settings, patience: float, check: Callable[[], None]) -> Iterator[Wire]:
    """Try each address of the host. `check` raises when the link is no longer wanted."""
    *others, last = socket.getaddrinfo(settings.hostname, settings.port, settings.family, socket.SOCK_STREAM)
    for family, *_, address in others:
        with contextlib.suppress(OSError):
            sock = _connect(family, address, settings.bind_address, patience / (len(others) + 1), check)
            break
    else:
        sock = _connect(last[0], last[-1], settings.bind_address, patience, check)

    def read(size: int) -> bytes:
        # sshd leaves Nagle's algorithm on during login and on a jump host, so a late ACK stalls it for 40 ms.
        if hasattr(socket, "TCP_QUICKACK"):
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, True)
        return sock.recv(size)

    with sock:
        sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)  # else each command waits 40 ms
        yield Wire(read, sock.sendall, lambda: sock.shutdown(socket.SHUT_RDWR))


@contextlib.contextmanager
def proxy(command: str) -> Iterator[Wire]:
    ours, theirs = socket.socketpair()
    with ours, theirs, tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            [os.environ.get("SHELL") or "/bin/sh", "-c", f"exec {command}"],
            stdin=theirs.fileno(),
            stdout=theirs.fileno(),
            stderr=log,
            env={**os.environ, "SSH_ASKPASS_REQUIRE": "never"},
            start_new_session=True,  # no terminal to prompt on, and a group to end
        )
        theirs.close()

        def last_words() -> str:
            size = os.fstat(log.fileno()).st_size
            words = os.pread(log.fileno(), 300, max(0, size - 300)).decode(errors="replace").split()
            return f"its ProxyCommand ended, saying: {' '.join(words)}" if words else ""

        try:
            yield Wire(ours.recv, ours.sendall, lambda: ours.shutdown(socket.SHUT_RDWR), last_words)
        finally:
            for ending in (signal.SIGHUP, signal.SIGKILL):
                with contextlib.suppress(OSError):
                    os.killpg(process.pid, ending)
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(1)
                    break


def _connect(
    family: int, address: Any, source: str | None, patience: float, check: Callable[[], None]
) -> socket.socket:
    with contextlib.ExitStack() as on_failure, selectors.DefaultSelector() as selector:
        sock = on_failure.enter_context(socket.socket(family))
        if source:
            sock.bind((source, 0))
        sock.setblocking(False)
        selector.register(sock, selectors.EVENT_WRITE)
        deadline = time.monotonic() + patience
        code = sock.connect_ex(address)
        while code == errno.EINPROGRESS:
            check()
            if selector.select(POLL):
                code = sock.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR)
            elif time.monotonic() > deadline:
                raise TimeoutError(f"no answer for {patience:.0f} s")
        if code:
            raise OSError(code, os.strerror(code))
        sock.setblocking(True)
        on_failure.pop_all()
    return sock
